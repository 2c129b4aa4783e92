//! What the game keeps between visits: games, levels, packs, settings and friends' games. See `docs/storage.md`.
//!
//! Everything is a [`Row`], and all rows are in memory, so every question is answered at once.
//! Of two versions of one row the same one wins everywhere, so rows may arrive in any order and
//! any number of times, from the database, a tab or a backup.

mod backup;
mod changes;
mod contest;
mod database;
mod documents;
mod erasing;
mod fields;
mod friends;
mod game;
mod history;
mod levels;
mod migrate;
mod packs;
mod receiving;
mod recent;
mod records;
mod revision;
mod row;
mod saves;
mod settings;
mod summary;
mod table;

pub use backup::{BackupError, Imported, MAX_BACKUP_BYTES, is_backup};
pub use changes::Write;
pub use erasing::Erasure;
pub use friends::{Friend, Standing};
pub use game::{Finish, Owner};
pub use levels::StoredLevel;
pub use packs::StoredPack;
pub use receiving::Arrival;
pub use recent::RecentGame;
pub use records::{DayResult, Record, Records};
pub use revision::Origin;
pub use saves::{SaveSlot, SavedGame, Unfinished};
pub use settings::{Control, OwnKey, PadMode, Setting, Settings, Theme};
pub use table::Table;

use crate::rules::{Lineup, Skill};
use changes::Changes;
use row::{Body, Id, Row};
use std::collections::BTreeMap;

pub struct Store {
    /// An id such as `level-7/3` names a part of the thing before its slash.
    rows: BTreeMap<Id, Row>,
    /// These two are worked out from the rows.
    settings: Settings,
    records: Records,
    changes: Changes,
    loading: database::Loading,
    /// Whether something has been erased since the app last asked.
    has_erased: bool,
    /// A random number in each id that this store makes, so that no other tab makes the same.
    writer: u64,
    ids_made: u32,
    last_change_ms: u64,
}

impl Store {
    pub fn new(random: u64) -> Self {
        Self {
            rows: BTreeMap::new(),
            settings: Settings::default(),
            records: Records::default(),
            changes: Changes::default(),
            loading: database::Loading::default(),
            has_erased: false,
            writer: random,
            ids_made: 0,
            last_change_ms: 0,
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
        // Giving no nickname must not outrank one that a backup brings later.
        let is_no_choice =
            self.settings.nickname.is_none() && setting == Setting::Nickname(String::new());
        self.put(
            setting.id(),
            Body::Setting(setting),
            if is_no_choice { 0 } else { now_ms },
        );
    }

    /// What the database is to do next, if anything.
    pub fn take_write(&mut self) -> Option<Write> {
        self.changes.take_write(&self.rows)
    }

    /// True, once, after anything was erased, here or elsewhere.
    pub fn take_erasure(&mut self) -> bool {
        std::mem::take(&mut self.has_erased)
    }

    /// An id that no row has, nor will be given elsewhere.
    fn new_id(&mut self) -> Id {
        self.ids_made += 1;
        format!("{:x}-{}", self.writer, self.ids_made)
    }

    fn rows_from(&self, prefix: String) -> impl Iterator<Item = &Row> {
        let rows = self.rows.range(prefix.clone()..).map(|(_, row)| row);
        rows.take_while(move |row| row.id.starts_with(&prefix))
    }

    fn parts_of(&self, id: &str) -> impl Iterator<Item = &Row> + use<'_> {
        self.rows_from(format!("{id}/"))
    }

    /// Makes a change of the player's. It wins over the row's last version, whatever the clock says.
    fn put(&mut self, id: Id, body: Body, now_ms: u64) {
        let time_ms = self.time_of_change(now_ms);
        self.put_at(id, body, time_ms);
    }

    /// Changes that are made at once get times in their order. A clock that has gone back by more
    /// than a second is believed, so that one wrong time reaches no other row.
    fn time_of_change(&mut self, now_ms: u64) -> u64 {
        self.last_change_ms = match self.last_change_ms.checked_sub(now_ms) {
            Some(..1000) => self.last_change_ms + 1,
            _ => now_ms,
        };
        self.last_change_ms
    }

    /// With a time of 0, the row keeps its place among the others.
    fn put_at(&mut self, id: Id, body: Body, time_ms: u64) {
        let time_ms = time_ms.max(self.rows.get(&id).map_or(0, |old| old.time_ms + 1));
        self.add(Row { id, time_ms, body });
        self.add_up();
    }

    /// Takes in a row, and has it stored if it is news. [`Store::add_up`] must follow.
    fn add(&mut self, row: Row) {
        let id = row.id.clone();
        if self.merge(row) {
            self.changes.note_new(id);
        }
    }

    /// True if the row is new, or wins over the version that is here.
    fn merge(&mut self, row: Row) -> bool {
        let old = self.rows.get(&row.id);
        if self.is_void(&row) || old.is_some_and(|old| !row.wins_over(old)) {
            return false;
        }
        let (id, is_erasure) = (row.id.clone(), row.body == Body::Erased);
        let may_void_parts = is_erasure || old.is_some();
        if let Some(old) = self.take_row(&id) {
            self.has_erased |= is_erasure;
            self.changes.note_replaced(&old, is_erasure);
        }
        if let Body::Setting(setting) = &row.body {
            self.settings.apply(setting.clone());
        }
        self.records.add(&row);
        self.rows.insert(id.clone(), row);
        if may_void_parts {
            self.delete_void_parts(&id, is_erasure);
        }
        true
    }

    /// Whether a row is a part of something that no longer needs it.
    fn is_void(&self, row: &Row) -> bool {
        let whole = row.id.split_once('/').and_then(|(id, _)| self.rows.get(id));
        whole.is_some_and(|whole| whole.voids(row))
    }

    fn delete_void_parts(&mut self, id: &str, is_erasure: bool) {
        let void = self.parts_of(id).filter(|part| self.is_void(part));
        for id in Vec::from_iter(void.map(|part| part.id.clone())) {
            if let Some(part) = self.take_row(&id) {
                self.has_erased |= is_erasure;
                self.changes.note_replaced(&part, is_erasure);
            }
        }
    }

    fn take_row(&mut self, id: &str) -> Option<Row> {
        let row = self.rows.remove(id)?;
        self.records.subtract(&row);
        Some(row)
    }

    /// Brings the records and the settings up to date.
    fn add_up(&mut self) {
        if self.records.is_stale || self.has_erased {
            (self.records, self.settings) = Default::default();
            for row in self.rows.values() {
                self.records.add(row);
                if let Body::Setting(setting) = &row.body {
                    self.settings.apply(setting.clone());
                }
            }
        }
    }
}
