//! The wrapping that every version of a code shares: a mark, then length, body and checksum in base64url.
//!
//! The length tells a cut code from an altered one, and where a code ends in the text around it.

use super::ReplayError;
use crate::ascii::checksum;
use alloc::string::String;
use alloc::vec::Vec;

const MARK: &str = "SnkR";
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const LENGTH_BYTES: usize = 3;
const CHECKSUM_BYTES: usize = 4;

pub fn seal(body: &[u8]) -> String {
    let mut bytes = (body.len() as u32).to_be_bytes()[1..].to_vec();
    bytes.extend_from_slice(body);
    bytes.extend_from_slice(&checksum(&bytes).to_be_bytes());

    let mut code = String::from(MARK);
    for first_bit in (0..bytes.len() * 8).step_by(6) {
        let at = first_bit / 8;
        let pair = u16::from_be_bytes([bytes[at], bytes.get(at + 1).copied().unwrap_or(0)]);
        code.push(ALPHABET[usize::from(pair >> (10 - first_bit % 8)) % 64].into());
    }
    code
}

/// The body of the first code in `text`.
pub fn open(text: &[u8]) -> Result<Vec<u8>, ReplayError> {
    let mut digits = Digits {
        rest: after_mark(text).ok_or(ReplayError::NotAReplay)?,
        bits: 0,
        bit_count: 0,
    };
    let mut bytes = Vec::new();
    digits.read(LENGTH_BYTES, &mut bytes)?;
    let length = u32::from_be_bytes([0, bytes[0], bytes[1], bytes[2]]) as usize;
    digits.read(length + CHECKSUM_BYTES, &mut bytes)?;

    let (sealed, sum) = bytes.split_at(LENGTH_BYTES + length);
    let runs_on = digits.rest.first().is_some_and(u8::is_ascii_alphanumeric);
    match checksum(sealed).to_be_bytes() == sum && digits.bits == 0 && !runs_on {
        true => Ok(sealed[LENGTH_BYTES..].to_vec()),
        false => Err(ReplayError::Damaged),
    }
}

/// Mail and chat programs put line breaks, spaces and invisible characters anywhere in a long link.
fn is_filler(byte: u8) -> bool {
    !byte.is_ascii_graphic()
}

fn after_mark(text: &[u8]) -> Option<&[u8]> {
    let mut last_four = 0u32;
    for (at, &byte) in text.iter().enumerate() {
        if !is_filler(byte) {
            last_four = last_four << 8 | u32::from(byte);
            if last_four.to_be_bytes() == MARK.as_bytes() {
                return Some(&text[at + 1..]);
            }
        }
    }
    None
}

struct Digits<'a> {
    rest: &'a [u8],
    /// The bits that are read and not yet part of a byte.
    bits: u32,
    bit_count: u32,
}

impl Digits<'_> {
    fn read(&mut self, count: usize, bytes: &mut Vec<u8>) -> Result<(), ReplayError> {
        for _ in 0..count {
            while self.bit_count < 8 {
                self.bits = self.bits << 6 | u32::from(self.next_digit()?);
                self.bit_count += 6;
            }
            self.bit_count -= 8;
            bytes.push((self.bits >> self.bit_count) as u8);
            self.bits &= (1 << self.bit_count) - 1;
        }
        Ok(())
    }

    fn next_digit(&mut self) -> Result<u8, ReplayError> {
        while let [byte, rest @ ..] = self.rest {
            self.rest = rest;
            return Ok(match byte {
                b'A'..=b'Z' => byte - b'A',
                b'a'..=b'z' => byte - b'a' + 26,
                b'0'..=b'9' => byte - b'0' + 52,
                b'-' => 62,
                b'_' => 63,
                _ if is_filler(*byte) => continue,
                _ if rest.first().is_some_and(u8::is_ascii_alphanumeric) => {
                    return Err(ReplayError::Damaged);
                }
                // Punctuation at the end of a word, such as the dots after a shortened link.
                _ => break,
            });
        }
        Err(ReplayError::CutShort)
    }
}
