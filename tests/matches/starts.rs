//! Where the snakes of a match begin.

use crate::round;
use crate::support::*;
use snake::*;
use std::collections::{HashMap, HashSet};

fn start(snakes: u8, rules: Rules, seed: u32) -> Result<World, RulesError> {
    World::new(&seating(snakes, rules, seed))
}

/// Every size with every maze that fits it.
fn all_fields() -> impl Iterator<Item = Rules> {
    let sizes = (8..=64).flat_map(|width| (8..=64).map(move |height| sized(width, height)));
    let with_mazes = sizes.flat_map(|mut rules| {
        (0..=8).map(move |maze| {
            rules.maze = maze;
            rules
        })
    });
    with_mazes.filter(|rules| rules.check().is_ok())
}

#[test]
fn every_field_seats_two_and_one_of_ten_columns_seats_four() {
    for rules in all_fields() {
        for snakes in 2..=4 {
            let expected = match snakes == 2 || rules.width >= 10 {
                true => Ok(()),
                false => Err(RulesError::TooCrowded(snakes)),
            };
            assert_eq!(seating(snakes, rules, 0).check(), expected, "{rules:?}");
        }
    }
}

#[test]
fn snakes_start_with_room_ahead_and_two_or_four_as_mirror_images() {
    for (seed, rules) in (0..).zip(all_fields().step_by(23)) {
        let folded = |Cell { x, y }| (x.min(rules.width - 1 - x), y.min(rules.height - 1 - y));
        let shape = |snake: &Snake| Vec::from_iter(snake.body().map(folded));
        for mut world in (2..=4).filter_map(|snakes| start(snakes, rules, seed).ok()) {
            let field = world.field();
            let shapes: HashSet<_> = field.snakes().iter().map(shape).collect();
            assert!(shapes.len() == 1 || field.snakes().len() == 3, "{rules:?}");
            let covered = field.cells().filter(|&it| field.tile(it) == Tile::Snake);
            assert_eq!(covered.count(), 3 * field.snakes().len(), "{rules:?}");
            for _ in 0..if rules.width < 12 { 2 } else { 3 } {
                world.step(&[]);
            }
            let snakes = world.field().snakes();
            assert!(snakes.iter().all(Snake::is_alive), "{rules:?}");
        }
    }
}

#[test]
fn every_seat_gets_every_place_equally_often() {
    for (snakes, places) in [(2, 2), (3, 4), (4, 4)] {
        let mut counts = HashMap::new();
        for seed in 0..400 * places {
            let world = start(snakes, sized(16, 14), seed).unwrap();
            for (seat, snake) in world.field().snakes().iter().enumerate() {
                *counts.entry((seat, snake.head())).or_insert(0u32) += 1;
            }
        }
        assert_eq!(counts.len() as u32, u32::from(snakes) * places);
        // Three standard deviations are at most 52.
        assert!(
            counts.values().all(|it| it.abs_diff(400) <= 52),
            "{counts:?}"
        );
    }
}

#[test]
fn three_heads_start_on_one_colour_of_a_chessboard_so_that_any_two_can_meet() {
    for (seed, rules) in (0..).zip(all_fields().filter(|rules| rules.width >= 10)) {
        let world = start(3, rules, seed).unwrap();
        let heads = world.field().snakes().iter().map(Snake::head);
        let colours: HashSet<_> = heads.map(|Cell { x, y }| (x + y) % 2).collect();
        assert_eq!(colours.len(), 1, "{rules:?}");
    }
}

#[test]
fn three_equal_rivals_win_about_as_often_from_every_place() {
    let wins = round::wins_by_place(sized(16, 14), 3, 0..400);
    // Three standard deviations are 26.
    assert!(
        wins.len() == 4 && wins.values().all(|it| it.abs_diff(100) <= 26),
        "{wins:?}"
    );
}

#[test]
fn a_lineup_that_cannot_play_is_refused_with_its_cause() {
    let message = |players, rivals, rounds, rules| {
        let mut setup = Setup::new(rules, 0);
        setup.lineup = Lineup::new(players, rivals);
        setup.lineup.rounds = rounds;
        World::new(&setup).unwrap_err().to_string()
    };
    let normal = Rules::default();
    assert_eq!(message(2, 3, 3, normal), "a game has 1 to 4 snakes, not 5");
    assert_eq!(message(0, 0, 3, normal), "a game has 1 to 4 snakes, not 0");
    assert_eq!(message(0, 4, 3, normal), "`rivals` is out of range");
    assert_eq!(message(2, 0, 0, normal), "`rounds` is out of range");
    assert_eq!(message(2, 0, 10, normal), "`rounds` is out of range");
    assert_eq!(
        message(4, 0, 3, sized(8, 8)),
        "the field is too small for 4 snakes"
    );
}
