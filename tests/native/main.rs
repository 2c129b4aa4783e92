//! The native tests, as one program, so that they are compiled and linked once.
#![cfg(not(target_arch = "wasm32"))]

mod backups;
mod cases;
mod console;
mod fuzz;
mod keys;
mod layout;
mod menus;
mod options;
mod painting;
mod pinned;
mod pointer;
mod replays;
mod rules;
mod screens;
mod sharing;
mod storage;
#[allow(dead_code)]
#[path = "../support/mod.rs"]
mod support;
mod themes;
mod tour;
mod traces;
mod variations;
