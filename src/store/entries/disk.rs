//! The entries that are really stored, in one namespace.

use super::entry::{ASIDE, Entry};
use crate::store::Storage;

/// The key that [`Disk::has_room`] writes and removes.
const PROBE: &str = "snake-room";

pub struct Disk {
    storage: Box<dyn Storage>,
    /// `snake`, or `snake/blog/` in a namespace. An entry's key goes on with a full stop.
    stem: String,
}

impl Disk {
    pub fn new(mut storage: Box<dyn Storage>, namespace: &str) -> Self {
        // It is left behind if a page dies during a probe.
        if storage.get(PROBE).is_some() {
            storage.remove(PROBE);
        }
        let stem = match namespace {
            "" => "snake".into(),
            _ => format!(
                "snake/{}/",
                namespace.replace('%', "%25").replace('/', "%2F")
            ),
        };
        Self { storage, stem }
    }

    pub fn is_blocked(&self) -> bool {
        self.storage.is_blocked()
    }

    /// A key of storage without its stem, if it is in this namespace.
    pub fn own_key<'a>(&self, key: &'a str) -> Option<&'a str> {
        key.strip_prefix(&self.stem)?.strip_prefix('.')
    }

    /// Calls `visit` with every key of this namespace, without its stem, and the value there.
    pub fn scan(&self, visit: &mut dyn FnMut(&str, &str)) {
        let prefix = format!("{}.", self.stem);
        for key in self.storage.keys(&prefix) {
            if let Some(value) = self.storage.get(&key) {
                visit(&key[prefix.len()..], &value);
            }
        }
    }

    /// The key to use for `name`, and the entry there. It never leads to an unreadable value.
    pub fn locate(&self, name: &str) -> (String, Option<Entry>) {
        let own_key = Entry::key_for(name);
        let mut key = format!("{}.{own_key}", self.stem);
        while let Some(value) = self.storage.get(&key) {
            if let Some(entry) = Entry::decode(&own_key, &value) {
                return (key, Some(entry));
            }
            key.push(ASIDE);
        }
        (key, None)
    }

    pub fn read(&self, name: &str) -> Option<Entry> {
        self.locate(name).1
    }

    /// False if there is no room.
    pub fn write(&mut self, key: &str, value: &str) -> bool {
        self.storage.set(key, value).is_ok()
    }

    pub fn remove(&mut self, name: &str) {
        if let (key, Some(_)) = self.locate(name) {
            self.storage.remove(&key);
        }
    }

    /// Whether so many more characters would fit. A browser tells that only by refusing them.
    pub fn has_room(&mut self, characters: usize) -> bool {
        let fits = self.write(PROBE, &" ".repeat(characters.saturating_sub(PROBE.len())));
        if fits {
            self.storage.remove(PROBE);
        }
        fits
    }

    /// A number that belongs to this browser alone, since no backup of any version carries it.
    /// If there is none yet, it becomes `random`.
    pub fn browser_number(&mut self, random: u64) -> Option<u64> {
        let key = format!("{}-browser", self.stem);
        match self.storage.get(&key) {
            Some(number) => number.parse().ok(),
            None => self.write(&key, &random.to_string()).then_some(random),
        }
    }
}
