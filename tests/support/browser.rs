//! A clock, dice and storage that several tabs share.

use super::Dice;
use snake::Date;
use snake::internals::*;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

/// What the tabs of one browser share.
pub struct Shared {
    pub stored: BTreeMap<String, String>,
    pub quota: usize,
    pub blocked: bool,
    pub now_ms: u64,
    /// How far the clock moves each time that it is read.
    pub drift_ms: u64,
    pub today: u32,
    dice: Dice,
}

#[derive(Clone)]
pub struct Browser(Arc<Mutex<Shared>>);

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
        Self(Arc::new(Mutex::new(Shared {
            stored: BTreeMap::new(),
            quota: usize::MAX,
            blocked: false,
            now_ms: 1_798_200_000_000,
            drift_ms: 0,
            today: 20261225,
            dice: Dice::new(number),
        })))
    }

    pub fn shared(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap()
    }

    pub fn stored(&self) -> BTreeMap<String, String> {
        self.shared().stored.clone()
    }

    pub fn used(&self) -> usize {
        self.stored()
            .iter()
            .map(|(key, value)| key.len() + value.len())
            .sum()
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
        self.shared().dice.word()
    }

    pub fn store(&self) -> Store {
        Store::new(self.storage(), 0)
    }

    pub fn import(&self, file: String) -> Result<(), BackupError> {
        let (mut store, mut import) = (self.store(), Import::new(file));
        while import.advance(&mut store)?.is_none() {}
        Ok(())
    }

    pub fn storage(&self) -> Box<dyn Storage> {
        Box::new(TabStorage {
            browser: self.clone(),
            memory: BTreeMap::new(),
        })
    }
}

struct TabStorage {
    browser: Browser,
    memory: BTreeMap<String, String>,
}

impl Storage for TabStorage {
    fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys: Vec<_> = self
            .browser
            .shared()
            .stored
            .keys()
            .chain(self.memory.keys())
            .filter(|key| key.starts_with(prefix))
            .cloned()
            .collect();
        keys.sort();
        keys.dedup();
        keys
    }

    fn get(&self, key: &str) -> Option<String> {
        self.memory
            .get(key)
            .or(self.browser.shared().stored.get(key))
            .cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Trouble> {
        self.memory.insert(key.into(), value.into());
        let quota = self.browser.shared().quota;
        let old = self
            .browser
            .shared()
            .stored
            .get(key)
            .map_or(0, |old| key.len() + old.len());
        let new = key.len() + value.len();
        if self.is_blocked() {
            return Err(Trouble::Blocked);
        }
        if quota < usize::MAX && new > old && self.browser.used() + new - old > quota {
            return Err(Trouble::Full);
        }
        self.memory.remove(key);
        self.browser
            .shared()
            .stored
            .insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.memory.remove(key);
        self.browser.shared().stored.remove(key);
    }

    fn is_blocked(&self) -> bool {
        self.browser.shared().blocked
    }
}

/// Games, foods, wins and the longest snake.
pub fn figures(totals: Totals) -> [u32; 4] {
    [totals.games, totals.foods, totals.wins, totals.longest]
}
