//! One input as bytes: the steps since the last input and its kind, in one LEB128 number.

use super::Version;
use crate::codec::{read_leb128, write_leb128};
use crate::rules::Direction;
use alloc::vec::Vec;

/// A turn is stored against the heading, so that a code cannot hold one that changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Left,
    Right,
    /// Only the first step of a level can go this way.
    Back,
}

impl Turn {
    const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Back];

    pub fn between(from: Direction, to: Direction) -> Option<Self> {
        Self::ALL.into_iter().find(|turn| turn.apply(from) == to)
    }

    pub fn apply(self, heading: Direction) -> Direction {
        match self {
            Self::Left => heading.anticlockwise(),
            Self::Right => heading.clockwise(),
            Self::Back => heading.opposite(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Turn { seat: u8, turn: Turn },
    Faster,
    Slower,
    NextRound,
}

const fn turn(seat: u8, turn: Turn) -> Input {
    Input::Turn { seat, turn }
}

/// An input's kind is its place in this list.
#[rustfmt::skip]
const KINDS: [Input; 12] = [
    turn(0, Turn::Left), turn(0, Turn::Right), Input::Faster, Input::Slower,
    turn(1, Turn::Left), turn(1, Turn::Right),
    turn(2, Turn::Left), turn(2, Turn::Right),
    turn(3, Turn::Left), turn(3, Turn::Right),
    turn(0, Turn::Back), Input::NextRound,
];
/// The most bytes of one input, which are enough for a gap as long as the longest game.
const MAX_BYTES: usize = 4;

impl Version {
    /// How many kinds of input its numbers have room for. Version 1 has the first four.
    fn input_kinds(self) -> u32 {
        match self {
            Self::One => 4,
            Self::Two => 16,
        }
    }
}

pub fn write(bytes: &mut Vec<u8>, version: Version, gap: u32, input: Input) {
    let kind = KINDS
        .iter()
        .position(|&it| it == input)
        .expect("every input has a kind");
    write_leb128(bytes, gap * version.input_kinds() + kind as u32);
}

/// An input as it was read.
pub struct Read {
    /// The steps since the input before it.
    pub gap: u32,
    pub input: Input,
    pub byte_count: usize,
}

/// The input at the start of `bytes`.
pub fn read(bytes: &[u8], version: Version) -> Option<Read> {
    let mut byte_count = 0;
    let number = read_leb128(bytes, &mut byte_count).filter(|_| byte_count <= MAX_BYTES)?;
    Some(Read {
        gap: number / version.input_kinds(),
        input: *KINDS.get((number % version.input_kinds()) as usize)?,
        byte_count,
    })
}
