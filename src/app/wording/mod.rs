//! Games, values and errors, put into the player's language. Each `match` here is whole, so a new
//! variant with no text does not compile.

mod errors;
mod friends;
mod games;
mod names;

pub use errors::*;
pub use friends::*;
pub use games::*;
pub use names::*;
