//! What the view needs to know of the player's devices.

use crate::pixels::Point;
use crate::rules::MOST_SNAKES;

/// What the player used last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct InputState {
    pub device: Device,
    /// Whether a mouse has pressed anything since the last key.
    pub has_clicked: bool,
    /// Whether a finger has touched the screen on this visit.
    pub has_touched: bool,
    /// Whether the keys go to the page around the game.
    pub lacks_focus: bool,
    /// In full screen the browser keeps Esc for itself.
    pub is_full_screen: bool,
    /// Whether each seat has a gamepad.
    pub has_gamepad: [bool; MOST_SNAKES],
    pub zoom: Option<Zoom>,
    /// Counts the keys that turned out to have another name than was assumed. A change makes the
    /// screen redraw its labels.
    pub(super) keys_renamed: u32,
}

/// How two fingers have enlarged the editor's field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom {
    pub percent: usize,
    /// The point of the field that the fingers hold, in hundredths of a square from its corner.
    pub held: Point,
    /// Where on the canvas they hold it.
    pub at: Point,
}
