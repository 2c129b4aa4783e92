//! The letters and hanzi: bitmaps 16 pixels high, and their scaling.

use std::sync::OnceLock;

const SIZE: usize = 16;

// `src/build/font.rs` writes these, and describes them.
static ASCII: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/ascii.bin"));
/// The module carries only the wide characters that English needs. The page fetches the rest for
/// players who read Chinese.
#[cfg(target_arch = "wasm32")]
static WIDE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/common.bin"));
#[cfg(not(target_arch = "wasm32"))]
static WIDE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/hanzi.bin"));

/// The full file of wide characters, once the page has fetched it. It replaces `WIDE`.
pub static HANZI: OnceLock<Vec<u8>> = OnceLock::new();

/// One character of the font.
pub struct Bitmap {
    left: &'static [u8; SIZE],
    right: &'static [u8; SIZE],
}

impl Bitmap {
    pub const SIZE: usize = SIZE;

    pub fn of(character: char) -> Option<Self> {
        if character.is_ascii() {
            let left = ASCII
                .as_chunks()
                .0
                .get((character as usize).checked_sub(' ' as usize)?)?;
            return Some(Self {
                left,
                right: &[0; SIZE],
            });
        }
        let file = HANZI.get().map_or(WIDE, Vec::as_slice);
        let (characters, bitmaps) = file.split_at(file.iter().position(|&it| it == b'\n')? + 1);
        let index = str::from_utf8(characters)
            .ok()?
            .chars()
            .position(|it| it == character)?;
        let (halves, _) = bitmaps.as_chunks();
        Some(Self {
            left: halves.get(index)?,
            right: halves.get(halves.len() / 2 + index)?,
        })
    }

    pub fn is_set(&self, x: usize, y: usize) -> bool {
        let half = if x < 8 { self.left } else { self.right };
        x < SIZE && y < SIZE && half[y] << (x % 8) >= 0x80
    }

    /// How much of a pixel is inked, from 0 to 1, when the bitmap is `size` pixels high.
    /// Each stroke keeps its area, so at any size all strokes look equally heavy.
    pub fn coverage(&self, x: usize, y: usize, size: usize) -> f32 {
        let sources = |pixel: usize| pixel * SIZE / size..((pixel + 1) * SIZE).div_ceil(size);
        let overlap = |pixel: usize, source: usize| {
            ((pixel + 1) * SIZE).min((source + 1) * size) - (pixel * SIZE).max(source * size)
        };
        let mut area = 0;
        for row in sources(y) {
            for column in sources(x).filter(|&column| self.is_set(column, row)) {
                area += overlap(x, column) * overlap(y, row);
            }
        }
        area as f32 / (SIZE * SIZE) as f32
    }
}

/// The height of text in a square of `cell` pixels. A whole multiple of the bitmaps' height is
/// sharpest, so that is used if it nearly fills the square.
pub fn size_for(cell: usize) -> usize {
    let whole = cell / SIZE * SIZE;
    if whole * 5 >= cell * 4 {
        whole
    } else {
        cell - cell / SIZE
    }
}
