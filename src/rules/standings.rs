//! The rounds of a match: who has won one, and who has won the match.

use super::{Field, MOST_SNAKES, Outcome, Snake};

/// Without this limit, a match of nothing but draws would never end.
const MOST_ROUNDS: u8 = 99;

/// How a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standings {
    wins: [u8; MOST_SNAKES],
    wins_needed: u8,
    pub(super) round: u8,
}

impl Standings {
    /// The steps after which the longest snake wins a round.
    pub const ROUND_STEPS: u32 = 1000;

    pub(super) fn new(wins_needed: u8) -> Self {
        Self {
            wins: [0; MOST_SNAKES],
            wins_needed,
            round: 1,
        }
    }

    /// The present round's number, from 1.
    pub fn round(&self) -> u8 {
        self.round
    }

    /// The rounds that a seat has won.
    pub fn wins(&self, seat: usize) -> u8 {
        self.wins.get(seat).copied().unwrap_or(0)
    }

    /// The round wins that take the match.
    pub fn wins_needed(&self) -> u8 {
        self.wins_needed
    }

    /// The seat that has won the match.
    pub fn champion(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins == self.wins_needed)
    }

    pub(super) fn has_next_round(&self) -> bool {
        self.champion().is_none() && self.round < MOST_ROUNDS
    }

    /// Ends the round if at most one snake is left, or the steps have run out. Returns whether the
    /// round has ended.
    pub(super) fn end_round_if_decided(&mut self, field: &mut Field) -> bool {
        let alive = field.snakes.iter().filter(|it| it.is_alive()).count();
        if alive > 1 && field.steps < Self::ROUND_STEPS {
            return false;
        }
        // A snake that is out has length 0, so a lone survivor is also the longest snake.
        let longest = field.snakes.iter().map(Snake::full_length).max();
        let is_longest = |snake: &Snake| Some(snake.full_length()) == longest;
        let is_draw = field.snakes.iter().filter(|it| is_longest(it)).count() > 1;
        for (snake, wins) in field.snakes.iter_mut().zip(&mut self.wins) {
            let has_won = is_longest(snake) && !is_draw;
            *wins += u8::from(has_won);
            let outcome = if has_won {
                Outcome::Won
            } else {
                Outcome::OutOfTime
            };
            snake.outcome.get_or_insert(outcome);
        }
        true
    }
}
