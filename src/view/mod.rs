//! The character grid on the canvas: a field, an edition's original console, or the editor's grid.
//! This module only reads the app. It also words the lines that the original console and `page/`
//! have in common.

mod display;
mod editor;
mod field;
mod fireworks;
mod frame;
mod game_view;
pub mod help;
pub mod message;
mod original;
mod pane;
mod playfield;
pub mod readout;
mod scene;
mod screen;
mod snake;
mod theme;

pub use display::{Canvas, Display};
pub use field::{GHOST, OPEN_EDGE, for_each_fixture, treat_symbol};
pub use frame::Frame;
pub use game_view::GameView;
pub use original::console_cell;
pub use scene::Scene;
pub use screen::draw;
pub use snake::symbol as snake_symbol;
#[cfg(feature = "internals")]
pub use theme::Palette;
pub use theme::{ForcedColours, SiteColours};
