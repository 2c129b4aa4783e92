//! A grid of characters, twice as tall as wide. It knows nothing of Snake.

mod font;
mod wrap;

#[cfg(feature = "internals")]
pub use font::has_glyph;
pub use font::rasterize;
pub use wrap::wrap;

use alloc::string::String;
use alloc::vec::Vec;

/// Blank over two columns, so that an emptied square is painted in one go.
pub const WIDE_BLANK: char = '\u{3000}';

/// The columns that a character takes. Unicode leaves ● and its like to the font; the Chinese
/// console gave them two, which is what makes a field cell square.
pub fn char_width(character: char) -> usize {
    match character {
        '\0'..='\x7F' | '─'..='┘' => 1,
        _ => 2,
    }
}

pub fn text_width(text: &str) -> usize {
    text.chars().map(char_width).sum()
}

/// What stands in one column. The meaning of `ink` is the caller's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub character: char,
    pub ink: u8,
}

impl Glyph {
    const BLANK: Self = Self {
        character: ' ',
        ink: 0,
    };
    /// The second column of a wide character.
    const COVERED: Self = Self {
        character: '\0',
        ink: 0,
    };
}

/// It has a fixed number of columns, and grows downwards as it is written on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Console {
    columns: usize,
    glyphs: Vec<Glyph>,
    spoiled: bool,
}

impl Console {
    pub fn new(columns: usize) -> Self {
        Self {
            columns: columns.max(1),
            ..Self::default()
        }
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn rows(&self) -> usize {
        self.glyphs.len() / self.columns
    }

    pub fn grow_to(&mut self, rows: usize) {
        let length = self.glyphs.len().max(rows * self.columns);
        self.glyphs.resize(length, Glyph::BLANK);
    }

    /// Whether any text was clipped, or printed over other text.
    #[cfg(feature = "internals")]
    pub fn is_spoiled(&self) -> bool {
        self.spoiled
    }

    /// Replaces what stands at a place. Half of a wide character takes the other half with it.
    pub fn put(&mut self, column: usize, row: usize, glyph: Glyph) {
        let width = char_width(glyph.character);
        if column + width > self.columns {
            self.spoiled = true;
            return;
        }
        self.grow_to(row + 1);
        let at = row * self.columns + column;
        if self.glyphs[at] == Glyph::COVERED {
            self.glyphs[at - 1] = Glyph::BLANK;
        }
        if let Some(after @ &mut Glyph::COVERED) = self.glyphs.get_mut(at + width) {
            *after = Glyph::BLANK;
        }
        self.glyphs[at + width - 1] = Glyph::COVERED;
        self.glyphs[at] = glyph;
    }

    /// Writes one line of text, and returns the column after it.
    pub fn print(&mut self, mut column: usize, row: usize, text: &str, ink: u8) -> usize {
        for character in text.chars() {
            let under = self.glyphs.get(row * self.columns + column);
            self.spoiled |=
                under.is_some_and(|it| !matches!(it.character, ' ' | '\0' | WIDE_BLANK));
            self.put(column, row, Glyph { character, ink });
            column += char_width(character);
        }
        column
    }

    /// Calls `paint` for each glyph that `earlier` does not have in the same place.
    pub fn diff(&self, earlier: Option<&Self>, paint: &mut dyn FnMut(usize, usize, Glyph)) {
        let earlier = earlier.map_or(&[][..], |console| &console.glyphs);
        for (at, &glyph) in self.glyphs.iter().enumerate() {
            if glyph != *earlier.get(at).unwrap_or(&Glyph::BLANK) && glyph != Glyph::COVERED {
                paint(at % self.columns, at / self.columns, glyph);
            }
        }
    }

    /// Adds the rows to `text`, a line each. A wide character appears once.
    pub fn write_text(&self, text: &mut String) {
        for (at, glyph) in self.glyphs.iter().enumerate() {
            if at % self.columns == 0 && !text.is_empty() {
                text.push('\n');
            }
            match glyph.character {
                '\0' => {}
                WIDE_BLANK => text.push_str("  "),
                character => text.push(character),
            }
        }
    }
}
