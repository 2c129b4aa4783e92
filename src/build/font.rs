//! Takes from GNU Unifont the bitmaps of the characters that the game uses.

use std::collections::BTreeSet;
use unifont::Glyph;

/// The console draws arrows and geometric shapes itself, in `console/symbols.rs`.
fn is_symbol(character: &char) -> bool {
    ('\u{2190}'..='\u{27BF}').contains(character)
}

pub fn to_rust(used: impl Iterator<Item = char>) -> String {
    let wide: BTreeSet<char> = used.filter(|it| !it.is_ascii() && !is_symbol(it)).collect();
    let narrow_bitmaps = (' '..='~').map(|character| match unifont::get_glyph(character) {
        Some(Glyph::Halfwidth(rows)) => *rows,
        _ => panic!("Unifont has no narrow `{character}`"),
    });
    let wide_bitmaps = wide
        .iter()
        .map(|&character| match unifont::get_glyph(character) {
            Some(Glyph::Fullwidth(rows)) => *rows,
            _ => panic!("Unifont has no `{character}` that is two columns wide"),
        });
    let wide_bitmaps: Vec<[u16; 16]> = wide_bitmaps.collect();
    // The halves compress better apart.
    let half = |shift: u16| -> Vec<[u8; 16]> {
        let rows = |bitmap: &[u16; 16]| bitmap.map(|row| (row >> shift) as u8);
        wide_bitmaps.iter().map(rows).collect()
    };
    format!(
        "static ASCII: [[u8; 16]; 95] = {:?};\n\
         static WIDE_CHARACTERS: &str = {:?};\n\
         static LEFT_HALVES: [[u8; 16]; {count}] = {:?};\n\
         static RIGHT_HALVES: [[u8; 16]; {count}] = {:?};\n",
        Vec::from_iter(narrow_bitmaps),
        String::from_iter(&wide),
        half(8),
        half(0),
        count = wide.len(),
    )
}
