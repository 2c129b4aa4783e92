//! The store by itself, with no screens: its rules, its costs and its format.
#![cfg(not(target_arch = "wasm32"))]

#[allow(dead_code)]
#[path = "../support/browser.rs"]
mod browser;
#[allow(dead_code)]
#[path = "../support/greedy.rs"]
mod greedy;
#[allow(dead_code)]
#[path = "../support/writer.rs"]
mod writer;

mod backups;
mod copies;
mod costs;
mod kinds;
mod model;
mod pinned;
mod player;
mod records;
mod released;
mod room;
mod settings;
mod unreadable;
