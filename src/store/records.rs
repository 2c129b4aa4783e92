//! What the games add up to: the best of each table, totals, medals, days and match results.

use super::game::{DailyKind, Finish, Game, Parent, Totals, game_id};
use super::row::{Id, Row};
use super::table::{Table, level_id};
use crate::rules::{Date, Level, Rules, Skill};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

/// A game in a table of the best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub score: u32,
    pub length: u32,
    pub date: Date,
    pub steps: u32,
    /// Releases before 2.0 dropped replays when storage was full.
    pub has_replay: bool,
    pub(super) id: Id,
    time_ms: u64,
}

impl Record {
    pub(super) fn of(row: &Row, game: &Game) -> Self {
        Self {
            score: game.score,
            length: game.totals.longest,
            date: game.date.unwrap_or(Date::FIRST),
            steps: game.steps,
            has_replay: game.replay.is_some(),
            id: row.id.clone(),
            time_ms: row.time_ms,
        }
    }
}

/// How the games of one date went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Day {
    pub was_played: bool,
    /// Whether one was played on that very day, which is what the streak counts.
    pub on_its_day: bool,
    pub daily_best: u32,
    pub challenge_best: u32,
    /// The best of the challenge.
    pub finish: Option<Finish>,
}

/// How the people have fared against one skill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchResults {
    pub wins: u32,
    pub losses: u32,
}

/// A fold over the rows. A game that ends is added to it, so that costs the same however many there
/// are. Only when a counted game is replaced, which takes two copies of it, is all added up again.
#[derive(Default)]
pub struct Records {
    totals: Totals,
    tables: BTreeMap<Table, Vec<Record>>,
    finishes: HashMap<u64, Option<Finish>>,
    days: HashMap<u64, Day>,
    matches: [MatchResults; Skill::ALL.len()],
    /// The games that can be resumed.
    pub(super) unfinished: Vec<Id>,
    /// Under the id of each game that was continued, how far.
    continued: HashMap<Id, Vec<Parent>>,
    is_stale: bool,
}

impl Records {
    const PLACES: usize = 10;

    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// Best first.
    pub fn table(&self, table: &Table) -> &[Record] {
        self.tables.get(table).map_or(&[], Vec::as_slice)
    }

    /// The next set of rules that has a record, forwards or backwards and round the end. It is
    /// `rules` itself if no other has one.
    pub fn rules_beside(&self, rules: Rules, is_forward: bool) -> Rules {
        let own = Table::of_rules(rules);
        let round = self.tables.range(&own..).chain(self.tables.range(..&own));
        let mut others = round.filter_map(|(table, _)| table.rules().filter(|it| *it != rules));
        let found = if is_forward {
            others.next()
        } else {
            others.next_back()
        };
        found.unwrap_or(rules)
    }

    /// `None` unless the level has been won on its own seed.
    pub fn best_finish(&self, level: &Level) -> Option<Finish> {
        *self.finishes.get(&level_id(level))?
    }

    /// An unfinished game counts as played, but not yet for the best score.
    pub fn day(&self, date: Date) -> Day {
        self.days
            .get(&date.number().into())
            .copied()
            .unwrap_or_default()
    }

    /// Days in a row whose challenge was played on the day. Today's may be still to come.
    pub fn streak(&self, today: Date) -> usize {
        let earlier = std::iter::successors(today.day_before(), |date| date.day_before());
        let until_yesterday = earlier.take_while(|&date| self.day(date).on_its_day);
        until_yesterday.count() + usize::from(self.day(today).on_its_day)
    }

    pub fn match_results(&self, skill: Skill) -> MatchResults {
        self.matches[skill as usize]
    }

    /// Takes in a row that is about to join `rows`, in place of `old`. [`Records::refresh`] must follow.
    pub(super) fn note(&mut self, row: &Row, old: Option<&Row>, rows: &BTreeMap<Id, Row>) {
        let old = old.and_then(Row::game);
        self.is_stale |= old.is_some_and(|old| !old.is_unfinished);
        if old.is_some() {
            self.unfinished.retain(|id| *id != row.id);
        }
        let Some(game) = row.game() else { return };
        if let Some(parent) = &game.parent {
            self.note_continuation(parent, rows);
        }
        self.add(row, game);
    }

    pub(super) fn refresh(&mut self, rows: &BTreeMap<Id, Row>) {
        if self.is_stale {
            *self = Self {
                continued: std::mem::take(&mut self.continued),
                ..Self::default()
            };
            for row in rows.values() {
                row.game().inspect(|game| self.add(row, game));
            }
        }
    }

    fn note_continuation(&mut self, parent: &Parent, rows: &BTreeMap<Id, Row>) {
        let known = self.continued.entry(parent.id.clone()).or_default();
        if known.contains(parent) {
            return;
        }
        known.push(parent.clone());
        // '/' follows the full stop, so this range has all the parts of the parent.
        for (id, row) in rows.range(parent.id.clone()..format!("{}/", parent.id)) {
            if let Some(game) = row.game().filter(|game| self.is_replaced(id, game)) {
                self.is_stale |= !game.is_unfinished;
                self.unfinished.retain(|other| other != id);
            }
        }
    }

    fn is_replaced(&self, id: &str, game: &Game) -> bool {
        let continuations = [id, game_id(id)].map(|id| self.continued.get(id));
        continuations
            .into_iter()
            .flatten()
            .flatten()
            .any(|it| it.covers(game))
    }

    fn add(&mut self, row: &Row, game: &Game) {
        self.add_day(game);
        if self.is_replaced(&row.id, game) {
            return;
        }
        if game.is_unfinished {
            return self.unfinished.push(row.id.clone());
        }
        self.totals.add(game.totals);
        if let Some(versus) = game.versus {
            let results = &mut self.matches[versus.skill as usize];
            results.wins += u32::from(versus.has_won);
            results.losses += u32::from(!versus.has_won);
        }
        let Some(table) = &game.table else { return };
        if let Some(level) = table.level_id() {
            let best = self.finishes.entry(level).or_default();
            *best = Finish::best_of(*best, game.finish);
        }
        if game.score > 0 {
            self.add_record(table, row, game);
        }
    }

    fn add_day(&mut self, game: &Game) {
        let Some(daily) = game.daily else { return };
        let day = self.days.entry(daily.date.number().into()).or_default();
        day.was_played = true;
        day.on_its_day |= daily.is_on_its_day;
        day.finish = Finish::best_of(day.finish, game.finish);
        let best = match daily.kind {
            DailyKind::Challenge => &mut day.challenge_best,
            DailyKind::Daily => &mut day.daily_best,
        };
        if !game.is_unfinished {
            *best = game.score.max(*best);
        }
    }

    fn add_record(&mut self, table: &Table, row: &Row, game: &Game) {
        let last_place = self.table(table).get(Self::PLACES - 1);
        if last_place.is_some_and(|last| game.score < last.score) {
            return;
        }
        let record = Record::of(row, game);
        // Of equal scores, fewer steps stand higher in a level; then the earlier game.
        let is_level = table.level_id().is_some();
        let rank = |it: &Record| {
            let steps = if is_level { it.steps } else { 0 };
            (Reverse(it.score), steps, it.date.number(), it.time_ms)
        };
        let records = self.tables.entry(table.clone()).or_default();
        let place = records.partition_point(|it| (rank(it), &it.id) < (rank(&record), &record.id));
        records.insert(place, record);
        records.truncate(Self::PLACES);
    }
}
