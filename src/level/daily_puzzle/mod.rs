//! The puzzle that a date makes. Links and stored results name only the date, so what this module
//! computes is frozen, as the rules are.
//!
//! Few random fields are worth solving, and grading enough of them would keep a player waiting.
//! So `examples/puzzle_finder` did that once, and `choices.bin` has the candidate that it chose
//! for each day, as a little-endian `u16`.

mod layout;

pub use layout::candidate;

use crate::rules::{Date, Edition, Level, Medals, Setup};
use crate::solver;

/// The puzzles come round again after so many days, which is a little over ten years.
/// Both the weekdays and the twists fit into it a whole number of times.
pub const CYCLE: usize = 3668;
const CHOICES: &[u8; 2 * CYCLE] = include_bytes!("choices.bin");

impl Setup {
    /// The game of the `puzzle` option with a date: a puzzle that is the same for everybody on that day.
    pub fn for_puzzle(date: Date, edition: Edition) -> Self {
        Self {
            date: Some(date),
            ..Self::for_level(generate(date), edition)
        }
    }
}

fn generate(date: Date) -> Level {
    let day = date.days_since_first() % CYCLE;
    let choice = u16::from_le_bytes([CHOICES[2 * day], CHOICES[2 * day + 1]]);
    let level = candidate(day, choice);
    let shortest = solver::solve_quickly(&level).expect("every day's puzzle can be won");
    let gold = shortest.len() as u32;
    Level {
        medals: Medals {
            gold: Some(gold),
            silver: Some(gold + gold.div_ceil(4)),
            bronze: None,
        },
        ..level
    }
}
