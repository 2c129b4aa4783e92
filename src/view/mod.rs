//! From the app to a frame of consoles and targets, and from there to the canvas. It only reads.

mod around;
mod bare;
mod button;
mod column;
mod controls;
mod display;
mod editor;
mod field;
mod fireworks;
mod frame;
mod game;
mod game_view;
mod halves;
mod help;
mod layout;
mod menu;
mod message;
mod original;
mod pane;
mod panel;
mod picture;
mod playfield;
mod scene;
mod screen;
mod snake;
mod surroundings;
mod theme;
mod thumbnail;
mod words;

pub use display::{Canvas, Display};
pub use frame::Frame;
#[cfg(feature = "internals")]
pub use menu::draw as draw_menu;
pub use scene::Scene;
pub use screen::draw;
pub use theme::{ForcedColours, SiteColours};
#[cfg(feature = "internals")]
pub use theme::{Ink, Palette};
pub use words::Words;
