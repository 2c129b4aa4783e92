//! A replay that can be stepped through in both directions.

use crate::options::Plan;
use crate::replay::{Playback, Replay, ReplayError};
use crate::rules::{Pilot, World};

/// The game is cut into this many parts, so that a seek plays at most one of them again.
const BOOKMARKS: u32 = 16;

#[derive(Clone)]
pub struct Viewer {
    replay: Replay,
    playback: Playback,
    /// The game at its start, and at the end of each part.
    bookmarks: Vec<Playback>,
}

impl Viewer {
    /// Checks the replay to its end.
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        let playback = Playback::new(&replay)?;
        let mut scout = playback.clone();
        let mut bookmarks = Vec::new();
        for part in 0..=BOOKMARKS {
            scout.run_to(&replay, replay.steps() * part / BOOKMARKS);
            bookmarks.push(scout.clone());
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

    /// The game at the present step.
    pub fn world(&self) -> &World {
        &self.playback.world
    }

    /// The game after its last step.
    pub fn end(&self) -> &World {
        &self.bookmarks[BOOKMARKS as usize].world
    }

    pub fn step_number(&self) -> u32 {
        self.playback.step_number()
    }

    pub fn is_at_end(&self) -> bool {
        self.step_number() == self.replay.steps()
    }

    /// A match has several snakes, so there is no single snake to race.
    pub fn can_be_raced(&self) -> bool {
        !self.replay.setup().lineup.is_match()
    }

    /// A game for the player with the replay's field, food and first speed.
    pub fn plan_of_race(&self) -> Plan {
        let mut plan = Plan::exactly(self.replay.setup().clone());
        plan.setup.pilot = Pilot::Human;
        plan.setup.names.clear();
        plan.setup.has_hint = false;
        plan.speed = Some(self.bookmarks[0].world.speed());
        plan
    }

    pub fn step(&mut self) {
        self.playback.step(&self.replay);
    }

    pub fn seek(&mut self, step: u32) {
        if let Some(bookmark) = self.bookmarks.iter().rfind(|it| it.step_number() <= step) {
            self.playback = bookmark.clone();
        }
        self.playback.run_to(&self.replay, step);
    }
}
