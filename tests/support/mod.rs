//! What the native tests and the fuzzers share.

mod browser;
mod canvas;
mod dice;
pub mod probes;
mod tab;
mod writer;

pub use browser::*;
pub use canvas::*;
pub use dice::*;
pub use tab::*;
pub use writer::*;
