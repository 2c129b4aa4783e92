//! How a game answers the player: points, sounds, a best that is passed, a race that is won.

use super::Play;
use super::outcome::{Ending, Gain, RaceResult};
use crate::app::context::Context;
use crate::app::effect::{Cue, Effect, Milestone};
use crate::replay::{Playback, Replay};
use crate::rules::{Event, Outcome, TreatKind, World};
use std::cmp::Ordering;

/// How long the points for a food stay in view.
const GAIN_MS: u32 = 800;
/// How long after a game's end the page ignores keys and taps that were meant for the snake.
const GUARD_MS: u64 = 400;

impl Play {
    pub fn gain(&self) -> Option<Gain> {
        self.gain
    }

    /// The kind of the treat on the field, until the player has eaten one like it.
    pub fn untasted_treat(&self) -> Option<TreatKind> {
        let kind = self.world().field().treat()?.kind;
        (!self.tasted.contains(&kind)).then_some(kind)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether the game ended so recently that a key or a tap was probably meant for the snake.
    pub fn has_just_ended(&self, now_ms: u64) -> bool {
        self.ending
            .is_some_and(|ending| now_ms.wrapping_sub(ending.at_ms) < GUARD_MS)
    }

    pub(in crate::app) fn set_best_before(&mut self, score: u32) {
        self.best_before = score;
    }

    pub(in crate::app) fn set_rank(&mut self, rank: Option<usize>) {
        if let Some(ending) = &mut self.ending {
            ending.rank = rank;
        }
    }

    pub fn is_new_best(&self) -> bool {
        self.is_recorded() && !self.is_match() && self.world().score() > self.best_before
    }

    /// Whether the score has passed an earlier best. A first game does not count, or it would pass
    /// at its first food. Nor does a level with a goal, which is played for steps.
    pub fn has_passed_best(&self) -> bool {
        self.is_new_best() && self.best_before > 0 && self.world().goal().is_none()
    }

    pub fn best_before(&self) -> u32 {
        self.best_before
    }

    pub fn best(&self) -> u32 {
        if self.is_new_best() {
            self.world().score()
        } else {
            self.best_before
        }
    }

    /// How this game compares with the whole of the ghost's.
    pub fn race_result(&self) -> Option<RaceResult> {
        let (own, ghost) = (self.world(), self.ghost.as_ref()?.end());
        let has_reached_goal = |world: &World| world.goal() == Some(world.eaten());
        let is_by_steps = has_reached_goal(own) && has_reached_goal(ghost);
        let figure = if is_by_steps {
            World::steps
        } else {
            World::score
        };
        Some(RaceResult {
            is_by_steps,
            own: figure(own),
            ghost: figure(ghost),
        })
    }

    /// Gives the sounds and the points for the events of one step. `was_new_best` and `combo` are
    /// as they stood before that step.
    pub(super) fn give_feedback(
        &mut self,
        events: &[Event],
        was_new_best: bool,
        combo: u8,
        context: &mut Context,
    ) {
        self.gain = self.gain.filter(|gain| gain.steps_left > 0);
        if let Some(gain) = &mut self.gain {
            gain.steps_left -= 1;
        }
        for &event in events {
            let (seat, cue) = match event {
                Event::AteFood { seat, .. } => (seat, Cue::Food),
                Event::AteTreat { seat, .. } => (seat, Cue::Treat),
                Event::TookKey { .. } => (0, Cue::Treat),
                Event::Crashed { seat } => (seat, Cue::Death),
                Event::Ended => continue,
            };
            match event {
                Event::AteFood { points, .. } => self.note_points(seat, points, combo, context),
                Event::AteTreat { kind, points, .. } => {
                    if seat < self.players() && !self.tasted.contains(&kind) {
                        self.tasted.push(kind);
                    }
                    if points > 0 {
                        self.note_points(seat, points, 1, context);
                    }
                }
                _ => {}
            }
            // The end has a sound of its own, and what happens to a rival has none.
            if !self.world().is_over() && seat < self.players().max(1) {
                let has_just_passed = self.has_passed_best() && !was_new_best;
                self.cue(if has_just_passed { Cue::Record } else { cue }, context);
            }
        }
    }

    /// A site that keeps its own table of scores must not take practice for a game.
    pub(super) fn announce(&self, milestone: Milestone, context: &mut Context) {
        if !self.is_practice() {
            context.effects.add(Effect::Announce { milestone });
        }
    }

    fn note_points(&mut self, seat: usize, points: u32, combo: u8, context: &mut Context) {
        self.announce(Milestone::Score, context);
        // Points decide nothing in a match.
        if !self.is_match() {
            self.gain = Some(Gain {
                cell: self.world().field().snakes()[seat].head(),
                points,
                combo,
                steps_left: GAIN_MS / self.world().interval_ms(),
            });
        }
    }

    /// The game, or a round of the match, is over.
    pub(super) fn end(&mut self, context: &mut Context) {
        if self.world().is_finished() {
            self.announce(Milestone::End, context);
        }
        self.gain = None;
        let world = self.world();
        let has_won = match (self.race_result(), world.winner()) {
            (Some(race), _) => race.verdict() == Ordering::Greater,
            (_, Some(seat)) => seat < self.players(),
            _ if world.outcome() == Some(Outcome::Won) => true,
            _ => self.is_new_best() && world.goal().is_none(),
        };
        self.ending = Some(Ending {
            at_ms: context.host.now_ms(),
            seconds: seconds_of(self.replay()),
            rank: None,
            triumph: self.triumph(has_won, context),
        });
        if has_won {
            self.cue(Cue::Record, context);
        } else if !self.world().has_quit() {
            self.cue(Cue::Death, context);
        }
    }

    pub(super) fn beep(&self, cue: Cue, context: &mut Context) {
        if context.has_sound() && !self.tempo.is_fast() {
            context.effects.add(Effect::Sound { cue });
        }
    }

    fn cue(&self, cue: Cue, context: &mut Context) {
        self.beep(cue, context);
        if context.settings().vibration && self.players() > 0 {
            context.effects.add(Effect::Vibrate { cue });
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
