//! A model of the snake that can be sent ahead to try a route.
//!
//! The searches call its smallest methods in their inner loops. Those are `#[inline(always)]`,
//! since a build that is optimised for size would not inline them otherwise.

use super::streets::{Node, Streets};
use crate::rules::Field;
use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

/// A time that no forecast reaches.
const NEVER: u32 = u32::MAX / 2;

/// The snake as a trail of times: its body is the `length` nodes that it entered last.
#[derive(Clone, Debug)]
pub struct Forecast {
    /// For each node, the `clock` when the head last entered it, or 0. A shut gate has [`NEVER`].
    entered: Box<[u32]>,
    clock: u32,
    length: u32,
    head: Node,
}

impl Forecast {
    /// The snake as it is now.
    pub fn new(field: &Field) -> Self {
        let mut forecast = Self {
            entered: vec![0; field.cell_count()].into(),
            clock: field.snakes()[0].growth().into(),
            length: Self::length_on(field),
            head: 0,
        };
        for cell in field.body().rev() {
            forecast.advance(field.index(cell));
        }
        for gate in field.gates() {
            forecast.entered[field.index(gate.cell)] = NEVER;
        }
        forecast
    }

    /// The snake's length, once it has done the growing that it starts a level with.
    pub fn length_on(field: &Field) -> u32 {
        field.body().len() as u32 + u32::from(field.snakes()[0].growth())
    }

    pub fn head(&self) -> Node {
        self.head
    }

    pub fn length(&self) -> u32 {
        self.length
    }

    /// Goes up by one with every step.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// The clock when the head was last on `node`.
    pub fn last_visit(&self, node: Node) -> u32 {
        self.entered[node]
    }

    /// The steps until the tail leaves `node`; 0 if it is free.
    #[inline(always)]
    pub fn clears_in(&self, node: Node) -> u32 {
        (self.entered[node] + self.length).saturating_sub(self.clock)
    }

    /// Whether the next step may go to `node`: it is free, or the tail is just leaving it.
    pub fn can_enter(&self, node: Node) -> bool {
        self.clears_in(node) <= 1
    }

    /// The nodes that the next step may go to.
    pub fn open_exits(&self, streets: &Streets) -> Vec<Node> {
        let mut exits = streets.exits(self.head).to_vec();
        exits.retain(|&exit| self.can_enter(exit));
        exits
    }

    #[inline(always)]
    pub fn advance(&mut self, to: Node) {
        self.clock += 1;
        self.entered[to] = self.clock;
        self.head = to;
    }

    /// Makes the last step a meal: the tail stays where it was.
    pub fn grow(&mut self) {
        self.length += 1;
    }

    pub fn open_gate(&mut self, gate: Node) {
        self.entered[gate] = 0;
    }
}
