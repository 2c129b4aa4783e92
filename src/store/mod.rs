//! What the game keeps between visits. `docs/formats.md` describes it.
//!
//! Browser storage has no transactions, so nothing here shares a key that two tabs would both
//! change: every score, unfinished game, setting and visit's totals is an [`Entry`] of its own.
//! Writing merges with what is there, and importing is only more writing.

mod backup;
mod entry;
mod games;
mod import;
mod settings;
mod space;
mod stored_settings;

pub use backup::{BackupError, MAX_BACKUP_BYTES, is_backup};
pub use games::{Record, SaveSlot, Table, Totals, Unfinished};
pub use import::{Import, Imported};
pub use settings::{Change, Control, OwnKey, PadMode, RuleChange, Settings, Theme, is_bindable};

use entry::{Entry, SETTING, checksum};

const OUR_KEYS: &str = "snake.";
const VERSION_1_KEYS: &str = "snake.v1.";
/// Added to a key, as often as needed, to step around a value that cannot be read.
const ASIDE: char = '+';

/// Text under keys.
pub trait Storage: Send {
    /// The keys that begin with `prefix`, in order.
    fn keys(&self, prefix: &str) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// After an error, the value is still to be had from `get` until the page closes.
    fn set(&mut self, key: &str, value: &str) -> Result<(), Trouble>;
    fn remove(&mut self, key: &str);
    /// Whether it is known from the start that nothing will last.
    fn is_blocked(&self) -> bool;
}

/// Something that the player should know about storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    ReplaysDropped,
    Unreadable,
    TooNew,
}

pub struct Store {
    storage: Box<dyn Storage>,
    /// Names this visit's own totals.
    visit: String,
    settings: Settings,
    /// Sets of [`Trouble`], one bit each.
    reported: u8,
    told: u8,
}

impl Store {
    /// `random` tells this visit from every other.
    pub fn new(storage: Box<dyn Storage>, random: u64) -> Self {
        let mut store = Self {
            storage,
            visit: random_id(random),
            settings: Settings::default(),
            reported: 0,
            told: 0,
        };
        if store.storage.is_blocked() {
            store.report(Trouble::Blocked);
        }
        store.survey();
        store.read_settings();
        store
    }

    /// Another tab has changed the value of `key`; `None` if it has cleared them all.
    pub fn notice_change(&mut self, key: Option<&str>) {
        if key.is_none_or(|key| key.contains(SETTING)) {
            self.read_settings();
        }
    }

    /// The next trouble that the player has not been told of.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        use Trouble::*;
        let untold = self.reported & !self.told;
        let trouble = *[Blocked, Full, ReplaysDropped, Unreadable, TooNew]
            .get(untold.trailing_zeros() as usize)?;
        self.told |= 1 << trouble as u8;
        Some(trouble)
    }

    fn report(&mut self, trouble: Trouble) {
        self.reported |= 1 << trouble as u8;
    }

    /// Looks for values that cannot be read. The player hears of them once, not on every visit.
    fn survey(&mut self) {
        let (mut fingerprint, mut found) = (0u32, 0);
        for key in self.storage.keys(OUR_KEYS) {
            if let Some(name) = key.strip_prefix(OUR_KEYS)
                && let Some(value) = self.storage.get(&key)
                && Entry::decode(&key, &value).is_none()
            {
                let trouble = match name.strip_prefix('v').is_some_and(is_later_version) {
                    true => Trouble::TooNew,
                    false => Trouble::Unreadable,
                };
                found |= 1 << trouble as u8;
                fingerprint = fingerprint.wrapping_add(checksum(value.as_bytes()) | 1);
            }
        }
        let name = format!("{}noticed", SETTING);
        let mut noticed = self.get(&name);
        if found != 0 && noticed.numbers[1] != fingerprint {
            self.reported |= found;
            noticed.numbers = [noticed.numbers[0].saturating_add(1), fingerprint, 0, 0];
            self.put(noticed);
        }
    }

    /// The keys of the entries whose names begin with `prefix`, in order.
    fn keys(&self, prefix: &str) -> Vec<String> {
        self.storage.keys(&format!("{}{}", VERSION_1_KEYS, prefix))
    }

    fn read(&self, key: &str) -> Option<Entry> {
        Entry::decode(key, &self.storage.get(key)?)
    }

    /// The readable entries whose names begin with `prefix`, in order.
    fn list(&self, prefix: &str) -> Vec<Entry> {
        let mut entries = Vec::new();
        for key in &self.keys(prefix) {
            if let Some(entry) = self.read(key) {
                entries.push(entry);
            }
        }
        entries
    }

    /// The key to use for `name`, and the entry there. It never leads to an unreadable value.
    fn locate(&self, name: &str) -> (String, Option<Entry>) {
        let mut key = format!("{}{}", VERSION_1_KEYS, name);
        while let Some(value) = self.storage.get(&key) {
            if let Some(entry) = Entry::decode(&key, &value) {
                return (key, Some(entry));
            }
            key.push(ASIDE);
        }
        (key, None)
    }

    /// The entry, or an empty one of that name.
    fn get(&self, name: &str) -> Entry {
        let empty = || Entry::new(name.into(), [0; 4], "");
        self.locate(name).1.unwrap_or_else(empty)
    }

    fn remove(&mut self, name: &str) {
        self.storage.remove(&self.locate(name).0);
    }

    /// Writes `entry` as it is.
    fn replace(&mut self, entry: &Entry) -> Result<(), Trouble> {
        self.storage
            .set(&self.locate(&entry.name).0, &entry.encode())
    }

    /// Merges `entry` with the stored one, and writes the result if that is news.
    fn merge(&mut self, entry: &mut Entry) -> Result<(), Trouble> {
        if let (_, Some(stored)) = self.locate(&entry.name) {
            entry.absorb(&stored);
            if *entry == stored {
                return Ok(());
            }
        }
        self.replace(entry)
    }
}

fn random_id(random: u64) -> String {
    format!("{}-{}", random >> 32, random as u32)
}

/// Whether `text` begins with a version number above 1.
fn is_later_version(text: &str) -> bool {
    matches!(text.as_bytes(), [b'2'..=b'9', ..] | [b'1', b'0'..=b'9', ..])
}
