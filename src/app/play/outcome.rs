//! What a step or a game has come to.

use crate::rules::{Cell, Medal};
use std::cmp::Ordering;

/// An end that is celebrated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Triumph {
    /// A new best, a race that is won, or a field that is filled.
    Score,
    Medal(Medal),
    Match {
        winner: usize,
    },
    /// A pack's last level.
    Pack,
}

/// What is worked out once, when a game or a round ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub(super) at_ms: u64,
    /// The time that the steps took, without pauses.
    pub seconds: u32,
    /// The place among the records, from 1.
    pub rank: Option<usize>,
    /// `None` once its celebration is skipped.
    pub(super) triumph: Option<Triumph>,
}

/// Points that were scored a moment ago.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    pub cell: Cell,
    pub points: u32,
    /// The multiplier that was paid.
    pub combo: u8,
    pub(super) steps_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceResult {
    /// Whether the figures are steps to a goal that both reached. If not, they are scores.
    pub is_by_steps: bool,
    pub own: u32,
    pub ghost: u32,
}

impl RaceResult {
    /// `Greater` if the player has won.
    pub fn verdict(self) -> Ordering {
        match self.is_by_steps {
            true => self.ghost.cmp(&self.own),
            false => self.own.cmp(&self.ghost),
        }
    }
}
