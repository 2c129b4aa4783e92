//! What the native tests and the fuzzers share.

mod browser;
mod canvas;
mod clumsy;
mod greedy;
mod hands;
mod legible;
mod pages;
pub mod probes;
mod tab;
mod writer;

pub use browser::*;
pub use canvas::*;
pub use greedy::*;
pub use hands::*;
pub use legible::*;
pub use pages::*;
pub use tab::*;
pub use writer::*;

/// How many puzzles the game has.
pub fn puzzle_count() -> u8 {
    snake::Campaign::Puzzles.pack().levels().len() as u8
}
