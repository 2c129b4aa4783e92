//! Sizes, open walls, mazes, the arcade pace and the daily challenge.

use crate::support::{greedy, toward};
use snake::*;
use std::collections::HashSet;

fn rules(change: impl FnOnce(&mut Rules)) -> Rules {
    let mut rules = Rules::default();
    change(&mut rules);
    rules
}

fn open_neighbours(field: &Field, cell: Cell) -> impl Iterator<Item = Cell> {
    let neighbours = Direction::ALL
        .into_iter()
        .filter_map(move |it| field.neighbour(cell, it));
    neighbours.filter(|&next| field.tile(next) != Tile::Obstacle)
}

fn assert_room_ahead(game: &World) {
    let mut game = game.clone();
    (0..3).for_each(|_| _ = game.step(&[Direction::Right]));
    assert_eq!(game.outcome(), None, "{:?}", game.rules());
}

/// Whether every open cell is reached, and none is the only way to others (Tarjan's search).
fn is_without_pockets(field: &Field) -> bool {
    let index = |cell: Cell| usize::from(cell.y) * 64 + usize::from(cell.x);
    let (mut order, mut low) = (vec![0; 4096], vec![0; 4096]);
    let (root, mut seen) = (field.head(), 1);
    (order[index(root)], low[index(root)]) = (1, 1);
    let mut path = vec![root];
    let open = field
        .cells()
        .filter(|&it| field.tile(it) != Tile::Obstacle)
        .count();
    while let Some(&cell) = path.last() {
        if let Some(next) = open_neighbours(field, cell).find(|&it| order[index(it)] == 0) {
            seen += 1;
            (order[index(next)], low[index(next)]) = (seen, seen);
            path.push(next);
            continue;
        }
        path.pop();
        let reach = |it: Cell| {
            if order[index(it)] > order[index(cell)] {
                low[index(it)]
            } else {
                order[index(it)]
            }
        };
        low[index(cell)] = open_neighbours(field, cell).map(reach).min().unwrap();
        match path[..] {
            [_] => return seen == open,
            [.., parent] if low[index(cell)] >= order[index(parent)] => return false,
            _ => {}
        }
    }
    false
}

