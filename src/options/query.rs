//! The names and values of a URL query, read one option at a time.

use super::OptionError;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub struct Query {
    pairs: Vec<Pair>,
    /// Whether the query came in a link. A link may have picked up some of the sentence around it.
    is_link: bool,
    /// The first thing that was wrong.
    pub error: Option<OptionError>,
}

struct Pair {
    name: String,
    value: String,
}

impl Query {
    pub fn new(text: &str, is_link: bool) -> Self {
        let text = text.trim_start().trim_start_matches('?');
        let pair = |(name, value): (std::borrow::Cow<str>, std::borrow::Cow<str>)| Pair {
            // Mail in HTML leaves `&amp;` between the options.
            name: name
                .trim()
                .to_ascii_lowercase()
                .trim_start_matches("amp;")
                .into(),
            value: value.trim().into(),
        };
        Self {
            pairs: form_urlencoded::parse(text.as_bytes()).map(pair).collect(),
            is_link,
            error: None,
        }
    }

    /// The first of `names` that the query has.
    pub fn first_of(&self, names: &[&'static str]) -> Option<&'static str> {
        let is_given = |name: &&str| self.pairs.iter().any(|pair| pair.name == *name);
        names.iter().copied().find(is_given)
    }

    pub fn fail(&mut self, error: OptionError) {
        self.error.get_or_insert(error);
    }

    /// The last value under `name`, with its letter case.
    pub fn text(&self, name: &str) -> Option<&str> {
        Some(&self.pairs.iter().rfind(|pair| pair.name == name)?.value)
    }

    /// The last value under `name` that `read` understands. `read` gets it in lower case.
    pub fn value<T>(&mut self, name: &'static str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let mut found = None;
        self.each_value(name, &mut |value| {
            read(value).map(|it| found = Some(it)).is_some()
        });
        found
    }

    /// The variant of an enum that is named under `name`, or the default one.
    pub fn choice<T: FromStr + Default>(&mut self, name: &'static str) -> T {
        self.value(name, |value| value.parse().ok())
            .unwrap_or_default()
    }

    pub fn number(&mut self, name: &'static str, range: RangeInclusive<u8>) -> Option<u8> {
        self.value(name, |value| {
            u8::try_from(parse_digits(value)?)
                .ok()
                .filter(|it| range.contains(it))
        })
    }

    /// Offers each value under `name` to `take`, and notes an error if `take` refuses it. This is
    /// apart from the generic [`Query::value`], so that the download holds only one copy of it.
    fn each_value(&mut self, name: &'static str, take: &mut dyn FnMut(&str) -> bool) {
        for pair in self.pairs.iter().filter(|pair| pair.name == name) {
            let value = pair.value.to_ascii_lowercase();
            if !(take(&value) || self.is_link && take(&without_sentence(&value))) {
                self.error
                    .get_or_insert(OptionError::bad_value(name, &value));
            }
        }
    }
}

/// Unlike `str::parse`, it takes no sign.
pub fn parse_digits(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

/// `value` without what its link may have picked up from a sentence: line breaks, closing
/// punctuation, and Chinese that follows with no space between.
fn without_sentence(value: &str) -> String {
    let ascii = value.chars().take_while(char::is_ascii);
    let visible: String = ascii.filter(char::is_ascii_graphic).collect();
    visible
        .trim_end_matches(|it: char| it.is_ascii_punctuation())
        .into()
}
