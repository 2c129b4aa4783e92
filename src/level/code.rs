//! A level as a code, for a link.

use super::error::{LevelError, LevelFault, refuse_if_too_large};
use crate::codec::{CodeError, envelope};
use crate::rules::Level;
use alloc::string::String;

const VERSION: u8 = 1;

impl Level {
    /// The level as URL-safe text.
    pub fn code(&self) -> String {
        envelope::LEVEL.seal(&[&[VERSION], &self.to_bytes()[..]].concat())
    }

    /// Reads the code in `text`, which may be a whole link, broken over lines or part of a sentence.
    pub fn from_code(text: &str) -> Result<Self, LevelError> {
        let body = envelope::LEVEL.open(text);
        if body != Err(CodeError::Missing) {
            refuse_if_too_large(text)?;
        }
        let level = body.and_then(|body| match body.split_first() {
            Some((&VERSION, bytes)) => Self::from_bytes(bytes),
            Some((&version, _)) if version > VERSION => Err(CodeError::TooNew),
            _ => Err(CodeError::Damaged),
        });
        level.map_err(|error| LevelFault::of_code(error).into())
    }
}

/// Whether the code that `text` is meant to pass on is a level's, and not a replay's.
pub(super) fn is_in(text: &str) -> bool {
    let replay = envelope::REPLAY.find(text);
    let level = envelope::LEVEL.find(text);
    level.is_some_and(|level| replay.is_none_or(|replay| level.rank() < replay.rank()))
}
