//! What can be wrong with a replay.

use crate::codec::CodeError;
use core::fmt;

/// Why a replay cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// The text holds no replay code.
    NotAReplay,
    /// The code ends early.
    CutShort,
    /// The checksum is wrong, or the inputs do not make a game.
    Damaged,
    /// A later version of the game wrote it.
    TooNew,
    /// The text is over 2 MiB.
    TooLarge,
    /// The game is over 10 million steps.
    TooManySteps,
}

impl ReplayError {
    pub(super) fn of_code(error: CodeError) -> Self {
        match error {
            CodeError::Missing => Self::NotAReplay,
            CodeError::CutShort => Self::CutShort,
            CodeError::Damaged => Self::Damaged,
            CodeError::TooNew => Self::TooNew,
            CodeError::TooLarge => Self::TooLarge,
        }
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NotAReplay => "the text holds no replay code",
            Self::CutShort => "the replay code is cut short",
            Self::Damaged => "the replay code is damaged",
            Self::TooNew => "the replay code is from a later version",
            Self::TooLarge => "the replay code is over 2 MiB",
            Self::TooManySteps => "the replay is over 10 million steps",
        })
    }
}

impl core::error::Error for ReplayError {}
