//! A replay that can be stepped through in both directions.

use crate::replay::{Playback, Replay, ReplayError};
use crate::rules::Game;
use alloc::vec::Vec;

/// No seek replays more than this share of the game.
const BOOKMARKS: u32 = 16;

pub struct Viewer {
    replay: Replay,
    playback: Playback,
    bookmarks: Vec<Playback>,
}

impl Viewer {
    /// Checks the replay to its end.
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        let playback = Playback::new(&replay)?;
        let mut scout = playback.clone();
        let mut bookmarks = Vec::new();
        for part in 1..BOOKMARKS + 1 {
            bookmarks.push(scout.clone());
            scout.run_to(&replay, replay.steps() * part / BOOKMARKS);
        }
        scout.check_end(&replay)?;
        Ok(Self {
            replay,
            playback,
            bookmarks,
        })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn game(&self) -> &Game {
        &self.playback.game
    }

    pub fn is_at_end(&self) -> bool {
        self.game().steps() == self.replay.steps()
    }

    pub fn step(&mut self) {
        self.playback.run_to(&self.replay, self.game().steps() + 1);
    }

    pub fn seek(&mut self, step: u32) {
        if let Some(bookmark) = self.bookmarks.iter().rfind(|it| it.game.steps() <= step) {
            self.playback = bookmark.clone();
        }
        self.playback.run_to(&self.replay, step);
    }
}
