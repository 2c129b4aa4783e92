//! Copies of one game, in two tabs or in a backup.
//!
//! A saved game is marked as shared when it is resumed or exported, and from then on it never
//! changes. Whoever plays on renames the game, and leaves a `continued` entry under the old name.
//! That tells the other copies that, as long as they stand still, they are no game of their own.

use super::journal::Pages;
use super::{GameName, Progress, Save, SaveSlot};
use crate::Simulation;
use crate::store::entries::Entry;
use crate::store::entries::kind::{CONTINUED, JOURNAL, SCORE, TOTALS, UNFINISHED, game_in};
use crate::store::records::Score;
use crate::store::totals::totals_name;
use crate::store::{Store, Table, Totals};

/// A saved game that will go once what replaces it is stored.
pub struct Removal {
    pub(super) game: GameName,
    pub(super) progress: Progress,
    /// The name of the entry that replaces it.
    pub(super) replacement: String,
    /// Whether a `continued` entry is left behind.
    pub(super) is_continued: bool,
}

impl Store {
    /// Whether the game in `slot` has been finished or played on elsewhere, and not here.
    pub fn is_superseded(&mut self, slot: &SaveSlot, recorder: &Simulation) -> bool {
        let table = Table::of(recorder.replay().setup()).name();
        slot.is_up_to_date(recorder)
            && self.is_past(&GameName::new(&table, &slot.id), Progress::of(recorder))
    }

    /// The mark is an entry of totals for this game alone, as version 1 has it.
    pub(in crate::store) fn mark_shared(&mut self, id: &str) {
        self.count_shared_game(id, Totals::default());
    }

    pub(super) fn check_for_copies(&self, slot: &mut SaveSlot, table: &str) {
        let Some(saved) = slot.saved.filter(|_| !slot.is_shared) else {
            return;
        };
        // A tab that had no room for the mark shows itself by what it has saved.
        let name = GameName::new(table, &slot.id).entry(UNFINISHED);
        let stored = Save::from(self.entries.get_or_empty(&name).numbers);
        slot.is_shared = self.entries.get(&totals_name(&slot.id)).is_some()
            || self.continued_from(&slot.id).is_some()
            || !saved.covers(stored.steps, stored.score);
    }

    /// Gives a saved game a new name, under which an entry of this `kind` is about to be written.
    pub(super) fn rename(&mut self, slot: &mut SaveSlot, table: &str, kind: &str) {
        let Some(progress) = slot.saved else { return };
        let game = GameName::new(table, &slot.id);
        let id = format!("{}-{}", slot.family(), (self.draw_random() >> 32) as u32);
        *slot = SaveSlot::named(id, slot.begun);
        self.plan_removal(Removal {
            game,
            progress,
            replacement: GameName::new(table, &slot.id).entry(kind),
            is_continued: true,
        });
    }

    pub(super) fn plan_removal(&mut self, removal: Removal) {
        // What was waiting for this game to be stored now waits for its replacement.
        for earlier in &mut self.removals {
            if game_in(&earlier.replacement) == removal.game.id {
                earlier.replacement = removal.replacement.clone();
            }
        }
        for kind in [UNFINISHED, JOURNAL] {
            self.entries.give_up(&removal.game.entry(kind));
        }
        self.removals.push(removal);
    }

    pub(in crate::store) fn remove_replaced_games(&mut self) {
        for removal in core::mem::take(&mut self.removals) {
            let Removal { game, progress, .. } = &removal;
            if self.entries.is_waiting(&removal.replacement) {
                self.removals.push(removal);
                continue;
            }
            if removal.is_continued {
                let numbers = [progress.steps, progress.score, progress.foods, 0];
                let note = Entry::new(continued_name(&game.id), numbers, &game.table);
                self.clear_continued(&note);
                self.entries.put(note);
            } else {
                self.remove_saves(game, *progress);
            }
            if removal.replacement.starts_with(SCORE) {
                self.prune(&game.table);
            }
        }
    }

