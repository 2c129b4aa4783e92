//! Games, values and errors, put into the player's language. The matches here are exhaustive, so a
//! new variant with no text does not compile.

mod errors;
mod friends;
mod games;
mod names;

pub use errors::*;
pub use friends::*;
pub use games::*;
pub use names::*;
