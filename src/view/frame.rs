//! All that is on the canvas.

use super::pane::Pane;
use crate::console::Coord;
use crate::input::DrawingGrid;

#[derive(Clone)]
pub struct Frame {
    pub pane: Pane,
    /// The top left of the field's wall.
    pub corner: Coord,
    /// The score in large digits, on a blank part of the original console.
    pub large_score: Option<Pane>,
    /// Where the editor's field can be drawn on.
    pub grid: Option<DrawingGrid>,
    /// Whether a step can change more than the snake's ends, so that the whole frame must be
    /// redrawn.
    pub needs_redraw_each_step: bool,
}

impl Frame {
    /// A frame for a pane that holds a field and its wall, and nothing else.
    pub(super) fn new(pane: Pane) -> Self {
        Self {
            pane,
            corner: Coord::default(),
            large_score: None,
            grid: None,
            needs_redraw_each_step: true,
        }
    }

    pub fn panes(&self) -> impl Iterator<Item = &Pane> {
        [&self.pane].into_iter().chain(&self.large_score)
    }
}
