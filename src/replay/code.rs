//! A replay as a code, for a link.

use super::{MAX_STEPS, Replay, ReplayError, v1, v2};
use crate::codec::{CodeError, envelope};
use alloc::string::String;

impl Replay {
    /// Reads the code in `text`. The code may stand in a link or a sentence, and may be broken
    /// over lines.
    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        let replay = envelope::REPLAY
            .open(text)
            .and_then(|body| Self::from_body(&body));
        let replay = replay.map_err(ReplayError::of_code)?;
        match replay.steps > MAX_STEPS {
            true => Err(ReplayError::TooManySteps),
            false => Ok(replay),
        }
    }

    /// The replay as URL-safe text.
    pub fn code(&self) -> String {
        envelope::REPLAY.seal(&v2::write(self))
    }

    /// A body begins with the versions of its layout and of its rules.
    fn from_body(body: &[u8]) -> Result<Self, CodeError> {
        let replay = match body.split_first_chunk() {
            Some((&v1::VERSIONS, rest)) => v1::read(rest).ok_or(CodeError::Damaged)?,
            Some((&v2::VERSIONS, rest)) => v2::read(rest)?,
            Some((&[layout, rules], _)) if layout > 1 || rules > 1 => {
                return Err(CodeError::TooNew);
            }
            _ => return Err(CodeError::Damaged),
        };
        replay.setup.check().map_err(|_| CodeError::Damaged)?;
        Ok(replay)
    }
}
