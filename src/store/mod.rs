//! What the game keeps between visits. `docs/storage.md` describes the format.
//!
//! Browser storage has no transactions. Other tabs write to it, some of them of an older version;
//! it may fill up at any time; and the page may die between any two writes. So the store keeps to
//! these rules, which `tests/store` checks, `model.rs` under any order of events:
//!
//! 1. A write merges with what is stored at that moment, so it takes nothing from another tab.
//! 2. A score is removed only after what replaces it has been stored: its game's record, the same
//!    game played further, or ten better scores.
//! 3. A saved game that two tabs or a backup may hold never changes. Whoever plays on saves under
//!    a new name, so copies that part are two games.
//! 4. Only ghosts and replays are dropped for room, ghosts first, and only if that makes room.
//! 5. What storage refuses is reported, waits in memory, and is written at the next chance.
//! 6. An index in memory answers questions. It may lag behind other tabs, so nothing is removed
//!    or left unwritten on its word alone.
//! 7. A value that cannot be read is never changed.
//! 8. A [`Trouble`] or an [`Imported`] tells what is really stored. Silence means that all is.

mod backup;
mod days;
mod editor;
mod entries;
mod games;
mod import;
mod records;
mod settings;
mod storage;
mod stored_settings;
mod table;
mod totals;
mod trouble;

pub use backup::{BackupError, MAX_BACKUP_BYTES, is_backup};
pub use days::Day;
pub use games::{SaveSlot, Unfinished};
pub use import::{Import, Imported};
pub use records::{Finish, Record};
pub use settings::{Change, Control, OwnKey, PadMode, RuleChange, Settings, Theme, is_bindable};
pub use storage::{NoRoom, Storage};
pub use table::{LevelId, Table};
#[cfg(feature = "internals")]
pub use totals::MatchResults;
pub use totals::Totals;
pub use trouble::Trouble;

use entries::{Entries, kind};
use games::Removal;

pub struct Store {
    entries: Entries,
    settings: Settings,
    /// Names this visit's own totals.
    visit: u64,
    /// The state of [`Store::draw_random`].
    random: u64,
    /// Saved games that will go once what replaces them is stored.
    removals: Vec<Removal>,
    /// The names of records that the import under way will make void. They outrank no others.
    doomed_records: Vec<String>,
    has_set_record: bool,
    has_wished_to_persist: bool,
}

impl Store {
    /// A store that only those of the same `name` can see. The empty name is the default store's.
    /// `random` tells this visit from every other.
    pub fn new(storage: Box<dyn Storage>, random: u64, name: &str) -> Self {
        let mut store = Self {
            entries: Entries::open(storage, name),
            settings: Settings::default(),
            visit: random,
            random,
            removals: Vec::new(),
            doomed_records: Vec::new(),
            has_set_record: false,
            has_wished_to_persist: false,
        };
        store.read_settings();
        store
    }

    /// Another tab has changed the value of `key`; `None` if it has cleared them all.
    pub fn notice_change(&mut self, key: Option<&str>) {
        self.entries.notice_change(key);
        if key.is_none_or(|key| key.contains(kind::SETTING)) {
            self.read_settings();
        }
    }

    /// Writes what storage refused earlier, as far as there is room now.
    pub fn catch_up(&mut self) {
        self.entries.retry_all();
        self.remove_replaced_games();
    }

    /// The next trouble that the player has not been told of.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.entries.take_trouble()
    }

    /// True once in a visit, when the player has set a record: a good moment to ask the browser
    /// not to delete this site's data.
    pub fn take_wish_to_persist(&mut self) -> bool {
        self.has_set_record && !core::mem::replace(&mut self.has_wished_to_persist, true)
    }

    /// A number for a new name. This is the linear congruential generator of Knuth's MMIX.
    fn draw_random(&mut self) -> u64 {
        self.random = (self.random)
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        self.random
    }
}

/// A random number as the last part of a name.
fn random_id(random: u64) -> String {
    format!("{}-{}", (random >> 32) as u32, random as u32)
}
