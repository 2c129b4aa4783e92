//! A console at its own place and size on the canvas.

use crate::console::{Console, Coord, at};
use crate::ink::Ink;
use crate::pixels::{Area, Viewport};

/// All its measures are in pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pane {
    pub console: Console,
    pub x: usize,
    pub y: usize,
    /// The side of a square, which is two columns wide. It is 0 where the canvas has no room.
    pub cell: usize,
}

impl Pane {
    /// As large as fits, in the middle of the canvas.
    pub(super) fn filling(console: Console, viewport: Viewport) -> Self {
        let cell = (2 * viewport.width / console.columns()).min(viewport.height / console.rows());
        Self::centred(console, cell, viewport)
    }

    pub(super) fn centred(console: Console, cell: usize, viewport: Viewport) -> Self {
        Self {
            x: viewport.width.saturating_sub(console.columns() * cell / 2) / 2,
            y: viewport.height.saturating_sub(console.rows() * cell) / 2,
            console,
            cell,
        }
    }

    pub fn area(&self) -> Area {
        self.area_of(at(0, 0), self.console.columns(), self.console.rows())
    }

    /// The pixels of a block of `columns` and `rows` whose top left is `corner`.
    pub fn area_of(&self, corner: Coord, columns: usize, rows: usize) -> Area {
        // If a square's side is odd, its two columns differ by a pixel, so that together they cover
        // it.
        let edge = |column: usize| column * self.cell / 2;
        Area {
            x: self.x + edge(corner.column),
            y: self.y + corner.row * self.cell,
            width: edge(corner.column + columns) - edge(corner.column),
            height: rows * self.cell,
        }
    }

    pub(super) fn print(&mut self, place: Coord, text: &str, ink: Ink) -> usize {
        self.console.print(place, text, ink as u8)
    }
}
