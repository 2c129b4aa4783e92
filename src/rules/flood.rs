//! The flood fill that finds the ways across a field, through its portals and wrapping edges.
//!
//! The bots have searches of their own, which also know when a body leaves each cell.

use super::{Cell, Direction, Field, Tile};
use alloc::vec;
use alloc::vec::Vec;

/// What a breadth-first search from one cell has found.
pub(crate) struct Flood {
    /// The cells that a way leads to, nearest first, beginning with the source.
    pub reached: Vec<Cell>,
    /// The steps from the source to each cell, by [`Field::index`], or [`Flood::UNREACHED`].
    pub steps: Vec<u16>,
}

impl Flood {
    pub const UNREACHED: u16 = u16::MAX;
}

impl Field {
    /// Spreads from `source` over every tile that is no barrier.
    pub(crate) fn flood(&self, source: Cell, is_barrier: fn(Tile) -> bool) -> Flood {
        self.flood_until(source, None, is_barrier)
    }

    /// The fewest steps between two cells, round walls and shut gates, or [`Flood::UNREACHED`].
    pub(crate) fn distance(&self, from: Cell, to: Cell) -> u16 {
        self.flood_until(from, Some(to), Tile::is_solid).steps[self.index(to)]
    }

    fn flood_until(&self, source: Cell, goal: Option<Cell>, is_barrier: fn(Tile) -> bool) -> Flood {
        let mut steps = vec![Flood::UNREACHED; self.cell_count()];
        steps[self.index(source)] = 0;
        let (mut reached, mut done) = (vec![source], 0);
        while let Some(&cell) = reached.get(done).filter(|&&cell| Some(cell) != goal) {
            done += 1;
            let steps_to_next = steps[self.index(cell)] + 1;
            for &direction in &Direction::ALL {
                if let Some(next) = self.neighbour(cell, direction)
                    && steps[self.index(next)] == Flood::UNREACHED
                    && !is_barrier(self.tile(next))
                {
                    steps[self.index(next)] = steps_to_next;
                    reached.push(next);
                }
            }
        }
        Flood { reached, steps }
    }
}
