//! A replay under other names. They play no part in the game, so it stays the same game.

use super::Replay;
use alloc::string::String;
use alloc::vec::Vec;

impl Replay {
    /// The names must be such as [`Setup::check`](crate::Setup::check) allows.
    pub(crate) fn with_names(&self, names: Vec<String>) -> Self {
        let mut replay = self.clone();
        replay.setup.names = names;
        replay
    }
}
