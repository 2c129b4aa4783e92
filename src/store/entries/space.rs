//! Writing when room may run out: ghosts and old replays go before any score does.

use super::kind::SCORE;
use super::{Entries, Entry};
use crate::store::Trouble;

/// How much of an entry is stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    Whole,
    /// All but its replay or ghost.
    WithoutSpare,
    Nothing,
}

impl Entries {
    /// Merges `entry` into storage. Its replay or ghost takes only room that is free.
    pub fn write_what_fits(&mut self, entry: &Entry) -> Kept {
        let has_spare = entry.spare_len() > 0;
        if has_spare && self.write(entry).is_ok() {
            return Kept::Whole;
        }
        match (self.write_making_room(&entry.without_spare()), has_spare) {
            (true, true) => Kept::WithoutSpare,
            (true, false) => Kept::Whole,
            (false, _) => Kept::Nothing,
        }
    }

    /// Merges `entry` into storage, if the room is free. The error is how much it would grow by.
    pub fn write(&mut self, entry: &Entry) -> Result<(), usize> {
        let (key, stored) = self.disk.locate(&entry.name);
        let mut merged = entry.clone();
        if let Some(stored) = &stored {
            merged.absorb(stored);
        }
        if stored.as_ref() != Some(&merged) {
            let value = merged.encode();
            if !self.disk.write(&key, &value) {
                return Err(match stored {
                    Some(stored) => value.len().saturating_sub(stored.encode().len()),
                    None => key.len() + value.len(),
                });
            }
        }
        self.update_index(&entry.name, Some(merged));
        Ok(())
    }

    /// Writes `entry` in place of the stored one, which must be no shorter.
    pub fn shrink_to(&mut self, entry: &Entry) {
        let (key, _) = self.disk.locate(&entry.name);
        self.disk.write(&key, &entry.encode());
        self.refresh(&entry.name);
    }

    /// Merges `entry` into storage, and drops as few ghosts and replays as that takes.
    pub fn write_making_room(&mut self, entry: &Entry) -> bool {
        let Err(needed) = self.write(entry) else {
            return true;
        };
        let mut freed = 0;
        for spare in self.spares_that_make_room(needed, &entry.name) {
            self.shrink_to(&spare.without_spare());
            freed += spare.spare_len();
            let is_written = self.write(entry).is_ok();
            self.is_overfull = !is_written && !self.disk.has_room(freed);
            if self.is_overfull {
                // No number of replays may help. This one goes back as soon as it can.
                self.stop_waiting(&spare.name);
                self.wait(spare, Kept::WithoutSpare);
                break;
            }
            if spare.is(SCORE) {
                self.replays_dropped += 1;
                self.troubles.report(Trouble::ReplaysDropped);
            }
            if is_written {
                return true;
            }
        }
        false
    }

    /// The entries to drop from, in turn, to find `needed` characters. None if all are too few.
    fn spares_that_make_room(&mut self, needed: usize, except: &str) -> Vec<Entry> {
        self.is_overfull = self.is_overfull && !self.disk.has_room(0);
        if self.is_overfull || !self.would_fit(needed, self.index.spare_len) {
            return Vec::new();
        }
        // Another tab may have dropped some of those that the index knows.
        let (mut spares, mut found) = (Vec::new(), 0);
        for name in self.index.spares.names().filter(|&name| name != except) {
            if let Some(spare) = self.disk.read(name).filter(|it| it.spare_len() > 0) {
                found += spare.spare_len();
                spares.push(spare);
            }
            if found >= needed {
                break;
            }
        }
        if !self.would_fit(needed, found) {
            spares.clear();
        }
        spares
    }

    fn would_fit(&mut self, needed: usize, freed: usize) -> bool {
        freed >= needed || freed > 0 && self.disk.has_room(needed - freed)
    }
}
