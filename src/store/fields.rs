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

    /// For text that may hold any character.
    pub fn add_escaped(&mut self, name: &str, text: &str) {
        self.add(name, &utf8_percent_encode(text, ESCAPED));
    }
}

/// A line, read. A method that returns `None` has found a value missing or unreadable.
pub struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Fields<'a> {
    pub fn split(line: &'a str) -> Option<Self> {
        let pairs = line.split('&').map(|pair| pair.split_once('='));
        pairs.collect::<Option<_>>().map(Self)
    }

    pub fn text(&self, name: &str) -> Option<&'a str> {
        let (_, value) = self.0.iter().find(|(own, _)| *own == name)?;
        Some(value)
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

    /// 0 if it is left out.
    pub fn count(&self, name: &str) -> Option<u32> {
        self.text(name).map_or(Some(0), |text| text.parse().ok())
    }

    /// For a value that may be left out, which gives `Some(None)`.
    pub fn optional<T>(&self, name: &str, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
        self.text(name)
            .map_or(Some(None), |text| read(text).map(Some))
    }
}
