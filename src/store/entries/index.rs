//! What is known of the entries without reading them, so that no question gets slower as they
//! grow in number.

use super::entry::{Entry, Numbers};
use super::kind::{CHALLENGE, DAILY, SCORE, TOTALS};
use crate::store::records::Score;
use crate::store::totals::Sums;
use core::cell::Cell;
use core::ops::Bound::{Excluded, Included};
use std::collections::{BTreeMap, btree_map};

#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub numbers: Numbers,
    pub has_text: bool,
    /// The [`Entry::spare_len`] of what is really stored.
    spare_len: usize,
}

/// Names, each with its summary, in the order of the names.
pub type Rows<'a> = btree_map::Range<'a, String, Summary>;

/// Names in the order of a number that goes with each, least first.
#[derive(Default)]
pub struct Queue(BTreeMap<String, Summary>);

impl Queue {
    const DIGITS: usize = 10;

    pub fn insert(&mut self, number: u32, name: &str) {
        self.0.insert(Self::key(number, name), Summary::default());
    }

    pub fn remove(&mut self, number: u32, name: &str) {
        self.0.remove(&Self::key(number, name));
    }

    pub fn names(&self) -> impl DoubleEndedIterator<Item = &str> {
        between(&self.0, "0", ":").map(|(key, _)| &key[Self::DIGITS..])
    }

    fn key(number: u32, name: &str) -> String {
        format!("{number:010}{name}")
    }
}

/// A run of days that ends on a date.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub last_date: u32,
    pub days: u32,
}

#[derive(Default)]
pub struct Index {
    summaries: BTreeMap<String, Summary>,
    /// The entries with something to drop: ghosts first, then replays by their dates.
    pub spares: Queue,
    /// The characters that dropping it all would free.
    pub spare_len: usize,
    pub sums: Sums,
    /// How many entries of totals there are.
    pub totals_count: usize,
    /// The streak as it was last counted. It is forgotten when one of its days changes.
    pub streak: Cell<Run>,
}

impl Index {
    pub fn get(&self, name: &str) -> Option<&Summary> {
        self.summaries.get(name)
    }

    /// All 0 if there is no such entry.
    pub fn numbers(&self, name: &str) -> Numbers {
        self.get(name).map_or([0; 4], |summary| summary.numbers)
    }

    pub fn starting_with(&self, prefix: &str) -> Rows<'_> {
        self.between(prefix, &format!("{prefix}{}", char::MAX))
    }

    /// From `start` up to, but not including, `end`.
    pub fn between(&self, start: &str, end: &str) -> Rows<'_> {
        between(&self.summaries, start, end)
    }

    /// Notes what a name now stands for. `spare_len` is that of what is really stored.
    pub fn update(&mut self, name: &str, entry: Option<&Entry>, spare_len: usize) {
        let new = entry.map(|entry| Summary {
            numbers: entry.numbers,
            has_text: !entry.text.is_empty(),
            spare_len,
        });
        let old = match new {
            Some(new) => self.summaries.insert(name.into(), new),
            None => self.summaries.remove(name),
        };
        if name.starts_with(TOTALS) {
            self.totals_count += usize::from(new.is_some());
            self.totals_count -= usize::from(old.is_some());
        }
        let (old, new) = (old.unwrap_or_default(), new.unwrap_or_default());
        self.sums.replace(name, old.numbers, new.numbers);
        self.update_spares(name, old, new);

        let date = name.strip_prefix(DAILY).or(name.strip_prefix(CHALLENGE));
        if date
            .and_then(|it| it.parse().ok())
            .is_some_and(|date: u32| date <= self.streak.get().last_date)
        {
            self.streak.take();
        }
    }

    fn update_spares(&mut self, name: &str, old: Summary, new: Summary) {
        let turn = |summary: Summary| match name.starts_with(SCORE) {
            true => Score::from(summary.numbers).date,
            false => 0,
        };
        if old.spare_len > 0 {
            self.spares.remove(turn(old), name);
        }
        if new.spare_len > 0 {
            self.spares.insert(turn(new), name);
        }
        self.spare_len = self.spare_len + new.spare_len - old.spare_len;
    }
}

fn between<'a>(map: &'a BTreeMap<String, Summary>, start: &str, end: &str) -> Rows<'a> {
    map.range::<str, _>((Included(start.min(end)), Excluded(end)))
}
