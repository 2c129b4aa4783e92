//! The solver, and the puzzles that it proves.
#![cfg(not(target_arch = "wasm32"))]

mod campaign;
mod search;
mod solver;
