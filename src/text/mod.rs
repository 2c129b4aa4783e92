//! Everything that the game says. The wording is in the `.txt` files here, which the build script
//! turns into [`Text`]: a line that one language lacks does not compile.

use std::fmt::Display;
use std::sync::OnceLock;

include!(concat!(env!("OUT_DIR"), "/texts.rs"));

/// A text with its gaps filled: `say!(language, Best, score = 120)`.
macro_rules! say {
    ($language:expr, $text:ident $(, $gap:ident = $value:expr)* $(,)?) => {
        $language.fill($crate::text::Text::$text, &[$((stringify!($gap), &$value)),*])
    };
}
pub(crate) use say;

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
        let mut parts = tag.split(['-', '_']);
        match (parts.next()?, parts.next()) {
            ("en", _) => Some(Self::English),
            ("zh", Some("hant" | "tw" | "hk" | "mo")) => Some(Self::Traditional),
            ("zh", _) => Some(Self::Simplified),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Simplified => "zh-Hans",
            Self::Traditional => "zh-Hant",
        }
    }

    pub fn text(self, text: Text) -> &'static str {
        let wording = match self {
            Self::English => EN,
            Self::Simplified => ZH_HANS,
            Self::Traditional => ZH_HANT,
        };
        static LINES: [OnceLock<Vec<&str>>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        LINES[self as usize].get_or_init(|| wording.lines().collect())[text as usize]
    }

    /// The text, with each `{name}` replaced by the value of that name. A `(s)` after a gap becomes
    /// `s`, or nothing if the value is 1.
    pub fn fill(self, text: Text, values: &[(&str, &dyn Display)]) -> String {
        let mut pieces = self.text(text).split(['{', '}']);
        let mut filled = String::from(pieces.next().unwrap_or_default());
        while let (Some(gap), Some(after)) = (pieces.next(), pieces.next()) {
            let (_, value) = values
                .iter()
                .find(|(name, _)| *name == gap)
                .expect("gaps are filled");
            let value = value.to_string();
            filled += &value;
            filled += &after.replace("(s)", if value == "1" { "" } else { "s" });
        }
        filled
    }
}
