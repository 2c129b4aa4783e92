//! Merges a backup into storage, in pieces so small that the page can stay responsive between them.

use super::backup::{BackupError, Reader};
use super::entries::Entry;
use super::entries::kind::{CONTINUED, SCORE, UNFINISHED, table_in};
use super::{Store, Trouble};

/// How much of a backup is now stored. Nothing that was stored before is lost, replays apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Imported {
    #[default]
    Whole,
    /// Every score is stored, but some replays had no room.
    WithoutSomeReplays,
    /// Storage is full or blocked, and did not take it all.
    Partly,
}

/// Each stage goes through the whole file. What matters most is given room first.
#[derive(Clone, Copy, Default)]
enum Stage {
    /// Nothing changes until the whole file is known to be sound.
    #[default]
    Reading,
    /// Finds the records that will be void, so that no score is pushed out by one of them.
    Foreseeing,
    Scores,
    Others,
    /// These remove games, so they wait until the games that replace them are stored.
    Continuations,
    /// They take only the room that is left, or a second import would swap them round.
    Replays,
}

/// A backup on its way in.
#[derive(Default)]
pub struct Import {
    reader: Reader,
    stage: Stage,
    /// The entries of this stage that are done.
    done: usize,
    outcome: Imported,
}

impl Import {
    pub fn new(file: String) -> Self {
        Self {
            reader: Reader::new(file),
            ..Self::default()
        }
    }

    /// Deals with one line or entry. `None` while there are more.
    pub fn advance(&mut self, store: &mut Store) -> Result<Option<Imported>, BackupError> {
        let is_stage_done = match (self.stage, self.reader.entries.get(self.done)) {
            (Stage::Reading, _) => self.reader.read_line()?,
            (_, None) => true,
            (stage, Some(entry)) => {
                let is_all_stored = self.outcome != Imported::Partly;
                self.outcome = self.outcome.max(store.take_in(entry, stage, is_all_stored));
                self.done += 1;
                false
            }
        };
        if is_stage_done {
            self.done = 0;
            self.stage = match self.stage {
                Stage::Reading => Stage::Foreseeing,
                Stage::Foreseeing => Stage::Scores,
                Stage::Scores => Stage::Others,
                Stage::Others => Stage::Continuations,
                Stage::Continuations => Stage::Replays,
                Stage::Replays => return Ok(Some(store.end_import(self.outcome))),
            };
        }
        Ok(None)
    }
}

impl Store {
    fn take_in(&mut self, entry: &Entry, stage: Stage, is_all_stored: bool) -> Imported {
        let (troubles, dropped) = (self.entries.troubles, self.entries.replays_dropped);
        let is_stored = match stage {
            Stage::Foreseeing if entry.is(CONTINUED) => {
                self.doomed_records.extend(self.record_voided_by(entry));
                true
            }
            Stage::Scores if entry.is(SCORE) => self.take_in_score(entry),
            Stage::Others if entry.is(UNFINISHED) => {
                let game = self.incoming_game(entry.without_spare());
                game.is_none_or(|game| self.entries.write_making_room(&game))
            }
            Stage::Others if !entry.is(SCORE) && !entry.is(CONTINUED) => {
                self.is_void(entry) || self.entries.write_making_room(entry)
            }
            Stage::Continuations if entry.is(CONTINUED) && is_all_stored => {
                self.clear_continued(entry);
                self.entries.write_making_room(entry)
            }
            Stage::Replays if entry.spare_len() > 0 && !self.take_in_spare(entry) => {
                return Imported::WithoutSomeReplays;
            }
            _ => true,
        };
        // An import tells how it went once, at its end.
        self.entries.troubles = troubles;
        match (is_stored, self.entries.replays_dropped > dropped) {
            (false, _) => Imported::Partly,
            (true, true) => Imported::WithoutSomeReplays,
            (true, false) => Imported::Whole,
        }
    }

    fn take_in_score(&mut self, score: &Entry) -> bool {
        if self.is_outranked(&score.name, score.numbers) || self.is_void(score) {
            return true;
        }
        let is_stored = self.entries.write_making_room(&score.without_spare());
        self.prune(table_in(&score.name));
        is_stored
    }

    /// Adds a replay or a ghost to its entry, if that was taken in. False if there is no room.
    fn take_in_spare(&mut self, entry: &Entry) -> bool {
        let stored = self.entries.disk.read(&entry.name);
        stored.is_none_or(|it| it.numbers != entry.numbers) || self.entries.write(entry).is_ok()
    }

    fn end_import(&mut self, outcome: Imported) -> Imported {
        self.doomed_records.clear();
        self.read_settings();
        if outcome == Imported::WithoutSomeReplays {
            self.entries.troubles.report(Trouble::ReplaysDropped);
        }
        match self.entries.disk.is_blocked() {
            true => Imported::Partly,
            false => outcome,
        }
    }
}
