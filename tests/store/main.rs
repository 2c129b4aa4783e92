//! The store by itself, with no screens: its rules, its costs and version 2 of its format.
#![cfg(not(target_arch = "wasm32"))]

#[allow(dead_code)]
#[path = "../support/browser.rs"]
mod browser;
#[allow(dead_code)]
#[path = "../support/dice.rs"]
mod dice;
#[allow(dead_code)]
#[path = "../support/writer.rs"]
mod writer;

mod copies;
mod costs;
mod kinds;
mod model;
mod pinned;
mod player;
mod released;
mod room;
mod settings;

use dice::Dice;
