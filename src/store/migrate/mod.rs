//! Every reader of older data. `tests/fixtures/` has samples of each version.
//!
//! Versions 1 and 2 stored *entries* in `localStorage`, and version 3 joined its rows into larger
//! values. Entries are first turned into rows of version 3, and those into the present rows. An old
//! value is removed once its new rows are stored.
//!
//! The same data always gives the same ids, so an old backup can be opened at any time, and nothing
//! counts twice.

mod documents;
mod entries;
mod games;
mod old_row;

pub use games::old_level_id;

use super::Store;
use super::row::Row;
use entries::Entry;
use old_row::OldRow;

/// Old data that belongs together: all that a browser stored, or one backup.
#[derive(Default)]
pub struct OldData {
    entries: Vec<Entry>,
    rows: Vec<OldRow>,
    unreadable: Vec<String>,
}

#[derive(Default)]
pub struct Migration {
    pub rows: Vec<Row>,
    pub unreadable: Vec<String>,
}

impl OldData {
    pub const LAST_VERSION_OF_ENTRIES: u32 = 2;

    /// Whether a line of a backup begins as an entry does.
    pub fn is_entry(line: &str) -> bool {
        line.strip_prefix("snake.").is_some_and(entries::is_key)
    }

    /// Takes a line of a backup of version 1 or 2. `None` if the line is damaged.
    pub fn add_entry(&mut self, line: &str) -> Option<()> {
        self.entries
            .push(Entry::parse(line.strip_prefix("snake.")?)?);
        Some(())
    }

    pub fn add_row(&mut self, line: &str) {
        match OldRow::parse(line) {
            Some(row) => self.rows.push(row),
            None => self.unreadable.push(line.into()),
        }
    }

    /// Takes an entry of `localStorage`, whose key comes without its namespace, or a database value
    /// of version 3, which has a row on each line.
    pub fn add_stored(&mut self, key: &str, value: &str) {
        if !entries::is_key(key) {
            return value.split('\n').for_each(|line| self.add_row(line));
        }
        let line = format!("{key}={value}");
        match Entry::parse(&line) {
            Some(entry) => self.entries.push(entry),
            None => self.unreadable.push(line),
        }
    }

    /// `store` has the rows that these will be merged with.
    pub fn into_rows(mut self, store: &Store) -> Migration {
        let mut rows = Vec::new();
        if !self.entries.is_empty() {
            let converted =
                entries::to_rows(&self.entries, &self.rows, store, &mut self.unreadable);
            self.rows.extend(converted);
        }
        if !self.rows.is_empty() {
            rows = documents::to_rows(&self.rows);
            games::add_rows(self.rows, store, &mut rows);
        }
        Migration {
            rows,
            unreadable: self.unreadable,
        }
    }
}
