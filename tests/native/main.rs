//! The native tests, as one program, so that they are compiled and linked once.
#![cfg(not(target_arch = "wasm32"))]

mod answers;
mod bare;
mod campaign;
mod cases;
mod challenge;
mod console;
mod daily_puzzle;
mod editor;
mod feel;
mod friends;
mod fuzz;
mod galleries;
mod gamepads;
mod help;
mod hints;
mod keys;
mod links;
mod matches;
mod menus;
mod named_keys;
mod options;
mod pace;
mod packs;
mod pages;
mod painting;
mod pinned;
mod pointer;
mod proofs;
mod replays;
mod rules;
mod scores;
mod screens;
mod sharing;
mod slips;
#[path = "../support/mod.rs"]
mod support;
mod themes;
mod tour;
mod traces;
mod turns;
mod variations;
mod welcome;
mod windows;
mod zoom;
