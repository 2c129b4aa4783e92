//! Writing when space may run out: old replays go before any score does.

use super::entry::{Entry, SCORE};
use super::{Store, Trouble};

/// The dates and names of the scores that have a replay, oldest last. They are listed only when
/// space runs out, and once for a whole import.
#[derive(Default)]
pub struct SpareReplays(Option<Vec<(u32, String)>>);

impl SpareReplays {
    fn take_oldest(&mut self, store: &Store, except: &str) -> Option<Entry> {
        let scores = self.0.get_or_insert_with(|| {
            let mut scores: Vec<(u32, String)> = Vec::new();
            for score in store.list(SCORE) {
                if !score.text.is_empty() && score.name != except {
                    let date = score.numbers[2];
                    let place = scores.partition_point(|later| later.0 >= date);
                    scores.insert(place, (date, score.name));
                }
            }
            scores
        });
        store.locate(&scores.pop()?.1).1
    }
}

impl Store {
    /// Merges `entry` into storage.
    pub(super) fn put(&mut self, entry: Entry) {
        self.put_dropping(entry, &mut SpareReplays::default());
    }

    /// True if the entry is stored.
    pub(super) fn put_dropping(&mut self, mut entry: Entry, spare: &mut SpareReplays) -> bool {
        let mut result = self.merge(&mut entry);
        let mut dropped = Vec::new();
        while result == Err(Trouble::Full)
            && let Some(score) = spare.take_oldest(self, &entry.name)
        {
            // Whatever the storage says here, the write after it says again.
            let _ = self.replace(&score.without_text());
            dropped.push(score);
            result = self.replace(&entry);
        }
        match result {
            Ok(()) if dropped.is_empty() => {}
            Ok(()) => self.report(Trouble::ReplaysDropped),
            Err(trouble) => {
                self.report(trouble);
                // They made too little room, so they may as well stay.
                for score in &dropped {
                    let _ = self.replace(score);
                }
            }
        }
        result.is_ok()
    }
}
