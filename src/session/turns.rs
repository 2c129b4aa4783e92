//! The turn queue, which gives each of several quick turns a step of its own.

use crate::rules::Direction;

#[derive(Clone, Copy, Debug, Default)]
pub struct Turns([Option<Direction>; 3]);

impl Turns {
    /// Drops a turn that repeats or reverses the last queued heading, or that finds the queue full.
    pub fn push(&mut self, turn: Direction, mut heading: Direction) {
        for place in &mut self.0 {
            match *place {
                Some(queued) => heading = queued,
                None => {
                    *place = heading.can_turn_to(turn).then_some(turn);
                    return;
                }
            }
        }
    }

    pub fn pop(&mut self) -> Option<Direction> {
        let [oldest, second, third] = self.0;
        self.0 = [second, third, None];
        oldest
    }
}
