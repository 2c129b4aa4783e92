//! A drawn screen: consoles, each at its own place and size, and what can be pressed on them.

use super::column::Column;
use super::theme::Ink;
use crate::console::{Console, Position, at, char_width};
use crate::input::Target;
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

    pub fn area(&self) -> Area {
        self.area_of(at(0, 0), self.console.columns(), self.console.rows())
    }

    /// Of so many columns and rows, from `corner`.
    pub fn area_of(&self, corner: Position, columns: usize, rows: usize) -> Area {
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

    pub(super) fn print(&mut self, place: Position, text: &str, ink: Ink) -> usize {
        self.console
            .print(place, text, ink as u8, Ink::Background as u8)
    }
}

/// Where a step can be painted without drawing the frame again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldPlace {
    pub pane: usize,
    /// Of the wall.
    pub corner: Position,
}

#[derive(Clone, Default)]
pub struct Frame {
    /// In reading order.
    pub panes: Vec<Pane>,
    pub targets: Vec<Target>,
    pub field: Option<FieldPlace>,
    /// Whether a step changes more than the snake's ends.
    pub follows_every_step: bool,
    /// Whether the first pane is the original console, and the others stand on blank parts of it.
    pub is_original: bool,
    /// For a screen reader: a page's heading and lines, or a game's message.
    pub spoken_page: Vec<String>,
    /// The selected item, or the score. It changes often, so it is kept short.
    pub spoken_status: String,
}

impl Frame {
    pub(super) fn place(&mut self, column: Column, x: usize, y: usize) {
        for mut pane in column
            .panes
            .into_iter()
            .filter(|pane| pane.console.rows() > 0)
        {
            (pane.x, pane.y) = (pane.x + x, pane.y + y);
            self.panes.push(pane);
        }
        for mut target in column.targets {
            (target.area.x, target.area.y) = (target.area.x + x, target.area.y + y);
            self.targets.push(target);
        }
    }

    pub fn text(&self) -> String {
        match self.panes.split_first() {
            Some((original, others)) if self.is_original => merge(original, others).text(),
            _ => {
                let panes = self.panes.iter().filter(|pane| !pane.is_picture);
                Vec::from_iter(panes.map(|pane| pane.console.text())).join("\n")
            }
        }
    }
}

/// The console of `base`, with each glyph of `others` in the cell that it stands nearest to.
fn merge(base: &Pane, others: &[Pane]) -> Console {
    let mut console = base.console.clone();
    for pane in others {
        pane.console.diff(None, &mut |place, glyph| {
            let area = pane.area_of(place, char_width(glyph.character), 1);
            let column = (area.x - base.x) * 2 / base.cell;
            console.put(
                at(column, (area.y + area.height / 2 - base.y) / base.cell),
                glyph,
            );
        });
    }
    console
}
