//! Where the snake of a level can get to, and the keys that let it get further.

use super::{Cell, Field, Snake, Tile};
use alloc::vec;

impl Field {
    /// Whether a way leads from the snake to `cell`, with the gates as they are now.
    pub fn is_in_reach(&self, cell: Cell) -> bool {
        !self.tile(cell).is_solid() && self.reachable.get(self.index(cell)) != Some(&false)
    }

    /// The number of cells in reach that no snake covers.
    pub(crate) fn unfilled(&self) -> usize {
        self.reachable_count - self.snakes.iter().map(Snake::length).sum::<usize>()
    }

    /// Finds the cells that the head can get to. The body is no barrier, since it moves on.
    pub(super) fn measure_reach(&mut self) {
        let reached = self.flood(self.head(), Tile::is_solid).reached;
        let mut reachable = vec![false; self.cell_count()];
        for &cell in &reached {
            reachable[self.index(cell)] = true;
        }
        (self.reachable, self.reachable_count) = (reachable, reached.len());
    }

    /// Takes each key that is in reach, and then those that its gates have brought into reach.
    pub(crate) fn take_keys_in_reach(&mut self) {
        while let Some(key) = self.keys.iter().find(|key| self.is_in_reach(key.cell)) {
            self.take_key(key.cell);
        }
    }

    /// Removes the key that lay on `cell`, and opens its gates.
    pub(super) fn take_key(&mut self, cell: Cell) {
        let Some(at) = self.keys.iter().position(|key| key.cell == cell) else {
            return;
        };
        let letter = self.keys.remove(at).letter;
        let gates_before = self.gates.len();
        for gate in core::mem::take(&mut self.gates) {
            match gate.letter == letter {
                true => self.cover(gate.cell, Tile::Free),
                false => self.gates.push(gate),
            }
        }
        if self.gates.len() < gates_before {
            self.measure_reach();
        }
    }
}
