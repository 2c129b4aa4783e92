//! The one-way streets that the autopilot keeps to, as a graph.

use super::blocks;
use crate::rules::{Cell, Direction, Field, Tile};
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
        let head = streets.spot(field.head());
        let neck = streets.spot(field.body().nth(1).unwrap_or(field.head()));
        match streets.exits(neck).contains(&head) {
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
                    0 => blocks::has_street(rules, from, to, direction, clockwise),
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

/// The street plan of a maze, whose obstacles break up the blocks: walls are passed on the right hand,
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
