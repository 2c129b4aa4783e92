//! The number and nickname of the player who shared a replay. They have no effect on the game.

use super::Replay;

impl Replay {
    pub(crate) fn player(&self) -> Option<u32> {
        self.player
    }

    /// The nickname names the first seat, unless the replay has names already. It must be a name
    /// that [`Setup::check`](crate::Setup::check) allows.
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
