//! Gathers the bitmaps: our own square symbols, and GNU Unifont for all the rest.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

const SYMBOLS: &str = "src/console/symbols.txt";
const BUTTON_FRAME: &str = "┌─┐│└┘";

/// Sixteen rows, with the leftmost pixel in the highest bit.
type Bitmap = [u16; 16];

pub fn to_rust(worded: impl Iterator<Item = char>) -> String {
    let symbols = read_symbols();
    let characters: BTreeSet<char> = (' '..='~')
        .chain(BUTTON_FRAME.chars())
        .chain(symbols.keys().copied())
        .chain(worded)
        .collect();
    let bitmaps: Vec<Bitmap> = characters
        .iter()
        .map(|it| {
            symbols
                .get(it)
                .copied()
                .unwrap_or_else(|| unifont_bitmap(*it))
        })
        .collect();
    let half = |shift: u16| -> Vec<[u8; 16]> {
        let rows = |bitmap: &Bitmap| bitmap.map(|row| (row >> shift) as u8);
        bitmaps.iter().map(rows).collect()
    };
    // The gaps between the characters' numbers compress better than the numbers.
    let mut last = 0;
    let gap = |&it: &char| u32::from(it) - std::mem::replace(&mut last, it.into());
    let gaps: Vec<u32> = characters.iter().map(gap).collect();
    format!(
        "static CHARACTER_GAPS: [u16; {count}] = {gaps:?};\n\
         static LEFT_HALVES: [[u8; 16]; {count}] = {:?};\n\
         static RIGHT_HALVES: [[u8; 16]; {count}] = {:?};\n",
        half(8),
        half(0),
        count = gaps.len(),
    )
}

fn unifont_bitmap(character: char) -> Bitmap {
    let narrow = character.is_ascii() || BUTTON_FRAME.contains(character);
    match unifont::get_glyph(character) {
        Some(unifont::Glyph::Halfwidth(rows)) if narrow => rows.map(|row| u16::from(row) << 8),
        Some(unifont::Glyph::Fullwidth(rows)) if !narrow => *rows,
        _ => panic!("Unifont has no `{character}` of the console's width: draw it in {SYMBOLS}"),
    }
}

/// The file holds each character, and under it sixteen rows of `#` and `.`.
fn read_symbols() -> BTreeMap<char, Bitmap> {
    let file = fs::read_to_string(SYMBOLS).unwrap_or_else(|error| panic!("{SYMBOLS}: {error}"));
    let lines: Vec<_> = file.split_whitespace().collect();
    let row = |art: &str| {
        art.chars()
            .fold(0, |bits, it| bits << 1 | u16::from(it == '#'))
    };
    lines
        .chunks(17)
        .map(|lines| {
            let character = lines[0]
                .parse()
                .expect("a symbol begins with its character");
            (character, std::array::from_fn(|y| row(lines[y + 1])))
        })
        .collect()
}
