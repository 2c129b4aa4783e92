//! Follows what the database holds. The page tells of each value that it has gained or lost, at
//! the start and whenever another tab has written, and then calls [`Store::finish_loading`].

use super::Store;
use super::changes::{Entry, KEY_PREFIX, id_in};
use super::migrate::OldData;
use super::row::{Body, Id, Row};
use super::table::hash;

#[derive(Default)]
pub struct Loading {
    /// The rows whose values have gone. A later version usually follows.
    lost: Vec<Id>,
    old: OldData,
    /// For each value that cannot be read, the id of the row that says the player was told.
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
            // Two tabs have each stored a version. The one that loses goes.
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
        // The old value is removed, so what could not be read of it is kept by itself.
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
        self.add_up();
        is_told
    }

    /// Takes in rows from a backup or an earlier release. Each is written even if it is no news,
    /// since the database may have lost it.
    pub(super) fn add_all(&mut self, rows: Vec<Row>) {
        for row in rows {
            let id = row.id.clone();
            self.add(row);
            self.changes.repeat(id);
        }
        self.add_up();
    }

    fn note_damage(&mut self, key: &str) {
        let mark = format!("seen-{}", hash(key.as_bytes()));
        self.loading.damaged.push(mark);
    }
}
