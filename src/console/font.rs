//! Turns the 16-pixel bitmaps into pixels of any size.

use super::char_width;
use alloc::vec::Vec;

include!(concat!(env!("OUT_DIR"), "/font.rs"));

const SIZE: usize = 16;
const FULL: u32 = 255;

fn find(character: char) -> Option<usize> {
    let mut code = 0;
    CHARACTER_GAPS.iter().position(|&gap| {
        code += u32::from(gap);
        code == character.into()
    })
}

#[cfg(feature = "internals")]
pub fn has_glyph(character: char) -> bool {
    character == super::WIDE_BLANK || find(character).is_some()
}

/// RGBA pixels, `height` high and as wide as the character's columns. Colours are `0xRRGGBB`.
pub fn rasterize(character: char, height: usize, ink: u32, paper: u32) -> Vec<u8> {
    let bitmap = Bitmap {
        place: find(character),
    };
    let mut pixels = Vec::new();
    for y in 0..height {
        for x in 0..height * char_width(character) / 2 {
            let cover = match height < SIZE {
                true => bitmap.shrunk(x, y, height),
                false => FULL * u32::from(bitmap.enlarged(x, y, height)),
            };
            for shift in [16, 8, 0] {
                let (ink, paper) = (ink >> shift & FULL, paper >> shift & FULL);
                pixels.push(((ink * cover + paper * (FULL - cover)) / FULL) as u8);
            }
            pixels.push(u8::MAX);
        }
    }
    pixels
}

struct Bitmap {
    place: Option<usize>,
}

impl Bitmap {
    fn is_set(&self, x: usize, y: usize) -> bool {
        let halves = if x < 8 { &LEFT_HALVES } else { &RIGHT_HALVES };
        self.place
            .is_some_and(|place| halves[place][y] << (x % 8) >= 0x80)
    }

    fn enlarged(&self, x: usize, y: usize, height: usize) -> bool {
        let (columns, rows) = (sources(x, height), sources(y, height));
        (0..4).any(|corner| self.is_set(columns[corner % 2], rows[corner / 2]))
    }

    /// Below 16 pixels, hanzi can only be read in shades of grey.
    fn shrunk(&self, x: usize, y: usize, height: usize) -> u32 {
        const SAMPLES: usize = 4;
        let source = |pixel, sample| (pixel * SAMPLES + sample) * SIZE / (height * SAMPLES);
        let hits = (0..SAMPLES * SAMPLES)
            .filter(|at| self.is_set(source(x, at % SAMPLES), source(y, at / SAMPLES)));
        hits.count() as u32 * FULL / (SAMPLES * SAMPLES) as u32
    }
}

/// The bitmap pixels that cover a screen pixel. Scaled by 1.5, every second stroke would come out
/// half as thick as the rest, so the thin ones spread into their neighbours where there is room.
fn sources(pixel: usize, height: usize) -> [usize; 2] {
    const ROOMY: usize = 22;
    let source = (pixel * SIZE + SIZE - 1) / height;
    let before = source.saturating_sub(1);
    let spreads = height >= ROOMY && pixel < before * height / SIZE + height.div_ceil(SIZE);
    [source, if spreads { before } else { source }]
}
