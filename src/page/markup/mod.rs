//! The model as a tree of elements. `www/console.css` lays them out, by their classes.

mod chart;
mod element;
mod items;
mod parts;

mod screen;
mod shapes;

pub use element::{Attribute, Element};
pub use screen::markup;
