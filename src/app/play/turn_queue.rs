//! The turn queue, which gives each of several quick turns a step of its own.

use crate::rules::{Direction, Snake};

const MOST_TURNS: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct TurnQueue(Vec<Direction>);

impl TurnQueue {
    /// Drops a turn that repeats or reverses the last queued heading, or that finds the queue full.
    pub fn push(&mut self, turn: Direction, snake: &Snake) {
        let is_turn = match self.0.last() {
            Some(queued) => queued.can_turn_to(turn),
            // A level's snake has not set off yet, so even the way that it faces is a choice.
            None => snake.length() == 1 || snake.heading().can_turn_to(turn),
        };
        if is_turn && self.0.len() < MOST_TURNS {
            self.0.push(turn);
        }
    }

    pub fn next(&self) -> Option<Direction> {
        self.0.first().copied()
    }

    pub fn pop(&mut self) -> Option<Direction> {
        (!self.0.is_empty()).then(|| self.0.remove(0))
    }

    /// Forgets the newest turn, if it is `turn`.
    pub fn take_back(&mut self, turn: Direction) {
        self.0.pop_if(|queued| *queued == turn);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
