//! What the property tests draw their cases from.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use snake::{Edition, Pace, Rules, Walls};

/// So many cases, which are the same in every run.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 300,
        ..ProptestConfig::default()
    }
}

/// Any playable combination of the options that version 1 had.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let maze = prop_oneof![Just(0), 0..=8_u8];
    let (walls, pace) = (
        select(&[Walls::Solid, Walls::Wrap]),
        select(&[Pace::Manual, Pace::Arcade]),
    );
    (
        select(Edition::ALL),
        8..=64_u8,
        8..=64_u8,
        walls,
        maze,
        1..=5_u8,
        pace,
    )
        .prop_map(|(edition, width, height, walls, maze, foods, pace)| {
            let mut rules = Rules::new(edition);
            (rules.width, rules.height, rules.walls) = (width, height, walls);
            (rules.maze, rules.foods, rules.pace) = (maze, foods, pace);
            rules
        })
        .prop_filter("the maze must fit", |rules| rules.check().is_ok())
}
