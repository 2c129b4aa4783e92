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

use crate::rules::{Cell, Direction, Field, Tile};
use alloc::vec;
use alloc::vec::Vec;

/// A cell's number, counted row after row.
pub type Spot = u16;

/// The moves that the autopilot allows itself.
#[derive(Clone, Debug)]
pub struct Streets {
    width: u8,
    exits: Vec<Exits>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Exits {
    spots: [Spot; 4],
    count: u16,
}

impl Streets {
    /// Lays the streets so that the starting snake drives the right way.
    pub fn new(field: &Field) -> Self {
        let rules = field.rules();
        let mut streets = Self {
            width: rules.width,
            exits: vec![Exits::default(); usize::from(rules.width) * usize::from(rules.height)],
        };
        let clockwise = field.head().y.is_multiple_of(2);
        for cell in field.cells() {
            let column = Line::at(cell.x, rules.width);
            let row = Line::at(cell.y, rules.height);
            for direction in [Direction::Right, Direction::Down] {
                let Some(next) = field.neighbour(cell, direction) else {
                    continue;
                };
                if field.tile(cell) == Tile::Obstacle || field.tile(next) == Tile::Obstacle {
                    continue;
                }
                let (along, across, first_runs_forward) = match direction {
                    Direction::Right => (row, column, clockwise),
                    _ => (column, row, !clockwise),
                };
                // Obstacles break up the blocks, so in a maze every street is two-way.
                if rules.maze != 0 {
                    streets.join(cell, next);
                    streets.join(next, cell);
                } else if along.is_paved(across) {
                    match first_runs_forward == (along == Line::First) {
                        true => streets.join(cell, next),
                        false => streets.join(next, cell),
                    }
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
        let exits = &self.exits[usize::from(spot)];
        &exits.spots[..usize::from(exits.count)]
    }

    fn join(&mut self, from: Cell, to: Cell) {
        let (from, to) = (self.spot(from), self.spot(to));
        let exits = &mut self.exits[usize::from(from)];
        exits.spots[usize::from(exits.count)] = to;
        exits.count += 1;
    }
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
