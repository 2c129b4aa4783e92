//! What to do next in a puzzle.

use super::{Solver, Verdict};
use crate::rules::{Direction, Level};

/// The most positions for one hint, which take about a tenth of a second.
const POSITIONS: u32 = 300_000;
const POSITIONS_A_BOUT: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The next step of a shortest win.
    Move(Direction),
    /// No win is left until so many steps are taken back.
    Undo(u32),
    /// The level cannot be won even from its start.
    Unwinnable,
    TooLarge,
}

/// For a game in which `moves` have been made, and which is not over.
pub fn hint(level: &Level, moves: &[Direction]) -> Hint {
    let mut bouts = 0..POSITIONS / POSITIONS_A_BOUT;
    let mut solve = |steps: usize| {
        let mut solver = Solver::after(level, &moves[..steps])?;
        bouts
            .find_map(|_| solver.search(POSITIONS_A_BOUT))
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
    // All that comes before a position with a win has one too, so the first with none is found by halves.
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
