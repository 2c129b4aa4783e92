//! Which games are compared with each other. A game's `table` field has one of these forms:
//!
//! - `0-27-25-0-0-1-0` is a set of rules, in the seven bytes of a replay code. See
//!   `docs/formats.md`.
//! - `level-EDITION-ID` is a level, by its [`level_id`]. `-turns` is added when a level with a
//!   clock is played by turns, and `-hint` after a hint.
//! - `match-LINEUP-RULES` is a kind of match.

use crate::rules::{Edition, Help, Level, Rules, RulesError, Setup};

const HELPS: [Help; 2] = [Help::Turns, Help::Hint];

/// What is added to the name of a level's table for a game with this help.
fn suffix(help: Option<Help>) -> &'static str {
    match help {
        Some(Help::Turns) => "-turns",
        Some(Help::Hint) => "-hint",
        None => "",
    }
}

/// The games whose scores are compared: those of one set of rules, or of one level in one edition.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table(pub(super) String);

impl Table {
    /// `None` for a match, which sets no record.
    pub fn of(setup: &Setup) -> Option<Self> {
        match &setup.level {
            _ if setup.lineup.is_match() => None,
            Some(level) => {
                let mut table = Self::of_level(level_id(level), setup.rules.edition);
                table.0 += suffix(setup.help());
                Some(table)
            }
            None => Some(Self::of_rules(setup.rules)),
        }
    }

    /// As [`Table::of`], but a match gets a table too.
    pub(super) fn of_any(setup: &Setup) -> Self {
        Self::of(setup).unwrap_or_else(|| Self::of_match(setup))
    }

    /// The lively game has one table, whichever way its field is turned.
    pub fn of_rules(rules: Rules) -> Self {
        let rules = if rules.is_lively() {
            Rules::lively(false)
        } else {
            rules
        };
        Self(join_bytes(&rules.to_bytes()))
    }

    /// A match's table has no records. It only tells one kind of match from another.
    pub(super) fn of_match(setup: &Setup) -> Self {
        let bytes = [&setup.lineup.to_bytes()[..], &setup.rules.to_bytes()].concat();
        Self(format!("match-{}", join_bytes(&bytes)))
    }

    pub(super) fn of_level(level_id: u64, edition: Edition) -> Self {
        Self(format!("level-{}-{level_id}", edition as u8))
    }

    /// The table of another level, with the same edition and help. `self` must be a level's table.
    pub(super) fn for_level(&self, level_id: u64) -> Self {
        let edition = self.0.split('-').nth(1).unwrap_or_default();
        let help = suffix(self.help());
        Self(format!("level-{edition}-{level_id}{help}"))
    }

    pub(super) fn is_match(&self) -> bool {
        self.0.starts_with("match-")
    }

    /// `None` for the table of a level or a match.
    pub fn rules(&self) -> Option<Rules> {
        Rules::from_bytes(split_bytes(&self.0).try_into().ok()?)
            .filter(|rules| !matches!(rules.check(), Err(RulesError::OutOfRange(_))))
    }

    pub(super) fn help(&self) -> Option<Help> {
        HELPS
            .into_iter()
            .find(|&it| self.0.ends_with(suffix(Some(it))))
    }

    pub(super) fn level_id(&self) -> Option<u64> {
        let id = self.0.strip_prefix("level-")?.split('-').nth(1)?;
        id.parse().ok()
    }
}

/// Tells a level from every other that plays differently. Its names, medals and solution do not
/// matter.
pub fn level_id(level: &Level) -> u64 {
    hash(&level.playing_bytes())
}

/// Stored ids are made with this hash, so it must never change.
pub fn hash(bytes: &[u8]) -> u64 {
    crc::Crc::<u64, crc::NoTable>::new(&crc::CRC_64_XZ).checksum(bytes)
}

/// Such as `0-27-25-0-0-1-0`.
pub fn join_bytes(bytes: &[u8]) -> String {
    Vec::from_iter(bytes.iter().map(u8::to_string)).join("-")
}

/// The inverse of [`join_bytes`], as far as `text` can be read.
pub fn split_bytes(text: &str) -> Vec<u8> {
    text.split('-').map_while(|it| it.parse().ok()).collect()
}
