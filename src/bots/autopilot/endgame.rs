//! The last few foods on a bare field with an odd number of cells.
//!
//! No ring goes through every cell of such a field, so there is always a spare cell. On the streets
//! it stays in one corner, and each food that lands there costs a whole lap. Here the snake leaves
//! the streets, and carries the spare cell along in front of its head for as long as it can.
//!
//! It stays safe by keeping to a ring: its body, and a way to its tail through every free cell but
//! the spare one. The spare cell always has a twin on the ring, so food there can still be eaten.

use super::streets::{Node, Streets};
use crate::rules::Field;
use alloc::vec;
use alloc::vec::Vec;

/// It begins with so many cells left, since the search grows exponentially with them.
const MOST_FREE_CELLS: usize = 16;

/// The steps to take next: up to a food if the best ring passes one, or else a single step.
/// `None` if it is too early, or there is no ring yet.
pub fn steps(field: &Field, streets: &Streets, foods: &[Node]) -> Option<Vec<Node>> {
    let (free, length) = (field.unfilled(), field.body().len());
    if (free + length) % 2 == 0 || free == 0 || free > MOST_FREE_CELLS.min(length / 4) {
        return None;
    }
    let (head, tail) = (field.index(field.head()), field.index(field.tail()));
    if free == 1 && foods.iter().any(|food| streets.exits(head).contains(food)) {
        return Some(foods.to_vec());
    }
    let mut places = vec![None; streets.nodes()];
    for (cell, place) in field.body().rev().zip(free - 1..) {
        places[field.index(cell)] = Some(place);
    }
    let mut rings = Rings {
        streets,
        foods,
        free: Vec::from_iter((0..places.len()).filter(|&node| places[node].is_none())),
        tail,
        places,
        way: Vec::new(),
        best_way: Vec::new(),
        least_cost: usize::MAX,
    };
    rings.go_on_from(head);
    let way = rings.best_way;
    let last_step = way.iter().position(|node| foods.contains(node));
    way.get(..=last_step.unwrap_or(0)).map(Vec::from)
}

/// A depth-first search through all the rings that the body is a part of.
struct Rings<'a> {
    streets: &'a Streets,
    foods: &'a [Node],
    free: Vec<Node>,
    tail: Node,
    /// For each node, its place on the ring, counted from the head's next step.
    places: Vec<Option<usize>>,
    way: Vec<Node>,
    best_way: Vec<Node>,
    least_cost: usize,
}

impl Rings<'_> {
    fn go_on_from(&mut self, from: Node) {
        let is_complete = self.way.len() + 1 == self.free.len();
        for &to in self.streets.exits(from) {
            self.way.push(to);
            if !is_complete && self.places[to].is_none() {
                self.places[to] = Some(self.way.len() - 1);
                self.go_on_from(to);
                self.places[to] = None;
            } else if is_complete
                && to == self.tail
                && let Some(cost) = self.cost().filter(|&cost| cost < self.least_cost)
            {
                (self.best_way, self.least_cost) = (self.way.clone(), cost);
            }
            self.way.pop();
        }
    }

    /// The spare cell should hold no food, and lie near the tail, where the head has yet to pass it.
    /// `None` if it has no twin.
    fn cost(&self) -> Option<usize> {
        let ring_length = self.places.len() - 1;
        let spare = *self.free.iter().find(|&&it| self.places[it].is_none())?;
        let beside = || {
            self.streets
                .exits(spare)
                .iter()
                .filter_map(|&it| self.places[it])
        };
        let twins = beside().filter(|place| beside().any(|it| it == (place + 2) % ring_length));
        let distance = twins
            .map(|place| ((place + 1) % ring_length).abs_diff(self.way.len()))
            .min()?;
        Some(distance + ring_length * usize::from(self.foods.contains(&spare)))
    }
}
