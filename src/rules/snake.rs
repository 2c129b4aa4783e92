//! One snake.

use super::{Cell, Direction, Outcome};
use alloc::collections::VecDeque;

/// A snake, with its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// Head first, and never empty.
    pub(super) cells: VecDeque<Cell>,
    pub(super) heading: Direction,
    /// The cell that the last step was aimed at, unless that lay beyond a solid edge.
    pub(super) target: Option<Cell>,
    /// The steps for which the tail has yet to stay where it is.
    pub(super) growth: u8,
    pub(super) score: u32,
    pub(super) combo: Combo,
    pub(super) outcome: Option<Outcome>,
    /// Whether it has been taken off the field, as a snake is when it crashes in a match.
    pub(super) is_removed: bool,
}

/// Foods eaten in quick succession, at the steady pace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Combo {
    pub foods: u8,
    pub steps_left: u8,
}

impl Snake {
    /// A snake that lies along its row, heading left or right.
    pub(super) fn straight(head: Cell, heading: Direction, length: u8) -> Self {
        Self {
            cells: (0..length)
                .map(|steps| head.along_row(heading.opposite(), steps))
                .collect(),
            heading,
            target: None,
            growth: 0,
            score: 0,
            combo: Combo::default(),
            outcome: None,
            is_removed: false,
        }
    }

    /// Its cells, head first; none once it is out of a match.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.cells.range(..self.length()).copied()
    }

    /// As [`Snake::body`], but for a snake that is out of a match it gives the cells where it lay.
    pub fn last_body(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.cells.iter().copied()
    }

    /// The number of cells in [`Snake::body`].
    pub fn length(&self) -> usize {
        if self.is_removed { 0 } else { self.cells.len() }
    }

    /// The length that it has, or is growing to.
    pub(crate) fn full_length(&self) -> usize {
        if self.is_removed {
            0
        } else {
            self.cells.len() + usize::from(self.growth)
        }
    }

    /// The first cell of [`Snake::last_body`].
    pub fn head(&self) -> Cell {
        self.cells[0]
    }

    /// The last cell of [`Snake::last_body`].
    pub fn tail(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// The direction of the last step.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// Whether the next step may go that way. Only a snake of one cell can turn back.
    pub fn can_go(&self, direction: Direction) -> bool {
        direction != self.heading.opposite() || self.cells.len() == 1
    }

    /// The steps for which its tail will stay without a meal, as it does at the start of a level.
    pub fn growth(&self) -> u8 {
        self.growth
    }

    /// Its points so far.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// False once it has crashed.
    pub fn is_alive(&self) -> bool {
        !self.outcome.is_some_and(Outcome::is_crash)
    }

    /// How the game or the round ended for this snake, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The cell that it crashed into; `None` if it is alive, or ran into the edge.
    pub fn crash_cell(&self) -> Option<Cell> {
        self.target.filter(|_| !self.is_alive())
    }

    /// The factor that multiplies the points of the next food, if the snake eats it in time.
    /// A treat is not multiplied, and does not keep a combo going.
    pub fn combo(&self) -> u8 {
        const HIGHEST: u8 = 5;
        HIGHEST.min(self.combo.foods + 1)
    }

    /// The steps in which the next food still counts for the [combo](Snake::combo).
    pub fn combo_steps_left(&self) -> u8 {
        self.combo.steps_left
    }

    pub(super) fn age_combo(&mut self) {
        self.combo.steps_left = self.combo.steps_left.saturating_sub(1);
        if self.combo.steps_left == 0 {
            self.combo.foods = 0;
        }
    }
}
