//! What to do next in a puzzle.

use super::{Solver, Verdict};
use crate::rules::{Direction, Level};

/// The most positions for one hint, which take about a tenth of a second.
const POSITIONS: u32 = 300_000;
/// A hint may take several searches, which share those positions out in slices of this size.
const POSITIONS_PER_SLICE: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The next step of a shortest win.
    Move(Direction),
    /// No win is left until this many steps are taken back.
    Undo(u32),
    /// The level cannot be won even from its start.
    Unwinnable,
    TooLarge,
}

/// The hint for a game of `level` in which `moves` have been made. The game must not be over.
pub fn hint(level: &Level, moves: &[Direction]) -> Hint {
    let mut slices = 0..POSITIONS / POSITIONS_PER_SLICE;
    let mut solve = |steps: usize| {
        let mut solver = Solver::after(level, &moves[..steps])?;
        slices
            .find_map(|_| solver.search(POSITIONS_PER_SLICE))
            .filter(|it| *it != Verdict::TooLarge)
    };
    match solve(moves.len()) {
        Some(Verdict::Won(win)) => {
            return win
                .get(moves.len())
                .map_or(Hint::TooLarge, |&it| Hint::Move(it));
        }
        Some(_) => {}
        None => return Hint::TooLarge,
    }
    // If a position can be won, so can every position before it. So a binary search finds the
    // first position that cannot be won.
    let (mut with_win, mut without) = (0, moves.len());
    while with_win < without {
        let middle = with_win.midpoint(without);
        match solve(middle) {
            Some(Verdict::Won(_)) => with_win = middle + 1,
            Some(_) => without = middle,
            None => return Hint::TooLarge,
        }
    }
    match without {
        0 => Hint::Unwinnable,
        _ => Hint::Undo((moves.len() - without + 1) as u32),
    }
}
