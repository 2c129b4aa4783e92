//! Stored games: the unfinished ones, the ten best under each set of rules, totals and daily results.

use super::entry::{DAILY, Entry, SCORE, TOTALS, UNFINISHED, parse_rules, rules_name};
use super::{Store, Trouble, random_id};
use crate::replay::{Recorder, Replay, ReplayError};
use crate::rules::{Date, Outcome, Rules};

const PLACES: usize = 10;

/// Where one game is saved, in every tab and backup that holds it.
#[derive(Clone, Debug)]
pub struct SaveSlot {
    id: String,
    /// The number of the date on which the game was begun.
    begun: u32,
}

impl SaveSlot {
    /// For a new game, which `random` tells from every other.
    pub fn new(random: u64, today: Date) -> Self {
        Self {
            id: random_id(random),
            begun: today.number(),
        }
    }
}

/// The games whose scores are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Rules(Rules),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u32,
    pub foods: u32,
    pub wins: u32,
    /// The length of the longest snake.
    pub longest: u32,
}

pub struct Unfinished {
    pub slot: SaveSlot,
    pub recorder: Recorder,
    pub ghost: Option<Replay>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub score: u32,
    pub length: u32,
    pub date: Date,
    pub steps: u32,
    /// False if the replay was dropped for space.
    pub has_replay: bool,
    name: String,
}

impl Record {
    /// Whether this is the record of the game that was saved in `slot`.
    pub fn is_of(&self, slot: &SaveSlot) -> bool {
        self.name.rsplit('.').next() == Some(&slot.id)
    }
}

fn game_name(kind: &str, rules: &Rules, id: &str) -> String {
    format!("{}{}.{}", kind, rules_name(rules), id)
}

fn totals_name(id: &str) -> String {
    format!("{}{}", TOTALS, id)
}

fn daily_name(date: Date) -> String {
    format!("{}{}", DAILY, date.number())
}

impl Store {
    pub fn save_unfinished(
        &mut self,
        slot: &mut SaveSlot,
        recorder: &Recorder,
        ghost: Option<&Replay>,
        now_s: u32,
    ) {
        let game = recorder.game();
        let mut codes = recorder.replay().code();
        if let Some(ghost) = ghost {
            codes = format!("{}:{}", codes, ghost.code());
        }
        self.put(Entry::new(
            game_name(UNFINISHED, game.rules(), &slot.id),
            [game.steps(), game.score(), now_s, slot.begun],
            &codes,
        ));
        self.note_daily(slot, recorder, slot.begun);
    }

    /// The unfinished game that was saved last. Any others wait for a later call.
    pub fn resume_unfinished(&mut self) -> Option<Unfinished> {
        let mut saved = self.list(UNFINISHED);
        loop {
            let latest = (0..saved.len()).max_by_key(|&at| saved[at].numbers[2])?;
            let entry = saved.swap_remove(latest);
            let (own, ghost) = entry.text.split_once(':').unwrap_or((&entry.text, ""));
            match Replay::parse(own).and_then(Recorder::resume) {
                Ok(recorder) if recorder.game().outcome().is_none() => {
                    self.mark_shared(&entry);
                    return Some(Unfinished {
                        slot: SaveSlot {
                            id: entry.part(2).into(),
                            begun: entry.numbers[3],
                        },
                        recorder,
                        ghost: Replay::parse(ghost).ok(),
                    });
                }
                Err(ReplayError::TooNew) => self.report(Trouble::TooNew),
                _ => self.report(Trouble::Unreadable),
            }
        }
    }

    /// Gives an unfinished game totals of its own, now that a second tab or a backup may hold it.
    /// Every copy that ends merges into those, so the game counts once.
    pub(super) fn mark_shared(&mut self, unfinished: &Entry) {
        self.put(Entry::new(totals_name(unfinished.part(2)), [0; 4], ""));
    }

    /// Whether a copy of the game has ended here, and is not known to have got less far.
    pub(super) fn has_ended(&self, unfinished: &Entry) -> bool {
        let (rules, id) = (unfinished.part(1), unfinished.part(2));
        let [games, foods, ..] = self.get(&totals_name(id)).numbers;
        let [steps, score, ..] = unfinished.numbers;
        match self.locate(&format!("{}{}.{}", SCORE, rules, id)).1 {
            Some(record) => record.numbers[3] >= steps,
            None => games > 0 && (foods > 0 || score == 0),
        }
    }

    /// Counts a game that has ended, unless the snake never moved.
    pub fn finish(&mut self, slot: &mut SaveSlot, recorder: &Recorder, today: Date) {
        let (game, today) = (recorder.game(), today.number());
        let (score, length) = (game.score(), game.field().body().len() as u32);

        // Its room is needed first. A copy that another tab has played further is not ours to end.
        let unfinished = game_name(UNFINISHED, game.rules(), &slot.id);
        if self.get(&unfinished).numbers[0] <= game.steps() {
            self.remove(&unfinished);
        }
        if game.steps() == 0 {
            return;
        }

        let name = game_name(SCORE, game.rules(), &slot.id);
        let mut record = Entry::new(name, [score, length, today, game.steps()], "");
        if score > 0 {
            self.put(record.clone());
            let mut table = Vec::new();
            for key in &self.keys(&game_name(SCORE, game.rules(), "")) {
                self.prune(key, &mut table);
            }
        }
        let won = game.outcome() == Some(Outcome::Won);
        self.count(&slot.id, [1, game.eaten(), won.into(), length]);
        self.note_daily(slot, recorder, today);
        // The replay comes last, as the first thing to do without.
        if self.locate(&record.name).1.is_some() {
            record.text = recorder.replay().code();
            self.put(record);
        }
    }

