//! Reading saved games: to play on, for their scores, and for a backup.

use super::journal::Pages;
use super::save::whole_game;
use super::{GameName, Progress, Save, SaveSlot};
use crate::Simulation;
use crate::replay::{Replay, ReplayError};
use crate::store::entries::kind::{JOURNAL, UNFINISHED, game_in, journal_of};
use crate::store::entries::{BEFORE_GHOST, Entry, Queue};
use crate::store::totals::totals_name;
use crate::store::{Store, Totals, Trouble};

pub struct Unfinished {
    pub slot: SaveSlot,
    pub recorder: Simulation,
    pub ghost: Option<Replay>,
}

impl Store {
    /// The unfinished game that was saved last. Any others wait for a later call.
    pub fn resume_unfinished(&mut self) -> Option<Unfinished> {
        let mut by_time = Queue::default();
        for kind in [UNFINISHED, JOURNAL] {
            for (name, _) in self.entries.index.starting_with(kind) {
                if journal_of(name).is_none() {
                    let pages = self.entries.index.starting_with(name);
                    let times = pages.map(|(_, page)| Save::from(page.numbers).saved_s);
                    by_time.insert(times.max().unwrap_or(0), name);
                }
            }
        }
        by_time.names().rev().find_map(|name| self.resume(name))
    }

    fn resume(&mut self, name: &str) -> Option<Unfinished> {
        let game = GameName::within(name);
        let pages =
            Pages::read(&self.entries, name).filter(|_| !self.is_being_removed(&game.id))?;
        let recorder = match pages.replay().and_then(Simulation::resume) {
            Ok(recorder) if !recorder.world().is_finished() => recorder,
            fault => {
                self.entries.troubles.report(match fault {
                    Err(ReplayError::TooNew) => Trouble::TooNew,
                    _ => Trouble::Unreadable,
                });
                return None;
            }
        };
        if self.is_past(&game, Progress::of(&recorder)) {
            pages.remove(&mut self.entries);
            return None;
        }
        self.mark_shared(&game.id);
        let mut slot = SaveSlot::named(game.id, pages.last_save().begun);
        slot.note_saved(&recorder);
        slot.is_shared = true;
        Some(Unfinished {
            slot,
            recorder,
            ghost: pages.ghost(),
        })
    }

    /// The best score of a table's unfinished games, but for the one in `slot`.
    pub(in crate::store) fn best_unfinished(&self, table: &str, slot: Option<&SaveSlot>) -> u32 {
        let mut best = 0;
        for kind in [UNFINISHED, JOURNAL] {
            for (name, summary) in self.entries.index.starting_with(&format!("{kind}{table}.")) {
                let score = Save::from(summary.numbers).score;
                if !self.is_own_score(slot, name, score) {
                    best = best.max(score);
                }
            }
        }
        best
    }

    /// Whether the game in `slot` made the score of this entry, under its name or an earlier one.
    pub(in crate::store) fn is_own_score(
        &self,
        slot: Option<&SaveSlot>,
        name: &str,
        score: u32,
    ) -> bool {
        let Some(slot) = slot else { return false };
        let id = game_in(name);
        (id == slot.id || self.is_being_removed(id) && id.starts_with(slot.family()))
            && score <= slot.saved.unwrap_or_default().score
    }

    /// A journal as one entry, the way a backup holds it. `None` for any but its first page.
    pub(in crate::store) fn journal_as_whole(&self, name: &str) -> Option<Entry> {
        let pages = Pages::read(&self.entries, name).filter(|_| journal_of(name).is_none())?;
        let name = GameName::within(name).entry(UNFINISHED);
        let (replay, ghost) = (pages.replay().ok()?, pages.ghost());
        Some(whole_game(name, pages.last_save(), &replay, ghost.as_ref()))
    }

    /// A backup's unfinished game as it is to be merged, or `None` if it is no news.
    pub(in crate::store) fn incoming_game(&mut self, mut entry: Entry) -> Option<Entry> {
        let (mut game, save) = (GameName::within(&entry.name), Save::from(entry.numbers));
        let at = Progress {
            steps: save.steps,
            score: save.score,
            foods: self.foods_in(&entry),
        };
        let is_as_far = |pages: Pages| {
            let stored = pages.last_save();
            stored.steps >= at.steps && stored.score >= at.score
        };
        if self.is_past(&game, at)
            || Pages::read(&self.entries, &game.entry(JOURNAL)).is_some_and(is_as_far)
        {
            return None;
        }
        // Version 1 let copies part under one name. If neither is ahead in both, they are two games.
        let stored = Save::from(self.entries.get_or_empty(&entry.name).numbers);
        if stored.steps < at.steps && stored.score > at.score
            || stored.steps > at.steps && stored.score < at.score
        {
            game.id = format!("{}-{}", game.id, at.steps);
            entry.name = game.entry(UNFINISHED);
            self.mark_shared(&game.id);
            return self.incoming_game(entry);
        }
        Some(entry)
    }

    /// Finding that out takes playing the game, so it is done only if a copy has been counted.
    fn foods_in(&self, entry: &Entry) -> u32 {
        let count = self
            .entries
            .get_or_empty(&totals_name(game_in(&entry.name)));
        let code = entry.text.split(BEFORE_GHOST).next().unwrap_or("");
        match Totals::decode(count.numbers).games {
            0 => 0,
            _ => Replay::parse(code)
                .and_then(|it| it.play())
                .map_or(u32::MAX, |game| game.eaten()),
        }
    }
}
