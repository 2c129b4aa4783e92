//! Everything that the game says. The wording is in the `.txt` files here, which the build script
//! turns into [`Text`]: a line that one language lacks does not compile.

use crate::ascii::{decimal, fill, part};
use alloc::string::String;

include!(concat!(env!("OUT_DIR"), "/texts.rs"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Simplified,
    Traditional,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Simplified, Self::Traditional];

    /// Reads a lower-case language tag such as `en-gb` or `zh-tw`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let mark = if tag.as_bytes().get(2) == Some(&b'_') {
            b'_'
        } else {
            b'-'
        };
        match (part(tag, mark, 0), part(tag, mark, 1)) {
            ("en", _) => Some(Self::English),
            ("zh", "hant" | "tw" | "hk" | "mo") => Some(Self::Traditional),
            ("zh", _) => Some(Self::Simplified),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans", "zh-Hant"][self as usize]
    }

    pub fn text(self, text: Text) -> &'static str {
        part(WORDING[self as usize], b'\n', text as usize)
    }

    /// One of the alternatives that a text lists.
    pub fn choice(self, text: Text, nth: usize) -> &'static str {
        part(self.text(text), b'|', nth)
    }

    /// The text with `values` in its gaps.
    pub fn with(self, text: Text, values: &[&str]) -> String {
        fill(self.text(text), values)
    }

    pub fn with_number(self, text: Text, number: u32) -> String {
        self.with(text, &[&decimal(number)])
    }
}
