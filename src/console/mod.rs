//! A grid of characters, twice as tall as wide. It knows nothing of Snake.

mod font;
mod glyph;
mod raster;
mod shapes;
mod symbols;
mod wrap;

pub use font::{Bitmap, HANZI, size_for as text_size_for};
pub use glyph::{Bead, BeadPart, Form, Glyph, WIDE_BLANK, char_width, text_width};
pub use raster::{Colours, TileSize, can_draw, fullwidth, rasterize};
pub use wrap::{shorten, wrap};

/// A place on a console, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub column: usize,
    pub row: usize,
}

pub const fn at(column: usize, row: usize) -> Position {
    Position { column, row }
}

const BLANK: Glyph = Glyph::new(' ', 0);
/// The second column of a wide character.
const COVERED: Glyph = Glyph::new('\0', 0);

/// It has a fixed number of columns, and grows downwards as it is written on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Console {
    columns: usize,
    glyphs: Vec<Glyph>,
    spoiled: bool,
}

impl Console {
    pub fn new(columns: usize) -> Self {
        Self {
            columns: columns.max(1),
            glyphs: Vec::new(),
            spoiled: false,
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
        self.glyphs.resize(length, BLANK);
    }

    /// Whether any text was clipped, or printed over other text.
    #[cfg(feature = "internals")]
    pub fn is_spoiled(&self) -> bool {
        self.spoiled
    }

    pub fn glyph(&self, place: Position) -> Glyph {
        *self
            .glyphs
            .get(place.row * self.columns + place.column)
            .unwrap_or(&BLANK)
    }

    fn is_blank(&self, place: Position) -> bool {
        matches!(self.glyph(place).character, ' ' | '\0' | WIDE_BLANK)
    }

    /// Replaces what stands at a place. Half of a wide character takes the other half with it.
    pub fn put(&mut self, place: Position, glyph: Glyph) {
        let width = char_width(glyph.character);
        if place.column + width > self.columns {
            self.spoiled = true;
            return;
        }
        self.grow_to(place.row + 1);
        let index = place.row * self.columns + place.column;
        if self.glyphs[index] == COVERED {
            self.glyphs[index - 1] = BLANK;
        }
        if let Some(after @ &mut COVERED) = self.glyphs.get_mut(index + width) {
            *after = BLANK;
        }
        self.glyphs[index + width - 1] = COVERED;
        self.glyphs[index] = glyph;
    }

    /// Writes one line of text, and returns the column after it.
    pub fn print(&mut self, mut place: Position, text: &str, ink: u8, paper: u8) -> usize {
        let form = if text.chars().all(can_draw) {
            Form::Plain
        } else {
            Form::Foreign
        };
        for character in text.chars() {
            self.spoiled |= !self.is_blank(place);
            self.put(
                place,
                Glyph {
                    character,
                    ink,
                    paper,
                    form,
                },
            );
            place.column += char_width(character);
        }
        place.column
    }

    /// Calls `paint` for each glyph that `earlier` does not have in the same place.
    pub fn diff(&self, earlier: Option<&Self>, paint: &mut dyn FnMut(Position, Glyph)) {
        let earlier = earlier.map_or(&[][..], |console| &console.glyphs);
        for (index, &glyph) in self.glyphs.iter().enumerate() {
            let has_changed = glyph != *earlier.get(index).unwrap_or(&BLANK);
            // A foreign line is written whole, so any change in it needs all of it.
            if (has_changed || glyph.form == Form::Foreign) && glyph != COVERED {
                paint(at(index % self.columns, index / self.columns), glyph);
            }
        }
    }

    /// The rows, a line each. A wide character appears once.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for (index, glyph) in self.glyphs.iter().enumerate() {
            if index % self.columns == 0 && index > 0 {
                text.push('\n');
            }
            match glyph.character {
                '\0' => {}
                WIDE_BLANK => text.push_str("  "),
                character => text.push(character),
            }
        }
        text
    }
}
