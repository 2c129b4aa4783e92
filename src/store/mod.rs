//! What the game keeps between visits: games, levels, packs, settings and friends' games.
//!
//! Everything is a [`Row`]. All rows are in memory, so no read waits for the database. Records,
//! totals, medals and streaks are not stored, but worked out from the rows.
//!
//! When two versions of a row meet, the same version wins in every tab. Rows may therefore arrive
//! in any order and any number of times, from the database, another tab or a backup.
//!
//! Read [`row`] first, for the kinds of row and how they are merged. [`game`], [`revision`] and
//! [`settings`] explain the fields. [`changes`] writes to the database, and [`database`] reads from
//! it.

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
    /// A row whose id has a slash, such as `level-7/3`, is a *part* of `level-7`.
    rows: BTreeMap<Id, Row>,
    /// The settings and the records are worked out from the rows.
    settings: Settings,
    records: Records,
    changes: Changes,
    loading: database::Loading,
    /// Whether something has been erased since the app last asked.
    has_erased: bool,
    /// A random number that goes into each new id, so that no other tab makes the same id.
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

    /// The seats of the next match. A player who has chosen none meets `beginner`, unless they have
    /// results against `normal`, which was the default in earlier releases.
    pub fn next_lineup(&self) -> Lineup {
        let mut lineup = self.settings.versus;
        let has_chosen = self.rows.contains_key(&Setting::Versus(lineup).id());
        if !has_chosen && self.records.match_results(lineup.skill) == Default::default() {
            lineup.skill = Skill::Beginner;
        }
        lineup
    }

    pub fn set(&mut self, setting: Setting, now_ms: u64) {
        // Leaving the first nickname empty is stored with the earliest time, so that a nickname
        // from a backup wins over it.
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

    /// An id that no row has, and that no other tab will make.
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

    /// Stores a change that the player has made. It wins over the row's last version, whatever the
    /// clock says.
    fn put(&mut self, id: Id, body: Body, now_ms: u64) {
        let time_ms = self.time_of_change(now_ms);
        self.put_at(id, body, time_ms);
    }

    /// Changes in the same millisecond get rising times, which keeps their order. If the clock has
    /// gone back by a second or more, the times follow it, so that one wrong time in the future
    /// does not spread to other rows.
    fn time_of_change(&mut self, now_ms: u64) -> u64 {
        self.last_change_ms = match self.last_change_ms.checked_sub(now_ms) {
            Some(..1000) => self.last_change_ms + 1,
            _ => now_ms,
        };
        self.last_change_ms
    }

    /// Stores a row, with a later time than the version that it replaces. A `time_ms` of 0 adds
    /// only a millisecond, so the row keeps its place in lists that are ordered by time.
    fn put_at(&mut self, id: Id, body: Body, time_ms: u64) {
        let time_ms = time_ms.max(self.rows.get(&id).map_or(0, |old| old.time_ms + 1));
        self.add(Row { id, time_ms, body });
        self.recompute();
    }

    /// Merges a row, and has it written if it wins. [`Store::recompute`] must follow.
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

    /// Whether `row` is a part that its whole has made obsolete, as [`Row::voids`] decides.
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

    /// Works out the records and the settings anew, if a finished game was replaced or anything was
    /// erased.
    fn recompute(&mut self) {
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
