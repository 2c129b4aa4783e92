//! A level in a few pixels. Its pixels are made only when it comes into view, so that moving
//! through a page of levels costs no more than moving through any menu.

use super::layout::centred;
use super::theme::{Ink, Palette, tile_ink};
use crate::pixels::Area;
use crate::rules::{Level, LevelTile, Walls};
use std::rc::Rc;

#[derive(Clone, PartialEq, Eq)]
pub struct Thumbnail {
    pub level: Rc<Level>,
    pub area: Area,
    pub is_locked: bool,
}

impl Thumbnail {
    /// As large as fits, in the middle of `room`. `None` if that is no pixel.
    pub(super) fn new(level: &Rc<Level>, room: Area, is_locked: bool) -> Option<Self> {
        let (across, down) = squares(level);
        let (width, height) = match (room.width / across).min(room.height / down) {
            square @ 2.. => (across * square, down * square),
            // Squares of one pixel would waste up to half of the room.
            _ => (
                room.width.min(room.height * across / down),
                room.height.min(room.width * down / across),
            ),
        };
        let area = centred(room, width, height).ok()?;
        (width > 0 && height > 0).then(|| Self {
            level: level.clone(),
            area,
            is_locked,
        })
    }

    /// RGBA, row after row.
    pub(super) fn pixels(&self, palette: &Palette) -> Vec<u8> {
        let (across, down) = squares(&self.level);
        let colour = |tile| {
            palette.colour(match tile {
                LevelTile::Free => Ink::Background,
                _ if self.is_locked => Ink::Faint,
                _ => tile_ink(tile),
            })
        };
        let edge = match self.level.walls {
            Walls::Solid => colour(LevelTile::Wall),
            Walls::Wrap => palette.colour(Ink::Button),
        };
        let mut colours = vec![edge; across * down];
        for (cell, tile) in self.level.tiles() {
            colours[(usize::from(cell.y) + 1) * across + usize::from(cell.x) + 1] = colour(tile);
        }
        let Area { width, height, .. } = self.area;
        // The first and the last pixel always show the wall.
        let square = |pixel: usize, pixels: usize, squares: usize| match pixel + 1 == pixels {
            true => squares - 1,
            false => pixel * squares / pixels,
        };
        let mut pixels = Vec::with_capacity(4 * width * height);
        for y in 0..height {
            let row = &colours[square(y, height, down) * across..];
            for x in 0..width {
                pixels
                    .extend_from_slice(&(row[square(x, width, across)] << 8 | 0xFF).to_be_bytes());
            }
        }
        pixels
    }
}

/// Across and down, with the wall.
fn squares(level: &Level) -> (usize, usize) {
    (usize::from(level.width) + 2, usize::from(level.height) + 2)
}
