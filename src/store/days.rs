//! The results of each day's challenge, of both kinds, and the streak.

use super::entries::kind::{CHALLENGE, DAILY};
use super::entries::{Entry, Run};
use super::{Finish, Store};
use crate::rules::{Date, Setup};

/// How a date's games went: that of the `daily` option, and that of `challenge`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Day {
    pub was_played: bool,
    /// Whether either was played on that very day, which is what the streak counts.
    pub on_its_day: bool,
    pub daily_best: u32,
    pub challenge_best: u32,
    /// Of the challenge.
    pub finish: Option<Finish>,
}

fn day_name(kind: &str, date: Date) -> String {
    format!("{kind}{}", date.number())
}

impl Store {
    pub fn day(&self, date: Date) -> Day {
        let numbers = |kind| Some(self.entries.index.get(&day_name(kind, date))?.numbers);
        let (daily, challenge) = (numbers(DAILY), numbers(CHALLENGE));
        let [daily_best, daily_on_its_day, ..] = daily.unwrap_or_default();
        let [challenge_best, on_its_day, medal, steps_saved] = challenge.unwrap_or_default();
        Day {
            was_played: daily.is_some() || challenge.is_some(),
            on_its_day: daily_on_its_day > 0 || on_its_day > 0,
            daily_best,
            challenge_best,
            finish: Finish::decode([medal, steps_saved]),
        }
    }

    pub fn daily_best(&self, date: Date) -> u32 {
        self.day(date).daily_best
    }

    /// Days in a row whose challenge was played on the day. Today's may be still to come.
    pub fn streak(&self, today: Date) -> u32 {
        let until_yesterday = today.day_before().map_or(0, |it| self.run_ending_on(it));
        until_yesterday + u32::from(self.day(today).on_its_day)
    }

    /// Notes a game's standing, if it is a day's challenge. It was played on the dates `played_on`.
    pub(super) fn note_day(
        &mut self,
        setup: &Setup,
        score: u32,
        finish: Option<Finish>,
        played_on: &[u32],
    ) {
        let (kind, date) = match (setup.date, &setup.level) {
            (Some(date), None) => (DAILY, date),
            (Some(date), Some(_)) => (CHALLENGE, date),
            _ => return,
        };
        let on_its_day = played_on.contains(&date.number());
        let [medal, steps_saved] = finish.map_or([0; 2], Finish::encode);
        let numbers = [score, on_its_day.into(), medal, steps_saved];
        self.entries
            .put(Entry::new(day_name(kind, date), numbers, ""));
    }

    fn run_ending_on(&self, last: Date) -> u32 {
        let known = &self.entries.index.streak;
        if known.get().last_date != last.number() {
            let dates = core::iter::successors(Some(last), |date| date.day_before());
            known.set(Run {
                last_date: last.number(),
                days: dates.take_while(|&date| self.day(date).on_its_day).count() as u32,
            });
        }
        known.get().days
    }
}
