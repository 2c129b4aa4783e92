//! All that is on the canvas.

use super::pane::Pane;
use crate::console::Coord;
use crate::input::DrawingGrid;

#[derive(Clone)]
pub struct Frame {
    pub pane: Pane,
    /// The top left of the field's wall.
    pub corner: Coord,
    /// It stands on a blank part of the original console.
    pub large_score: Option<Pane>,
    /// Where the editor's field can be drawn on.
    pub grid: Option<DrawingGrid>,
    /// Whether a step changes more than the snake's ends.
    pub follows_every_step: bool,
}

impl Frame {
    /// The pane holds a field and its wall, and nothing else.
    pub(super) fn new(pane: Pane) -> Self {
        Self {
            pane,
            corner: Coord::default(),
            large_score: None,
            grid: None,
            follows_every_step: true,
        }
    }

    pub fn panes(&self) -> impl Iterator<Item = &Pane> {
        [&self.pane].into_iter().chain(&self.large_score)
    }
}
