//! The rules of the game. They know no clock, entropy, text or browser.
//!
//! A [`Setup`] says what is played, a [`World`] plays it, and its [`Field`] is what players see.
//! Replays store only inputs, so any change to what these modules compute is a new rules version.

mod chance;
mod date;
mod edition;
mod event;
mod field;
mod game;
mod geometry;
mod landing;
mod level;
mod lineup;
mod maze;
mod movement;
mod reach;
mod setup;
mod snake;
mod speed;
mod standings;
mod start;
mod treat;
mod variant;
mod world;

pub(crate) use chance::{Chance, Purpose};
pub use date::Date;
pub use edition::Edition;
pub use event::{Event, Outcome};
pub use field::{Field, Tile};
pub use game::Game;
pub use geometry::{Cell, Direction};
pub use level::{Level, Lock, Medal, Medals, Portal, Square};
pub(crate) use lineup::MOST_SNAKES;
pub use lineup::{Lineup, Skill};
pub use setup::{Pilot, Setup};
pub use snake::Snake;
pub use standings::Standings;
pub use treat::{Treat, TreatKind};
pub use variant::{Pace, Rules, RulesError, Walls};
pub use world::World;
