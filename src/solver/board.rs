//! What stays the same throughout a puzzle: its field, and the distances to its foods.

use crate::rules::{Cell, Field, Flood, Level, Tile};
use alloc::vec::Vec;

/// A set of foods and keys, with a bit for each: first the foods, and then the keys.
pub(super) type Items = u64;

pub(super) struct Board {
    /// The field before the first step.
    pub field: Field,
    /// For each food, the steps to it from every cell, with no body in the way and the gates open.
    distances: Vec<Vec<u16>>,
}

impl Board {
    /// `None` if the level has no placed foods.
    pub fn new(level: &Level) -> Option<Self> {
        if !level.has_placed_foods() {
            return None;
        }
        let mut board = Self {
            field: level.field(),
            distances: Vec::new(),
        };
        if !board.is_too_large() {
            // The way from a food to a cell is as long as the way back.
            for &food in board.field.foods() {
                let flood = board.field.flood(food, |tile| tile == Tile::Obstacle);
                board.distances.push(flood.steps);
            }
        }
        Some(board)
    }

    /// Whether it has more foods and keys than [`Items`] can hold.
    pub fn is_too_large(&self) -> bool {
        self.field.foods().len() + self.field.keys().len() > Items::BITS as usize
    }

    /// The food or the key that lay on `cell` at the start, or the empty set.
    pub fn item_on(&self, cell: Cell) -> Items {
        let keys = self.field.keys().iter().map(|key| key.cell);
        let mut cells = self.field.foods().iter().copied().chain(keys);
        cells.position(|it| it == cell).map_or(0, |at| 1 << at)
    }

    pub fn foods_left(&self, taken: Items) -> Items {
        !taken & Items::MAX >> (Items::BITS as usize - self.field.foods().len())
    }

    /// Whether `cell` is neither a wall nor a gate that is still shut.
    pub fn is_open(&self, cell: Cell, taken: Items) -> bool {
        match self.field.gates().iter().find(|gate| gate.cell == cell) {
            Some(gate) => (self.field.keys().iter())
                .any(|key| key.letter == gate.letter && self.item_on(key.cell) & taken != 0),
            None => !self.field.tile(cell).is_solid(),
        }
    }

    /// The steps from `cell` to the nearest of `foods`, or 0 if there are none.
    pub fn steps_to_nearest(&self, cell: Cell, foods: Items) -> u16 {
        let distances = members(foods).map(|food| self.distance(cell, food));
        distances.min().unwrap_or(0)
    }

    /// The length of a minimum spanning tree of `foods`, by Prim's algorithm. No walk that passes
    /// all of them is shorter, since such a walk is a spanning tree too.
    pub fn steps_to_join(&self, mut foods: Items) -> u16 {
        let mut gaps = [Flood::UNREACHED; Items::BITS as usize];
        let mut steps = 0;
        if let Some(first) = members(foods).next() {
            gaps[first] = 0;
        }
        while let Some(nearest) = members(foods).min_by_key(|&food| gaps[food]) {
            foods &= !(1 << nearest);
            steps = gaps[nearest].saturating_add(steps);
            for food in members(foods) {
                gaps[food] = gaps[food].min(self.distance(self.field.foods()[nearest], food));
            }
        }
        steps
    }

    fn distance(&self, cell: Cell, food: usize) -> u16 {
        self.distances[food][self.field.index(cell)]
    }
}

/// The numbers of the bits that are set.
fn members(items: Items) -> impl Iterator<Item = usize> {
    let end = (Items::BITS - items.leading_zeros()) as usize;
    (0..end).filter(move |at| items >> at & 1 == 1)
}
