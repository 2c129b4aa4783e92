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
//! Compiled to WebAssembly, the same crate is the whole game.
#![no_std]
#![cfg_attr(not(feature = "internals"), warn(missing_docs))]
// A native build for a Rust user has no page, so the layers that serve the page go unused.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

extern crate alloc;

// Each module uses only those above it.
mod ascii;
mod rules;

mod autopilot;
mod console;
mod replay;
mod style;
mod text;

mod options;
mod store;

mod session;

mod view;

#[cfg(target_arch = "wasm32")]
mod web;

pub use autopilot::Autopilot;
pub use replay::{Pilot, Recorder, Replay, ReplayError};
pub use rules::{
    Cell, Date, Direction, Edition, Field, Game, Outcome, Pace, Rules, RulesError, Tile, Treat,
    TreatKind, Walls,
};

/// The private layers, for this repository's tests and fuzzers. They may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::console::{Console, Glyph, has_glyph, rasterize, wrap};
    pub use crate::options::{OptionError, Options, Plan};
    pub use crate::session::{Command, Cue, Effect, Host, Key, Order, Page, Session, Site, State};
    pub use crate::store::{BackupError, Import, Storage, Store, Ticket, Trouble};
    pub use crate::text::Language;
    pub use crate::view::{Display, Frame, Ink, Palette, PointerEvent, Viewport};
    #[cfg(target_arch = "wasm32")]
    pub use crate::web::api;
}
