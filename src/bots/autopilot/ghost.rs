//! A copy of the snake that can be sent ahead to try a route.

use super::streets::{Spot, Streets};
use crate::rules::Field;
use alloc::boxed::Box;
use alloc::vec;

/// The snake as a trail of times: its body is the `length` spots that it entered last.
#[derive(Clone, Debug)]
pub struct Ghost {
    /// For each spot, the `clock` when the head last entered it, or 0.
    entered: Box<[u32]>,
    clock: u32,
    length: u32,
    head: Spot,
}

impl Ghost {
    pub fn new(field: &Field, streets: &Streets) -> Self {
        let mut ghost = Self {
            entered: vec![0; streets.spots()].into(),
            clock: 0,
            length: 0,
            head: 0,
        };
        for cell in field.body().rev() {
            ghost.advance(streets.spot(cell));
            ghost.grow();
        }
        ghost
    }

    pub fn head(&self) -> Spot {
        self.head
    }

    pub fn length(&self) -> u32 {
        self.length
    }

    /// Goes up by one with every step.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// The steps since the head was on `spot`.
    #[inline(always)]
    pub fn age(&self, spot: Spot) -> u32 {
        self.clock - self.entered[spot]
    }

    /// The steps until the tail leaves `spot`; 0 if it is free.
    #[inline(always)]
    pub fn clears_in(&self, spot: Spot) -> u32 {
        self.length.saturating_sub(self.age(spot))
    }

    /// Whether the next step may go to `spot`: it is free, or the tail is just leaving it.
    pub fn can_enter(&self, spot: Spot) -> bool {
        self.clears_in(spot) <= 1
    }

    #[inline(always)]
    pub fn advance(&mut self, to: Spot) {
        self.clock += 1;
        self.entered[to] = self.clock;
        self.head = to;
    }

    /// Makes the last step a meal: the tail stays where it was.
    pub fn grow(&mut self) {
        self.length += 1;
    }
}
