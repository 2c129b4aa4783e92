//! What is kept of a game: its saves, and its result.

use super::{Motion, Play, Saving};
use crate::app::{Context, Effect, Milestone, Viewer};
use crate::replay::{Playback, Replay};
use crate::store::Table;

/// How long after a game's end the page ignores keys and taps that were meant for the snake.
const GUARD_MS: u64 = 400;

/// What is worked out once, when a game or a round ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    at_ms: u64,
    /// Of the steps alone, so pauses do not count.
    pub seconds: u32,
    /// The place among the records, from 1.
    pub rank: Option<usize>,
}

impl Play {
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether it ended so lately that a key or a tap was probably meant for the snake.
    pub fn has_just_ended(&self, now_ms: u64) -> bool {
        self.ending
            .is_some_and(|ending| now_ms.wrapping_sub(ending.at_ms) < GUARD_MS)
    }

    pub fn is_trial(&self) -> bool {
        self.saving == Saving::Trial
    }

    /// Whether it is a game that is saved and counted.
    pub fn is_recorded(&self) -> bool {
        self.players() > 0 && !self.is_trial()
    }

    /// Whether it is the player's game, and under way.
    pub fn is_unfinished(&self) -> bool {
        self.is_saved() && self.motion != Motion::Ready && !self.world().is_finished()
    }

    /// Whether its next step is the first, and so ends any unfinished game.
    pub(in crate::app) fn is_about_to_take_over(&self) -> bool {
        self.saving == Saving::Pending && self.is_running()
    }

    fn is_saved(&self) -> bool {
        self.players() > 0 && self.saving == Saving::Everything
    }

    /// Makes it the player's one game, now that no other is unfinished.
    pub(in crate::app) fn take_over(&mut self, context: &Context) {
        self.saving = Saving::Everything;
        self.best_before = context.best(self.replay().setup(), Some(&self.slot));
    }

    pub(in crate::app) fn is_superseded(&self, context: &mut Context) -> bool {
        context.store.is_superseded(&self.slot, &self.simulation)
    }

    /// Ends it unseen. Its score counts.
    pub(in crate::app) fn abandon(mut self: Box<Self>, context: &mut Context) {
        self.simulation.quit();
        self.count(context);
        context.note_change();
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        if self.is_saved() {
            let (ghost, now_s) = (self.ghost.as_ref().map(Viewer::replay), context.now_s());
            context
                .store
                .save_unfinished(&mut self.slot, &self.simulation, ghost, now_s);
        }
    }

    /// The game, or a round of the match, is over.
    pub(super) fn conclude(&mut self, context: &mut Context) {
        let table = Table::of(self.replay().setup());
        if self.world().is_finished() {
            // Another tab may have set a best meanwhile. A day's best includes this game's saves.
            if self.plan.date().is_none() {
                self.best_before = context.best(self.replay().setup(), Some(&self.slot));
            }
            self.count(context);
            context.emit(Effect::Announce {
                milestone: Milestone::End,
            });
        } else {
            self.save(context);
        }
        let place = context
            .store
            .records(table)
            .iter()
            .position(|it| it.is_of(&self.slot));
        self.ending = Some(Ending {
            at_ms: context.host.now_ms(),
            seconds: seconds_of(self.replay()),
            rank: place.map(|place| place + 1),
        });
        self.gain = None;
        self.sound_ending(context);
    }

    fn count(&mut self, context: &mut Context) {
        if self.is_saved() {
            let today = context.host.today();
            context
                .store
                .finish(&mut self.slot, &self.simulation, today);
        }
    }
}

fn seconds_of(replay: &Replay) -> u32 {
    let Ok(mut playback) = Playback::new(replay) else {
        return 0;
    };
    let step = || {
        let step_ms = playback.world.interval_ms();
        playback.step(replay).map(|_| u64::from(step_ms))
    };
    (std::iter::from_fn(step).sum::<u64>() / 1000) as u32
}
