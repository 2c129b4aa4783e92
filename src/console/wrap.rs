//! Line breaking for English and Chinese.

use super::{char_width, text_width};

/// Breaks `text` into lines of at most `columns`: at a space or between wide characters, never
/// before punctuation, and within a word only if it is longer than a line. Two spaces part one
/// figure from the next, so a break is made there if it can be.
pub fn wrap(text: &str, columns: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text;
    loop {
        let length = line_length(rest, columns);
        let (line, after) = rest.split_at_checked(length).unwrap_or((rest, ""));
        lines.push(line.trim_ascii_end());
        rest = after.trim_ascii_start();
        if rest.is_empty() {
            return lines;
        }
    }
}

/// In bytes; at least one character.
fn line_length(text: &str, columns: usize) -> usize {
    let (mut width, mut last_break, mut last_gap) = (0, None, None);
    for (at, character) in text.char_indices() {
        let rest = &text[at..];
        if at > 0 && rest.starts_with("  ") {
            last_gap = Some(at);
        } else if at > 0 && matches!(character, ' ' | '一'..='龥') {
            last_break = Some(at);
        }
        width += char_width(character);
        if width > columns && at > 0 {
            return last_gap.or(last_break).unwrap_or(at);
        }
    }
    text.len()
}

/// `text`, or as much of it as fits in `columns` with two dots after it.
pub fn shorten(text: &str, columns: usize) -> String {
    if text_width(text) <= columns {
        return text.into();
    }
    let mut width = 2;
    let fits = |character: &char| {
        width += char_width(*character);
        width <= columns
    };
    text.chars()
        .take_while(fits)
        .chain("..".chars().take(columns))
        .collect()
}
