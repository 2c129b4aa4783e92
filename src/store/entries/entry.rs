//! The one shape of all stored data: a name, four numbers and a text, under a checksum.

use super::kind::{self, CHALLENGE, DAILY, JOURNAL, SCORE, TOTALS, UNFINISHED};
use crate::codec::checksum;

/// Added to a key, as often as needed, to step around a value that cannot be read.
pub const ASIDE: char = '+';
/// Stands between a saved race's own code and its ghost's.
pub const BEFORE_GHOST: char = ':';

/// The code that owns a kind of entry gives these their names.
pub type Numbers = [u32; 4];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    pub numbers: Numbers,
    /// It has no comma.
    pub text: String,
}

impl Entry {
    pub fn new(name: String, numbers: Numbers, text: &str) -> Self {
        Self {
            name,
            numbers,
            text: text.into(),
        }
    }

    /// The key for a name, without the `snake.` in front: `v1.daily.20261224`.
    pub fn key_for(name: &str) -> String {
        format!("v{}.{name}", kind::version_of(name))
    }

    /// The inverse of [`Entry::key_for`].
    pub fn name_in(key: &str) -> Option<&str> {
        let (version, name) = key.trim_end_matches(ASIDE).split_once('.')?;
        matches!((version, kind::version_of(name)), ("v1", 1) | ("v2", 2)).then_some(name)
    }

    /// `None` unless the value is whole and belongs to this key, and both fit on a backup's line.
    pub fn decode(key: &str, value: &str) -> Option<Self> {
        let is_plain = |text: &str| text.bytes().all(|it| it.is_ascii_graphic() && it != b'=');
        if !is_plain(key) || !is_plain(value) {
            return None;
        }
        let mut fields = value.split(',');
        let mut numbers = Numbers::default();
        for number in &mut numbers {
            *number = fields.next()?.parse().ok()?;
        }
        let entry = Self::new(Self::name_in(key)?.into(), numbers, fields.next()?);
        (entry.encode() == value).then_some(entry)
    }

    pub fn encode(&self) -> String {
        let [first, second, third, fourth] = self.numbers;
        let value = format!("{first},{second},{third},{fourth},{}", self.text);
        let sum = checksum(format!("{}={value}", self.name).as_bytes());
        format!("{value},{sum}")
    }

    /// Takes in what an entry of the same name knows. Doing so twice changes nothing more.
    pub fn absorb(&mut self, other: &Self) {
        if self.is(TOTALS) || self.is(DAILY) || self.is(CHALLENGE) {
            for (own, &theirs) in self.numbers.iter_mut().zip(&other.numbers) {
                *own = theirs.max(*own);
            }
            self.text = other.text.clone();
        } else if other.numbers > self.numbers
            || other.numbers == self.numbers && other.text.starts_with(&self.text)
        {
            *self = other.clone();
        }
    }

    pub fn is(&self, kind: &str) -> bool {
        self.name.starts_with(kind)
    }

    /// How much of the text's end may be dropped for room: a score's replay, or a race's ghost.
    pub fn spare_len(&self) -> usize {
        match self.text.find(BEFORE_GHOST) {
            _ if self.is(SCORE) => self.text.len(),
            Some(at) if self.is(UNFINISHED) || self.is(JOURNAL) => self.text.len() - at,
            _ => 0,
        }
    }

    pub fn without_spare(&self) -> Self {
        let kept = &self.text[..self.text.len() - self.spare_len()];
        Self::new(self.name.clone(), self.numbers, kept)
    }
}
