//! The game on the field, and when it is saved. Once the field is closed, only the store has it.

use super::context::Context;
use super::play::{Actor, Change, Play, PlayAction};
use super::proof;
use super::viewer::Viewer;
use crate::state::Phase;
use crate::store::{SaveSlot, SavedGame};

pub struct CurrentGame {
    pub play: Play,
    /// `None` for a demo, a trial or practice, which are not saved.
    slot: Option<SaveSlot>,
    /// Whether the game is new, and has yet to end the unfinished game that it replaces.
    is_fresh: bool,
}

impl CurrentGame {
    pub fn new(mut play: Play, context: &mut Context) -> Self {
        name_friend(&mut play, context);
        let slot = play.is_recorded().then(|| {
            let (ghost, owner) = (play.ghost().map(Viewer::replay), context.site.owner.clone());
            let mut slot = context.store.new_slot(ghost, owner, context.host.today());
            slot.bare_options = context.bare_options;
            slot
        });
        Self {
            play,
            slot,
            is_fresh: true,
        }
    }

    pub fn resume(saved: SavedGame, context: &mut Context) -> Self {
        context.store.set_others_aside(&saved.slot);
        let mut game = Self {
            play: Play::resumed(saved.simulation, saved.ghost, saved.begun),
            slot: Some(saved.slot),
            is_fresh: false,
        };
        name_friend(&mut game.play, context);
        game.look_up_best(context);
        game
    }

    /// Whether the game is one that is saved, has been started, and has not come to its end.
    pub fn is_under_way(&self) -> bool {
        self.slot.is_some() && self.play.is_under_way()
    }

    /// Whether the game may stay on the field after an erasure. It must go if it could hold what
    /// was erased (a level, a ghost, a friend's name or the game itself), since its next save would
    /// bring that back.
    pub fn outlasts_erasure(&self, context: &Context) -> bool {
        let (play, store) = (&self.play, &context.store);
        let has_own_level =
            play.replay().setup().level.is_some() && play.replay().setup().date.is_none();
        let is_kept = |slot: &SaveSlot| match slot.was_saved() {
            true => store.has_game(slot),
            false => !has_own_level,
        };
        play.ghost().is_none()
            && play.standings.is_empty()
            && self.slot.as_ref().is_some_and(is_kept)
    }

    /// Updates the score to beat. A finished game is among the records itself, so it keeps the
    /// score that it was played against.
    pub fn look_up_best(&mut self, context: &Context) {
        if !self.play.world().is_finished() {
            let best = context
                .store
                .best(self.play.replay().setup(), self.slot.as_ref());
            self.play.set_best_before(best);
        }
    }

    /// Ends the unfinished game of the same contest, which this new game replaces. That waits for
    /// the first step, so that opening the field and leaving again does not cost the player a game.
    pub fn take_over(&mut self, Context { store, host, .. }: &mut Context) {
        if std::mem::take(&mut self.is_fresh)
            && let Some(slot) = &self.slot
        {
            store.end_games_like(
                slot,
                self.play.replay().setup(),
                host.today(),
                host.now_ms(),
            );
            store.set_others_aside(slot);
        }
    }

    pub fn perform(&mut self, action: PlayAction, actor: Actor, context: &mut Context) {
        let (was_under_way, steps) = (self.is_under_way(), self.play.replay().steps());
        let had_hint = self.play.replay().setup().has_hint;
        self.play.perform(action, actor, context);
        let has_new_hint = steps > 0 && self.play.replay().setup().has_hint != had_hint;
        // A game by turns has no pause in which to be saved, so each of its steps is.
        if self.play.replay().steps() != steps || has_new_hint {
            self.take_over(context);
            self.save(context);
        } else if was_under_way && self.play.phase() != Phase::Playing {
            // A game that is paused before its first step is saved only if it replaces no other.
            let is_alone = || {
                context
                    .unfinished(Some(self.play.replay().setup()))
                    .is_empty()
            };
            if self.is_fresh && self.play.is_under_way() && is_alone() {
                self.take_over(context);
            }
            if !self.is_fresh {
                self.save(context);
            }
        }
    }

    pub fn tick(&mut self, context: &mut Context) -> Change {
        if self.play.is_running() {
            self.take_over(context);
        }
        let change = self.play.tick(context);
        if change == Change::Progress {
            self.save(context);
        }
        change
    }

    /// Ends the game with no sound and no announcement. Its score counts.
    pub fn abandon(&mut self, context: &mut Context) {
        if self.is_under_way() {
            self.play.abandon();
            self.save(context);
        }
    }

    fn save(&mut self, context: &mut Context) {
        let Some(slot) = &mut self.slot else { return };
        let (store, host, play) = (&mut context.store, &context.host, &mut self.play);
        store.save(slot, play.simulation(), host.today(), host.now_ms());
        if play.world().is_finished() {
            play.set_rank(store.rank(slot, play.replay().setup()));
            let setup = play.replay().setup();
            if (play.friend.is_some() || setup.date.is_some()) && store.has_friends_in(setup) {
                play.standings = store.standings(setup);
            }
            proof::prove_own_level(play.replay(), play.world(), context);
        }
    }
}

fn name_friend(play: &mut Play, context: &Context) {
    play.friend = play
        .ghost()
        .and_then(|it| context.store.friend_of(it.replay()));
}
