//! The solver, and the puzzles that it proves.
#![cfg(not(target_arch = "wasm32"))]

mod campaign;
mod daily;
mod hints;
#[path = "../../examples/puzzle_finder/player.rs"]
mod player;
mod search;
mod solver;
