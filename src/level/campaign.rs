//! The game's own packs. The build script joins the files of each folder into one text.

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
