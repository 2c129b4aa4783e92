//! What the games add up to: the best of each table, totals, medals, days and match results.

use super::game::{Finish, Game, Totals};
use super::history::History;
use super::row::{Id, Row};
use super::table::Table;
use crate::level::DailyKind;
use crate::rules::{Date, Rules, Skill};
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
    pub id: Id,
    pub(super) time_ms: u64,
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
    /// Whether one of the games was played on that day or the day before, which the streak asks
    /// for.
    pub on_its_day: bool,
    pub challenge: DayResult,
    pub puzzle: DayResult,
    pub daily: DayResult,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DayResult {
    pub was_played: bool,
    /// The best score of a finished game.
    pub best: u32,
    pub finish: Option<Finish>,
}

impl Day {
    pub fn of(&self, kind: DailyKind) -> DayResult {
        match kind {
            DailyKind::Challenge => self.challenge,
            DailyKind::Puzzle => self.puzzle,
            DailyKind::Daily => self.daily,
        }
    }
}

/// How the people have fared against one skill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchResults {
    pub wins: u32,
    pub losses: u32,
}

/// The fewest steps in which a level was won.
#[derive(Clone, Copy, Default)]
pub struct FewestSteps {
    pub unaided: Option<u32>,
    pub with_help: Option<u32>,
}

#[derive(Default)]
struct Scores {
    /// The best first.
    best: Vec<Record>,
    history: History,
}

/// The results of all games, added up. A game is added as it ends, which costs the same however
/// many games there are. Everything is added up again only when a finished game is replaced or
/// erased.
#[derive(Default)]
pub struct Records {
    totals: Totals,
    tables: BTreeMap<Table, Scores>,
    /// The last games of every kind that have a replay.
    pub(super) recent: History,
    finishes: HashMap<u64, FewestSteps>,
    days: HashMap<u64, Day>,
    matches: [MatchResults; Skill::ALL.len()],
    /// The games that can be resumed.
    pub(super) unfinished: Vec<Id>,
    /// Whether all must be added up again.
    pub(super) is_stale: bool,
}

impl Records {
    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// Best first.
    pub fn table(&self, table: &Table) -> &[Record] {
        self.tables.get(table).map_or(&[], |it| &it.best)
    }

    pub fn history(&self, table: &Table) -> Option<&History> {
        Some(&self.tables.get(table)?.history)
    }

    /// The sets of rules that have been played.
    pub fn rules(&self) -> Vec<Rules> {
        self.tables.keys().filter_map(Table::rules).collect()
    }

    /// Only wins on the level's own seed count.
    pub(super) fn fewest_steps(&self, level_id: u64) -> FewestSteps {
        self.finishes.get(&level_id).copied().unwrap_or_default()
    }

    /// An unfinished game counts as played, but not yet for the best score.
    pub fn day(&self, date: Date) -> Day {
        self.days
            .get(&date.number().into())
            .copied()
            .unwrap_or_default()
    }

    /// The number of days in a row whose game was played in time. The run may end yesterday, since
    /// today's game may be still to come, or tomorrow, whose game can be played a day early.
    pub fn streak(&self, today: Date) -> usize {
        let ending_on = |last| {
            let days = std::iter::successors(last, |date: &Date| date.day_before());
            days.take_while(|&date| self.day(date).on_its_day).count()
        };
        let ends = [today.day_before(), Some(today), today.day_after()];
        ends.map(ending_on).into_iter().max().unwrap_or(0)
    }

    pub fn match_results(&self, skill: Skill) -> MatchResults {
        self.matches[skill as usize]
    }

    pub(super) fn subtract(&mut self, row: &Row) {
        match row.game() {
            Some(game) if game.is_unfinished => self.unfinished.retain(|id| *id != row.id),
            Some(_) => self.is_stale = true,
            None => {}
        }
    }

    pub(super) fn add(&mut self, row: &Row) {
        let Some(game) = row.game() else { return };
        self.add_day(game);
        if game.is_unfinished {
            // An empty table makes `Records::rules` list the rules of an unfinished game too.
            if let Some(table) = game.table.as_ref().filter(|it| it.rules().is_some()) {
                self.tables.entry(table.clone()).or_default();
            }
            return self.unfinished.push(row.id.clone());
        }
        self.totals.add(game.totals);
        if game.replay.is_some() && game.steps > 0 {
            self.recent.add(row, game);
        }
        if let Some(versus) = game.versus {
            let results = &mut self.matches[versus.skill as usize];
            results.wins += u32::from(versus.has_won);
            results.losses += u32::from(!versus.has_won);
        }
        let Some(table) = &game.table else { return };
        if let (Some(level), Some(finish)) = (table.level_id(), game.finish) {
            let fewest = self.finishes.entry(level).or_default();
            let best = match table.help().is_some() {
                true => &mut fewest.with_help,
                false => &mut fewest.unaided,
            };
            *best = Some(finish.steps.min(best.unwrap_or(u32::MAX)));
        }
        if game.steps > 0 || game.score > 0 {
            self.tables
                .entry(table.clone())
                .or_default()
                .add(table, row, game);
        }
    }

    fn add_day(&mut self, game: &Game) {
        let Some(daily) = game.daily else { return };
        let day = self.days.entry(daily.date.number().into()).or_default();
        day.on_its_day |= daily.is_on_its_day;
        let result = match daily.kind {
            DailyKind::Challenge => &mut day.challenge,
            DailyKind::Puzzle => &mut day.puzzle,
            DailyKind::Daily => &mut day.daily,
        };
        result.was_played = true;
        result.finish = Finish::best_of(result.finish, game.finish);
        if !game.is_unfinished {
            result.best = game.score.max(result.best);
        }
    }
}

impl Scores {
    const PLACES: usize = 10;

    fn add(&mut self, table: &Table, row: &Row, game: &Game) {
        self.history.add(row, game);
        let last_place = self.best.get(Self::PLACES - 1);
        if game.score == 0 || last_place.is_some_and(|last| game.score < last.score) {
            return;
        }
        let record = Record::of(row, game);
        // Of equal scores, fewer steps stand higher in a level; then the earlier game.
        let is_level = table.level_id().is_some();
        let rank = |it: &Record| {
            let steps = if is_level { it.steps } else { 0 };
            (Reverse(it.score), steps, it.date.number(), it.time_ms)
        };
        let records = &mut self.best;
        let place = records.partition_point(|it| (rank(it), &it.id) < (rank(&record), &record.id));
        records.insert(place, record);
        records.truncate(Self::PLACES);
    }
}
