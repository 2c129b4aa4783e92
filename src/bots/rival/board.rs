//! The ways from cell to cell, looked up once so that a search need not know of edges or portals.

use crate::rules::{Direction, Field};
use alloc::vec::Vec;

/// A cell's number, counted row after row. The number after the last cell's stands for every place
/// beyond a solid edge.
pub type CellIndex = u16;

pub struct Board {
    /// For each cell, where a step in each direction leads.
    exits: Vec<[CellIndex; 4]>,
}

impl Board {
    pub fn of(field: &Field) -> Self {
        let outside = field.cell_count();
        let exits = field.cells().map(|cell| {
            let mut exits = [outside as CellIndex; 4];
            for direction in Direction::ALL {
                if let Some(next) = field.neighbour(cell, direction) {
                    exits[direction as usize] = field.index(next) as CellIndex;
                }
            }
            exits
        });
        Self {
            exits: exits.collect(),
        }
    }

    pub fn cell_count(&self) -> usize {
        self.exits.len()
    }

    #[inline(always)]
    pub fn exits(&self, index: CellIndex) -> &[CellIndex; 4] {
        &self.exits[usize::from(index)]
    }

    pub fn next(&self, index: CellIndex, direction: Direction) -> CellIndex {
        self.exits(index)[direction as usize]
    }
}
