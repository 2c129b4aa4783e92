//! The entries as this tab sees them: those that are stored, merged with those that wait for room.

mod disk;
mod entry;
mod index;
pub mod kind;
mod space;
mod survey;
mod waiting;

pub use entry::{BEFORE_GHOST, Entry, Numbers};
pub use index::{Queue, Run};
pub use space::Kept;

use super::Storage;
use super::trouble::{Trouble, Troubles};
use disk::Disk;
use index::Index;
use waiting::Waiting;

pub struct Entries {
    pub disk: Disk,
    pub index: Index,
    pub troubles: Troubles,
    /// How many replays this visit has dropped for room.
    pub replays_dropped: u32,
    /// What storage has refused, scores first.
    waiting: Vec<Waiting>,
    /// Whether storage holds more than it may, so that dropping a replay made no room.
    is_overfull: bool,
}

impl Entries {
    pub fn open(storage: Box<dyn Storage>, namespace: &str) -> Self {
        let mut entries = Self {
            disk: Disk::new(storage, namespace),
            index: Index::default(),
            troubles: Troubles::default(),
            replays_dropped: 0,
            waiting: Vec::new(),
            is_overfull: false,
        };
        if entries.disk.is_blocked() {
            entries.troubles.report(Trouble::Blocked);
        }
        entries.survey();
        entries
    }

    pub fn notice_change(&mut self, key: Option<&str>) {
        let Some(key) = key else { return self.survey() };
        if let Some(name) = self.disk.own_key(key).and_then(Entry::name_in) {
            self.refresh(name);
        }
    }

    pub fn take_trouble(&mut self) -> Option<Trouble> {
        let is_all_stored = self.waiting.iter().all(Waiting::lacks_only_replay);
        (self.troubles).take(|trouble| trouble != Trouble::ReplaysDropped || is_all_stored)
    }

    /// The entry as it is at this moment, whatever the index says.
    pub fn get(&self, name: &str) -> Option<Entry> {
        self.with_waiting(name, self.disk.read(name))
    }

    /// As [`Entries::get`], or an empty entry of that name.
    pub fn get_or_empty(&self, name: &str) -> Entry {
        let empty = || Entry::new(name.into(), [0; 4], "");
        self.get(name).unwrap_or_else(empty)
    }

    /// Brings the index up to date for one name, and returns what is really stored under it.
    pub fn refresh(&mut self, name: &str) -> Option<Entry> {
        let stored = self.disk.read(name);
        self.update_index(name, stored.clone());
        stored
    }

    /// Writes a value of which the later change wins, in the first number's place the time.
    pub fn put_latest(&mut self, name: &str, [a, b, c]: [u32; 3], text: &str, now_s: u32) {
        let [changed_s, ..] = self.get_or_empty(name).numbers;
        // A change must win within the same second too, and after the clock was set back.
        let time = now_s.max(changed_s.saturating_add(1));
        self.put(Entry::new(name.into(), [time, a, b, c], text));
    }

    pub fn remove(&mut self, name: &str) {
        self.disk.remove(name);
        self.stop_waiting(name);
        self.update_index(name, None);
    }

    fn update_index(&mut self, name: &str, stored: Option<Entry>) {
        let spare_len = stored.as_ref().map_or(0, Entry::spare_len);
        let entry = self.with_waiting(name, stored);
        self.index.update(name, entry.as_ref(), spare_len);
    }
}