    fn note_daily(&mut self, slot: &SaveSlot, recorder: &Recorder, today: u32) {
        let game = recorder.game();
        if let Some(date) = recorder.replay().daily().filter(|_| game.steps() > 0) {
            let on_its_day = date.number() == slot.begun || date.number() == today;
            let numbers = [game.score(), on_its_day.into(), 0, 0];
            self.put(Entry::new(daily_name(date), numbers, ""));
        }
    }

    fn count(&mut self, id: &str, game: [u32; 4]) {
        let totals = match self.locate(&totals_name(id)).1 {
            Some(shared) => Entry::new(shared.name, game, ""),
            None => {
                let mut visit = self.get(&totals_name(&self.visit));
                add(&mut visit.numbers, game);
                visit
            }
        };
        self.put(totals);
    }

    /// Called with the keys of scores in order, it removes all but the best of each set of rules.
    pub(super) fn prune(&mut self, key: &str, table: &mut Vec<Entry>) {
        let Some(score) = self.read(key) else { return };
        if table.first().is_some_and(|it| it.part(1) != score.part(1)) {
            table.clear();
        }
        if let Some(loser) = rank(table, score) {
            self.remove(&loser.name);
        }
    }

    /// The best score in `table`, unfinished games included.
    pub fn best(&self, table: Table) -> u32 {
        self.best_except(table, "")
    }

    /// The score that the game in `slot` has to beat.
    pub fn best_besides(&self, table: Table, slot: &SaveSlot) -> u32 {
        self.best_except(table, &slot.id)
    }

    fn best_except(&self, Table::Rules(rules): Table, id: &str) -> u32 {
        let mut best = 0;
        for (kind, score_at) in [(SCORE, 0), (UNFINISHED, 1)] {
            for entry in self.list(&game_name(kind, &rules, "")) {
                if entry.part(2) != id {
                    best = best.max(entry.numbers[score_at]);
                }
            }
        }
        best
    }

    /// Best first.
    pub fn records(&self, Table::Rules(rules): Table) -> Vec<Record> {
        let mut table = Vec::new();
        for score in self.list(&game_name(SCORE, &rules, "")) {
            rank(&mut table, score);
        }
        let record = |entry: Entry| {
            let [score, length, date, steps] = entry.numbers;
            Record {
                score,
                length,
                date: Date::from_number(date).unwrap_or(Date::FIRST),
                steps,
                has_replay: !entry.text.is_empty(),
                name: entry.name,
            }
        };
        table.into_iter().map(record).collect()
    }

    pub fn replay_of(&self, record: &Record) -> Option<Replay> {
        Replay::parse(&self.get(&record.name).text).ok()
    }

    /// The next table that has a record, and round from the last to the first. It is `table`
    /// itself if no other has one.
    pub fn table_after(&self, table: Table) -> Table {
        let tables = self.tables();
        let at = tables.iter().position(|&it| it == table);
        *tables
            .get(at.map_or(0, |at| (at + 1) % tables.len()))
            .unwrap_or(&table)
    }

    /// As [`Store::table_after`], the other way round.
    pub fn table_before(&self, table: Table) -> Table {
        let tables = self.tables();
        let before = tables.iter().take_while(|&&it| it != table).last();
        *before.or(tables.last()).unwrap_or(&table)
    }

    fn tables(&self) -> Vec<Table> {
        let table = |score: &Entry| parse_rules(score.part(1)).map(Table::Rules);
        let mut tables: Vec<_> = self.list(SCORE).iter().filter_map(table).collect();
        tables.dedup();
        tables
    }

    pub fn totals(&self) -> Totals {
        let mut sum = [0; 4];
        for entry in self.list(TOTALS) {
            add(&mut sum, entry.numbers);
        }
        let [games, foods, wins, longest] = sum;
        Totals {
            games,
            foods,
            wins,
            longest,
        }
    }

    pub fn daily_best(&self, date: Date) -> u32 {
        self.get(&daily_name(date)).numbers[0]
    }

    /// Days in a row whose challenge was played on the day. Today's may be still to come.
    pub fn streak(&self, today: Date) -> u32 {
        let played = |date: &Date| self.get(&daily_name(*date)).numbers[1] > 0;
        let mut streak = u32::from(played(&today));
        let mut day = today;
        while let Some(before) = day.day_before().filter(played) {
            streak += 1;
            day = before;
        }
        streak
    }
}

fn add(totals: &mut [u32; 4], more: [u32; 4]) {
    for count in 0..3 {
        totals[count] = totals[count].saturating_add(more[count]);
    }
    totals[3] = totals[3].max(more[3]);
}

/// Puts `score` in its place in `table`, and returns whichever falls off the end.
/// Of equal scores the earlier date stands higher, and then the earlier name.
fn rank(table: &mut Vec<Entry>, score: Entry) -> Option<Entry> {
    let merit = |entry: &Entry| (entry.numbers[0], !entry.numbers[2]);
    let above = table.iter().filter(|it| merit(it) >= merit(&score));
    table.insert(above.count(), score);
    if table.len() > PLACES {
        table.pop()
    } else {
        None
    }
}
