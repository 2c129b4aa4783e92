//! What each screen says and offers around the canvas, as one typed [`Model`]. This module only
//! reads the app.
//!
//! The model becomes elements in `markup/`, and plain text in `text.rs`.

mod bare;
mod cells;
mod controls;
mod editor;
mod facts;
mod game;
mod halves;
mod help;
mod markup;
mod model;
mod result;
mod screen;
mod speech;
mod text;

pub use facts::Facts;
pub use markup::{Attribute, Element, markup};
#[cfg(feature = "internals")]
pub use model::Layout;
pub use model::Model;
pub use screen::model;
pub use text::screen_text;
