//! Without obstacles, it always wins.

use crate::{WALLS, any_rules, finish, seeded, sized};
use proptest::prelude::*;
use snake::{Edition, Outcome, Rules, Setup, World};

fn steps_to_win(rules: Rules, seed: u32) -> u32 {
    let game = finish(World::new(&Setup::new(rules, seed)).unwrap());
    assert_eq!(game.outcome(), Some(Outcome::Won), "{rules:?}, seed {seed}");
    game.steps()
}

#[test]
fn it_fills_every_edition() {
    for (seed, &edition) in (0..).zip(Edition::ALL) {
        let mut rules = Rules::new(edition);
        rules.walls = WALLS[seed as usize % 2];
        steps_to_win(rules, seed);
    }
}

#[test]
fn it_fills_small_and_narrow_fields() {
    let small = (8..=11).flat_map(|width| (8..=11).map(move |height| (width, height)));
    for (width, height) in small.chain([(64, 8), (9, 63)]) {
        for walls in WALLS {
            let mut rules = sized(width, height);
            rules.walls = walls;
            steps_to_win(rules, 1);
        }
    }
}

/// The limits leave room for the luck of three games. `examples/autopilot_steps.rs` plays a hundred.
#[test]
fn it_takes_few_steps() {
    for (rules, limit) in [(sized(30, 30), 40_500), (sized(27, 25), 27_000)] {
        let mean = (0..3).map(|seed| steps_to_win(rules, seed)).sum::<u32>() / 3;
        assert!(mean < limit, "{mean} steps under {rules:?}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn it_wins_by_any_rules(rules in any_rules(17, Just(0)), seed: u32) {
        steps_to_win(rules, seed);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    #[ignore = "slow"]
    fn it_wins_by_any_rules_on_larger_fields(rules in any_rules(27, Just(0)), seed: u32) {
        steps_to_win(rules, seed);
    }
}
