//! A row as a line of text: named values, written as in a URL's query.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use std::fmt::{Display, Write};
use std::str::FromStr;

const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'%').add(b'&').add(b'=');

#[derive(Default)]
pub struct Line(pub String);

impl Line {
    pub fn add(&mut self, name: &str, value: &dyn Display) {
        let separator = if self.0.is_empty() { "" } else { "&" };
        _ = write!(self.0, "{separator}{name}={value}");
    }

    pub fn add_some(&mut self, name: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.add(name, &value);
        }
    }

    /// Leaves out a 0.
    pub fn add_count(&mut self, name: &str, count: u32) {
        self.add_some(name, (count > 0).then_some(count));
    }

    /// Leaves out an empty list. No item may have a comma.
    pub fn add_list(&mut self, name: &str, items: &[String]) {
        self.add_some(name, (!items.is_empty()).then(|| items.join(",")));
    }

    /// For text that may hold any character.
    pub fn add_escaped(&mut self, name: &str, text: &str) {
        self.add(name, &utf8_percent_encode(text, ESCAPED));
    }
}

/// The values of a line, by name. A method that returns `None` has found a value missing or
/// unreadable.
pub struct Fields<'a>(Vec<Field<'a>>);

struct Field<'a> {
    name: &'a str,
    value: &'a str,
}

impl<'a> Fields<'a> {
    pub fn split(line: &'a str) -> Option<Self> {
        /// More than a usual row has, so that the list need not grow.
        const USUAL_FIELDS: usize = 16;
        let mut fields = Vec::with_capacity(USUAL_FIELDS);
        for pair in line.split('&') {
            let (name, value) = pair.split_once('=')?;
            fields.push(Field { name, value });
        }
        Some(Self(fields))
    }

    pub fn text(&self, name: &str) -> Option<&'a str> {
        // Start-up calls this for every field of every row, and comparing the lengths first rules
        // out most fields cheaply.
        let is_wanted = |field: &&Field| field.name.len() == name.len() && field.name == name;
        Some(self.0.iter().find(is_wanted)?.value)
    }

    pub fn string(&self, name: &str) -> Option<String> {
        self.text(name).map(String::from)
    }

    pub fn unescaped(&self, name: &str) -> Option<String> {
        Some(
            percent_decode_str(self.text(name)?)
                .decode_utf8()
                .ok()?
                .into(),
        )
    }

    pub fn parse<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    /// Empty if it is left out.
    pub fn list(&self, name: &str) -> Vec<String> {
        let items = self.text(name).unwrap_or_default().split_terminator(',');
        items.map(String::from).collect()
    }

    /// 0 if it is left out.
    pub fn count(&self, name: &str) -> Option<u32> {
        self.text(name).map_or(Some(0), |text| text.parse().ok())
    }

    /// Reads a value that may be left out. A missing value gives `Some(None)`, and an unreadable
    /// one `None`.
    pub fn optional<T>(&self, name: &str, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
        self.text(name)
            .map_or(Some(None), |text| read(text).map(Some))
    }
}
