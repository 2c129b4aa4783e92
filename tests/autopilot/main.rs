//! The autopilot plays whole games through the public interface.
#![cfg(not(target_arch = "wasm32"))]

mod bare_fields;
mod levels;
mod mazes;
mod surprises;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use snake::{Autopilot, Edition, Pace, Rules, Walls, World};

const WALLS: [Walls; 2] = [Walls::Solid, Walls::Wrap];
/// A snake that goes unfed for so many steps for each cell of the field is going round and round.
const LONGEST_FAST: u32 = 20;

fn sized(width: u8, height: u8) -> Rules {
    let mut rules = Rules::default();
    (rules.width, rules.height) = (width, height);
    rules
}

/// A new autopilot plays until the game is over or `is_done`. It fails rather than hangs.
fn play_until(mut game: World, is_done: impl Fn(&World) -> bool) -> World {
    let mut autopilot = Autopilot::new(game.field());
    let cells = game.field().cells().count() as u32;
    let mut last_meal = game.steps();
    while game.outcome().is_none() && !is_done(&game) {
        let eaten = game.eaten();
        game.step(&[autopilot.steer(game.field())]);
        if game.eaten() > eaten {
            last_meal = game.steps();
        }
        let is_circling = game.steps() - last_meal > LONGEST_FAST * cells;
        assert!(!is_circling, "{:?}, seed {}", game.rules(), game.seed());
    }
    game
}

fn finish(game: World) -> World {
    play_until(game, |_| false)
}

fn any_rules(longest_side: u8, mazes: impl Strategy<Value = u8>) -> impl Strategy<Value = Rules> {
    let size = (8..=longest_side, 8..=longest_side);
    let paces = select(&[Pace::Manual, Pace::Arcade, Pace::Steady]);
    (
        select(Edition::ALL),
        size,
        select(&WALLS),
        mazes,
        1..=5u8,
        paces,
    )
        .prop_map(|(edition, size, walls, maze, foods, pace)| {
            let mut rules = Rules::new(edition);
            (rules.width, rules.height) = size;
            (rules.walls, rules.maze, rules.foods, rules.pace) = (walls, maze, foods, pace);
            rules
        })
        .prop_filter("the maze fits", |rules| rules.check().is_ok())
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
