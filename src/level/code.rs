//! A level as a code, for a link.

use super::{LevelError, LevelFault, refuse_if_too_large};
use crate::codec::{CodeError, LEVEL_MARK, REPLAY_MARK, envelope};
use crate::rules::Level;
use alloc::string::String;

const VERSION: u8 = 1;

impl Level {
    /// The level as URL-safe text.
    pub fn code(&self) -> String {
        envelope::seal(LEVEL_MARK, &[&[VERSION], &self.to_bytes()[..]].concat())
    }

    /// Reads the code in `text`, which may be a whole link, broken over lines or part of a sentence.
    pub fn from_code(text: &str) -> Result<Self, LevelError> {
        refuse_if_too_large(text)?;
        let level = envelope::open(LEVEL_MARK, text).and_then(|body| match body.split_first() {
            Some((&VERSION, bytes)) => Self::from_bytes(bytes),
            Some((&version, _)) if version > VERSION => Err(CodeError::TooNew),
            _ => Err(CodeError::Damaged),
        });
        level.map_err(|error| LevelFault::of_code(error).into())
    }
}

/// The digits of a long code may spell the other kind's mark by chance, so the first mark counts.
pub(super) fn is_in(text: &str) -> bool {
    envelope::position(LEVEL_MARK, text)
        .is_some_and(|level| envelope::position(REPLAY_MARK, text).is_none_or(|it| level < it))
}
