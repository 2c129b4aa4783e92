//! The daily challenge: the level that a date makes. Links and stored results name only the date,
//! so what this module computes is frozen, as the rules are.
//!
//! The goal and the medals come from the shortest walk from food to food, for a snake with no
//! body. The walk takes in foods until it is at least 380 steps long, and those foods are the goal.
//! Gold, which players see as *par*, allows 1.25 times the walk, and silver 1.6 times. Both allow
//! one more step for each food.
//!
//! A test plays the 3,653 dates from December 2026 to November 2036. Its bot wins them all, and
//! earns gold on all but four.

mod layout;
mod par;

use crate::rules::{Date, Edition, Level, Medals, Purpose, Random, Setup};
use par::Par;

/// 170 ms a step.
const SPEED: u8 = 6;

impl Setup {
    /// The game of the `challenge` option: a level that is the same for everybody on that day.
    pub fn for_challenge(date: Date, edition: Edition) -> Self {
        Self {
            date: Some(date),
            ..Self::for_level(generate(date), edition)
        }
    }
}

fn generate(date: Date) -> Level {
    let mut random = Random::new(date.number(), Purpose::Challenge, 0);
    let seed = random.next_u32();
    let level = layout::draw(day_count(date), random);
    let Par { foods, steps } = Par::of(&level, seed);
    Level {
        goal: Some(foods),
        seed: Some(seed),
        speed: Some(SPEED),
        medals: Medals {
            // Each food adds a step, since a longer snake has to go round more of its own body.
            gold: Some(steps * 5 / 4 + u32::from(foods)),
            silver: Some(steps * 8 / 5 + u32::from(foods)),
            bronze: None,
        },
        ..level
    }
}

/// Counts the days as if every month had 31.
fn day_count(date: Date) -> usize {
    (date.year() * 12 + date.month()) * 31 + date.day()
}
