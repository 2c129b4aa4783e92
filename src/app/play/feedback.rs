//! How a game answers the player: points, sounds, a best that is passed, a race that is won.

use super::Play;
use crate::app::{Context, Cue, Effect, Milestone};
use crate::rules::{Cell, Event, Outcome, World};
use std::cmp::Ordering;

/// How long the points for a food stay in view.
const GAIN_MS: u32 = 800;

/// Points that were scored a moment ago.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    pub cell: Cell,
    pub points: u32,
    steps_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceResult {
    /// Whether the figures are steps to a goal that both reached. If not, they are scores.
    pub is_by_steps: bool,
    pub own: u32,
    pub ghost: u32,
}

impl RaceResult {
    /// `Greater` if the player has won.
    pub fn verdict(self) -> Ordering {
        match self.is_by_steps {
            true => self.ghost.cmp(&self.own),
            false => self.own.cmp(&self.ghost),
        }
    }
}

impl Play {
    pub fn gain(&self) -> Option<Gain> {
        self.gain
    }

    pub fn is_new_best(&self) -> bool {
        self.is_recorded() && !self.is_match() && self.world().score() > self.best_before
    }

    /// Whether there was a best to pass. Every first game would pass none at its first food.
    pub fn has_passed_best(&self) -> bool {
        self.is_new_best() && self.best_before > 0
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
        let has_reached_goal = |game: &World| game.goal() == Some(game.eaten());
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

    /// Answers the events of one step.
    pub(super) fn answer(&mut self, events: &[Event], was_new_best: bool, context: &mut Context) {
        self.gain = self.gain.filter(|gain| gain.steps_left > 0);
        if let Some(gain) = &mut self.gain {
            gain.steps_left -= 1;
        }
        for &event in events {
            context.note_change();
            let (seat, cue) = match event {
                Event::AteFood { seat, .. } => (seat, Cue::Food),
                Event::AteTreat { seat, .. } => (seat, Cue::Treat),
                Event::TookKey { .. } => (0, Cue::Treat),
                Event::Crashed { seat } => (seat, Cue::Death),
                Event::Ended => continue,
            };
            if let Event::AteFood { points, .. }
            | Event::AteTreat {
                points: points @ 1..,
                ..
            } = event
            {
                self.note_points(seat, points, context);
            }
            // The end has a sound of its own, and the rivals' fortunes have none.
            if !self.world().is_over() && seat < self.players().max(1) {
                let has_just_passed = self.has_passed_best() && !was_new_best;
                self.cue(if has_just_passed { Cue::Record } else { cue }, context);
            }
        }
    }

    fn note_points(&mut self, seat: usize, points: u32, context: &mut Context) {
        context.emit(Effect::Announce {
            milestone: Milestone::Score,
        });
        // Points decide nothing in a match.
        if !self.is_match() {
            self.gain = Some(Gain {
                cell: self.world().field().snakes()[seat].head(),
                points,
                steps_left: GAIN_MS / self.world().interval_ms(),
            });
        }
    }

    pub(super) fn sound_ending(&self, context: &mut Context) {
        let has_won = match (self.race_result(), self.world().winner()) {
            (Some(race), _) => race.verdict() == Ordering::Greater,
            (_, Some(seat)) => seat < self.players(),
            _ => self.is_new_best() || self.world().outcome() == Some(Outcome::Won),
        };
        if has_won {
            self.cue(Cue::Record, context);
        } else if !self.world().has_quit() {
            self.cue(Cue::Death, context);
        }
    }

    fn cue(&self, cue: Cue, context: &mut Context) {
        if !self.tempo.is_fast() {
            context.beep(cue);
        }
        if context.settings().vibration && self.players() > 0 {
            context.emit(Effect::Vibrate { cue });
        }
    }
}
