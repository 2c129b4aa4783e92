//! The game's own packs: the files in `campaign/` and in `puzzles/`. The build script joins the
//! files of each folder into one text. The levels' Chinese names are model-written.
//!
//! A change to anything but a level's names, medals and comments makes it a new level, in which
//! players have lost their medals.
//!
//! The two commands below also grade any level files that they are given. Their bots rank levels
//! against each other, and do not predict how a person will do.
//!
//! # The order of the campaign
//!
//! The levels teach walls (1 to 5), wrapping edges (6 to 8), portals (9 to 11) and keys (12 to 15),
//! and then combine them. They are ordered by how often a bot finishes them, from 99% in level 1
//! to 25% in level 24. The bot takes 300 ms to see a food, and times its turns with a standard
//! deviation of 36 ms. `cargo run --release --example level_difficulty` prints the figures, from
//! 1,000 games a level.
//!
//! The tests keep a replay that earns gold in each level. After a change, make those again with
//! `cargo run --example level_gold > tests/levels/gold.txt`.
//!
//! # The order of the puzzles
//!
//! The puzzles teach the body (1 to 10), wrapping edges (11 to 16), portals (17 to 22) and keys
//! (23 to 27), and then combine them. Each group is ordered by how often a bot traps itself for
//! each win, in 3,000 tries. That bot prefers near foods, and sees three steps ahead. A player who
//! always goes to the nearest food earns gold in six puzzles, and is trapped in the rest.
//!
//! `cargo run --release --example puzzle_finder` prints the figures, and the fewest steps that win
//! each puzzle. A puzzle's `gold` must be set to those steps. Its `silver` allows a quarter more,
//! and at least four more. With `-- --vary '*a#' FILE`, the command moves those characters about
//! in the file's drawing, in search of a better puzzle.

use super::{Pack, file};
use crate::rules::Level;
use alloc::string::String;

/// One of the game's own packs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Campaign {
    /// The levels of the `level` option, which are played against the clock.
    Levels,
    /// The levels of the `puzzle` option, which have placed foods and are played by turns.
    Puzzles,
}

impl Campaign {
    /// Its level of that number, from 1.
    pub fn level(self, number: usize) -> Option<Level> {
        file::read_unchecked(self.files().nth(number.checked_sub(1)?)?).ok()
    }

    /// All its levels.
    pub fn pack(self) -> Pack {
        let read = |text| file::read_unchecked(text).ok();
        Pack {
            name: String::new(),
            levels: self.files().filter_map(read).collect(),
            stamp: None,
        }
    }

    /// The name of its level of that number, for a language tag such as `zh-Hans`.
    pub fn level_name(self, number: usize, language: &str) -> Option<&'static str> {
        let text = self.files().nth(number.checked_sub(1)?)?;
        let value = |key: &str| {
            let mut lines = text.lines();
            lines.find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "))
        };
        value(&(String::from("name ") + language)).or(value("name"))
    }

    fn files(self) -> impl Iterator<Item = &'static str> {
        let text = match self {
            Self::Levels => include_str!(concat!(env!("OUT_DIR"), "/campaign.txt")),
            Self::Puzzles => include_str!(concat!(env!("OUT_DIR"), "/puzzles.txt")),
        };
        text.split_inclusive("\nend\n")
    }
}

impl Level {
    /// The number of levels in [`Campaign::Levels`].
    pub const CAMPAIGN_LENGTH: u8 = 24;

    /// The level of [`Campaign::Levels`] with that number, from 1.
    pub fn campaign(number: u8) -> Option<Self> {
        Campaign::Levels.level(number.into())
    }

    /// The level of [`Campaign::Puzzles`] with that number, from 1.
    pub fn puzzle(number: u8) -> Option<Self> {
        Campaign::Puzzles.level(number.into())
    }
}
