//! A console at its own place and size on the canvas.

use super::layout::{Fit, centred, require};
use super::theme::Ink;
use crate::console::{Console, Coord, at};
use crate::pixels::Area;

/// One line of text, in one colour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub ink: Ink,
}

pub fn line(text: impl Into<String>, ink: Ink) -> Line {
    Line {
        text: text.into(),
        ink,
    }
}

/// A console on the canvas. All its measures are in pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pane {
    pub console: Console,
    pub x: usize,
    pub y: usize,
    /// The side of a square, which is two columns wide.
    pub cell: usize,
    /// More than `cell` keeps rows of text apart.
    pub row_height: usize,
    /// A picture is left out of the screen's text.
    pub is_picture: bool,
}

impl Pane {
    pub fn new(console: Console, cell: usize) -> Self {
        Self {
            console,
            x: 0,
            y: 0,
            cell,
            row_height: cell,
            is_picture: false,
        }
    }

    /// As large as fits, in the middle of `area`.
    pub(super) fn filling(console: Console, area: Area) -> Fit<Self> {
        let cell = (2 * area.width / console.columns()).min(area.height / console.rows());
        require(cell > 0)?;
        Self::new(console, cell).centred_in(area)
    }

    pub(super) fn centred_in(self, area: Area) -> Fit<Self> {
        let Area { x, y, .. } = centred(area, self.area().width, self.area().height)?;
        Ok(Self { x, y, ..self })
    }

    pub fn area(&self) -> Area {
        self.area_of(at(0, 0), self.console.columns(), self.console.rows())
    }

    /// Of so many columns and rows, from `corner`.
    pub fn area_of(&self, corner: Coord, columns: usize, rows: usize) -> Area {
        // An odd square's two columns differ by a pixel, so that together they cover it.
        let edge = |column: usize| column * self.cell / 2;
        Area {
            x: self.x + edge(corner.column),
            y: self.y + corner.row * self.row_height,
            width: edge(corner.column + columns) - edge(corner.column),
            height: rows * self.row_height,
        }
    }

    /// Whether one can be painted over the other a glyph at a time.
    pub(super) fn has_grid_of(&self, other: &Self) -> bool {
        (self.area(), self.cell, self.row_height) == (other.area(), other.cell, other.row_height)
    }

    pub(super) fn print(&mut self, place: Coord, text: &str, ink: Ink) -> usize {
        self.console
            .print(place, text, ink as u8, Ink::Background as u8)
    }
}
