//! The positions that a search has come to, and the step from one to the next.
//!
//! A `World` for each would take many times the memory. A position here keeps only its head
//! and the position before it, since a body lies where its head has been.

use super::board::{Board, Items};
use crate::rules::{Cell, Direction};
use alloc::vec::Vec;
use core::iter::successors;
use hashbrown::HashTable;

/// The most positions that are kept. With the lists of their ids, they take about 20 MB.
const MOST: usize = 1 << 19;

/// A position's place in [`Positions`].
pub(super) type Id = u32;

#[derive(Clone, Copy)]
pub(super) struct Position {
    /// The position before the last step. The start points to itself.
    previous: Id,
    heading: Direction,
    head: Cell,
    length: u8,
    /// The steps for which the tail has yet to stay where it is.
    growth: u8,
    steps: u32,
    pub taken: Items,
    /// [`Board::steps_to_join`] of the foods that are left, which only a meal changes.
    steps_to_join: u16,
}

impl Position {
    pub fn start(board: &Board) -> Self {
        let snake = &board.field.snakes()[0];
        Self {
            previous: 0,
            heading: snake.heading(),
            head: snake.head(),
            length: 1,
            growth: snake.growth(),
            steps: 0,
            taken: 0,
            steps_to_join: board.steps_to_join(board.foods_left(0)),
        }
    }

    /// A lower bound on the total steps of any win that passes through this position. A step never
    /// lowers the bound, so the search need not go back to a lower one.
    pub fn fewest_steps(&self, board: &Board) -> usize {
        let to_nearest = board.steps_to_nearest(self.head, board.foods_left(self.taken));
        self.steps as usize + usize::from(to_nearest) + usize::from(self.steps_to_join)
    }
}

#[derive(Default)]
pub(super) struct Positions {
    all: Vec<Position>,
    /// The positions whose next steps have been tried.
    visited: HashTable<Id>,
}

/// The multiplier of Fibonacci hashing: 2⁶⁴ divided by the golden ratio.
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

impl Positions {
    pub fn get(&self, id: Id) -> &Position {
        &self.all[id as usize]
    }

    pub fn add(&mut self, position: Position) -> Id {
        self.all.push(position);
        (self.all.len() - 1) as Id
    }

    /// Whether there is no room for all the steps from one more position.
    pub fn is_full(&self) -> bool {
        self.all.len() + Direction::ALL.len() > MOST
    }

    /// Marks a position as visited. Returns false if a position with the same body and items has
    /// been visited before.
    pub fn visit(&mut self, id: Id) -> bool {
        let mut visited = core::mem::take(&mut self.visited);
        let is_alike = |&other: &Id| {
            self.get(other).taken == self.get(id).taken && self.body(other).eq(self.body(id))
        };
        let hash = self.hash(id);
        let is_new = visited.find(hash, is_alike).is_none();
        if is_new {
            visited.insert_unique(hash, id, |&it| self.hash(it));
        }
        self.visited = visited;
        is_new
    }

    fn hash(&self, id: Id) -> u64 {
        let mix = |hash: u64, part: u64| (hash.rotate_left(23) ^ part).wrapping_mul(GOLDEN_RATIO);
        let cells = self
            .body(id)
            .map(|cell| u16::from_le_bytes([cell.x, cell.y]).into());
        // The table reads the low bits, and a product mixes the high ones best.
        cells.fold(mix(0, self.get(id).taken), mix).rotate_left(32)
    }

    /// The position after one more step, unless that is fatal.
    /// A reversal needs no rule of its own here, since it would bite the neck.
    pub fn step(&self, id: Id, heading: Direction, board: &Board) -> Option<Position> {
        let before = self.get(id);
        let head = board.field.neighbour(before.head, heading)?;
        if !board.is_open(head, before.taken) {
            return None;
        }
        let mut after = Position {
            previous: id,
            heading,
            head,
            steps: before.steps + 1,
            taken: before.taken | board.item_on(head),
            ..*before
        };
        let foods_left = board.foods_left(after.taken);
        if foods_left != board.foods_left(before.taken) {
            after.length += 1;
            after.steps_to_join = board.steps_to_join(foods_left);
        } else if before.growth > 0 {
            after.length += 1;
            after.growth -= 1;
        }
        let mut behind_the_head = self.body(id).take(usize::from(after.length) - 1);
        behind_the_head.all(|cell| cell != head).then_some(after)
    }

    /// The moves that lead from the start to a position.
    pub fn moves_to(&self, id: Id) -> Vec<Direction> {
        let history = self.history(id).take(self.get(id).steps as usize);
        let mut moves: Vec<_> = history.map(|it| it.heading).collect();
        moves.reverse();
        moves
    }

    /// The snake's cells, head first.
    fn body(&self, id: Id) -> impl Iterator<Item = Cell> {
        let history = self.history(id).take(self.get(id).length.into());
        history.map(|it| it.head)
    }

    /// A position and those before it, latest first.
    fn history(&self, id: Id) -> impl Iterator<Item = &Position> {
        successors(Some(self.get(id)), |it| Some(self.get(it.previous)))
    }
}