#[test]
fn every_maze_that_fits_is_open_everywhere_and_has_a_clear_start() {
    let mut faults = Vec::new();
    for maze in 1..=8 {
        for (width, height) in (8..=64).flat_map(|width| (8..=64).map(move |it| (width, it))) {
            let rules = rules(|it| (it.width, it.height, it.maze) = (width, height, maze));
            let Ok(game) = World::new(&Setup::new(rules, 0)) else {
                continue;
            };
            let field = game.field();
            let is_row_clear =
                (0..width).all(|x| field.tile(Cell::new(x, field.head().y)) != Tile::Obstacle);
            let mirrored =
                |cell: Cell| field.tile(Cell::new(width - 1 - cell.x, height - 1 - cell.y));
            let buries_a_wall = field.body().any(|cell| mirrored(cell) == Tile::Obstacle);
            if !is_without_pockets(field) || !is_row_clear || buries_a_wall {
                faults.push((maze, width, height));
            }
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn mazes_have_more_and_more_wall_and_fit_every_edition() {
    for &edition in Edition::ALL {
        let walls = (0..=8).map(|maze| {
            let mut rules = Rules::new(edition);
            rules.maze = maze;
            let game = World::new(&Setup::new(rules, 0)).unwrap();
            game.field()
                .cells()
                .filter(|&it| game.field().tile(it) == Tile::Obstacle)
                .count()
        });
        let walls: Vec<_> = walls.collect();
        assert!(
            walls[0] == 0 && walls.is_sorted_by(|a, b| a < b),
            "{walls:?}"
        );
    }
}

#[test]
fn a_maze_is_a_wall_to_crash_into() {
    let mut game = World::new(&Setup::new(rules(|it| it.maze = 1), 0)).unwrap();
    (0..9).for_each(|_| _ = game.step(&[Direction::Down]));
    assert_eq!(
        (game.outcome(), game.field().head()),
        (Some(Outcome::Wall), Cell::new(15, 7))
    );
}

#[test]
fn rules_out_of_range_say_what_is_wrong() {
    let error = |change: fn(&mut Rules)| {
        World::new(&Setup::new(rules(change), 0))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(error(|it| it.width = 7), "`width` is out of range");
    assert_eq!(error(|it| it.height = 65), "`height` is out of range");
    assert_eq!(error(|it| it.maze = 9), "`maze` is out of range");
    assert_eq!(error(|it| it.foods = 0), "`foods` is out of range");
    assert_eq!(
        error(|it| (it.maze, it.height) = (8, 19)),
        "the field is too small for this maze, which needs 20×20"
    );
    assert!(rules(|it| (it.maze, it.height) = (8, 20)).check().is_ok());
}

#[test]
fn at_every_size_the_snake_starts_with_room_ahead() {
    for &edition in Edition::ALL {
        for side in 8..=64 {
            let mut rules = Rules::new(edition);
            (rules.width, rules.height) = (side, side);
            assert_room_ahead(&World::new(&Setup::new(rules, 0)).unwrap());
        }
    }
}

#[test]
fn open_walls_lead_to_the_opposite_edge() {
    use Direction::*;
    let mut game = World::new(&Setup::new(rules(|it| it.walls = Walls::Wrap), 0)).unwrap();
    for (direction, steps, end) in [
        (Right, 12, (0, 4)),
        (Up, 5, (0, 24)),
        (Left, 1, (26, 24)),
        (Down, 1, (26, 0)),
    ] {
        (0..steps).for_each(|_| _ = game.step(&[direction]));
        assert_eq!(
            (game.field().head(), game.outcome()),
            (Cell::new(end.0, end.1), None)
        );
    }
}

/// Eats foods, and leaves treats alone, until a treat appears.
fn until_treat(game: &mut World) -> Treat {
    while game.field().treat().is_none() {
        assert_eq!(game.outcome(), None);
        game.step(&[toward(game.field(), game.field().foods()[0])]);
    }
    game.field().treat().unwrap()
}

fn eat_treat(game: &mut World) -> u8 {
    let mut steps_left = 0;
    while let Some(treat) = game.field().treat() {
        steps_left = treat.steps_left;
        game.step(&[greedy(game.field())]);
    }
    steps_left
}

#[test]
fn the_arcade_pace_climbs_every_third_food_and_has_no_speed_keys() {
    let mut game = World::new(&Setup::new(rules(|it| it.pace = Pace::Arcade), 3)).unwrap();
    assert!(!game.faster() && !game.slower());
    let mut intervals = Vec::new();
    for eaten in 1..=7 {
        while game.eaten() < eaten {
            game.step(&[toward(game.field(), game.field().foods()[0])]);
        }
        intervals.push(game.interval_ms());
    }
    assert_eq!(intervals, [200, 200, 170, 170, 170, 140, 140]);
}

#[test]
fn two_bonuses_come_and_then_a_slowing_treat_and_none_grows_the_snake() {
    let mut game = World::new(&Setup::new(rules(|it| it.pace = Pace::Arcade), 3)).unwrap();
    for (eaten, kind) in [
        (4, TreatKind::Bonus),
        (8, TreatKind::Bonus),
        (12, TreatKind::Slow),
    ] {
        let treat = until_treat(&mut game);
        assert_eq!(
            (game.eaten(), treat.kind, treat.steps_left),
            (eaten, kind, 52)
        );
        assert!(!game.field().foods().contains(&treat.cell));
        let (score, value, interval) = (game.score(), game.food_value(), game.interval_ms());
        let steps_left = u32::from(eat_treat(&mut game));
        let expected = match kind {
            TreatKind::Bonus => (score + value + value * steps_left / 5, interval),
            _ => (score, interval + 30),
        };
        assert_eq!((game.score(), game.interval_ms()), expected);
        assert_eq!(game.field().body().len() as u32, 5 + eaten);
    }
}

#[test]
fn a_treat_counts_down_in_steps_and_is_worth_less_each_one() {
    let mut game = World::new(&Setup::new(
        rules(|it| (it.pace, it.walls) = (Pace::Arcade, Walls::Wrap)),
        3,
    ))
    .unwrap();
    let first = until_treat(&mut game);
    let mut points = Vec::new();
    while let Some(treat) = game.field().treat() {
        points.push(treat.points(10));
        game.step(&[game.field().heading()]);
    }
    assert_eq!(
        points,
        (1..=52).rev().map(|left| 10 + 2 * left).collect::<Vec<_>>()
    );
    assert_eq!(game.field().tile(first.cell), Tile::Free);
}

#[test]
fn only_real_dates_are_dates() {
    for number in [20240229, 20000229, 20261231, 20260430, 10101, 99991231] {
        assert_eq!(Date::from_number(number).map(Date::number), Some(number));
    }
    for number in [
        20260229, 21000229, 20260431, 20261301, 20260010, 20260100, 1_01, 100000101,
    ] {
        assert_eq!(Date::from_number(number), None, "{number}");
    }
}

#[test]
fn every_day_has_a_playable_challenge_of_its_own() {
    let days: Vec<_> = (20270101..20280101).filter_map(Date::from_number).collect();
    let (rules, seeds): (HashSet<_>, HashSet<_>) = days
        .iter()
        .map(|&day| Setup::for_daily(day))
        .map(|daily| (daily.rules, daily.seed))
        .unzip();
    assert_eq!((days.len(), seeds.len()), (365, 365));
    assert!(rules.len() > 200 && rules.iter().all(|rules| rules.check().is_ok()));
}

#[test]
fn filling_all_that_a_maze_leaves_free_is_a_win() {
    let rules = rules(|it| (it.width, it.height, it.maze) = (8, 8, 1));
    let ends = (0..20).map(|seed| {
        let mut game = World::new(&Setup::new(rules, seed)).unwrap();
        let mut autopilot = Autopilot::new(game.field());
        while game.outcome().is_none() {
            game.step(&[autopilot.steer(game.field())]);
        }
        let field = game.field();
        let is_full = field
            .cells()
            .all(|it| matches!(field.tile(it), Tile::Snake | Tile::Obstacle));
        assert_eq!(game.outcome() == Some(Outcome::Won), is_full);
        is_full
    });
    assert!(ends.filter(|&is_full| is_full).count() > 0);
}
