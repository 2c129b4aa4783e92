//! The model as a tree of elements. The style sheets in `www/style/` lay them out by their classes.

mod chart;
mod element;
mod items;
mod parts;
mod screen;
mod shapes;

pub use element::{Attribute, Element};
pub use screen::markup;
