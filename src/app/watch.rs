//! The screen on which a replay is watched.

use super::context::Context;
use super::tempo::Tempo;
use super::viewer::Viewer;
use crate::state::Phase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchAction {
    Go,
    Pause,
    /// Plays from the start.
    Restart,
    Faster,
    Slower,
    /// Goes this many steps on or back, and pauses there.
    Step(i32),
    /// Goes this many twentieths of the game on or back.
    Leap(i32),
    /// Goes to this step, or to the end if that comes sooner.
    Seek(u32),
}

pub struct Watch {
    viewer: Viewer,
    is_running: bool,
    tempo: Tempo,
    /// Whether the replay came from a link or a file, and the visitor has yet to choose between
    /// watching and racing.
    is_invitation: bool,
    best: u32,
}

impl Watch {
    pub(super) fn new(viewer: Viewer, is_invitation: bool, context: &Context) -> Self {
        Self {
            best: context.store.best(viewer.replay().setup(), None),
            is_running: !context.site.reduced_motion,
            tempo: Tempo::default(),
            is_invitation,
            viewer,
        }
    }

    pub fn viewer(&self) -> &Viewer {
        &self.viewer
    }

    pub fn tempo(&self) -> Tempo {
        self.tempo
    }

    pub fn is_invitation(&self) -> bool {
        self.is_invitation
    }

    /// The player's own best score in such a game.
    pub fn best(&self) -> u32 {
        self.best
    }

    pub fn phase(&self) -> Phase {
        match self.viewer.is_at_end() {
            true if self.viewer.world().is_over() => Phase::Over,
            false if self.is_running => Phase::Playing,
            _ => Phase::Paused,
        }
    }

    pub(super) fn interval_ms(&self) -> u32 {
        /// A pause in which the end of a round can be seen.
        const BETWEEN_ROUNDS_MS: u32 = 2500;
        let world = self.viewer.world();
        match self.phase() {
            Phase::Playing if world.is_over() => self.tempo.tick_ms(BETWEEN_ROUNDS_MS),
            Phase::Playing => self.tempo.tick_ms(world.interval_ms()),
            _ => 0,
        }
    }

    pub(super) fn tick(&mut self) {
        if self.phase() == Phase::Playing {
            for _ in 0..self.tempo.steps_per_tick(self.viewer.world().interval_ms()) {
                self.viewer.step();
                // However fast it runs, each round's end gets a tick of its own.
                if self.viewer.world().is_over() {
                    break;
                }
            }
            self.is_running = !self.viewer.is_at_end();
        }
    }

    pub(super) fn perform(&mut self, action: WatchAction) {
        let step = self.viewer.step_number();
        self.is_invitation &= action == WatchAction::Pause;
        match action {
            WatchAction::Go if !self.viewer.is_at_end() => self.is_running = true,
            WatchAction::Go | WatchAction::Restart => {
                self.viewer.seek(0);
                self.is_running = true;
            }
            WatchAction::Pause => self.is_running = false,
            WatchAction::Faster => self.tempo = self.tempo.faster(),
            WatchAction::Slower => self.tempo = self.tempo.slower(),
            WatchAction::Step(by) => {
                self.viewer.seek(step.saturating_add_signed(by));
                self.is_running = false;
            }
            WatchAction::Leap(by) => {
                let leap = self.viewer.replay().steps() / 20 + 1;
                self.viewer
                    .seek(step.saturating_add_signed(by * leap as i32));
            }
            WatchAction::Seek(step) => self.viewer.seek(step),
        }
    }
}
