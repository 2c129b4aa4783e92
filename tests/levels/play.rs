//! The start, portals, keys, gates and food of a level in play.

use crate::{file, level, seeded, world};
use proptest::prelude::*;
use snake::Direction::{self, Down, Left, Right, Up};
use snake::{Cell, Edition, Event, Level, Medal, Outcome, Replay, Setup, Simulation, Tile, World};

/// The world after `moves`, on the first seed with which they meet no food.
fn after(settings: &str, rows: &[&str], moves: &[Direction]) -> World {
    let play = |seed| {
        let mut world = world(&level(&format!("seed = {seed}\n{settings}"), rows));
        moves.iter().for_each(|&it| drop(world.step(&[it])));
        world
    };
    (0..100).map(play).find(|it| it.eaten() == 0).unwrap()
}

fn body(world: &World) -> Vec<(u8, u8)> {
    world.field().body().map(|cell| (cell.x, cell.y)).collect()
}

fn outcome(world: &World) -> Option<Outcome> {
    world.field().snakes()[0].outcome()
}

#[test]
fn the_snake_is_one_cell_that_sets_off_any_way_and_grows_to_three() {
    let rows = ["        ", "    @   ", "        "];
    let start = after("", &rows, &[]);
    assert_eq!(
        (body(&start), start.field().heading()),
        (vec![(4, 1)], Right)
    );
    for (way, head) in [
        (Up, (4, 0)),
        (Right, (5, 1)),
        (Down, (4, 2)),
        (Left, (3, 1)),
    ] {
        assert_eq!(body(&after("", &rows, &[way])), [head, (4, 1)]);
    }
    assert_eq!(
        body(&after("", &rows, &[Left, Right])),
        [(2, 1), (3, 1), (4, 1)]
    );
    assert_eq!(
        body(&after("", &rows, &[Left; 3])),
        [(1, 1), (2, 1), (3, 1)]
    );
}

#[test]
fn a_head_comes_out_beyond_the_other_portal_with_the_same_heading() {
    let rows = [" @1     ", "     1  ", "        "];
    assert_eq!(
        body(&after("", &rows, &[Right; 2])),
        [(7, 1), (6, 1), (1, 0)]
    );
    assert_eq!(body(&after("", &rows, &[Down, Right, Up]))[0], (5, 0));
    let back = after("", &rows, &[Right, Down, Left, Up]);
    assert_eq!(outcome(&back), Some(Outcome::Wall));
}

#[test]
fn what_lies_beyond_a_portal_counts_as_ever() {
    let step = |settings, row| after(settings, &["@1      ", row, "    2   "], &[Right]);
    assert_eq!(body(&step("", "   12   "))[0], (5, 2));
    assert_eq!(outcome(&step("", " 2 1#   ")), Some(Outcome::Wall));
    assert_eq!(outcome(&step("", "  2    1")), Some(Outcome::Wall));
    assert_eq!(body(&step("walls = wrap", "  2    1"))[0], (0, 1));
}

#[test]
fn a_gate_is_a_wall_until_its_own_key_is_taken() {
    let rows = ["@a A B  ", "   A #  ", "b  # #  "];
    assert_eq!(
        outcome(&after("", &rows, &[Down, Right, Right, Right])),
        Some(Outcome::Wall)
    );
    let through = after("", &rows, &[Right; 4]);
    assert_eq!(body(&through), [(4, 0), (3, 0), (2, 0)]);
    assert_eq!(
        (through.field().keys().len(), through.field().gates().len()),
        (1, 1)
    );
    assert_eq!(through.field().tile(Cell::new(3, 1)), Tile::Free);
    assert_eq!(outcome(&after("", &rows, &[Right; 5])), Some(Outcome::Wall));
    let cell = Cell::new(1, 0);
    assert_eq!(
        after("", &rows, &[]).step(&[Right]),
        [Event::TookKey { cell }]
    );
}

#[test]
fn food_lands_only_where_the_snake_can_get_to_now() {
    let rows = ["@ aA #1#", " 1 # # #", "#### ## "];
    let mut columns = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let world = world(&level(&format!("seed = {seed}"), &rows));
        columns.insert(world.field().foods()[0].x);
    }
    // Column 4 is behind the gate, 6 beyond the portal, and 7 sealed.
    assert_eq!(Vec::from_iter(columns), [0, 1, 2, 6]);
}

#[test]
fn food_that_had_no_room_lands_when_a_gate_opens() {
    let mut world = world(&level("", &["@aA     ", "###     ", "        "]));
    assert_eq!(world.field().foods(), []);
    world.step(&[Right]);
    assert_eq!(world.field().foods().len(), 1);
}

#[test]
fn eating_the_goal_wins_and_earns_a_medal_on_the_levels_own_seed() {
    let rows = ["@       ", "########", "########"];
    let medal = |settings: &str, seed| {
        let level = level(&format!("goal = 1\nseed = 3\n{settings}"), &rows);
        let mut setup = Setup::for_level(level, Edition::Classic);
        setup.seed = seed;
        let mut world = World::new(&setup).unwrap();
        while !world.step(&[Right]).contains(&Event::Ended) {}
        assert_eq!(outcome(&world), Some(Outcome::Won));
        (setup.medal(&world), world.field().steps())
    };
    let (plain, steps) = medal("", 3);
    let fewer = steps - 1;
    assert_eq!(plain, Some(Medal::Bronze));
    assert_eq!(medal(&format!("gold = {steps}"), 3).0, Some(Medal::Gold));
    assert_eq!(
        medal(&format!("gold = {fewer}\nsilver = {steps}"), 3).0,
        Some(Medal::Silver)
    );
    assert_eq!(medal(&format!("bronze = {fewer}"), 3).0, None);
    assert_eq!(medal("gold = 100", 4).0, None);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_level_plays_soundly_and_replays_the_same(
        squares in Just(Vec::from_iter("@1122aAAbB####          ".chars())).prop_shuffle(),
        settings in "(walls = wrap\n)?(goal = 4\n)?foods = [1-5]",
        turns in prop::collection::vec(0..4usize, 60),
    ) {
        let rows: Vec<String> = squares.chunks(8).map(String::from_iter).collect();
        let level = Level::parse(&file(&settings, &[&rows[0], &rows[1], &rows[2]]));
        prop_assume!(level.is_ok());
        let setup = Setup::for_level(level.unwrap(), Edition::Classic);
        let mut simulation = Simulation::new(setup).unwrap();
        for turn in turns {
            let field = simulation.world().field();
            prop_assert!(field.foods().iter().all(|&food| field.is_in_reach(food)));
            prop_assert!(field.body().all(|cell| field.tile(cell) == Tile::Snake));
            let is_open = |cell| !field.tile(cell).is_solid() && field.tile(cell) != Tile::Snake;
            let ways = [0, 1, 2, 3].map(|it| Direction::ALL[(turn + it) % 4]);
            let way = ways.into_iter().find(|&it| field.neighbour(field.head(), it).is_some_and(is_open));
            simulation.step(&[Some(way.unwrap_or(Up))]);
        }
        let replayed = Replay::parse(&simulation.replay().code()).unwrap().play().unwrap();
        prop_assert_eq!(&replayed, simulation.world());
    }
}
