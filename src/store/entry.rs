//! The one shape of all stored data: a name, four numbers and a text, under a checksum.

use super::{ASIDE, VERSION_1_KEYS};
use crate::rules::{Rules, RulesError};

/// `score.RULES.GAME`: score, length, date, steps; the replay code, unless it was dropped.
pub const SCORE: &str = "score.";
/// `unfinished.RULES.GAME`: steps, score, time saved, date begun; the replay code, and a ghost's.
pub const UNFINISHED: &str = "unfinished.";
/// `totals.VISIT` or `totals.GAME`: games, foods, wins, longest snake.
pub const TOTALS: &str = "totals.";
/// `daily.DATE`: best score, and 1 if it was played on its own day.
pub const DAILY: &str = "daily.";
/// `setting.NAME`: time changed, value; or the value as text.
pub const SETTING: &str = "setting.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    pub numbers: [u32; 4],
    pub text: String,
}

impl Entry {
    pub fn new(name: String, numbers: [u32; 4], text: &str) -> Self {
        Self {
            name,
            numbers,
            text: text.into(),
        }
    }

    /// `None` unless the value is whole and belongs to this key.
    pub fn decode(key: &str, value: &str) -> Option<Self> {
        let mut name = key.strip_prefix(VERSION_1_KEYS)?;
        while let Some(shorter) = name.strip_suffix(ASIDE) {
            name = shorter;
        }
        let mut parts = value.split(',');
        let mut numbers = [0; 4];
        for number in &mut numbers {
            *number = parts.next()?.parse().ok()?;
        }
        let entry = Self::new(name.into(), numbers, parts.next()?);
        (entry.encode() == value).then_some(entry)
    }

    pub fn encode(&self) -> String {
        let mut value = String::new();
        for &number in &self.numbers {
            value.push_str(&format!("{},", number));
        }
        value.push_str(&self.text);
        let sum = checksum(format!("{}={}", self.name, value).as_bytes());
        format!("{},{}", value, sum)
    }

    /// Takes in what `stored` knows. Doing so twice changes nothing more.
    pub fn absorb(&mut self, stored: &Self) {
        if self.is(TOTALS) || self.is(DAILY) {
            for (own, &other) in self.numbers.iter_mut().zip(&stored.numbers) {
                *own = other.max(*own);
            }
            self.text = stored.text.clone();
        } else if stored.numbers > self.numbers
            || stored.numbers == self.numbers && self.text.is_empty()
        {
            *self = stored.clone();
        }
    }

    pub fn is(&self, kind: &str) -> bool {
        self.name.starts_with(kind)
    }

    pub fn without_text(&self) -> Self {
        Self::new(self.name.clone(), self.numbers, "")
    }

    /// A part of the name: 0 is the kind.
    pub fn part(&self, nth: usize) -> &str {
        self.name.split('.').nth(nth).unwrap_or("")
    }
}

pub fn checksum(bytes: &[u8]) -> u32 {
    const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

/// A set of rules as a part of a name, such as `0-27-25-0-0-1-0`.
pub fn rules_name(rules: &Rules) -> String {
    let mut name = String::new();
    for byte in rules.to_bytes() {
        let joint = if name.is_empty() { "" } else { "-" };
        name = format!("{}{}{}", name, joint, byte);
    }
    name
}

pub fn parse_rules(name: &str) -> Option<Rules> {
    let mut bytes = [0; 7];
    let mut parts = name.split('-');
    for byte in &mut bytes {
        *byte = parts.next()?.parse().ok()?;
    }
    // The menu can hold a maze that does not fit, until the player changes one or the other.
    Rules::from_bytes(bytes)
        .filter(|rules| !matches!(rules.check(), Err(RulesError::OutOfRange(_))))
}
