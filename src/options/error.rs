//! What can be wrong with the options.

use crate::level::LevelError;
use crate::rules::{RulesError, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionError {
    BadValue { name: &'static str, value: String },
    Conflict(&'static str, &'static str),
    MazeTooLarge { maze: u8, least_side: u8 },
    SnakeCount(u8),
    TooCrowded(u8),
    BadNames,
    BadLevel(LevelError),
}

impl OptionError {
    /// Shortens the value and keeps only plain ASCII, so that a message can show it.
    pub(super) fn bad_value(name: &'static str, value: &str) -> Self {
        const LONGEST: usize = 24;
        let shown = |byte: u8| {
            if matches!(byte, b' '..=b'~') {
                byte.into()
            } else {
                '?'
            }
        };
        let start: String = value.bytes().take(LONGEST).map(shown).collect();
        let value = start + if value.len() > LONGEST { "..." } else { "" };
        Self::BadValue { name, value }
    }

    /// Why `setup` cannot be played, if it cannot.
    pub fn of_setup(setup: &Setup) -> Option<Self> {
        Some(match setup.check().err()? {
            RulesError::FieldTooSmall { least_side } => Self::MazeTooLarge {
                maze: setup.rules.maze,
                least_side,
            },
            RulesError::SnakeCount(snakes) => Self::SnakeCount(snakes),
            RulesError::TooCrowded(snakes) => Self::TooCrowded(snakes),
            RulesError::Conflict(one, other) => Self::Conflict(one, other),
            RulesError::OutOfRange("names") => Self::BadNames,
            RulesError::OutOfRange(name) => Self::bad_value(name, "?"),
        })
    }
}
