//! The rules of the game. They know no clock, entropy, text or browser.
//!
//! Replays store only inputs, so any change to what these modules compute is a new rules version.

mod arcade;
mod chance;
mod daily;
mod edition;
mod field;
mod game;
mod geometry;
mod maze;
mod variant;

pub use arcade::{Treat, TreatKind};
pub use daily::Date;
pub use edition::Edition;
pub use field::{Field, Tile};
pub use game::{Game, Outcome};
pub use geometry::{Cell, Direction};
pub use variant::{Pace, Rules, RulesError, Walls};
