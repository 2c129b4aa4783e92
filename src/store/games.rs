//! Stored games: the unfinished ones, the ten best under each set of rules, totals and daily results.

use super::entry::{DAILY, Entry, SCORE, TOTALS, UNFINISHED, parse_rules, rules_name};
use super::{Store, Trouble};
use crate::ascii::{cut, decimal, fill};
use crate::replay::{Recorder, Replay, ReplayError};
use crate::rules::{Date, Outcome, Rules};
use alloc::string::String;
use alloc::vec::Vec;

const PLACES: usize = 10;

/// What identifies a player's game in every tab and backup that holds it.
#[derive(Clone, Debug)]
pub struct Ticket {
    pub id: String,
    /// The number of the date on which it was begun.
    pub begun: u32,
}

pub struct Unfinished {
    pub ticket: Ticket,
    pub recorder: Recorder,
    pub ghost: Option<Replay>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub score: u32,
    pub length: u32,
    /// A date's number.
    pub date: u32,
    /// Empty if the replay was dropped for space.
    pub code: String,
}

fn game_name(kind: &str, rules: &Rules, id: &str) -> String {
    fill("{}{}.{}", &[kind, &rules_name(rules), id])
}

fn totals_name(id: &str) -> String {
    fill("{}{}", &[TOTALS, id])
}

fn daily_name(date: Date) -> String {
    fill("{}{}", &[DAILY, &decimal(date.number())])
}

impl Store {
    pub fn save_unfinished(
        &mut self,
        ticket: &Ticket,
        recorder: &Recorder,
        ghost: Option<&Replay>,
        now_s: u32,
    ) {
        let game = recorder.game();
        let mut codes = recorder.replay().code();
        if let Some(ghost) = ghost {
            codes = fill("{}:{}", &[&codes, &ghost.code()]);
        }
        self.put(Entry::new(
            game_name(UNFINISHED, game.rules(), &ticket.id),
            [game.steps(), game.score(), now_s, ticket.begun],
            &codes,
        ));
        self.note_daily(ticket, recorder, ticket.begun);
    }

    /// The unfinished game that was saved last. Any others wait for a later call.
    pub fn take_up_unfinished(&mut self) -> Option<Unfinished> {
        let mut saved = self.list(UNFINISHED);
        loop {
            let latest = (0..saved.len()).max_by_key(|&at| saved[at].numbers[2])?;
            let entry = saved.swap_remove(latest);
            let (own, ghost) = cut(&entry.text, b':');
            match Replay::parse(own).and_then(Recorder::resume) {
                Ok(recorder) if recorder.game().outcome().is_none() => {
                    self.mark_shared(&entry);
                    return Some(Unfinished {
                        ticket: Ticket {
                            id: entry.part(2).into(),
                            begun: entry.numbers[3],
                        },
                        recorder,
                        ghost: ghost.and_then(|code| Replay::parse(code).ok()),
                    });
                }
                Err(ReplayError::TooNew) => self.meet(Trouble::TooNew),
                _ => self.meet(Trouble::Unreadable),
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
        match self.slot(&fill("{}{}.{}", &[SCORE, rules, id])).1 {
            Some(record) => record.numbers[3] >= steps,
            None => games > 0 && (foods > 0 || score == 0),
        }
    }

    /// Counts a game that has ended, unless the snake never moved.
    pub fn finish(&mut self, ticket: &Ticket, recorder: &Recorder, today: u32) {
        let game = recorder.game();
        let (score, length) = (game.score(), game.field().body().len() as u32);

        // Its room is needed first. A copy that another tab has played further is not ours to end.
        let unfinished = game_name(UNFINISHED, game.rules(), &ticket.id);
        if self.get(&unfinished).numbers[0] <= game.steps() {
            self.remove(&unfinished);
        }
        if game.steps() == 0 {
            return;
        }

        let name = game_name(SCORE, game.rules(), &ticket.id);
        let mut record = Entry::new(name, [score, length, today, game.steps()], "");
        if score > 0 {
            self.put(record.clone());
            let mut table = Vec::new();
            for key in &self.keys(&game_name(SCORE, game.rules(), "")) {
                self.prune(key, &mut table);
            }
        }
        let won = game.outcome() == Some(Outcome::Won);
        self.count(&ticket.id, [1, game.eaten(), won.into(), length]);
        self.note_daily(ticket, recorder, today);
        // The replay comes last, as the first thing to do without.
        if self.slot(&record.name).1.is_some() {
            record.text = recorder.replay().code();
            self.put(record);
        }
    }

    fn note_daily(&mut self, ticket: &Ticket, recorder: &Recorder, today: u32) {
        let game = recorder.game();
        if let Some(date) = recorder.replay().daily().filter(|_| game.steps() > 0) {
            let on_its_day = date.number() == ticket.begun || date.number() == today;
            let numbers = [game.score(), on_its_day.into(), 0, 0];
            self.put(Entry::new(daily_name(date), numbers, ""));
        }
    }

    fn count(&mut self, id: &str, game: [u32; 4]) {
        let totals = match self.slot(&totals_name(id)).1 {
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

    /// The best score under `rules`, unfinished games included, but for the game `except`.
    pub fn best(&self, rules: &Rules, except: &str) -> u32 {
        let mut best = 0;
        for (kind, score_at) in [(SCORE, 0), (UNFINISHED, 1)] {
            for entry in self.list(&game_name(kind, rules, "")) {
                if entry.part(2) != except {
                    best = best.max(entry.numbers[score_at]);
                }
            }
        }
        best
    }

    /// Best first.
    pub fn records(&self, rules: &Rules) -> Vec<Record> {
        let mut table = Vec::new();
        for score in self.list(&game_name(SCORE, rules, "")) {
            rank(&mut table, score);
        }
        let mut records = Vec::new();
        for Entry { numbers, text, .. } in table {
            let [score, length, date, _] = numbers;
            records.push(Record {
                score,
                length,
                date,
                code: text,
            });
        }
        records
    }

    /// Every set of rules that has a record.
    pub fn recorded_rules(&self) -> Vec<Rules> {
        let mut sets = Vec::new();
        for score in self.list(SCORE) {
            if let Some(rules) = parse_rules(score.part(1))
                && sets.last() != Some(&rules)
            {
                sets.push(rules);
            }
        }
        sets
    }

    /// Games, foods, wins and the longest snake.
    pub fn totals(&self) -> [u32; 4] {
        let mut sum = [0; 4];
        for entry in self.list(TOTALS) {
            add(&mut sum, entry.numbers);
        }
        sum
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
