//! A level as bytes, which a level code and a replay both hold.

use crate::codec::CodeError;
use crate::codec::parts::{self, Parts};
use crate::rules::{Direction, Level, LevelTile, Medals, Walls, name};
use alloc::vec;
use alloc::vec::Vec;

mod tag {
    /// Width and height, then a bit for each cell: set for a wall.
    pub const WALLS: u8 = 0;
    /// Column, row and character of each tile that is neither wall nor free.
    pub const OTHER_TILES: u8 = 1;
    pub const WRAP: u8 = 2;
    pub const FOODS: u8 = 3;
    pub const GOAL: u8 = 4;
    pub const SEED: u8 = 5;
    pub const SPEED: u8 = 6;
    pub const GOLD: u8 = 7;
    pub const SILVER: u8 = 8;
    pub const BRONZE: u8 = 9;
    pub const NAME: u8 = 10;
    pub const AUTHOR: u8 = 11;
    pub const TURNS: u8 = 12;
    /// Four steps to a byte. A first byte counts the unused places in the last byte.
    pub const SOLUTION: u8 = 13;
    pub const LAST: u8 = SOLUTION;
}

impl Level {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.unnamed_bytes();
        for (tag, text) in [(tag::NAME, &self.name), (tag::AUTHOR, &self.author)] {
            if !text.is_empty() {
                parts::write(&mut bytes, tag, text.as_bytes());
            }
        }
        if !self.solution.is_empty() {
            parts::write(&mut bytes, tag::SOLUTION, &pack_steps(&self.solution));
        }
        bytes
    }

    /// The bytes of all that decides how the level plays. Levels with the same playing bytes share
    /// their records and proofs.
    #[cfg(feature = "app")]
    pub(crate) fn playing_bytes(&self) -> Vec<u8> {
        let mut level = self.clone();
        level.medals = Medals::default();
        if self.has_placed_foods() {
            (level.goal, level.foods) = (None, 1);
        }
        level.seed = self.seed();
        level.unnamed_bytes()
    }

    /// All but the name, the author and the solution.
    pub(crate) fn unnamed_bytes(&self) -> Vec<u8> {
        let mut walls = vec![0; self.tiles.len().div_ceil(8)];
        let mut other_tiles = Vec::new();
        for (cell, tile) in self.tiles_where(&|it| it != LevelTile::Free) {
            let at = usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x);
            match tile {
                LevelTile::Wall => walls[at / 8] |= 0x80 >> (at % 8),
                _ => other_tiles.extend([cell.x, cell.y, tile.to_char() as u8]),
            }
        }
        let mut bytes = Vec::new();
        parts::write(
            &mut bytes,
            tag::WALLS,
            &[&[self.width, self.height], &walls[..]].concat(),
        );
        parts::write(&mut bytes, tag::OTHER_TILES, &other_tiles);
        for (tag, number) in [
            (tag::WRAP, (self.walls == Walls::Wrap).then_some(1)),
            (tag::FOODS, (self.foods > 1).then_some(self.foods.into())),
            (tag::GOAL, self.goal.map(u32::from)),
            (tag::SEED, self.seed),
            (tag::SPEED, self.speed.map(u32::from)),
            (tag::GOLD, self.medals.gold),
            (tag::SILVER, self.medals.silver),
            (tag::BRONZE, self.medals.bronze),
            (tag::TURNS, self.is_by_turns.then_some(1)),
        ] {
            parts::write_number(&mut bytes, tag, number);
        }
        bytes
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, CodeError> {
        let level = Self::draft_from_bytes(bytes)?;
        level
            .faults()
            .is_empty()
            .then_some(level)
            .ok_or(CodeError::Damaged)
    }

    /// Checks the level's size and settings, but not whether its drawing can be played.
    pub(crate) fn draft_from_bytes(bytes: &[u8]) -> Result<Self, CodeError> {
        let parts = Parts::read(bytes, tag::LAST)?;
        let Some(&[width, height, ref walls @ ..]) = parts.bytes(tag::WALLS) else {
            return Err(CodeError::Damaged);
        };
        let other_tiles = parts.bytes(tag::OTHER_TILES).unwrap_or_default();
        let mut level = Self {
            name: parts.text(tag::NAME)?.unwrap_or_default().into(),
            author: parts.text(tag::AUTHOR)?.unwrap_or_default().into(),
            width,
            height,
            tiles: read_tiles(width, height, walls, other_tiles).ok_or(CodeError::Damaged)?,
            walls: parts.bytes(tag::WRAP).map_or(Walls::Solid, |_| Walls::Wrap),
            is_by_turns: parts.bytes(tag::TURNS).is_some(),
            solution: unpack_steps(parts.bytes(tag::SOLUTION).unwrap_or_default()),
            foods: parts.number(tag::FOODS)?.map_or(1, |it| it as u8),
            goal: parts.number(tag::GOAL)?.map(|it| it as u16),
            seed: parts.number(tag::SEED)?,
            speed: parts.number(tag::SPEED)?.map(|it| it as u8),
            medals: Medals {
                gold: parts.number(tag::GOLD)?,
                silver: parts.number(tag::SILVER)?,
                bronze: parts.number(tag::BRONZE)?,
            },
        };
        // Writing the level again reveals a number that was too large, or a tile that was repeated.
        let is_canonical = level.to_bytes() == bytes;
        // Older codes may hold names with line breaks or direction marks. Such codes must still
        // open, so their names are cleaned and not refused.
        (level.name, level.author) = (name::clean(&level.name), name::clean(&level.author));
        let mut faults = Vec::new();
        level.check_settings(&mut faults);
        let has_size = Self::is_allowed_size(width.into(), height.into());
        match is_canonical && has_size && faults.is_empty() {
            true => Ok(level),
            false => Err(CodeError::Damaged),
        }
    }
}

fn pack_steps(steps: &[Direction]) -> Vec<u8> {
    let mut bytes = vec![0; 1 + steps.len().div_ceil(4)];
    bytes[0] = (steps.len().next_multiple_of(4) - steps.len()) as u8;
    for (at, &step) in steps.iter().enumerate() {
        bytes[1 + at / 4] |= (step as u8) << (6 - at % 4 * 2);
    }
    bytes
}

fn unpack_steps(bytes: &[u8]) -> Vec<Direction> {
    let Some((&spare, bytes)) = bytes.split_first() else {
        return Vec::new();
    };
    let count = (bytes.len() * 4).saturating_sub(spare.into());
    let step = |at: usize| Direction::ALL[usize::from(bytes[at / 4] >> (6 - at % 4 * 2) & 3)];
    (0..count.min(Level::LONGEST_SOLUTION)).map(step).collect()
}

fn read_tiles(width: u8, height: u8, walls: &[u8], other_tiles: &[u8]) -> Option<Vec<LevelTile>> {
    let mut tiles = Vec::new();
    for at in 0..usize::from(width) * usize::from(height) {
        let is_wall = walls.get(at / 8)? & 0x80 >> (at % 8) != 0;
        tiles.push(if is_wall {
            LevelTile::Wall
        } else {
            LevelTile::Free
        });
    }
    for &[x, y, character] in other_tiles.as_chunks().0 {
        let at = usize::from(y) * usize::from(width) + usize::from(x);
        *tiles.get_mut(at)? = LevelTile::from_char(character.into())?;
    }
    Some(tiles)
}
