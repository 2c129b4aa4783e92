//! Where the snakes of a match begin.

use crate::support::*;
use snake::*;
use std::collections::HashSet;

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
fn snakes_start_as_mirror_images_with_room_ahead() {
    for rules in all_fields().step_by(23) {
        let folded = |Cell { x, y }| (x.min(rules.width - 1 - x), y.min(rules.height - 1 - y));
        let shape = |snake: &Snake| Vec::from_iter(snake.body().map(folded));
        for mut world in (2..=4).filter_map(|snakes| start(snakes, rules, 0).ok()) {
            let field = world.field();
            let shapes: HashSet<_> = field.snakes().iter().map(shape).collect();
            assert_eq!(shapes.len(), 1, "{rules:?}");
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
    for snakes in 2..=4 {
        let places = start(snakes, Rules::default(), 0).unwrap();
        let places = places.field().snakes();
        let mut counts = [[0u32; 4]; 4];
        for seed in 0..400 * u32::from(snakes) {
            let world = start(snakes, Rules::default(), seed).unwrap();
            for (seat, snake) in world.field().snakes().iter().enumerate() {
                counts[seat][places.iter().position(|it| it == snake).unwrap()] += 1;
            }
        }
        // Three standard deviations are at most 52.
        let fair = counts
            .as_flattened()
            .iter()
            .filter(|it| it.abs_diff(400) <= 52);
        assert_eq!(fair.count(), places.len().pow(2), "{counts:?}");
    }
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
