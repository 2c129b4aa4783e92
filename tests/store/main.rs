//! What is kept between visits, among tabs and through backups.
#![cfg(not(target_arch = "wasm32"))]

mod backups;
mod counting;
mod database;
mod drawings;
mod erasing;
mod games;
mod histories;
mod identity;
mod released;
mod released_rows;
mod settings;
#[allow(
    dead_code,
    unused_imports,
    reason = "each test program uses a part of it"
)]
#[path = "../support/mod.rs"]
mod support;
mod unfinished;
