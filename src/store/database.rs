//! Keeps the rows in memory in step with the database.
//!
//! The page reports each value that the database has gained or lost, at the start and whenever
//! another tab has written, and then calls [`Store::finish_loading`]. A value that cannot be read
//! is skipped, reported to the player once, and left in the database.
//!
//! The database itself is in `www/database.js`. It is the IndexedDB database `snake`, or
//! `snake/NAME` for `<snake-game storage="NAME">`, with the one object store `rows`. In Node, a
//! worker or a sandboxed frame there is only memory.
//!
//! - The page reads all values while the module downloads.
//! - A write is committed at once. When it is stored, other tabs hear of it on a
//!   `BroadcastChannel`. A write that fails is tried again, and until then the screen says "Not
//!   saved yet".
//! - A tab compares its keys with the database's when it gets the focus or loses its connection,
//!   and forgets the values that have been cleared.
//! - "Erase everything" deletes the database, and every open tab is told.

use super::Store;
use super::changes::{Entry, KEY_PREFIX, id_in};
use super::migrate::OldData;
use super::row::{Body, Id, Row};
use super::table::hash;

#[derive(Default)]
pub struct Loading {
    /// The rows whose values have left the database. Usually a later version is loaded with them.
    lost: Vec<Id>,
    old: OldData,
    /// For each value that cannot be read, the id of the [`Body::Seen`] row that marks it as
    /// reported.
    damaged: Vec<Id>,
}

impl Store {
    pub fn load(&mut self, key: &str, value: &str) {
        if !key.starts_with(KEY_PREFIX) {
            self.changes.next.remove.push(key.into());
            return self.loading.old.add_stored(key, value);
        }
        let Some(row) = Row::parse(value) else {
            return self.note_damage(key);
        };
        let id = row.id.clone();
        if self.is_void(&row) {
            self.changes.erased.push(key.into());
        } else if self.rows.get(&id) != Some(&row) && !self.merge(row) {
            // Two tabs have each stored a version, and this version has lost.
            self.changes.next.remove.push(key.into());
            self.changes.repeat(id);
        }
    }

    pub fn unload(&mut self, key: &str) {
        let row = id_in(key).and_then(|id| self.rows.get(id));
        if let Some(row) = row.filter(|row| Entry::of(row).key == key) {
            let id = row.id.clone();
            if !matches!(self.take_row(&id).map(|it| it.body), Some(Body::Moves(_))) {
                self.loading.lost.push(id);
            }
        }
    }

    /// Returns false if some data is damaged, and the player has not been told yet.
    pub fn finish_loading(&mut self) -> bool {
        let migration = std::mem::take(&mut self.loading.old).into_rows(self);
        self.add_all(migration.rows);
        // A value in an old format is removed, so each unreadable line of it gets a key of its own.
        for line in migration.unreadable {
            let entry = Entry::new("unreadable", line);
            self.note_damage(&entry.key);
            self.changes.next.put.push(entry);
        }
        let damaged = std::mem::take(&mut self.loading.damaged);
        let mut is_told = true;
        for id in damaged {
            if !self.rows.contains_key(&id) {
                self.put_at(id, Body::Seen, 0);
                is_told = false;
            }
        }
        for id in std::mem::take(&mut self.loading.lost) {
            self.has_erased |= self.rows.get(&id).is_none_or(|it| it.body == Body::Erased);
        }
        self.recompute();
        is_told
    }

    /// Merges rows from a backup or an earlier release. Each is written even if memory has it
    /// already, since the database may have lost it.
    pub(super) fn add_all(&mut self, rows: Vec<Row>) {
        for row in rows {
            let id = row.id.clone();
            self.add(row);
            self.changes.repeat(id);
        }
        self.recompute();
    }

    fn note_damage(&mut self, key: &str) {
        let mark = format!("seen-{}", hash(key.as_bytes()));
        self.loading.damaged.push(mark);
    }
}
