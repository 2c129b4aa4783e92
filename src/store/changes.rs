//! What the database has yet to be told.
//!
//! Each version of a row has a key of its own. So no tab can overwrite another's work, and a write
//! needs no read: it puts the new version, and removes the one that it replaces.

use super::row::{Id, Row};
use crate::codec::checksum;
use serde::Serialize;
use std::collections::{BTreeMap, HashSet};
use std::mem::take;

/// It tells this format's keys from those of earlier releases.
pub const KEY_PREFIX: &str = "v4.";

/// One transaction.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Write {
    pub put: Vec<Entry>,
    pub remove: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry {
    pub key: String,
    pub value: String,
}

impl Entry {
    pub fn new(id: &str, value: String) -> Self {
        let key = format!("{KEY_PREFIX}{id}.{}", checksum(value.as_bytes()));
        Self { key, value }
    }

    pub fn of(row: &Row) -> Self {
        Self::new(&row.id, row.line())
    }
}

/// The id of the row that is stored under `key`.
pub fn id_in(key: &str) -> Option<&str> {
    Some(key.strip_prefix(KEY_PREFIX)?.rsplit_once('.')?.0)
}

#[derive(Default)]
pub struct Changes {
    /// The rows whose present version the database has never been given.
    new: HashSet<Id>,
    /// Rows that it may have already, but must have before `next` removes anything.
    repeated: Vec<Id>,
    pub next: Write,
    /// These keys are removed by themselves, which works even when the database is full.
    pub erased: Vec<String>,
}

impl Changes {
    pub fn note_new(&mut self, id: Id) {
        self.new.insert(id);
    }

    pub fn repeat(&mut self, id: Id) {
        if !self.new.contains(&id) {
            self.repeated.push(id);
        }
    }

    pub fn note_replaced(&mut self, old: &Row, is_erased: bool) {
        if self.new.contains(&old.id) {
            return;
        }
        let key = Entry::of(old).key;
        if is_erased {
            self.erased.push(key);
        } else {
            self.next.remove.push(key);
            self.repeated.push(old.id.clone());
        }
    }

    pub fn take_write(&mut self, rows: &BTreeMap<Id, Row>) -> Option<Write> {
        let mut write = Write::default();
        if self.erased.is_empty() {
            write = take(&mut self.next);
            for id in take(&mut self.repeated) {
                self.new.insert(id);
            }
            let present = take(&mut self.new)
                .into_iter()
                .filter_map(|id| rows.get(&id));
            write.put.extend(present.map(Entry::of));
        } else {
            write.remove = take(&mut self.erased);
        }
        (write != Write::default()).then_some(write)
    }
}
