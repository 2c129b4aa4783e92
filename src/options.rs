//! The options of `start()` and of the page's URL.

use crate::ascii::{cut, parse_decimal, parts, unescape_url};
use crate::replay::Replay;
use crate::rules::Pilot;
use crate::rules::{Date, Edition, Pace, Rules, RulesError, Walls};
use crate::text::Language;
use alloc::string::String;
use core::ops::RangeInclusive;

/// What the next game is to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub rules: Rules,
    /// A fresh one is drawn for `None`.
    pub seed: Option<u32>,
    pub daily: Option<Date>,
    pub pilot: Pilot,
}

impl Plan {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            ..Self::default()
        }
    }

    /// The game that `replay` recorded, for a player.
    pub fn same_as(replay: &Replay) -> Self {
        Self {
            rules: replay.rules(),
            seed: Some(replay.seed()),
            daily: replay.daily(),
            pilot: Pilot::Human,
        }
    }

    pub fn daily(date: Date) -> Self {
        let (rules, seed) = date.challenge();
        Self {
            rules,
            seed: Some(seed),
            daily: Some(date),
            pilot: Pilot::Human,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionError {
    BadValue {
        name: &'static str,
        value: String,
    },
    /// This option stands beside `daily`, which fixes it.
    BesideDaily(&'static str),
    FieldTooSmall {
        maze: u8,
        least_side: u8,
    },
}

/// A query, read. Whatever is wrong takes its default, so the plan can always be played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// `None` if the query says nothing about the game.
    pub plan: Option<Plan>,
    pub language: Option<Language>,
    /// The first thing that was wrong.
    pub error: Option<OptionError>,
}

impl Options {
    pub fn parse(query: &str) -> Self {
        let query = query.trim_ascii_start();
        let mut query = Query {
            text: query.strip_prefix("?").unwrap_or(query),
            last_found: None,
            error: None,
        };
        let language = query.value("lang", &|tag| Language::from_tag(tag).map(|it| it as u32));
        query.last_found = None;

        let mut plan = Plan::new(query.rules());
        plan.seed = query.value("seed", &parse_decimal);
        let fixed_by_daily = query.last_found;
        if let Some(date) = query
            .value("daily", &parse_date)
            .and_then(Date::from_number)
        {
            plan = Plan::daily(date);
            if let Some(name) = fixed_by_daily {
                query.error.get_or_insert(OptionError::BesideDaily(name));
            }
        }
        if query.is_second_of("pilot", ["human", "auto"]) {
            plan.pilot = Pilot::Auto;
        }
        Self {
            plan: query.last_found.map(|_| plan),
            language: language.map(|at| Language::ALL[at as usize]),
            error: query.error,
        }
    }
}

struct Query<'a> {
    text: &'a str,
    last_found: Option<&'static str>,
    error: Option<OptionError>,
}

impl Query<'_> {
    fn rules(&mut self) -> Rules {
        let edition = self.value("edition", &|value| {
            let found = Edition::ALL.iter().position(|it| it.name() == value);
            found.map(|at| at as u32)
        });
        let mut rules = Rules::new(Edition::ALL[edition.unwrap_or(0) as usize]);
        self.number("width", Rules::SIDES, &mut rules.width);
        self.number("height", Rules::SIDES, &mut rules.height);
        self.number("maze", Rules::MAZES, &mut rules.maze);
        self.number("foods", Rules::FOODS, &mut rules.foods);
        if self.is_second_of("walls", ["solid", "wrap"]) {
            rules.walls = Walls::Wrap;
        }
        if self.is_second_of("pace", ["manual", "arcade"]) {
            rules.pace = Pace::Arcade;
        }
        if let Err(RulesError::FieldTooSmall { least_side }) = rules.check() {
            let maze = core::mem::take(&mut rules.maze);
            self.error
                .get_or_insert(OptionError::FieldTooSmall { maze, least_side });
        }
        rules
    }

    fn number(&mut self, name: &'static str, range: RangeInclusive<u8>, target: &mut u8) {
        let within = |number: &u32| u8::try_from(*number).is_ok_and(|it| range.contains(&it));
        if let Some(number) = self.value(name, &|value| parse_decimal(value).filter(within)) {
            *target = number as u8;
        }
    }

    fn is_second_of(&mut self, name: &'static str, choices: [&str; 2]) -> bool {
        let place = |value: &str| (0..2).find(|&at| choices[at as usize] == value);
        self.value(name, &place) == Some(1)
    }

    /// The last good value under `name`, as `read` understands it.
    fn value(&mut self, name: &'static str, read: &dyn Fn(&str) -> Option<u32>) -> Option<u32> {
        let mut found = None;
        for pair in parts(self.text, b'&') {
            let (key, value) = cut(pair, b'=');
            if tidy(key) == name {
                self.last_found = Some(name);
                let value = tidy(value.unwrap_or(""));
                let number = read(&value);
                if number.is_none() {
                    self.error
                        .get_or_insert(OptionError::BadValue { name, value });
                }
                found = number.or(found);
            }
        }
        found
    }
}

/// Lower case, trimmed, and fit to show in a message: short, and in characters that the font has.
fn tidy(escaped: &str) -> String {
    const LONGEST: usize = 24;
    let mut text = String::new();
    for &byte in unescape_url(escaped).trim_ascii() {
        if text.len() == LONGEST {
            text.push_str("...");
            break;
        }
        let shown = matches!(byte, b' '..=b'~');
        text.push(if shown {
            byte.to_ascii_lowercase().into()
        } else {
            '?'
        });
    }
    text
}

/// Reads `2026-12-25` as a [`Date`]'s number.
fn parse_date(text: &str) -> Option<u32> {
    let [_, _, _, _, b'-', _, _, b'-', _, _] = text.as_bytes() else {
        return None;
    };
    let read = |digits| parse_decimal(text.get(digits)?);
    let number = read(0..4)? * 10_000 + read(5..7)? * 100 + read(8..10)?;
    Date::from_number(number).map(Date::number)
}
