//! What storage has refused waits in memory, and is written at the next chance.

use super::kind::{SCORE, journal_of};
use super::{Entries, Entry, Kept};
use crate::store::Trouble;

/// Trying a longer text at every food would slow the game down.
const LONGEST_QUICK_TEXT: usize = 4096;

pub struct Waiting {
    entry: Entry,
    kept: Kept,
}

impl Waiting {
    pub fn lacks_only_replay(&self) -> bool {
        self.kept == Kept::WithoutSpare
    }
}

impl Entries {
    /// Merges `entry` into storage, now or when there is room. True if that was now, though
    /// perhaps without its replay or ghost.
    pub fn put(&mut self, mut entry: Entry) -> bool {
        if let Some(earlier) = self.stop_waiting(&entry.name) {
            entry.absorb(&earlier);
        }
        let kept = self.write_what_fits(&entry);
        match kept {
            Kept::Whole => {}
            _ if entry.is(SCORE) => self.wait(entry, kept),
            // A ghost is not worth waiting for.
            Kept::WithoutSpare => {}
            Kept::Nothing => self.wait(entry.without_spare(), kept),
        }
        kept != Kept::Nothing
    }

    /// Gives a new record's replay, if that waits, the room of older replays.
    pub fn insist_on_replay(&mut self, name: &str) {
        if self
            .find_waiting(name)
            .is_some_and(Waiting::lacks_only_replay)
            && let Some(record) = self.stop_waiting(name)
            && !self.write_making_room(&record)
        {
            self.troubles.report(Trouble::ReplaysDropped);
            self.wait(record, Kept::WithoutSpare);
        }
    }

    /// Whether more than a replay is yet to be stored under this name.
    pub fn is_waiting(&self, name: &str) -> bool {
        self.find_waiting(name)
            .is_some_and(|it| !it.lacks_only_replay())
    }

    pub fn retry_all(&mut self) {
        for name in self.waiting_names(usize::MAX) {
            self.retry(&name);
        }
    }

    /// As much of [`Entries::retry_all`] as fits between two steps of a game.
    pub fn retry_quickly(&mut self) {
        for name in self.waiting_names(LONGEST_QUICK_TEXT) {
            if !self.retry(&name) {
                break;
            }
        }
    }

    /// Forgets what waits under this name, and returns it.
    pub fn stop_waiting(&mut self, name: &str) -> Option<Entry> {
        let at = self.waiting.iter().position(|it| it.entry.name == name)?;
        Some(self.waiting.remove(at).entry)
    }

    /// Forgets what waits under this name, and the pages of a journal of this name.
    pub fn give_up(&mut self, name: &str) {
        for waiting in self.waiting_names(usize::MAX) {
            if journal_of(&waiting).unwrap_or(&waiting) == name {
                self.stop_waiting(&waiting);
                self.refresh(&waiting);
            }
        }
    }

    pub(super) fn wait(&mut self, entry: Entry, kept: Kept) {
        if kept == Kept::Nothing {
            self.troubles.report(Trouble::Full);
        }
        let name = entry.name.clone();
        let place = if entry.is(SCORE) {
            0
        } else {
            self.waiting.len()
        };
        self.waiting.insert(place, Waiting { entry, kept });
        self.refresh(&name);
    }

    pub(super) fn with_waiting(&self, name: &str, stored: Option<Entry>) -> Option<Entry> {
        let Some(waiting) = self.find_waiting(name) else {
            return stored;
        };
        let mut entry = waiting.entry.clone();
        if let Some(stored) = &stored {
            entry.absorb(stored);
        }
        Some(entry)
    }

    pub(super) fn index_waiting(&mut self) {
        for name in self.waiting_names(usize::MAX) {
            self.refresh(&name);
        }
    }

    fn retry(&mut self, name: &str) -> bool {
        // Another tab may have taken the game over. A page is of no use without its journal.
        let is_orphan = journal_of(name).is_some_and(|it| self.disk.read(it).is_none());
        is_orphan || self.stop_waiting(name).is_none_or(|entry| self.put(entry))
    }

    fn find_waiting(&self, name: &str) -> Option<&Waiting> {
        self.waiting.iter().find(|it| it.entry.name == name)
    }

    fn waiting_names(&self, longest_text: usize) -> Vec<String> {
        let entries = self.waiting.iter().map(|it| &it.entry);
        let short = entries.filter(|entry| entry.text.len() <= longest_text);
        short.map(|entry| entry.name.clone()).collect()
    }
}
