//! Who shared a replay. That plays no part in the game, so it stays the same game.

use super::Replay;

impl Replay {
    pub(crate) fn player(&self) -> Option<u32> {
        self.player
    }

    /// A seat that has a name keeps it. The nickname must be such as
    /// [`Setup::check`](crate::Setup::check) allows.
    pub(crate) fn signed(&self, player: u32, nickname: &str) -> Self {
        let mut replay = self.clone();
        replay.player = Some(player);
        if replay.setup.names.is_empty() && !nickname.is_empty() {
            replay.setup.names.push(nickname.into());
        }
        replay
    }

    /// The game alone, with no player and no names.
    pub(crate) fn unsigned(&self) -> Self {
        let mut replay = self.clone();
        replay.player = None;
        replay.setup.names.clear();
        replay
    }
}
