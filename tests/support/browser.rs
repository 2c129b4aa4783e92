//! A clock, dice and storage that several tabs share.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use snake::Date;
use snake::internals::*;
use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

/// What the tabs of one browser share.
pub struct Shared {
    pub stored: BTreeMap<String, String>,
    pub quota: usize,
    pub blocked: bool,
    pub now_ms: u64,
    /// How far the clock moves each time that it is read.
    pub drift_ms: u64,
    pub today: u32,
    /// Every key that was written or removed, as `storage` events would tell of it.
    pub changed: Vec<String>,
    /// How many more changes storage takes. The rest are lost, as if the page had died.
    pub changes_until_crash: usize,
    pub cost: Cost,
    dice: Xoshiro256PlusPlus,
    stores_opened: u64,
}

/// What has been asked of storage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// A listing of the keys counts as a read of each.
    pub reads: usize,
    pub bytes_read: usize,
    /// Those that were refused too.
    pub writes: usize,
    pub bytes_written: usize,
}

impl Shared {
    pub fn used(&self) -> usize {
        let sizes = self
            .stored
            .iter()
            .map(|(key, value)| key.len() + value.len());
        sizes.sum()
    }

    fn change(&mut self, key: &str, value: Option<&str>) {
        if self.changes_until_crash == 0 {
            return;
        }
        self.changes_until_crash -= 1;
        self.changed.push(key.into());
        match value {
            Some(value) => self.stored.insert(key.into(), value.into()),
            None => self.stored.remove(key),
        };
    }
}

#[derive(Clone)]
pub struct Browser(Rc<RefCell<Shared>>);

impl Default for Browser {
    fn default() -> Self {
        Self::new()
    }
}

impl Browser {
    pub fn new() -> Self {
        Self::numbered(0)
    }

    /// Browsers of different numbers draw different seeds and names.
    pub fn numbered(number: u64) -> Self {
        Self(Rc::new(RefCell::new(Shared {
            stored: BTreeMap::new(),
            quota: usize::MAX,
            blocked: false,
            now_ms: 1_798_200_000_000,
            drift_ms: 0,
            today: 20261225,
            changed: Vec::new(),
            changes_until_crash: usize::MAX,
            cost: Cost::default(),
            dice: Xoshiro256PlusPlus::seed_from_u64(number),
            stores_opened: number << 20,
        })))
    }

    pub fn shared(&self) -> RefMut<'_, Shared> {
        self.0.borrow_mut()
    }

    pub fn stored(&self) -> BTreeMap<String, String> {
        self.shared().stored.clone()
    }

    pub fn used(&self) -> usize {
        self.shared().used()
    }

    pub fn wait(&self, milliseconds: u64) {
        self.shared().now_ms += milliseconds;
    }

    pub fn now_ms(&self) -> u64 {
        let mut shared = self.shared();
        shared.now_ms += shared.drift_ms;
        shared.now_ms
    }

    pub fn today(&self) -> Date {
        Date::from_number(self.shared().today).unwrap()
    }

    pub fn random(&self) -> u32 {
        self.shared().dice.next_u32()
    }

    /// A new visit's store. It draws nothing from the dice, so looking changes no later game.
    pub fn store(&self) -> Store {
        self.shared().stores_opened += 1;
        let visit = self.shared().stores_opened;
        Store::new(self.storage(), visit, "")
    }

    pub fn import(&self, file: String) -> Result<(), BackupError> {
        import(&mut self.store(), file).map(|_| ())
    }

    pub fn storage(&self) -> Box<dyn Storage> {
        let is_blocked = self.shared().blocked;
        Box::new(TabStorage {
            browser: if is_blocked {
                Self::new()
            } else {
                self.clone()
            },
            is_blocked,
        })
    }
}

pub fn import(store: &mut Store, file: String) -> Result<Imported, BackupError> {
    let mut import = Import::new(file);
    loop {
        if let Some(outcome) = import.advance(store)? {
            return Ok(outcome);
        }
    }
}

struct TabStorage {
    /// If storage is blocked, one that no other tab has.
    browser: Browser,
    is_blocked: bool,
}

impl Storage for TabStorage {
    fn keys(&self, prefix: &str) -> Vec<String> {
        let mut shared = self.browser.shared();
        shared.cost.reads += shared.stored.len();
        // Backwards, since a browser promises no order.
        let keys = shared.stored.keys().rev();
        keys.filter(|key| key.starts_with(prefix))
            .cloned()
            .collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        let mut shared = self.browser.shared();
        let value = shared.stored.get(key).cloned();
        shared.cost.reads += 1;
        shared.cost.bytes_read += value.as_ref().map_or(0, String::len);
        value
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), NoRoom> {
        let mut shared = self.browser.shared();
        let old = shared.stored.get(key).map_or(0, |it| key.len() + it.len());
        let new = key.len() + value.len();
        shared.cost.writes += 1;
        shared.cost.bytes_written += new;
        if shared.quota < usize::MAX && new > old && shared.used() + new - old > shared.quota {
            return Err(NoRoom);
        }
        shared.change(key, Some(value));
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.browser.shared().change(key, None);
    }

    fn is_blocked(&self) -> bool {
        self.is_blocked
    }
}

/// Games, foods, wins and the longest snake.
pub fn figures(totals: Totals) -> [u32; 4] {
    [totals.games, totals.foods, totals.wins, totals.longest]
}
