//! The Snake of the Chinese Windows console: its rules, replays and autopilot.
//!
//! ```
//! use snake::{Autopilot, Outcome, Recorder, Replay, Rules};
//!
//! let mut rules = Rules::default();
//! (rules.width, rules.height) = (9, 9);
//! let mut recorder = Recorder::new(rules, 2026)?;
//! let mut pilot = Autopilot::new(recorder.game().field());
//! while recorder.game().outcome().is_none() {
//!     recorder.step(pilot.steer(recorder.game().field()));
//! }
//!
//! // Anyone can check the result from the code alone.
//! let game = Replay::parse(&recorder.replay().code())?.play()?;
//! assert_eq!((game.outcome(), game.score()), (Some(Outcome::Won), 760));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With the `standalone` feature, and compiled to WebAssembly, the same crate is the whole game.
#![cfg_attr(not(feature = "app"), no_std)]
#![cfg_attr(not(feature = "internals"), warn(missing_docs))]
#![allow(dead_code, unused_imports)]

extern crate alloc;

// Each module uses only those above it.
mod ascii;
mod rules;

mod codec;

mod level;

mod replay;

mod bots;

mod simulation;

pub use bots::*;
pub use level::*;
pub use replay::*;
pub use rules::*;
pub use simulation::Simulation;

#[cfg(feature = "app")]
mod console;
#[cfg(feature = "app")]
mod options;
#[cfg(feature = "app")]
mod session;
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
    pub use crate::console::{Console, Glyph, has_glyph, rasterize, wrap};
    pub use crate::options::{OptionError, Options, Plan};
    pub use crate::session::{Command, Cue, Effect, Host, Key, Order, Page, Session, Site, State};
    pub use crate::store::*;
    pub use crate::text::Language;
    pub use crate::view::{Display, Frame, Ink, Palette, PointerEvent, Viewport};
    #[cfg(all(feature = "standalone", target_arch = "wasm32"))]
    pub use crate::web::api;
}
