//! Reads the wording, and checks that every language says the same things.

use std::collections::BTreeSet;
use std::fs;

const LANGUAGES: [&str; 3] = ["en", "zh-Hans", "zh-Hant"];
/// The original console paints the texts that come before the text of this name, so only they need
/// bitmaps. The browser shows the rest in its own fonts.
const FIRST_PAGE_TEXT: &str = "Play";

struct Line {
    name: String,
    wording: String,
}

impl Line {
    /// A gap is a placeholder in braces, such as `{score}`.
    fn name_and_gaps(&self) -> (&str, BTreeSet<&str>) {
        let gaps = self.wording.split(['{', '}']).skip(1).step_by(2);
        (&self.name, gaps.collect())
    }
}

/// The lines of each of the [`LANGUAGES`].
pub struct Wording([Vec<Line>; 3]);

impl Wording {
    pub fn read() -> Self {
        let languages = LANGUAGES.map(read_language);
        let english = &languages[0];
        for (tag, language) in LANGUAGES.iter().zip(&languages) {
            for at in 0..language.len().max(english.len()) {
                assert_eq!(
                    language.get(at).map(Line::name_and_gaps),
                    english.get(at).map(Line::name_and_gaps),
                    "{tag}.txt must have the names and gaps of en.txt, in order",
                );
            }
        }
        Self(languages)
    }

    pub fn console_characters(&self) -> impl Iterator<Item = char> {
        self.0.iter().flat_map(|lines| console_characters(lines))
    }

    /// The characters that are built into the module: those of the English console, and of every
    /// language's banner. The home page shows the banner before any other glyphs are fetched.
    pub fn common_characters(&self) -> impl Iterator<Item = char> {
        let banners = self.0.iter().flatten().filter(|line| line.name == "Banner");
        console_characters(&self.0[0]).chain(banners.flat_map(|line| line.wording.chars()))
    }

    /// The `Text` enum, and for each language a string with a line for each of its variants.
    pub fn to_rust(&self) -> String {
        let names: Vec<_> = self.0[0].iter().map(|line| line.name.as_str()).collect();
        let mut source = format!(
            "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Text {{ {} }}\n",
            names.join(", ")
        );
        for (tag, language) in LANGUAGES.iter().zip(&self.0) {
            let lines: Vec<_> = language.iter().map(|line| line.wording.as_str()).collect();
            let name = tag.to_uppercase().replace('-', "_");
            source += &format!("const {name}: &str = {:?};\n", lines.join("\n"));
        }
        source
    }
}

fn console_characters(lines: &[Line]) -> impl Iterator<Item = char> {
    let shown = lines.iter().take_while(|line| line.name != FIRST_PAGE_TEXT);
    shown.flat_map(|line| line.wording.chars())
}

fn read_language(tag: &str) -> Vec<Line> {
    let path = format!("src/text/{tag}.txt");
    let file = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    file.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| match line.split_once(" = ") {
            Some((name, wording)) => Line {
                name: name.into(),
                wording: wording.into(),
            },
            None => panic!("{path}: `{line}` is not `Name = wording`"),
        })
        .collect()
}
