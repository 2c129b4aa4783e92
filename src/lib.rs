#![cfg_attr(not(feature = "app"), no_std)]
#![cfg_attr(not(feature = "internals"), warn(missing_docs))]
#![allow(dead_code, unused_imports)]

extern crate alloc;

// Each module uses only those above it.
mod ascii;
mod rules;

mod replay;

mod bots;

pub use bots::*;
pub use replay::*;
pub use rules::*;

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