    /// Removes what a `continued` entry makes void: the saves of that game up to that point, and
    /// the record and count of a copy that was quit there.
    pub(in crate::store) fn clear_continued(&mut self, note: &Entry) {
        let (game, progress) = (game_of(note), progress_in(note));
        self.remove_saves(&game, progress);
        if let Some(record) = self.record_voided_by(note) {
            self.entries.remove(&record);
        }
        if let Some(totals) = self.entries.get(&totals_name(&game.id))
            && progress.voids(&totals)
        {
            self.entries.stop_waiting(&totals.name);
            self.entries.shrink_to(&Entry::new(totals.name, [0; 4], ""));
        }
    }

    /// The name of the record of a copy that was quit where a `continued` entry says it went on.
    pub(in crate::store) fn record_voided_by(&self, note: &Entry) -> Option<String> {
        let record = self.entries.get(&game_of(note).entry(SCORE))?;
        progress_in(note).voids(&record).then_some(record.name)
    }

    /// Whether this record or count is that of a copy which was quit where another played on.
    pub(in crate::store) fn is_void(&self, entry: &Entry) -> bool {
        let id = entry.name.rsplit('.').next().unwrap_or("");
        (entry.is(SCORE) || entry.is(TOTALS))
            && self.continued_from(id).is_some_and(|it| it.voids(entry))
    }

    /// Whether a copy of the game has ended, or been played on, at this point or beyond it.
    pub(super) fn is_past(&mut self, game: &GameName, at: Progress) -> bool {
        let record_name = game.entry(SCORE);
        let is_covered_by = |record: Entry| {
            let record = Score::from(record.numbers);
            record.steps >= at.steps && record.points >= at.score
        };
        // A game that set no record has left only its count.
        let count = Totals::decode(self.entries.get_or_empty(&totals_name(&game.id)).numbers);
        let as_record = Score {
            points: at.score,
            length: 0,
            date: u32::MAX,
            steps: at.steps,
        };
        self.is_continued_at(&game.id, at)
            || self
                .entries
                .disk
                .read(&record_name)
                .is_some_and(is_covered_by)
            || count.games > 0
                && count.foods >= at.foods
                && (at.score == 0 || self.is_outranked(&record_name, as_record.into()))
    }

    pub(super) fn is_continued_at(&self, id: &str, at: Progress) -> bool {
        self.continued_from(id)
            .is_some_and(|it| it.covers(at.steps, at.score))
    }

    pub(super) fn is_being_removed(&self, id: &str) -> bool {
        self.removals.iter().any(|removal| removal.game.id == id)
    }

    /// A save that another tab has taken further than `progress` stays.
    fn remove_saves(&mut self, game: &GameName, progress: Progress) {
        for kind in [UNFINISHED, JOURNAL] {
            if let Some(pages) = Pages::read(&self.entries, &game.entry(kind))
                && progress.covers(pages.last_save().steps, pages.last_save().score)
            {
                pages.remove(&mut self.entries);
            }
        }
    }

    fn continued_from(&self, id: &str) -> Option<Progress> {
        self.entries
            .get(&continued_name(id))
            .as_ref()
            .map(progress_in)
    }
}

impl Progress {
    /// Whether a record, or an entry of totals, tells of a game that ended here or earlier.
    fn voids(self, entry: &Entry) -> bool {
        let (record, count) = (Score::from(entry.numbers), Totals::decode(entry.numbers));
        match entry.is(SCORE) {
            true => self.covers(record.steps, record.points),
            false => count.games == 1 && count.foods <= self.foods,
        }
    }
}

fn continued_name(id: &str) -> String {
    format!("{CONTINUED}{id}")
}

fn game_of(note: &Entry) -> GameName {
    GameName::new(&note.text, &note.name[CONTINUED.len()..])
}

fn progress_in(note: &Entry) -> Progress {
    let [steps, score, foods, _] = note.numbers;
    Progress {
        steps,
        score,
        foods,
    }
}
