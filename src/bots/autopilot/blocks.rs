//! The street plan of a bare field. A snake that obeys it cannot be trapped.
//!
//! The field is cut into blocks of 2×2 cells, the last ones 3 wide or high where a side is odd.
//! Each block is a roundabout, and a pair of opposite lanes joins it to each neighbour:
//!
//! ```text
//! · ← · ← · ← ·
//! ↓   ↑   ↓   ↑
//! · → · → · → ·
//! ↓   ↑   ↓   ↑
//! · ← · ← · ← ·
//! ↓   ↑   ↓   ↑
//! · → · → · → ·
//! ```
//!
//! The head always has an open exit. At a junction, either one cell leads to one exit, or two cells
//! lead to the same two exits. Nothing else leads to those exits. So any body on one of the head's
//! exits came from the junction's other cell, or is the tail, which moves away in time. The body
//! can have left that other cell by only one exit, so the second exit is open.
//!
//! A field with two odd sides, such as 27×25, has no cycle through every cell. Its 3×3 block has
//! *twins*: two cells that join the same two neighbours. There the argument fails only if the snake
//! eats on one twin while its tail is on the other. The autopilot does that only with the last
//! food, which wins the game.

use crate::rules::{Cell, Direction, Rules};

/// The way that all the roundabouts turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rotation {
    Clockwise,
    Anticlockwise,
}

/// Whether a step is with the traffic.
pub fn has_street(
    rules: &Rules,
    from: Cell,
    to: Cell,
    direction: Direction,
    rotation: Rotation,
) -> bool {
    let top_left = match direction {
        Direction::Right | Direction::Down => from,
        Direction::Left | Direction::Up => to,
    };
    let column = Line::at(top_left.x, rules.width);
    let row = Line::at(top_left.y, rules.height);
    let (along, across) = match direction {
        Direction::Left | Direction::Right => (row, column),
        Direction::Up | Direction::Down => (column, row),
    };
    // Clockwise is rightwards along a block's first row, and up its first column.
    let suits_first_line =
        matches!(direction, Direction::Right | Direction::Up) == (rotation == Rotation::Clockwise);
    along.is_paved(across) && suits_first_line == (along == Line::First)
}

/// Where a row or a column lies in its block.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    First,
    /// The last of two.
    Second,
    /// The second of three.
    Middle,
    /// The last of three.
    Third,
}

impl Line {
    fn at(place: u8, side: u8) -> Self {
        match (place % 2, side - place) {
            (0, 1) => Self::Third,
            (0, _) => Self::First,
            (_, 2) => Self::Middle,
            _ => Self::Second,
        }
    }

    /// Whether a street runs along this line, from the line `across` it to the next.
    ///
    /// In a block of three, the middle line carries the lane to the neighbours and the third closes
    /// the roundabout. In a 3×3 block this makes the centre and the corner twins.
    fn is_paved(self, across: Self) -> bool {
        match self {
            Self::First | Self::Second => true,
            Self::Middle => across != Self::First,
            Self::Third => matches!(across, Self::First | Self::Middle),
        }
    }
}
