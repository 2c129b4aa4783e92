//! Finds the fewest steps that win a level with placed foods.
//!
//! It is an A* search: it always goes on from the position that could still win in the fewest
//! steps, so the first win that it comes to is a shortest one.

mod board;
#[cfg(feature = "app")]
mod hint;
mod positions;

#[cfg(feature = "app")]
pub use hint::{Hint, hint};

use crate::rules::{Direction, Level};
use alloc::vec::Vec;
use board::Board;
use positions::{Id, Position, Positions};

/// What a [`Solver`] has found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win, and no fewer do.
    Won(Vec<Direction>),
    /// No moves win.
    Unwinnable,
    /// The level has over 64 foods and keys, or the search would take more than about 20 MB.
    TooLarge,
}

/// A search for the shortest win, which is done a slice at a time.
pub struct Solver {
    board: Board,
    positions: Positions,
    /// The positions that are still to be visited. `pending[n]` has those whose
    /// [`Position::fewest_steps`] is `n`.
    pending: Vec<Vec<Id>>,
    /// No win is shorter than this.
    fewest_steps: usize,
    verdict: Option<Verdict>,
}

/// The shortest win, if a search of a few hundredths of a second finds it.
pub fn solve_quickly(level: &Level) -> Option<Vec<Direction>> {
    const POSITIONS: u32 = 50_000;
    match Solver::new(level)?.search(POSITIONS)? {
        Verdict::Won(moves) => Some(moves),
        Verdict::Unwinnable | Verdict::TooLarge => None,
    }
}

impl Solver {
    /// A search that has not begun; or `None` if the level has no placed foods.
    pub fn new(level: &Level) -> Option<Self> {
        Self::after(level, &[])
    }

    /// A search among the wins that begin with `moves`.
    fn after(level: &Level, moves: &[Direction]) -> Option<Self> {
        let board = Board::new(level)?;
        let mut solver = Self {
            verdict: board.is_too_large().then_some(Verdict::TooLarge),
            board,
            positions: Positions::default(),
            pending: Vec::new(),
            fewest_steps: 0,
        };
        if solver.verdict.is_none() {
            let mut position = Some(Position::start(&solver.board));
            for &direction in moves {
                let id = position.map(|it| solver.positions.add(it));
                position = id.and_then(|id| solver.positions.step(id, direction, &solver.board));
            }
            if let Some(position) = position {
                solver.add(position);
            }
        }
        Some(solver)
    }

    /// Looks at up to `positions` more positions. `None` means that there is no verdict yet.
    pub fn search(&mut self, positions: u32) -> Option<Verdict> {
        for _ in 0..positions {
            if self.verdict.is_some() {
                break;
            }
            self.verdict = self.look_at_next();
        }
        self.verdict.clone()
    }

    fn look_at_next(&mut self) -> Option<Verdict> {
        let id = loop {
            match self.pending.get_mut(self.fewest_steps).map(Vec::pop) {
                Some(Some(id)) => break id,
                Some(None) => self.fewest_steps += 1,
                None => return Some(Verdict::Unwinnable),
            }
        };
        if self.board.foods_left(self.positions.get(id).taken) == 0 {
            return Some(Verdict::Won(self.positions.moves_to(id)));
        }
        if self.positions.is_full() {
            return Some(Verdict::TooLarge);
        }
        if self.positions.visit(id) {
            for direction in Direction::ALL {
                if let Some(next) = self.positions.step(id, direction, &self.board) {
                    self.add(next);
                }
            }
        }
        None
    }

    fn add(&mut self, position: Position) {
        let steps = position.fewest_steps(&self.board);
        if self.pending.len() <= steps {
            self.pending.resize_with(steps + 1, Vec::new);
        }
        self.pending[steps].push(self.positions.add(position));
    }
}
