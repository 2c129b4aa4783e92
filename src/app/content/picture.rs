//! What a picture on a page shows.

use crate::rules::{Edition, Field, Level, Setup, World};
use std::rc::Rc;

#[derive(Clone, PartialEq, Eq)]
pub enum Picture {
    /// The game's Chinese name, with a ● for each pixel of these characters.
    Banner(&'static str),
    Level(Rc<Level>),
    Field(Rc<Field>),
    /// A few cells, in an edition's symbols. Spaces separate the rows, in which `.` is free, `#` a
    /// wall, `*` a food, `$` a treat, `o` and `@` the snake and its head, `x` a second snake, `-`
    /// an open edge, `O` a portal, `k` a key and `G` a gate.
    Sketch(Edition, &'static str),
}

impl Picture {
    /// The field at a game's start; `None` if the game cannot be played.
    pub fn of_start(setup: &Setup) -> Option<Self> {
        Some(Self::of_world(&World::new(setup).ok()?))
    }

    pub fn of_world(world: &World) -> Self {
        Self::Field(world.field().clone().into())
    }
}
