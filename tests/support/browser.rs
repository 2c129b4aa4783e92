//! A clock, dice and a database that several tabs share.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use snake::Date;
use snake::internals::*;
use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

/// What the tabs of one browser share.
pub struct Shared {
    /// The value under each key.
    pub database: BTreeMap<String, String>,
    /// What earlier releases have left.
    pub local_storage: BTreeMap<String, String>,
    /// If so, the database refuses every write.
    pub is_full: bool,
    pub bytes_written: usize,
    pub now_ms: u64,
    pub today: u32,
    dice: Xoshiro256PlusPlus,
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

    /// Browsers of different numbers draw different seeds and ids.
    pub fn numbered(number: u64) -> Self {
        Self(Rc::new(RefCell::new(Shared {
            database: BTreeMap::new(),
            local_storage: BTreeMap::new(),
            is_full: false,
            bytes_written: 0,
            now_ms: 1_798_200_000_000,
            today: 20261225,
            dice: Xoshiro256PlusPlus::seed_from_u64(number),
        })))
    }

    pub fn shared(&self) -> RefMut<'_, Shared> {
        self.0.borrow_mut()
    }

    /// All the values of the database.
    pub fn stored(&self) -> String {
        Vec::from_iter(self.shared().database.values().cloned()).join("\n")
    }

    pub fn wait(&self, milliseconds: u64) {
        self.shared().now_ms += milliseconds;
    }

    /// What a new visit would find. It draws nothing from the dice, so looking changes no later game.
    pub fn store(&self) -> Store {
        let mut store = Store::new(0);
        for (key, value) in &self.shared().database {
            store.load(key, value);
        }
        store.finish_loading();
        store
    }

    pub fn backup(&self) -> String {
        self.store().export().concat()
    }

    /// Games, foods, wins and the longest snake.
    pub fn totals(&self) -> [u32; 4] {
        let totals = self.store().records().totals();
        [totals.games, totals.foods, totals.wins, totals.longest]
    }

    /// The records of the default rules, best first.
    pub fn scores(&self) -> Vec<u32> {
        let (store, table) = (self.store(), Table::of_rules(Default::default()));
        store
            .records()
            .table(&table)
            .iter()
            .map(|it| it.score)
            .collect()
    }
}

impl Host for Browser {
    fn now_ms(&self) -> u64 {
        self.shared().now_ms
    }

    fn today(&self) -> Date {
        Date::from_number(self.shared().today).unwrap()
    }

    fn random(&mut self) -> u32 {
        self.shared().dice.next_u32()
    }
}
