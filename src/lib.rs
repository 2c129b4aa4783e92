//! The Chinese Windows-console Snake.
#![no_std]

extern crate alloc;

mod rules;
#[cfg(target_arch = "wasm32")]
mod web;

pub use rules::{
    Cell, Date, Direction, Edition, Field, Game, Outcome, Pace, Rules, RulesError, Tile, Treat,
    TreatKind, Walls,
};
