//! Where the snake of a level can get to, and the keys that let it get further.

use super::{Cell, Direction, Field, Snake, Tile};
use alloc::vec;
use alloc::vec::Vec;

impl Field {
    /// Whether a way leads from the snake to `cell`, with the gates as they are now.
    pub fn is_in_reach(&self, cell: Cell) -> bool {
        !self.tile(cell).is_solid() && self.reachable.get(self.index(cell)) != Some(&false)
    }

    /// The number of cells in reach that no snake covers.
    pub(crate) fn unfilled(&self) -> usize {
        self.reachable_count - self.snakes.iter().map(Snake::length).sum::<usize>()
    }

    /// Finds the cells in reach, by a flood fill from the head. The body is no barrier, since it moves on.
    pub(super) fn measure_reach(&mut self) {
        let rules = self.rules();
        self.reachable = vec![false; usize::from(rules.width) * usize::from(rules.height)];
        self.reachable_count = 0;
        let mut pending = Vec::new();
        self.reach(self.head(), &mut pending);
        while let Some(cell) = pending.pop() {
            for &direction in &Direction::ALL {
                if let Some(next) = self.neighbour(cell, direction) {
                    self.reach(next, &mut pending);
                }
            }
        }
    }

    fn reach(&mut self, cell: Cell, pending: &mut Vec<Cell>) {
        let at = self.index(cell);
        if !self.reachable[at] && !self.tile(cell).is_solid() {
            self.reachable[at] = true;
            self.reachable_count += 1;
            pending.push(cell);
        }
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
