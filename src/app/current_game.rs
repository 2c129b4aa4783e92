//! The life of the current game: when it is saved, set aside, resumed and ended.
//!
//! A player has one game at a time. It waits while they are in a menu, watch a demo or try a
//! level, and even when they begin another game: only that one's first step ends it.

use super::context::Context;
use super::play::{Actor, Change, Play, PlayAction};
use super::viewer::Viewer;
use crate::state::Phase;
use crate::store::SaveSlot;
use std::mem::take;

#[derive(Default)]
pub enum CurrentGame {
    #[default]
    None,
    /// The player's game is on the field.
    Shown(Recorded),
    /// The player's game is unfinished, and the field is closed.
    Waiting(Recorded),
    /// A demo or a trial is on the field.
    Unrecorded(Box<Play>),
    /// The player's game waits behind a demo, a trial, or a new game that has not moved yet.
    Covered { waiting: Recorded, shown: Box<Play> },
}

impl CurrentGame {
    /// The game on the field.
    pub fn shown(&self) -> Option<&Play> {
        match self {
            Self::Shown(Recorded { play, .. })
            | Self::Unrecorded(play)
            | Self::Covered { shown: play, .. } => Some(play),
            Self::None | Self::Waiting(_) => None,
        }
    }

    pub fn shown_mut(&mut self) -> Option<&mut Play> {
        match self {
            Self::Shown(Recorded { play, .. })
            | Self::Unrecorded(play)
            | Self::Covered { shown: play, .. } => Some(play),
            Self::None | Self::Waiting(_) => None,
        }
    }

    /// The player's unfinished game, while it is not on the field.
    pub fn waiting(&self) -> Option<&Play> {
        match self {
            Self::Waiting(waiting) | Self::Covered { waiting, .. } => Some(&waiting.play),
            Self::None | Self::Shown(_) | Self::Unrecorded(_) => None,
        }
    }

    /// Whether the game on the field will wait once the field is closed.
    pub fn is_worth_keeping(&self) -> bool {
        matches!(self, Self::Shown(game) if game.play.is_under_way())
    }

    /// Whether the game on the field was begun in a bare box that had the options it has now.
    pub fn suits_bare_options(&self, context: &Context) -> bool {
        matches!(self, Self::Shown(game) if game.slot.bare_options == context.bare_options)
    }

    /// Puts a new game on the field.
    pub fn show(&mut self, play: Play, context: &mut Context) {
        self.close(context);
        let play = Box::new(play);
        *self = match take(self) {
            Self::Waiting(waiting) => Self::Covered {
                waiting,
                shown: play,
            },
            _ if play.is_recorded() => Self::Shown(Recorded::new(play, context)),
            _ => Self::Unrecorded(play),
        };
    }

    /// Takes the game off the field.
    pub fn close(&mut self, context: &mut Context) {
        self.perform(PlayAction::Suspend, Actor::Script, context);
        *self = match take(self) {
            Self::Shown(game) if game.play.is_under_way() => Self::Waiting(game),
            Self::Waiting(waiting) | Self::Covered { waiting, .. } => Self::Waiting(waiting),
            Self::None | Self::Shown(_) | Self::Unrecorded(_) => Self::None,
        };
    }

    /// Puts the waiting game back on the field. False if there is none.
    pub fn resume(&mut self, context: &mut Context) -> bool {
        self.close(context);
        if let Self::Waiting(game) = take(self) {
            *self = Self::Shown(game);
        }
        self.shown().is_some()
    }

    /// If there is no game, the stored one that was saved last begins to wait.
    pub fn take_up_stored(&mut self, context: &Context) {
        if matches!(self, Self::None)
            && let Some(saved) = context.store.resume(&context.site.element)
        {
            let play = Box::new(Play::resumed(saved.simulation, saved.ghost, saved.begun));
            let mut game = Recorded {
                play,
                slot: saved.slot,
            };
            game.look_up_best(context);
            *self = Self::Waiting(game);
        }
    }

    /// Rows have come from elsewhere. A game that was ended or played on there waits no longer.
    pub fn follow_store(&mut self, context: &mut Context) {
        *self = match take(self) {
            Self::Waiting(waiting) if waiting.is_superseded(context) => Self::None,
            Self::Covered { waiting, shown } if waiting.is_superseded(context) => {
                return self.show(*shown, context);
            }
            other => other,
        };
        if let Self::Shown(game) | Self::Waiting(game) | Self::Covered { waiting: game, .. } = self
        {
            game.look_up_best(context);
        }
    }

    /// If the game on the field is a new one of the player's, it ends the one that waits.
    pub fn end_waiting(&mut self, context: &mut Context) {
        *self = match take(self) {
            Self::Covered { mut waiting, shown } if shown.is_recorded() => {
                waiting.play.abandon();
                waiting.save(context);
                Self::Shown(Recorded::new(shown, context))
            }
            other => other,
        };
    }

    pub fn perform(&mut self, action: PlayAction, actor: Actor, context: &mut Context) {
        let was_under_way = self.is_worth_keeping();
        let Some(play) = self.shown_mut() else { return };
        let steps = play.replay().steps();
        play.perform(action, actor, context);
        // A game by turns has no pause in which to be saved, so each of its steps is.
        let has_moved = play.replay().steps() != steps;
        if has_moved {
            self.end_waiting(context);
        }
        if let Self::Shown(game) = self
            && (has_moved || was_under_way && game.play.phase() != Phase::Playing)
        {
            game.save(context);
        }
    }

    pub fn tick(&mut self, context: &mut Context) -> Change {
        let ends_waiting = matches!(self, Self::Covered { shown, .. } if shown.is_recorded() && shown.is_running());
        if ends_waiting {
            self.end_waiting(context);
        }
        let change = self
            .shown_mut()
            .map_or(Change::Movement, |play| play.tick(context));
        if let (Self::Shown(game), Change::Progress) = (self, change) {
            game.save(context);
        }
        if ends_waiting {
            change.max(Change::Display)
        } else {
            change
        }
    }
}

/// A game that is saved and counted.
pub struct Recorded {
    play: Box<Play>,
    slot: SaveSlot,
}

impl Recorded {
    fn new(play: Box<Play>, context: &mut Context) -> Self {
        let (ghost, today) = (play.ghost().map(Viewer::replay), context.host.today());
        let mut slot = context.store.new_slot(ghost, &context.site.element, today);
        slot.bare_options = context.bare_options;
        let mut game = Self { play, slot };
        game.look_up_best(context);
        game
    }

    /// A finished game is among the records itself, so it keeps the best that it was up against.
    fn look_up_best(&mut self, context: &Context) {
        if !self.play.world().is_finished() {
            let best = context
                .store
                .best(self.play.replay().setup(), Some(&self.slot));
            self.play.set_best_before(best);
        }
    }

    fn is_superseded(&self, context: &Context) -> bool {
        context
            .store
            .is_superseded(&self.slot, self.play.simulation())
    }

    fn save(&mut self, Context { store, host, .. }: &mut Context) {
        store.save(
            &mut self.slot,
            self.play.simulation(),
            host.today(),
            host.now_ms(),
        );
        if self.play.world().is_finished() {
            self.play
                .set_rank(store.rank(&self.slot, self.play.replay().setup()));
        }
    }
}
