//! The character grid on the canvas: a field, an edition's original console, or the editor's grid.
//! It only reads the app. `page/` takes from here the sentences that the original console has too.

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
pub use frame::Frame;
pub use game_view::GameView;
pub use original::console_cell;
pub use scene::Scene;
pub use screen::draw;
pub use snake::symbol as snake_symbol;
#[cfg(feature = "internals")]
pub use theme::Palette;
pub use theme::{ForcedColours, SiteColours};
