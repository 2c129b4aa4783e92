//! In a maze, it fills nearly all of the field, and the game ends.

use crate::{any_rules, finish, play_until, seeded, sized};
use proptest::prelude::*;
use snake::{Rules, Setup, Tile, World};

fn assert_fills_95_percent(mut rules: Rules, maze: u8, seed: u32) {
    rules.maze = maze;
    let game = World::new(&Setup::new(rules, seed)).unwrap();
    let field = game.field();
    let room = field
        .cells()
        .filter(|&cell| field.tile(cell) != Tile::Obstacle)
        .count();
    let percent = |game: &World| 100 * game.field().body().len() / room;
    let filled = percent(&play_until(game, |game| percent(game) >= 95));
    assert!(filled >= 95, "{filled}% under {rules:?}, seed {seed}");
}

#[test]
fn it_fills_every_maze_on_a_small_field() {
    for maze in 1..=8 {
        assert_fills_95_percent(sized(21, 20), maze, 1);
    }
}

#[test]
fn it_fills_a_maze_on_a_large_field() {
    assert_fills_95_percent(sized(40, 32), 3, 1);
}

#[test]
#[ignore = "slow"]
fn it_fills_every_maze_on_the_default_field_and_a_large_one() {
    for rules in [Rules::default(), sized(40, 32)] {
        for maze in 1..=8 {
            assert_fills_95_percent(rules, maze, 2);
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    /// `finish` fails if the snake circles.
    #[test]
    fn a_game_in_any_maze_ends(rules in any_rules(20, 1..=8u8), seed: u32) {
        finish(World::new(&Setup::new(rules, seed)).unwrap());
    }
}
