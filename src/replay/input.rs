//! One input as bytes: the steps since the last input and its kind, in one LEB128 number.

use alloc::vec::Vec;

/// A turn is stored against the heading, so that a code cannot hold one that the rules would drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    TurnLeft,
    TurnRight,
    Faster,
    Slower,
}

const KINDS: [Input; 4] = [
    Input::TurnLeft,
    Input::TurnRight,
    Input::Faster,
    Input::Slower,
];
const MORE: u8 = 0x80;
/// Enough for the longest game.
const MAX_BYTES: usize = 4;

pub fn write(bytes: &mut Vec<u8>, gap: u32, input: Input) {
    let mut number = gap * 4 + input as u32;
    while number >= MORE.into() {
        bytes.push(number as u8 | MORE);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// The gap and the input at the start of `bytes`, and how many bytes they take.
pub fn read(bytes: &[u8]) -> Option<(u32, Input, usize)> {
    let mut number = 0;
    for (at, &byte) in bytes.iter().take(MAX_BYTES).enumerate() {
        number += u32::from(byte & !MORE) << (7 * at);
        if byte < MORE {
            return Some((number / 4, KINDS[number as usize % 4], at + 1));
        }
    }
    None
}
