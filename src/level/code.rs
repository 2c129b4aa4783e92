//! A level or a pack as a code, for a link.

use super::error::{LevelError, LevelFault, refuse_if_too_large};
use super::{Pack, Stamp};
use crate::codec::{envelope, take_item, write_item};
use crate::rules::Level;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

/// The first byte of a body says what follows.
const ONE_LEVEL: u8 = 1;
const PACK: u8 = 2;
/// A [`Stamp`], and then a body of one of the other kinds.
const STAMPED: u8 = 3;

impl Level {
    /// The level as URL-safe text.
    pub fn code(&self) -> String {
        Pack::from(self.clone()).code()
    }

    /// Reads the code in `text`. The code may stand in a link or a sentence, and may be broken
    /// over lines.
    pub fn from_code(text: &str) -> Result<Self, LevelError> {
        let level = read(text)?.lone_level().cloned();
        level.ok_or(LevelFault::SecondLevel.into())
    }
}

impl Pack {
    /// The pack as URL-safe text.
    pub fn code(&self) -> String {
        let mut body = Vec::new();
        if let Some(Stamp { id, version }) = self.stamp {
            body.push(STAMPED);
            body.extend_from_slice([id, version].map(u64::to_be_bytes).as_flattened());
        }
        body.append(&mut self.body());
        envelope::LEVEL.seal(&body)
    }

    /// The body of the pack's code, without the stamp.
    pub(super) fn body(&self) -> Vec<u8> {
        if let Some(level) = self.lone_level() {
            return [&[ONE_LEVEL], &level.to_bytes()[..]].concat();
        }
        let mut body = vec![PACK];
        write_item(&mut body, self.name.as_bytes());
        for level in &self.levels {
            write_item(&mut body, &level.to_bytes());
        }
        body
    }
}

pub(super) fn read(text: &str) -> Result<Pack, LevelError> {
    let body = envelope::LEVEL.open(text)?;
    let [STAMPED, rest @ ..] = &body[..] else {
        return read_body(&body, text);
    };
    let (id, rest) = rest.split_first_chunk().ok_or(LevelFault::Damaged)?;
    let (version, rest) = rest.split_first_chunk().ok_or(LevelFault::Damaged)?;
    let stamp = Stamp {
        id: u64::from_be_bytes(*id),
        version: u64::from_be_bytes(*version),
    };
    Ok(read_body(rest, text)?.with_stamp(Some(stamp)))
}

fn read_body(body: &[u8], text: &str) -> Result<Pack, LevelError> {
    match body.split_first() {
        Some((&ONE_LEVEL, bytes)) => {
            refuse_if_too_large(text)?;
            Ok(Level::from_bytes(bytes)?.into())
        }
        Some((&PACK, _)) if body.len() > Pack::MOST_BYTES => Err(LevelFault::TooLarge.into()),
        Some((&PACK, bytes)) => read_pack(bytes),
        Some((&kind, _)) if kind > STAMPED => Err(LevelFault::TooNew.into()),
        _ => Err(LevelFault::Damaged.into()),
    }
}

fn read_pack(mut bytes: &[u8]) -> Result<Pack, LevelError> {
    let name = str::from_utf8(take_item(&mut bytes)?).map_err(|_| LevelFault::Damaged)?;
    let mut items = vec![take_item(&mut bytes)?];
    while !bytes.is_empty() {
        if items.len() == Pack::MOST_LEVELS {
            return Err(LevelFault::TooManyLevels.into());
        }
        items.push(take_item(&mut bytes)?);
    }
    let mut levels = Vec::new();
    for item in items {
        levels.push(Level::from_bytes(item)?);
    }
    Pack::new(name, levels)
}

/// Whether `text` holds a level code, and no replay code that is more likely the one meant.
pub(super) fn is_in(text: &str) -> bool {
    let replay = envelope::REPLAY.find(text);
    let level = envelope::LEVEL.find(text);
    level.is_some_and(|level| replay.is_none_or(|replay| level.rank() < replay.rank()))
}
