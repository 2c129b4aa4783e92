//! The three games that a date makes.

use crate::rules::{Date, Edition, Setup};

/// Each is named after the option that starts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum DailyKind {
    Challenge,
    Puzzle,
    Daily,
}

impl DailyKind {
    /// Which kind `setup` is, if it has a date.
    pub fn of(setup: &Setup) -> Option<Self> {
        setup.date.map(|_| match &setup.level {
            Some(level) if level.is_by_turns() => Self::Puzzle,
            Some(_) => Self::Challenge,
            None => Self::Daily,
        })
    }

    /// A `daily` game ignores `edition`, since its date picks the edition.
    pub fn setup(self, date: Date, edition: Edition) -> Setup {
        match self {
            Self::Challenge => Setup::for_challenge(date, edition),
            Self::Puzzle => Setup::for_puzzle(date, edition),
            Self::Daily => Setup::for_daily(date),
        }
    }
}
