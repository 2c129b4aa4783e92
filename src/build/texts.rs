//! Reads the wording, and checks that every language says the same things.

use std::fs;

/// A text whose name begins so is shown by the page, and takes no glyphs from the font.
const PAGE_TEXT: &str = "Page";

/// For each language, every text's name and wording.
pub struct Wording([Vec<(String, String)>; 3]);

impl Wording {
    pub fn read(tags: [&str; 3]) -> Self {
        let languages = tags.map(read_language);
        let shape = |(name, text): &(String, String)| {
            let gaps: Vec<_> = text.split('|').map(|it| it.matches("{}").count()).collect();
            (name.clone(), gaps)
        };
        for (tag, language) in tags.iter().zip(&languages) {
            for at in 0..language.len().max(languages[0].len()) {
                assert_eq!(
                    language.get(at).map(shape),
                    languages[0].get(at).map(shape),
                    "{tag}.txt must have the names, alternatives and gaps of {}.txt, in order",
                    tags[0],
                );
            }
        }
        Self(languages)
    }

    pub fn console_characters(&self) -> impl Iterator<Item = char> {
        let texts = self.0.iter().flatten();
        texts
            .filter(|(name, _)| !name.starts_with(PAGE_TEXT))
            .flat_map(|(_, text)| text.chars())
    }

    /// A language is one string of lines, which is smaller than a table of strings.
    pub fn to_rust(&self) -> String {
        let names: Vec<_> = self.0[0].iter().map(|(name, _)| name.as_str()).collect();
        let wording = self.0.each_ref().map(|language| {
            let texts: Vec<_> = language.iter().map(|(_, text)| text.as_str()).collect();
            texts.join("\n")
        });
        format!(
            "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\n\
             pub enum Text {{ {} }}\n\
             static WORDING: [&str; 3] = {wording:?};\n",
            names.join(", ")
        )
    }
}

fn read_language(tag: &str) -> Vec<(String, String)> {
    let path = format!("src/text/{tag}.txt");
    let file = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    file.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| match line.split_once(" = ") {
            Some((name, text)) => (name.into(), text.into()),
            None => panic!("{path}: `{line}` is not `Name = wording`"),
        })
        .collect()
}
