//! The editions and the step.

use crate::cases::{any_rules, cases};
use crate::support::{greedy, playing, toward};
use proptest::collection::vec;
use proptest::prelude::*;
use snake::Direction::{Down, Left, Right, Up};
use snake::*;
use std::collections::HashSet;

fn ladder(edition: Edition) -> (Vec<(u32, u32)>, u32) {
    let mut game = World::new(&Setup::new(Rules::new(edition), 0)).unwrap();
    let first = game.interval_ms();
    while game.slower() {}
    let mut rungs = vec![(game.interval_ms(), game.food_value())];
    while game.faster() {
        rungs.push((game.interval_ms(), game.food_value()));
    }
    (rungs, first)
}

#[test]
#[rustfmt::skip]
fn each_edition_has_its_ladder() {
    let classic = vec![(320, 2), (290, 4), (260, 6), (230, 8), (200, 10), (170, 12), (140, 14), (110, 16), (80, 18), (50, 20)];
    assert_eq!(ladder(Edition::Classic), (classic.clone(), 200));
    assert_eq!(ladder(Edition::Star), (classic.clone(), 200));
    assert_eq!(ladder(Edition::Record), ([classic, vec![(20, 22)]].concat(), 200));
    assert_eq!(ladder(Edition::Block), (vec![(300, 10), (250, 15), (200, 20), (150, 30), (100, 40)], 300));
    assert_eq!(ladder(Edition::Plain), ([500, 400, 300, 200, 150, 100, 70, 50].map(|ms| (ms, 1)).to_vec(), 100));
}

#[test]
fn each_edition_has_its_field_and_start() {
    let expected = [
        ("classic", 27, 25, 11..=15, 4),
        ("star", 27, 25, 11..=15, 4),
        ("record", 27, 25, 11..=15, 4),
        ("block", 28, 27, 5..=7, 5),
        ("plain", 28, 25, 11..=15, 4),
    ];
    for (&edition, (name, width, height, columns, row)) in Edition::ALL.iter().zip(expected) {
        let game = World::new(&Setup::new(Rules::new(edition), 1)).unwrap();
        assert_eq!(
            (edition.name(), game.rules().width, game.rules().height),
            (name, width, height)
        );
        assert!(
            game.field()
                .body()
                .eq(columns.rev().map(|x| Cell::new(x, row)))
        );
    }
}

#[test]
fn every_edition_stops_at_its_right_wall() {
    for &edition in Edition::ALL {
        let mut game = World::new(&Setup::new(Rules::new(edition), 1)).unwrap();
        (0..40).for_each(|_| _ = game.step(&[Right]));
        assert_eq!(game.outcome(), Some(Outcome::Wall));
        assert_eq!(game.field().head().x, game.rules().width - 1);
    }
}

#[test]
fn a_reversal_goes_straight_on() {
    let mut game = World::new(&Setup::new(Rules::default(), 1)).unwrap();
    game.step(&[Left]);
    assert_eq!(
        (game.field().head(), game.outcome()),
        (Cell::new(16, 4), None)
    );
}

#[test]
fn the_snake_lives_circling_tight_behind_its_tail() {
    let mut game = World::new(&Setup::new(Rules::new(Edition::Block), 1)).unwrap();
    game.move_food(Cell::new(8, 5));
    game.step(&[Right]);
    game.move_food(Cell::new(0, 0));
    for direction in [Down, Left, Up, Right].repeat(20) {
        game.step(&[direction]);
    }
    assert_eq!((game.outcome(), game.field().body().len()), (None, 4));
}

#[test]
fn a_game_that_is_over_stays_as_it_ended() {
    let mut game = World::new(&Setup::new(Rules::default(), 1)).unwrap();
    (0..5).for_each(|_| _ = game.step(&[Up]));
    let ended = game.clone();
    game.step(&[Right]);
    game.quit();
    assert!(!game.faster() && !game.slower());
    assert_eq!(game, ended);
}

