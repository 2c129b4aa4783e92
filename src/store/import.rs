//! Merges a backup into storage, in pieces so small that the page can stay responsive between them.

use super::backup::{BackupError, Reader};
use super::entry::{Entry, SCORE, UNFINISHED};
use super::space::SpareReplays;
use super::{Store, Trouble};

#[derive(Clone, Copy, Default)]
enum Stage {
    /// Nothing changes until the whole file is known to be sound.
    #[default]
    Reading,
    /// Everything but the scores' replays.
    Merging,
    Pruning,
    /// They take only the room that is left, or a second import would swap them round.
    AddingReplays,
}

/// How much of a backup is now stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Imported {
    Whole,
    /// Every score is stored, but some replays had no room.
    WithoutSomeReplays,
    /// Storage is full or blocked. What it refused lasts only until the page closes.
    Partly,
}

/// A backup on its way in.
#[derive(Default)]
pub struct Import {
    reader: Reader,
    stage: Stage,
    /// The pieces of this stage that are done.
    done: usize,
    spare: SpareReplays,
    score_keys: Vec<String>,
    table: Vec<Entry>,
    was_refused: bool,
    lost_replays: bool,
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
        let nth = self.done;
        self.done += 1;
        match (self.stage, self.reader.entries.get_mut(nth)) {
            (Stage::Reading, _) => {
                if self.reader.read_line()? {
                    // Unfinished games are written last. They go in first, so that the file's own
                    // account of an ended copy does not keep one out that was played further.
                    self.reader.entries.reverse();
                    self.begin(Stage::Merging);
                }
            }
            (Stage::Merging, Some(entry)) => {
                if entry.is(SCORE) {
                    self.was_refused |= !store.put_dropping(entry.without_text(), &mut self.spare);
                } else if !(entry.is(UNFINISHED) && store.has_ended(entry)) {
                    self.was_refused |= !store.put_dropping(entry.clone(), &mut self.spare);
                }
            }
            (Stage::Merging, None) => {
                self.score_keys = store.keys(SCORE);
                self.begin(Stage::Pruning);
            }
            (Stage::Pruning, _) => match self.score_keys.get(nth) {
                Some(key) => store.prune(key, &mut self.table),
                None => self.begin(Stage::AddingReplays),
            },
            (Stage::AddingReplays, Some(entry)) => {
                if entry.is(SCORE)
                    && store.locate(&entry.name).1.is_some()
                    && store.merge(entry) == Err(Trouble::Full)
                {
                    store.report(Trouble::ReplaysDropped);
                    self.lost_replays = true;
                }
            }
            (Stage::AddingReplays, None) => {
                store.read_settings();
                return Ok(Some(match (self.was_refused, self.lost_replays) {
                    (true, _) => Imported::Partly,
                    (false, true) => Imported::WithoutSomeReplays,
                    (false, false) => Imported::Whole,
                }));
            }
        }
        Ok(None)
    }

    fn begin(&mut self, stage: Stage) {
        (self.stage, self.done) = (stage, 0);
    }
}
