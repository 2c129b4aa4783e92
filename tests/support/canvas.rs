//! Paints into memory, as the page paints its canvas.

use snake::internals::{Area, Canvas, Viewport};

struct Tile {
    width: usize,
    colours: Vec<u32>,
}

pub struct Picture {
    width: usize,
    /// As `0xRRGGBB`, row after row.
    pub colours: Vec<u32>,
    tiles: Vec<Tile>,
    pub tiles_put: usize,
    /// What the page was asked to write in its own font.
    pub written: Vec<String>,
}

impl Picture {
    pub fn new(Viewport { width, height, .. }: Viewport) -> Self {
        Self {
            width,
            colours: vec![0; width * height],
            tiles: Vec::new(),
            tiles_put: 0,
            written: Vec::new(),
        }
    }

    pub fn colour_at(&self, x: usize, y: usize) -> u32 {
        self.colours[y * self.width + x]
    }
}

impl Canvas for Picture {
    fn clear(&mut self, colour: u32) {
        self.colours.fill(colour);
        self.tiles.clear();
    }

    fn add_tile(&mut self, width: usize, pixels: &[u8]) {
        let colour = |&rgba: &[u8; 4]| u32::from_be_bytes(rgba) >> 8;
        let colours = pixels.as_chunks().0.iter().map(colour).collect();
        self.tiles.push(Tile { width, colours });
    }

    fn put_tile(&mut self, tile: usize, x: usize, y: usize) {
        let tile = &self.tiles[tile];
        for (y, row) in (y..).zip(tile.colours.chunks(tile.width)) {
            self.colours[y * self.width..][..self.width][x..][..row.len()].copy_from_slice(row);
        }
        self.tiles_put += 1;
    }

    fn write(&mut self, text: &str, _: Area, _: usize, _: u32) {
        self.written.push(text.into());
    }
}

/// A canvas that nobody looks at.
pub struct Unseen;

impl Canvas for Unseen {
    fn clear(&mut self, _: u32) {}

    fn add_tile(&mut self, _: usize, _: &[u8]) {}

    fn put_tile(&mut self, _: usize, _: usize, _: usize) {}

    fn write(&mut self, _: &str, _: Area, _: usize, _: u32) {}
}
