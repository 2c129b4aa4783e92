//! The ways in which a challenge repeats itself.

use crate::rules::{Cell, Level};
use alloc::vec;
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub(super) enum Symmetry {
    /// Left mirrors right, and top mirrors bottom.
    Mirrors,
    /// The same after a quarter turn. The field must be square.
    Pinwheel,
}

impl Symmetry {
    /// `cell` and the three that match it.
    pub fn images(self, cell: Cell, level: &Level) -> Vec<Cell> {
        let (Cell { x, y }, far) = (cell, opposite(cell, level));
        match self {
            Self::Mirrors => vec![cell, far, Cell::new(far.x, y), Cell::new(x, far.y)],
            Self::Pinwheel => vec![cell, far, Cell::new(far.y, x), Cell::new(y, far.x)],
        }
    }
}

/// Where half a turn of the field takes `cell`.
pub(super) fn opposite(cell: Cell, level: &Level) -> Cell {
    Cell::new(level.width - 1 - cell.x, level.height - 1 - cell.y)
}
