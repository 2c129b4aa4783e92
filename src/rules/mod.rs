//! The rules of the game. They know no clock, entropy, text or browser.
//!
//! A [`Setup`] says what is played, a [`World`] plays it, and its [`Field`] is what players see.
//! Replays store only inputs, so a change to what these modules compute must be switched on by a
//! new part of the replay code.

mod date;
mod edition;
mod event;
mod field;
mod flood;
mod geometry;
mod landing;
mod level;
mod lineup;
mod match_start;
mod maze;
mod movement;
pub(crate) mod name;
mod random;
mod reach;
mod rule_set;
mod setup;
mod snake;
mod speed;
mod standings;
mod start;
mod treat;
mod world;

pub use date::Date;
pub use edition::Edition;
pub use event::{Event, Outcome};
pub use field::{Field, Tile};
pub(crate) use flood::Flood;
pub use geometry::{Cell, Direction};
pub use level::{LetteredCell, Level, LevelTile, Medal, Medals, Portal};
pub use lineup::{Lineup, Skill};
pub(crate) use lineup::{MOST_SNAKES, MatchVersion};
pub(crate) use random::{Purpose, Random};
pub use rule_set::{Pace, Rules, RulesError, Walls};
#[cfg(feature = "app")]
pub use setup::Help;
pub use setup::{Pilot, Setup};
pub use snake::Snake;
pub use standings::Standings;
pub use treat::{Treat, TreatKind};
pub use world::World;
