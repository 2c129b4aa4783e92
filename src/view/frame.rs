//! A drawn screen: one or more consoles, each at its own place and size.

use super::theme::Ink;
use crate::console::{Console, text_width, wrap};
use crate::session::Command;
use crate::style::Position;
use alloc::string::String;
use alloc::vec::Vec;

pub const CONSOLE_COLUMNS: usize = 100;
/// In CSS pixels: the height at which text is comfortable, and the least size of a button.
const TEXT_HEIGHT: usize = 16;
const FINGER: usize = 44;

/// The canvas, in device pixels, and how the player is using it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub width: usize,
    pub height: usize,
    /// Device pixels to 100 CSS pixels.
    pub density: usize,
    pub touch: bool,
    /// Whether a mouse or finger has been used since the last key.
    pub pointing: bool,
    /// Whether one has pressed anything on this visit.
    pub pressed: bool,
    /// The system's background, text and link colours, where it forces them.
    pub forced_colours: Option<[u32; 3]>,
}

impl Default for Viewport {
    /// Where there is no window, any console fits.
    fn default() -> Self {
        Self {
            width: 4096,
            height: 4096,
            density: 100,
            touch: false,
            pointing: false,
            pressed: false,
            forced_colours: None,
        }
    }
}

impl Viewport {
    pub fn device_pixels(&self, css_pixels: usize) -> usize {
        (css_pixels * self.density).div_ceil(100)
    }

    /// The rows of `cell` pixels that a finger needs. A tiny window has to do with less.
    pub(super) fn finger_rows(&self, cell: usize) -> usize {
        let most = self.width.min(self.height) / 7;
        self.device_pixels(FINGER).min(most).div_ceil(cell)
    }

    /// The largest cell at which a console fits, if that is large enough to read.
    /// Cells are an even number of pixels high, so that columns are whole pixels too.
    pub(super) fn cell_for(&self, columns: usize, rows: usize) -> Option<usize> {
        let cell = (self.width / columns).min(self.height / rows / 2) * 2;
        (cell >= self.text_cell()).then_some(cell)
    }

    fn text_cell(&self) -> usize {
        self.device_pixels(TEXT_HEIGHT / 2) * 2
    }

    /// Tries `layout` with ever smaller text. A window too small for any gets an empty frame.
    pub(super) fn shrink_to_fit(&self, layout: &dyn Fn(usize) -> Option<Frame>) -> Frame {
        let mut halves = (1..self.text_cell() / 2 + 1).rev();
        halves.find_map(|half| layout(half * 2)).unwrap_or_default()
    }
}

/// An area of a pane that can be clicked or tapped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hotspot {
    pub corner: Position,
    /// Columns and rows.
    pub size: (usize, usize),
    pub command: Command,
    /// For a screen reader; empty if another hotspot or key does the same.
    pub label: String,
    /// The menu item that pointing here selects.
    pub item: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pane {
    pub console: Console,
    pub hotspots: Vec<Hotspot>,
    /// The top left corner and the height of a row, in device pixels.
    pub x: usize,
    pub y: usize,
    pub cell: usize,
}

impl Pane {
    pub(super) fn new(columns: usize, cell: usize) -> Self {
        Self {
            console: Console::new(columns),
            cell,
            ..Self::default()
        }
    }

    pub fn width(&self) -> usize {
        self.console.columns() * self.cell / 2
    }

    pub fn height(&self) -> usize {
        self.console.rows() * self.cell
    }

    /// The device pixel at a position's top left.
    pub fn pixel(&self, (column, row): Position) -> (usize, usize) {
        (self.x + column * self.cell / 2, self.y + row * self.cell)
    }

    pub(super) fn centre_in(&mut self, viewport: &Viewport) {
        self.x = viewport.width.saturating_sub(self.width()) / 2;
        self.y = viewport.height.saturating_sub(self.height()) / 2;
    }

    /// Returns the column after the text.
    pub(super) fn print(&mut self, (column, row): Position, text: &str, ink: Ink) -> usize {
        self.console.print(column, row, text, ink as u8)
    }

    /// Wraps `text` to `columns`, centres each line there, and returns the row after the last.
    pub(super) fn centre(
        &mut self,
        corner: Position,
        columns: usize,
        text: &str,
        ink: Ink,
    ) -> usize {
        let (left, mut row) = corner;
        for line in wrap(text, columns) {
            self.print(
                (left + columns.saturating_sub(text_width(line)) / 2, row),
                line,
                ink,
            );
            row += 1;
        }
        self.console.grow_to(row);
        row
    }

    /// Adds centred text below all that is there.
    pub(super) fn append(&mut self, text: &str, ink: Ink) {
        self.centre((0, self.console.rows()), self.console.columns(), text, ink);
    }

    pub(super) fn add_hotspot(
        &mut self,
        corner: Position,
        size: (usize, usize),
        command: Command,
        label: &str,
        item: Option<u8>,
    ) {
        self.console.grow_to(corner.1 + size.1);
        let label = label.into();
        self.hotspots.push(Hotspot {
            corner,
            size,
            command,
            label,
            item,
        });
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// In reading order.
    pub panes: Vec<Pane>,
    /// Which pane has the field, and the top left corner of its wall.
    pub field: Option<(usize, Position)>,
}

impl Frame {
    pub fn text(&self) -> String {
        let mut text = String::new();
        for pane in &self.panes {
            pane.console.write_text(&mut text);
        }
        text
    }

    /// The first hotspot under a device pixel.
    pub(super) fn hit(&self, x: usize, y: usize) -> Option<&Hotspot> {
        self.panes.iter().find_map(|pane| {
            let column = x.checked_sub(pane.x)? * 2 / pane.cell;
            let row = y.checked_sub(pane.y)? / pane.cell;
            pane.hotspots.iter().find(|Hotspot { corner, size, .. }| {
                column.wrapping_sub(corner.0) < size.0 && row.wrapping_sub(corner.1) < size.1
            })
        })
    }

    /// The hotspots that a screen reader offers.
    pub(super) fn labelled(&self) -> Vec<&Hotspot> {
        let mut labelled = Vec::new();
        for pane in &self.panes {
            for hotspot in &pane.hotspots {
                if !hotspot.label.is_empty() {
                    labelled.push(hotspot);
                }
            }
        }
        labelled
    }
}
