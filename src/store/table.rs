//! Which games are compared with each other, and how that is written in a name.

use crate::rules::{Edition, Level, Rules, RulesError, Setup};
use core::fmt;

/// Tells a level from every other that plays differently. Its name and author do not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelId(u64);

impl LevelId {
    pub fn of(level: &Level) -> Self {
        Self(hash(&level.playing_bytes()))
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub fn hash(bytes: &[u8]) -> u64 {
    crc::Crc::<u64, crc::NoTable>::new(&crc::CRC_64_XZ).checksum(bytes)
}

/// The games whose scores are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Rules(Rules),
    /// The edition decides what a food is worth.
    Level(LevelId, Edition),
    /// A match sets no records, so this table is always empty.
    Match,
}

impl Table {
    pub fn of(setup: &Setup) -> Self {
        match &setup.level {
            _ if setup.lineup.is_match() => Self::Match,
            Some(level) => Self::Level(LevelId::of(level), setup.rules.edition),
            None => Self::Rules(setup.rules),
        }
    }

    /// As a part of an entry's name.
    pub(super) fn name(self) -> String {
        match self {
            Self::Rules(rules) => join_bytes(&rules.to_bytes()),
            Self::Level(level, edition) => format!("level-{}-{level}", edition as u8),
            Self::Match => "match".into(),
        }
    }
}

/// Reads the name of a [`Table::Rules`].
pub fn parse_rules(name: &str) -> Option<Rules> {
    // The menu can hold a maze that does not fit, until the player changes one or the other.
    Rules::from_bytes(split_bytes(name).try_into().ok()?)
        .filter(|rules| !matches!(rules.check(), Err(RulesError::OutOfRange(_))))
}

/// Such as `0-27-25-0-0-1-0`.
pub fn join_bytes(bytes: &[u8]) -> String {
    let numbers: Vec<_> = bytes.iter().map(u8::to_string).collect();
    numbers.join("-")
}

/// The inverse of [`join_bytes`], as far as `text` can be read.
pub fn split_bytes(text: &str) -> Vec<u8> {
    text.split('-').map_while(|it| it.parse().ok()).collect()
}
