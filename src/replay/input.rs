//! One input as bytes: the steps since the last input and its kind, in one LEB128 number.

use crate::codec::{read_leb128, write_leb128};
use crate::rules::{Direction, Pace, Setup};
use alloc::vec::Vec;

/// A turn is relative to the heading, so a code cannot hold a turn that changes nothing.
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

/// Something that a player or a rival did.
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

/// An input is written as `gap × kind_count + kind`. A plain game for one snake needs only the
/// first four [`KINDS`], and the smaller factor lets most of its inputs fit in one byte.
fn kind_count(setup: &Setup) -> u32 {
    let is_plain =
        setup.level.is_none() && !setup.lineup.is_match() && setup.rules.pace != Pace::Steady;
    if is_plain { 4 } else { 16 }
}

pub fn write(bytes: &mut Vec<u8>, setup: &Setup, gap: u32, input: Input) {
    let kind = KINDS
        .iter()
        .position(|&it| it == input)
        .expect("every input has a kind");
    write_leb128(bytes, gap * kind_count(setup) + kind as u32);
}

/// An input as it was read.
pub struct Decoded {
    /// The steps since the input before it.
    pub gap: u32,
    pub input: Input,
    pub byte_count: usize,
}

/// The input at the start of `bytes`.
pub fn read(bytes: &[u8], setup: &Setup) -> Option<Decoded> {
    let mut byte_count = 0;
    let number = read_leb128(bytes, &mut byte_count).filter(|_| byte_count <= MAX_BYTES)?;
    Some(Decoded {
        gap: number / kind_count(setup),
        input: *KINDS.get((number % kind_count(setup)) as usize)?,
        byte_count,
    })
}
