//! The ten best games of each table, and the best finish of each level.

use super::entries::kind::{FINISH, SCORE, game_in, table_in};
use super::entries::{Entry, Numbers};
use super::table::parse_rules;
use super::{LevelId, SaveSlot, Store, Table};
use crate::replay::Replay;
use crate::rules::{Date, Medal};
use core::cmp::Reverse;

const PLACES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub score: u32,
    pub length: u32,
    pub date: Date,
    pub steps: u32,
    /// False if the replay was dropped for room.
    pub has_replay: bool,
    name: String,
}

impl Record {
    /// Whether this is the record of the game that was saved in `slot`.
    pub fn is_of(&self, slot: &SaveSlot) -> bool {
        game_in(&self.name) == slot.id()
    }
}

/// The numbers of a `score` entry.
#[derive(Clone, Copy)]
pub struct Score {
    pub points: u32,
    pub length: u32,
    pub date: u32,
    pub steps: u32,
}

impl From<Numbers> for Score {
    fn from([points, length, date, steps]: Numbers) -> Self {
        Self {
            points,
            length,
            date,
            steps,
        }
    }
}

impl From<Score> for Numbers {
    fn from(score: Score) -> Self {
        [score.points, score.length, score.date, score.steps]
    }
}

/// The best that a player has done in reaching a level's goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// `None` if it took too many steps for bronze.
    pub medal: Option<Medal>,
    pub steps: u32,
}

impl Finish {
    /// Two numbers that are both greater for a better finish, as merging needs them.
    pub(super) fn encode(self) -> [u32; 2] {
        [
            self.medal.map_or(0, |it| it as u32 + 1),
            u32::MAX - self.steps,
        ]
    }

    pub(super) fn decode([medal, steps_saved]: [u32; 2]) -> Option<Self> {
        let medal = match medal {
            0 => None,
            1 => Some(Medal::Bronze),
            2 => Some(Medal::Silver),
            _ => Some(Medal::Gold),
        };
        let steps = u32::MAX - steps_saved;
        (steps_saved > 0).then_some(Self { medal, steps })
    }
}

impl Store {
    /// The best score in `table`, unfinished games included.
    pub fn best(&self, table: Table) -> u32 {
        self.best_except(table, None)
    }

    /// The score that the game in `slot` has to beat.
    pub fn best_besides(&self, table: Table, slot: &SaveSlot) -> u32 {
        self.best_except(table, Some(slot))
    }

    /// Best first.
    pub fn records(&self, table: Table) -> Vec<Record> {
        let record = |name: String| {
            let summary = self.entries.index.get(&name).copied().unwrap_or_default();
            let score = Score::from(summary.numbers);
            Record {
                score: score.points,
                length: score.length,
                date: Date::from_number(score.date).unwrap_or(Date::FIRST),
                steps: score.steps,
                has_replay: summary.has_text,
                name,
            }
        };
        let leaders = self.ranking(&table.name()).into_iter().take(PLACES);
        leaders.map(record).collect()
    }

    pub fn replay_of(&self, record: &Record) -> Option<Replay> {
        Replay::parse(&self.entries.get(&record.name)?.text).ok()
    }

    /// The next set of rules that has a record, and round from the last to the first. It is
    /// `table` itself if no other has one.
    pub fn table_after(&self, table: Table) -> Table {
        self.neighbour(table, true)
    }

    /// As [`Store::table_after`], the other way round.
    pub fn table_before(&self, table: Table) -> Table {
        self.neighbour(table, false)
    }

    /// `None` unless the level has been won on its own seed.
    pub fn best_finish(&self, level: LevelId) -> Option<Finish> {
        let [medal, steps_saved, ..] = self.entries.index.numbers(&format!("{FINISH}{level}"));
        Finish::decode([medal, steps_saved])
    }

    pub(super) fn note_finish(&mut self, level: LevelId, finish: Finish) {
        let [medal, steps_saved] = finish.encode();
        let name = format!("{FINISH}{level}");
        self.entries
            .put(Entry::new(name, [medal, steps_saved, 0, 0], ""));
    }

    /// Whether ten better scores than this one are really stored.
    pub(super) fn is_outranked(&mut self, name: &str, numbers: Numbers) -> bool {
        let mut leaders = self.ranking(table_in(name));
        leaders.retain(|leader| !self.doomed_records.contains(leader));
        let is_better =
            |other: &str, theirs| other != name && merit(other, theirs) > merit(name, numbers);
        let Some(tenth) = leaders.get(PLACES - 1) else {
            return false;
        };
        is_better(tenth, self.entries.index.numbers(tenth))
            && leaders[..PLACES].iter().all(|leader| {
                let stored = self.entries.refresh(leader);
                stored.is_some_and(|it| is_better(leader, it.numbers))
            })
    }

    /// Removes the scores that have fallen out of a table.
    pub(super) fn prune(&mut self, table: &str) {
        for name in self.ranking(table).iter().skip(PLACES) {
            let numbers = self.entries.get_or_empty(name).numbers;
            if self.is_outranked(name, numbers) {
                self.entries.remove(name);
            }
        }
    }

    /// The names of a table's scores: the ten best in order, and then any others.
    fn ranking(&self, table: &str) -> Vec<String> {
        let mut ranked: Vec<(&String, Numbers)> = Vec::new();
        for (name, summary) in self
            .entries
            .index
            .starting_with(&format!("{SCORE}{table}."))
        {
            let own = merit(name, summary.numbers);
            let mut leaders = ranked.iter().take(PLACES);
            let place = leaders.position(|&(other, theirs)| merit(other, theirs) < own);
            ranked.insert(place.unwrap_or(ranked.len()), (name, summary.numbers));
        }
        ranked.into_iter().map(|(name, _)| name.clone()).collect()
    }

    fn best_except(&self, table: Table, slot: Option<&SaveSlot>) -> u32 {
        let table = table.name();
        let mut best = self.best_unfinished(&table, slot);
        for (name, summary) in self
            .entries
            .index
            .starting_with(&format!("{SCORE}{table}."))
        {
            let points = Score::from(summary.numbers).points;
            if !self.is_own_score(slot, name, points) {
                best = best.max(points);
            }
        }
        best
    }

    fn neighbour(&self, table: Table, is_forward: bool) -> Table {
        // The names of rules begin with a digit. ':' follows the digits, and '/' the full stop.
        let (first, last) = (format!("{SCORE}0"), format!("{SCORE}:"));
        let own = format!("{SCORE}{}", table.name());
        let index = &self.entries.index;
        let later = index.between(&format!("{own}/"), &last);
        let earlier = index.between(&first, (&own).min(&last));
        let mut others = later
            .chain(earlier)
            .filter_map(|(name, _)| parse_rules(table_in(name)));
        let found = if is_forward {
            others.next()
        } else {
            others.next_back()
        };
        found.map_or(table, Table::Rules)
    }
}

/// Greater for a better score. Of equal points, fewer steps win in a level; then the earlier
/// date; then the earlier name.
fn merit(name: &str, numbers: Numbers) -> (u32, Reverse<(u32, u32, &str)>) {
    let score = Score::from(numbers);
    let is_level = name[SCORE.len()..].starts_with("level-");
    let steps = if is_level { score.steps } else { 0 };
    (score.points, Reverse((steps, score.date, name)))
}
