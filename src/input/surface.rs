//! What a pointer can come down on, apart from the buttons, which the browser presses itself.

use crate::pixels::Area;
use crate::rules::Direction;

#[derive(Clone, Copy, Debug, Default)]
pub enum Surface {
    /// Any other part of the game. A swipe steers from here too.
    #[default]
    Other,
    /// A button of the direction pad.
    Pad(Direction),
    /// The half of the screen in which one of two people swipes.
    Half {
        seat: usize,
    },
    /// The canvas, outside the editor's grid.
    Canvas,
    Grid(DrawingGrid),
}

/// The part of the editor's field that is in view. It counts in squares, with the wall.
#[derive(Clone, Copy, Debug)]
pub struct DrawingGrid {
    pub area: Area,
    /// The side of a square, in pixels.
    pub square: usize,
    /// The squares that are out of view to the left and above.
    pub left: usize,
    pub top: usize,
    /// The size of the whole field.
    pub across: usize,
    pub down: usize,
}
