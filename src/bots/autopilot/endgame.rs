//! The last few foods on a bare field with an odd number of cells.
//!
//! No ring goes through every cell of such a field, so there is always a spare cell. On the streets
//! it stays in one corner, and each food that lands there costs a whole lap. Here the snake leaves
//! the streets, and carries the spare cell along in front of its head for as long as it can.
//!
//! The snake stays safe by keeping to a ring: its body, and a way to its tail through every free
//! cell but the spare one. The spare cell always has a twin on the ring, a cell that joins the same
//! two neighbours. The two can change places, so food on the spare cell can still be eaten.

use super::streets::{Node, Streets};
use crate::rules::Field;
use alloc::vec;
use alloc::vec::Vec;

/// The endgame waits until at most this many cells are free, since its search grows exponentially
/// with their number.
const MOST_FREE_CELLS: usize = 16;

/// The steps to take next: up to a food if the best ring passes one, or else a single step.
/// `None` if it is too early, or there is no ring yet.
pub fn steps(field: &Field, moves: &Streets) -> Option<Vec<Node>> {
    let (free, length) = (field.unfilled(), field.body().len());
    // On a small field, `MOST_FREE_CELLS` would be most of the game, so the limit there is lower.
    let is_near_the_end = (1..=MOST_FREE_CELLS.min(length / 4)).contains(&free);
    if !is_near_the_end || moves.nodes().is_multiple_of(2) {
        return None;
    }
    let foods = Vec::from_iter(field.foods().iter().map(|&food| field.index(food)));
    let head = field.index(field.head());
    if free == 1 && foods.iter().any(|food| moves.exits(head).contains(food)) {
        return Some(foods);
    }
    let mut rings = Rings::new(field, moves, &foods);
    rings.go_on_from(head);
    let way = rings.best_way;
    let last_step = way.iter().position(|node| foods.contains(node));
    way.get(..=last_step.unwrap_or(0)).map(Vec::from)
}

/// A depth-first search through all the rings that the body is a part of.
struct Rings<'a> {
    moves: &'a Streets,
    foods: &'a [Node],
    free: Vec<Node>,
    tail: Node,
    /// For each node, its place on the ring, counted from the head's next step.
    places: Vec<Option<usize>>,
    /// The way from the head that is being tried. A complete way ends on the tail.
    way: Vec<Node>,
    best_way: Vec<Node>,
    least_cost: usize,
}

impl<'a> Rings<'a> {
    fn new(field: &Field, moves: &'a Streets, foods: &'a [Node]) -> Self {
        let mut places = vec![None; moves.nodes()];
        let place_of_tail = field.unfilled() - 1;
        for (cell, place) in field.body().rev().zip(place_of_tail..) {
            places[field.index(cell)] = Some(place);
        }
        Self {
            moves,
            foods,
            free: Vec::from_iter((0..places.len()).filter(|&node| places[node].is_none())),
            tail: field.index(field.tail()),
            places,
            way: Vec::new(),
            best_way: Vec::new(),
            least_cost: usize::MAX,
        }
    }

    fn go_on_from(&mut self, from: Node) {
        let only_spare_is_left = self.way.len() + 1 == self.free.len();
        for &to in self.moves.exits(from) {
            self.way.push(to);
            if !only_spare_is_left && self.places[to].is_none() {
                self.places[to] = Some(self.way.len() - 1);
                self.go_on_from(to);
                self.places[to] = None;
            } else if only_spare_is_left
                && to == self.tail
                && let Some(cost) = self.cost().filter(|&cost| cost < self.least_cost)
            {
                (self.best_way, self.least_cost) = (self.way.clone(), cost);
            }
            self.way.pop();
        }
    }

    /// The cost of the ring that `way` closes, or `None` if its spare cell has no twin. The spare
    /// cell should hold no food, and should lie near the tail, where the head has yet to pass it.
    fn cost(&self) -> Option<usize> {
        let ring_length = self.places.len() - 1;
        let spare = *self.free.iter().find(|&&it| self.places[it].is_none())?;
        let neighbours = self.moves.exits(spare).iter();
        let beside = Vec::from_iter(neighbours.filter_map(|&it| self.places[it]));
        // A twin lies between two of the spare cell's neighbours.
        let twins = beside
            .iter()
            .filter(|&place| beside.contains(&((place + 2) % ring_length)))
            .map(|place| (place + 1) % ring_length);
        let from_tail = twins.map(|twin| twin.abs_diff(self.way.len())).min()?;
        Some(from_tail + ring_length * usize::from(self.foods.contains(&spare)))
    }
}
