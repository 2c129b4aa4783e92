//! The Snake of the Chinese Windows console: its rules, replays and autopilot.
//!
//! ```
//! use snake::{Outcome, Pilot, Replay, Rules, Setup, Simulation};
//!
//! let mut setup = Setup::new(Rules::default(), 2026);
//! (setup.rules.width, setup.rules.height, setup.pilot) = (9, 9, Pilot::Auto);
//! let mut simulation = Simulation::new(setup)?;
//! while !simulation.world().is_over() {
//!     simulation.step(&[]);
//! }
//!
//! // Anyone can check the result from the code alone.
//! let world = Replay::parse(&simulation.replay().code())?.play()?;
//! assert_eq!((world.outcome(), world.score()), (Some(Outcome::Won), 760));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With the `standalone` feature, and compiled to WebAssembly, the same crate is the whole game.
#![cfg_attr(not(feature = "app"), no_std)]
#![cfg_attr(
    not(any(feature = "internals", feature = "standalone")),
    warn(missing_docs)
)]

extern crate alloc;

// Words that the code uses in a sense of its own:
//
// ladder, rung     An edition's list of speeds, and one of them.
// pace             Who sets the speed: the player, the game, or nobody, by turns.
// treat            An extra food that stays for a while.
// to land          To appear on the field, said of food.
// seat, lineup     A snake's number in a game, and who fills the seats.
// pilot, rival     Who steers the players' seats, and a snake of the computer's.
// setup, plan      All that is fixed before the first step, and the same with its seed still open.
// signal, binding  What a key or a button means on any screen, and what that does on this one.
// contest          What is played, whatever the seed: a level, a day, rules or a kind of match.
// document         A stored level or pack, with all its revisions.
// offer            The page from which one level, or a link's game, is started.
// spot             An item's row and column on its page.

// The public crate. `docs/contributing.md` has the layers in their order.
mod bots;
mod codec;
mod level;
mod replay;
mod rules;
mod simulation;
mod solver;

pub use bots::{Autopilot, Bot, Rival};
pub use level::{Campaign, LevelError, LevelFault, Pack, Stamp};
pub use replay::{Replay, ReplayError};
pub use rules::{
    Cell, Date, Direction, Edition, Event, Field, LetteredCell, Level, LevelTile, Lineup, Medal,
    Medals, Outcome, Pace, Pilot, Portal, Rules, RulesError, Setup, Skill, Snake, Standings, Tile,
    Treat, TreatKind, Walls, World,
};
pub use simulation::Simulation;
pub use solver::{Solver, Verdict};

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
mod console;
#[cfg(feature = "app")]
mod ink;
#[cfg(feature = "app")]
mod input;
#[cfg(feature = "app")]
mod instance;
#[cfg(feature = "app")]
mod options;
#[cfg(feature = "app")]
mod page;
#[cfg(feature = "app")]
mod pixels;
#[cfg(feature = "app")]
mod state;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod style;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod view;
#[cfg(all(feature = "standalone", target_arch = "wasm32"))]
mod web;

/// The private layers, for this repository's tests and fuzzers. They may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::app::*;
    pub use crate::console::*;
    pub use crate::ink::Ink;
    pub use crate::input::*;
    pub use crate::instance::Instance;
    pub use crate::level::daily_puzzle::{CYCLE, candidate};
    pub use crate::level::{DailyKind, Draft, Mirror, Tool};
    pub use crate::options::{OptionError, Options, Overrides, Plan};
    pub use crate::page::*;
    pub use crate::pixels::*;
    pub use crate::solver::{Hint, hint};
    pub use crate::state::*;
    pub use crate::store::*;
    pub use crate::text::{Language, Text};
    pub use crate::view::*;
    #[cfg(all(feature = "standalone", target_arch = "wasm32"))]
    pub use crate::web::api;
}
