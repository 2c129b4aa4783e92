//! Takes from GNU Unifont the bitmaps of the characters that the game uses.

use std::collections::BTreeSet;
use unifont::Glyph;

/// The console draws arrows and geometric shapes itself, in `console/symbols.rs`.
fn is_symbol(character: &char) -> bool {
    ('\u{2190}'..='\u{27BF}').contains(character)
}

/// Sixteen bytes for each printable ASCII character.
pub fn narrow() -> Vec<u8> {
    let rows = |character| match unifont::get_glyph(character) {
        Some(Glyph::Halfwidth(rows)) => *rows,
        _ => panic!("Unifont has no narrow `{character}`"),
    };
    (' '..='~').flat_map(rows).collect()
}

/// A line with the wide characters among `used`, then the left halves of their bitmaps, and then
/// the right halves. The halves compress better apart.
pub fn wide(used: impl Iterator<Item = char>) -> Vec<u8> {
    let wide: BTreeSet<char> = used.filter(|it| !it.is_ascii() && !is_symbol(it)).collect();
    let rows = |&character| match unifont::get_glyph(character) {
        Some(Glyph::Fullwidth(rows)) => *rows,
        _ => panic!("Unifont has no `{character}` that is two columns wide"),
    };
    let mut file = (String::from_iter(&wide) + "\n").into_bytes();
    for shift in [8, 0] {
        file.extend(wide.iter().flat_map(rows).map(|row| (row >> shift) as u8));
    }
    file
}
