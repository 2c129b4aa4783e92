//! The changes that have yet to be written to the database.
//!
//! Each value in the database is one row, under the key `v4.ID.CHECKSUM`, so each version of a row
//! has a key of its own. A write puts the new version and removes the old one in one transaction.
//! It needs no read, and no tab can overwrite another's work. If two tabs each store a version, the
//! version that loses is removed when a tab has loaded both.

use super::row::{Id, Row};
use crate::codec::checksum;
use serde::Serialize;
use std::collections::{BTreeMap, HashSet};
use std::mem::take;

/// Tells this format's keys from those of earlier releases.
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
    /// Rows that the database may have already. They are put again, so that `next` never removes
    /// the only stored version of a row.
    repeated: Vec<Id>,
    pub next: Write,
    /// The keys of what was erased. They get a transaction with no puts, which succeeds even when
    /// the database is full.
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
        // The database never got the old version, so there is no key to remove.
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
