//! A list of parts, each a tag, a length and that many bytes.
//!
//! A format grows by new tags. A reader that meets an unknown tag refuses the code as too new.

use super::{CodeError, read_leb128, take_item, write_item, write_leb128};
use alloc::vec::Vec;

pub fn write(bytes: &mut Vec<u8>, tag: u8, content: &[u8]) {
    bytes.push(tag);
    write_item(bytes, content);
}

/// Writes nothing for `None`.
pub fn write_number(bytes: &mut Vec<u8>, tag: u8, number: Option<u32>) {
    if let Some(number) = number {
        let mut content = Vec::new();
        write_leb128(&mut content, number);
        write(bytes, tag, &content);
    }
}

/// The parts of a list, by their tags.
pub struct Parts<'a>(Vec<Option<&'a [u8]>>);

impl<'a> Parts<'a> {
    /// Reads a list whose tags go up to `last_tag`.
    pub fn read(mut bytes: &'a [u8], last_tag: u8) -> Result<Self, CodeError> {
        let mut parts = alloc::vec![None; usize::from(last_tag) + 1];
        while let [tag, rest @ ..] = bytes {
            bytes = rest;
            let content = take_item(&mut bytes)?;
            let place = parts.get_mut(usize::from(*tag)).ok_or(CodeError::TooNew)?;
            if place.replace(content).is_some() {
                return Err(CodeError::Damaged);
            }
        }
        Ok(Self(parts))
    }

    pub fn bytes(&self, tag: u8) -> Option<&'a [u8]> {
        self.0[usize::from(tag)]
    }

    /// `Ok(None)` if there is no such part.
    pub fn text(&self, tag: u8) -> Result<Option<&'a str>, CodeError> {
        let text = self.bytes(tag).map(str::from_utf8).transpose();
        text.map_err(|_| CodeError::Damaged)
    }

    /// `Ok(None)` if there is no such part.
    pub fn number(&self, tag: u8) -> Result<Option<u32>, CodeError> {
        let Some(content) = self.bytes(tag) else {
            return Ok(None);
        };
        let mut end = 0;
        match read_leb128(content, &mut end) {
            Some(number) if end == content.len() => Ok(Some(number)),
            _ => Err(CodeError::Damaged),
        }
    }
}