#[test]
fn nothing_outside_the_field_is_free() {
    let game = World::new(&Setup::new(Rules::default(), 1)).unwrap();
    for cell in [Cell::new(27, 0), Cell::new(0, 25), Cell::new(255, 255)] {
        assert_eq!(game.field().tile(cell), Tile::Obstacle);
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn under_any_rules_nothing_overlaps_and_the_score_is_what_was_eaten(
        rules in any_rules(),
        seed: u32,
        rolls in vec(0..20, 400),
    ) {
        let mut game = World::new(&Setup::new(rules, seed)).unwrap();
        let (mut score, mut length) = (0, game.field().body().len());
        while game.outcome().is_none() && game.steps() < 400 {
            match rolls[game.steps() as usize] {
                0 => _ = game.faster(),
                1 => _ = game.slower(),
                _ => {}
            }
            let field = game.field();
            let direction = greedy(field);
            match field
                .neighbour(field.head(), direction)
                .map(|cell| field.tile(cell))
            {
                Some(Tile::Food) => (score, length) = (score + game.food_value(), length + 1),
                Some(Tile::Treat) => score += field.treat().unwrap().points(game.food_value()),
                _ => {}
            }
            game.step(&[direction]);

            let field = game.field();
            let mut things: Vec<_> = field.body().map(|cell| (cell, Tile::Snake)).collect();
            things.extend(field.foods().iter().map(|&cell| (cell, Tile::Food)));
            things.extend(field.treat().map(|treat| (treat.cell, Tile::Treat)));
            let covered = field
                .cells()
                .filter(|&it| !matches!(field.tile(it), Tile::Free | Tile::Obstacle));
            assert_eq!(covered.count(), things.len(), "{rules:?}");
            assert!(things.iter().all(|&(cell, tile)| field.tile(cell) == tile));
            assert_eq!(
                things.iter().map(|it| it.0).collect::<HashSet<_>>().len(),
                things.len()
            );
            assert_eq!((game.score(), field.body().len()), (score, length));
            assert_eq!(field.foods().len(), usize::from(rules.foods));
        }
    }
}

#[test]
fn food_is_spread_evenly_over_the_free_cells() {
    let (free, each) = (27 * 25 - 5, 100);
    let mut counts = std::collections::HashMap::new();
    for seed in 0..free * each {
        let food = World::new(&Setup::new(Rules::default(), seed))
            .unwrap()
            .field()
            .foods()[0];
        *counts.entry(food).or_insert(0.0) += 1.0;
    }
    let chi_squared: f64 = counts
        .values()
        .map(|n: &f64| (n - 100.0).powi(2) / 100.0)
        .sum();
    assert_eq!(counts.len() as u32, free);
    // 669 degrees of freedom have a standard deviation of 36.6; this is four either way.
    assert!((523.0..815.0).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn two_players_on_one_seed_chase_the_same_food_unless_it_is_covered() {
    let (mut same, mut covered) = (0, 0);
    for seed in 0..100 {
        let mut games = [0, 1].map(|_| World::new(&Setup::new(Rules::default(), seed)).unwrap());
        [Down, Left, Down]
            .into_iter()
            .for_each(|direction| _ = games[1].step(&[direction]));
        for eaten in 1..8 {
            for game in &mut games {
                while game.eaten() < eaten && game.outcome().is_none() {
                    game.step(&[toward(game.field(), game.field().foods()[0])]);
                }
            }
            let [one, other] = [0, 1].map(|nth| games[nth].field());
            if one.foods() == other.foods() {
                same += 1;
            } else if games.iter().all(|game| game.outcome().is_none()) {
                let is_covered = |field: &Field, food: &[Cell]| field.tile(food[0]) == Tile::Snake;
                assert!(is_covered(one, other.foods()) || is_covered(other, one.foods()));
                covered += 1;
            }
        }
    }
    assert!(same > 650 && covered > 0, "{same} {covered}");
}

#[test]
fn eating_the_last_free_cell_wins_at_once() {
    for options in [
        "",
        "&walls=wrap",
        "&foods=5",
        "&pace=arcade",
        "&pace=arcade&foods=3",
    ] {
        for seed in 0..20 {
            let mut tab = playing(&format!("width=8&height=8&seed={seed}{options}"));
            // A ring: rightwards on even rows, leftwards on odd ones, and up column 0.
            while tab.phase() == "playing" {
                assert!(tab.state().body.len() < 64 && !tab.state().foods.is_empty());
                tab.keys(match tab.head() {
                    (0, 0) => "ArrowRight",
                    (0, _) => "ArrowUp",
                    (1, 7) => "ArrowLeft",
                    (7, 0 | 2 | 4 | 6) | (1, 1 | 3 | 5) => "ArrowDown",
                    (_, y) => ["ArrowRight", "ArrowLeft"][usize::from(y % 2)],
                });
                tab.tick();
            }
            let state = tab.state();
            assert_eq!(
                (state.outcome, state.body.len(), state.foods.len()),
                (Some("won"), 64, 0)
            );
            tab.assert_shows("You win!");
        }
    }
}

#[test]
fn each_direction_has_its_opposite() {
    use Direction::*;
    assert_eq!(
        Direction::ALL.map(Direction::opposite),
        [Down, Left, Up, Right]
    );
}
