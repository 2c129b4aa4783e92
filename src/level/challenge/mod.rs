//! The level that a date makes. Links and stored results name only the date, so what this
//! module computes is frozen, as the rules are.

mod layout;
mod par;
mod symmetry;

use crate::rules::{Chance, Date, Edition, Level, Medals, Purpose, Setup};
use layout::Twist;
use par::Par;

/// 170 ms a step.
const SPEED: u8 = 6;

impl Setup {
    /// The game of the `challenge` option: a level that is the same for everybody on that day.
    pub fn for_challenge(date: Date, edition: Edition) -> Self {
        Self {
            challenge: Some(date),
            ..Self::for_level(generate(date), edition)
        }
    }
}

fn generate(date: Date) -> Level {
    let mut chance = Chance::new(date.number(), Purpose::Challenge, 0);
    let seed = chance.word();
    let day_of_month = date.number() as usize % 100;
    let level = layout::draw(Twist::ALL[day_of_month % Twist::ALL.len()], chance);
    let Par { foods, steps } = Par::of(&level, seed);
    Level {
        goal: Some(foods),
        seed: Some(seed),
        speed: Some(SPEED),
        medals: Medals {
            gold: Some(steps * 5 / 4),
            silver: Some(steps * 8 / 5),
            bronze: None,
        },
        ..level
    }
}
