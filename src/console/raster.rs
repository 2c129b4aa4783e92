//! Turns a glyph into pixels, so that the visitor's fonts play no part.

use super::font::{self, Bitmap};
use super::shapes::{outline, point};
use super::symbols::SymbolBox;
use super::{Form, Glyph, WIDE_BLANK, char_width};

/// How much of its ink the inside of a shaded outline has.
const TINT: f32 = 0.3;

/// The pixels that a glyph covers. It stands in the middle of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TileSize {
    pub width: usize,
    pub height: usize,
    /// The side of a square symbol, which is two columns wide.
    pub cell: usize,
}

/// As `0xRRGGBB`.
#[derive(Clone, Copy, Debug)]
pub struct Colours {
    pub ink: u32,
    pub paper: u32,
}

pub fn can_draw(character: char) -> bool {
    let is_symbol = || {
        SymbolBox { pixels: 1.0 }
            .symbol(character, point(0.0, 0.0))
            .is_some()
    };
    matches!(character, ' '..='~' | WIDE_BLANK) || is_symbol() || Bitmap::of(character).is_some()
}

/// RGBA pixels, row after row.
pub fn rasterize(glyph: Glyph, size: TileSize, colours: Colours) -> Vec<u8> {
    let letter = match glyph.form {
        Form::InRing | Form::WithKey | Form::InSquare => narrow(glyph.character),
        _ => glyph.character,
    };
    let tile = Tile {
        glyph,
        size,
        bitmap: Bitmap::of(letter),
        letter_columns: char_width(letter),
    };
    let mut pixels = Vec::with_capacity(4 * size.width * size.height);
    for y in 0..size.height {
        for x in 0..size.width {
            let cover = tile.coverage(x, y);
            for shift in [16, 8, 0] {
                let channel = |colour: u32| f32::from((colour >> shift) as u8);
                let mixed = channel(colours.ink) * cover + channel(colours.paper) * (1.0 - cover);
                pixels.push((mixed + 0.5) as u8);
            }
            pixels.push(u8::MAX);
        }
    }
    pixels
}

struct Tile {
    glyph: Glyph,
    size: TileSize,
    bitmap: Option<Bitmap>,
    letter_columns: usize,
}

impl Tile {
    /// How much of a pixel is inked, from 0 to 1.
    fn coverage(&self, x: usize, y: usize) -> f32 {
        let TileSize {
            width,
            height,
            cell,
        } = self.size;
        let square = SymbolBox {
            pixels: cell as f32,
        };
        let offset = |pixel: usize, extent: usize| {
            (pixel as f32 + 0.5 - extent as f32 / 2.0) / square.pixels
        };
        let place = point(offset(x, width), offset(y, height));
        let shape = |distance: f32| (0.5 - distance * square.pixels).clamp(0.0, 1.0);
        let badge = |x: usize| self.letter(x, y, cell - cell / 8);
        match self.glyph.form {
            Form::Bead(bead) => shape(square.bead(self.glyph.character, bead, place)),
            Form::Symbol(symbol) => square.symbol(symbol, place).map_or(0.0, shape),
            Form::Cross => shape(square.cross(place)),
            Form::InRing => shape(outline(place.disc(0.5), 0.09)).max(badge(x)),
            Form::WithKey => {
                shape(square.key(place)).max(x.checked_sub(cell / 4).map_or(0.0, badge))
            }
            Form::InSquare => shape(square.inset(place, 1.0 / 32.0)) * (1.0 - badge(x)),
            Form::Note(letters) => self.note(letters, x, y),
            Form::Foreign => 0.0,
            Form::Shaded => {
                let outline = square
                    .symbol(self.glyph.character, place)
                    .map_or(0.0, shape);
                outline.max(TINT * shape(square.inset(place, 1.0 / 16.0)))
            }
            Form::Plain => match square.symbol(self.glyph.character, place) {
                Some(distance) => shape(distance),
                None => self.letter(x, y, font::size_for(cell)),
            },
        }
    }

    fn letter(&self, x: usize, y: usize, size: usize) -> f32 {
        let left = self
            .size
            .width
            .saturating_sub(size * self.letter_columns / 2)
            / 2;
        let top = self.size.height.saturating_sub(size) / 2;
        match &self.bitmap {
            // The square root is a gamma correction: a half-covered pixel would otherwise look too
            // faint.
            Some(bitmap) if x >= left && y >= top => {
                bitmap.coverage(x - left, y - top, size).sqrt()
            }
            _ => 0.0,
        }
    }

    fn note(&self, [first, second]: [u8; 2], x: usize, y: usize) -> f32 {
        let size = self.size.cell;
        let (letter, left) = match second {
            b' ' => (first, size / 4),
            _ if x < size / 2 => (first, 0),
            _ => (second, size / 2),
        };
        let bitmap = Bitmap::of(letter.into()).filter(|_| x >= left);
        bitmap.map_or(0.0, |bitmap| bitmap.coverage(x - left, y, size).sqrt())
    }
}

/// The ASCII twin of a fullwidth digit or letter.
fn narrow(character: char) -> char {
    char::from_u32(u32::from(character).wrapping_sub(FULLWIDTH_OFFSET)).unwrap_or(' ')
}

/// The fullwidth twin of an ASCII digit or letter, which fills a square.
pub fn fullwidth(character: char) -> char {
    char::from_u32(u32::from(character) + FULLWIDTH_OFFSET).unwrap_or(WIDE_BLANK)
}

const FULLWIDTH_OFFSET: u32 = 0xFEE0;
