//! The one-way streets on which a snake cannot be trapped.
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
//! A cell with two exits shares them with exactly one other cell, and nothing else leads to them.
//! The body can have left that other cell by one exit only, so one is always open to the head.

use crate::rules::{Cell, Direction, Field, Rules, Tile};
use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

/// A cell's number, counted row after row.
pub type Spot = usize;

/// The moves that the autopilot allows itself.
#[derive(Clone, Debug)]
pub struct Streets {
    width: u8,
    exits: Box<[Vec<Spot>]>,
}

impl Streets {
    /// Lays the streets so that the snake's last step went the right way.
    pub fn new(field: &Field) -> Self {
        let streets = Self::lay(field, true);
        let neck = field.body().nth(1).unwrap_or(field.head());
        match streets
            .exits(streets.spot(neck))
            .contains(&streets.spot(field.head()))
        {
            true => streets,
            false => Self::lay(field, false),
        }
    }

    fn lay(field: &Field, clockwise: bool) -> Self {
        let rules = field.rules();
        let mut streets = Self {
            width: rules.width,
            exits: vec![Vec::new(); usize::from(rules.width) * usize::from(rules.height)].into(),
        };
        for from in field.cells() {
            for direction in Direction::ALL {
                let Some(to) = open_neighbour(field, from, direction) else {
                    continue;
                };
                let is_street = match rules.maze {
                    0 => follows_blocks(rules, from, to, direction, clockwise),
                    _ => keeps_right(field, from, to, direction),
                };
                if is_street && field.tile(from) != Tile::Obstacle {
                    let (from, to) = (streets.spot(from), streets.spot(to));
                    streets.exits[from].push(to);
                }
            }
        }
        streets
    }

    /// The number of spots, obstacles included.
    pub fn spots(&self) -> usize {
        self.exits.len()
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        Spot::from(cell.y) * Spot::from(self.width) + Spot::from(cell.x)
    }

    /// Where one step from `spot` may lead.
    #[inline(always)]
    pub fn exits(&self, spot: Spot) -> &[Spot] {
        &self.exits[spot]
    }
}

fn open_neighbour(field: &Field, cell: Cell, direction: Direction) -> Option<Cell> {
    let next = field.neighbour(cell, direction)?;
    (field.tile(next) != Tile::Obstacle).then_some(next)
}

/// The rule for a maze, whose obstacles break up the blocks: walls are passed on the right hand,
/// unless the passage has only one lane. That tends to leave a way back, but promises none.
fn keeps_right(field: &Field, from: Cell, to: Cell, direction: Direction) -> bool {
    // Looking one cell further keeps the snake from cutting corners.
    let ahead = open_neighbour(field, to, direction).unwrap_or(to);
    let has_wall = |side| {
        let is_beside = |cell| open_neighbour(field, cell, side).is_none();
        is_beside(from) || is_beside(to) || is_beside(ahead)
    };
    has_wall(direction.clockwise()) || !has_wall(direction.anticlockwise())
}

/// The rule for an open field, whose roundabouts all turn `clockwise` or all the other way.
fn follows_blocks(
    rules: &Rules,
    from: Cell,
    to: Cell,
    direction: Direction,
    clockwise: bool,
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
    let suits_first_line = matches!(direction, Direction::Right | Direction::Up) == clockwise;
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
    /// the roundabout. In a 3×3 block this makes twins of the centre and the corner: two ways
    /// between the same two cells.
    fn is_paved(self, across: Self) -> bool {
        match self {
            Self::First | Self::Second => true,
            Self::Middle => across != Self::First,
            Self::Third => matches!(across, Self::First | Self::Middle),
        }
    }
}
