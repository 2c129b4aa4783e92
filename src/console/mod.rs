//! A grid of characters, whose cells are twice as tall as wide. It knows nothing of Snake.

mod font;
mod glyph;
mod raster;
mod shapes;
mod symbols;
mod wrap;

pub use font::{Bitmap, HANZI};
pub use glyph::{Bead, BeadPart, Form, Glyph, WIDE_BLANK, char_width, text_width};
use raster::can_draw;
pub use raster::{Colours, TileSize, fullwidth, rasterize};
pub use wrap::{shorten, wrap};

/// A place on a console, from the top left, like the Windows console's `COORD`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coord {
    pub column: usize,
    pub row: usize,
}

pub const fn at(column: usize, row: usize) -> Coord {
    Coord { column, row }
}

const BLANK: Glyph = Glyph::new(' ', 0);
/// The second column of a wide character.
const COVERED: Glyph = Glyph::new('\0', 0);

/// It has a fixed number of columns, and grows downwards as it is written on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Console {
    columns: usize,
    glyphs: Vec<Glyph>,
}

impl Console {
    pub fn new(columns: usize) -> Self {
        Self {
            columns: columns.max(1),
            glyphs: Vec::new(),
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

    pub fn glyph(&self, place: Coord) -> Glyph {
        *self
            .glyphs
            .get(place.row * self.columns + place.column)
            .unwrap_or(&BLANK)
    }

    fn is_blank(&self, place: Coord) -> bool {
        matches!(self.glyph(place).character, ' ' | '\0' | WIDE_BLANK)
    }

    /// Replaces what stands at a place. Overwriting half of a wide character blanks its other half.
    pub fn put(&mut self, place: Coord, glyph: Glyph) {
        let width = char_width(glyph.character);
        let fits = place.column + width <= self.columns;
        debug_assert!(fits, "text is clipped");
        if !fits {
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
    pub fn print(&mut self, mut place: Coord, text: &str, ink: u8) -> usize {
        let form = if text.chars().all(can_draw) {
            Form::Plain
        } else {
            Form::Foreign
        };
        for character in text.chars() {
            debug_assert!(self.is_blank(place), "`{text}` covers other text");
            self.put(
                place,
                Glyph {
                    form,
                    ..Glyph::new(character, ink)
                },
            );
            place.column += char_width(character);
        }
        place.column
    }

    /// Copies the block whose top left is `corner`. The block must not cut a wide character in two.
    pub fn part(&self, corner: Coord, columns: usize, rows: usize) -> Self {
        let mut glyphs = Vec::new();
        for row in self.glyphs.chunks(self.columns).skip(corner.row).take(rows) {
            glyphs.extend_from_slice(&row[corner.column..][..columns]);
        }
        Self { columns, glyphs }
    }

    /// Calls `paint` for each glyph that `earlier` does not have in the same place.
    pub fn diff(&self, earlier: Option<&Self>, paint: &mut dyn FnMut(Coord, Glyph)) {
        let earlier = earlier.map_or(&[][..], |console| &console.glyphs);
        for (index, &glyph) in self.glyphs.iter().enumerate() {
            let has_changed = glyph != *earlier.get(index).unwrap_or(&BLANK);
            // The browser writes a foreign line in one piece, so all of it is painted every time.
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
