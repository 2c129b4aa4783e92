//! What the game keeps between visits: games, levels, packs, settings and friends' games. See `docs/storage.md`.
//!
//! Everything is a [`Row`], and all rows are in memory, so every question is answered at once. The
//! page loads them, stores each [`Write`], and passes it on to other tabs.
//!
//! No row is ever deleted, and of two versions of one row the same one wins everywhere. So rows
//! may arrive in any order and any number of times, from the database, a tab or a backup.

mod backup;
mod fields;
mod friends;
mod game;
mod legacy;
mod levels;
mod pack_row;
mod packs;
mod records;
mod revision;
mod row;
mod saves;
mod settings;
mod summary;
mod table;

pub use backup::{BackupError, Imported, MAX_BACKUP_BYTES, is_backup};
pub use friends::Standing;
pub use game::Finish;
pub use levels::StoredLevel;
pub use packs::StoredPack;
pub use records::{Day, Record, Records};
pub use revision::Origin;
pub use saves::SaveSlot;
pub use settings::{Control, OwnKey, PadMode, Setting, Settings, Theme};
pub use table::Table;

use crate::codec::checksum;
use crate::rules::{Lineup, Skill};
use row::{Body, Id, Row};
use serde::Serialize;
use std::collections::BTreeMap;

/// Rows for the database to keep under `key`, in place of what it has there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Write {
    pub key: String,
    /// One on each line.
    pub rows: String,
}

pub struct Store {
    rows: BTreeMap<Id, Row>,
    /// These two are worked out from the rows.
    settings: Settings,
    records: Records,
    /// The rows that have changed since the last [`Write`].
    dirty: Vec<Id>,
    /// A random number in each id and key that this store makes, so that no other tab writes them.
    writer: u64,
    ids_made: u32,
    /// The latest time of any row. A change gets a later one, even if the clock was set back.
    latest_ms: u64,
}

impl Store {
    pub fn new(random: u64) -> Self {
        Self {
            rows: BTreeMap::new(),
            settings: Settings::default(),
            records: Records::default(),
            dirty: Vec::new(),
            writer: random,
            ids_made: 0,
            latest_ms: 0,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// The seats of the next match. Whoever has chosen none meets `beginner`, unless they know
    /// `normal` from the releases in which everybody began there.
    pub fn next_lineup(&self) -> Lineup {
        let mut lineup = self.settings.versus;
        let has_chosen = self.rows.contains_key(&Setting::Versus(lineup).id());
        if !has_chosen && self.records.match_results(lineup.skill) == Default::default() {
            lineup.skill = Skill::Beginner;
        }
        lineup
    }

    pub fn set(&mut self, setting: Setting, now_ms: u64) {
        self.put(setting.id(), Body::Setting(setting), now_ms);
    }

    /// Takes in rows from the database or from another tab. It skips damaged ones, and returns
    /// false if the player has not been told of those yet.
    pub fn load(&mut self, rows: &str) -> bool {
        let mut damaged = String::new();
        for line in rows.lines() {
            match Row::parse(line) {
                Some(row) => _ = self.merge(row),
                None => damaged += line,
            }
        }
        self.records.refresh(&self.rows);
        damaged.is_empty() || !self.is_first_sight(&damaged)
    }

    /// Takes over what releases before 2.0 left in `localStorage`, given as `key=value` lines.
    /// Returns false if some of it is damaged, and the player has not been told yet.
    pub fn migrate(&mut self, entries: &str, namespace: &str) -> bool {
        let lines = legacy::lines_in(entries, namespace);
        if lines.is_empty() || !self.is_first_sight(&lines.join("\n")) {
            return true;
        }
        let entries = Vec::from_iter(lines.iter().filter_map(|line| legacy::Entry::parse(line)));
        let migration = legacy::to_rows(&entries, &self.rows);
        self.add(migration.rows);
        entries.len() == lines.len() && migration.is_whole
    }

    /// What the database lacks, if anything.
    pub fn take_write(&mut self) -> Option<Write> {
        let ids = Some(std::mem::take(&mut self.dirty)).filter(|ids| !ids.is_empty())?;
        Some(Write {
            // Only newer versions of the very same rows come under the same key again.
            key: format!(
                "{:x}/{:x}",
                self.writer,
                table::hash(ids.join(" ").as_bytes())
            ),
            rows: Vec::from_iter(ids.iter().map(|id| self.rows[id].line())).join("\n"),
        })
    }

    /// An id that no row has, nor will be given elsewhere.
    pub fn new_id(&mut self) -> Id {
        self.ids_made += 1;
        format!("{:x}-{}", self.writer, self.ids_made)
    }

    /// Makes a change of the player's.
    fn put(&mut self, id: Id, body: Body, now_ms: u64) {
        let time_ms = now_ms.max(self.latest_ms.saturating_add(1));
        self.add(vec![Row { id, time_ms, body }]);
    }

    /// Takes in rows, and has those that are news stored.
    fn add(&mut self, rows: Vec<Row>) {
        for row in rows {
            let id = row.id.clone();
            if self.merge(row) && self.dirty.last() != Some(&id) {
                self.dirty.push(id);
            }
        }
        self.records.refresh(&self.rows);
    }

    /// True if the row is new, or wins over the version that is here.
    fn merge(&mut self, row: Row) -> bool {
        let old = self.rows.get(&row.id);
        if old.is_some_and(|old| !row.wins_over(old)) {
            return false;
        }
        self.latest_ms = self.latest_ms.max(row.time_ms);
        if let Body::Setting(setting) = &row.body {
            self.settings.apply(setting.clone());
        }
        self.records.note(&row, old, &self.rows);
        self.rows.insert(row.id.clone(), row);
        true
    }

    /// Leaves a mark that `text` has been dealt with. False if that mark was there already.
    fn is_first_sight(&mut self, text: &str) -> bool {
        // A browser lists its keys in no fixed order, so the order of the lines must not matter.
        let sums = text
            .lines()
            .map(|line| u64::from(checksum(line.as_bytes())));
        let id = format!("seen-{:x}", sums.sum::<u64>());
        let is_first = !self.rows.contains_key(&id);
        if is_first {
            self.put(id, Body::Seen, 0);
        }
        is_first
    }
}
