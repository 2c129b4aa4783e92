//! A level as data. The `level` module reads it from a file or a code.

use super::{Cell, Direction, Edition, Pace, Rules, Walls};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

/// What a level has on a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelTile {
    /// Nothing.
    #[default]
    Free,
    /// An obstacle.
    Wall,
    /// Where the snake begins.
    Start,
    /// A food that lies there from the start. A level with any has no other food.
    Food,
    /// One end of the pair of portals with this digit.
    Portal(char),
    /// The key to the gates of this small letter.
    Key(char),
    /// A wall until the key of this small letter is taken.
    Gate(char),
}

impl LevelTile {
    /// The tile that a character stands for in a level file.
    pub fn from_char(character: char) -> Option<Self> {
        Some(match character {
            ' ' | '.' => Self::Free,
            '#' => Self::Wall,
            '@' => Self::Start,
            '*' => Self::Food,
            '0'..='9' => Self::Portal(character),
            'a'..='z' => Self::Key(character),
            'A'..='Z' => Self::Gate(character.to_ascii_lowercase()),
            _ => return None,
        })
    }

    /// The character that stands for it in a level file.
    pub fn to_char(self) -> char {
        match self {
            Self::Free => ' ',
            Self::Wall => '#',
            Self::Start => '@',
            Self::Food => '*',
            Self::Portal(character) | Self::Key(character) => character,
            Self::Gate(letter) => letter.to_ascii_uppercase(),
        }
    }
}

/// A pair of portals. A head that enters one end comes out beyond the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Portal {
    /// Its name in the level file.
    pub digit: char,
    /// Where its two ends are.
    pub ends: [Cell; 2],
}

/// A key, or one cell of a gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LetteredCell {
    /// The small letter that a key shares with its gates.
    pub letter: char,
    /// Where it is.
    pub cell: Cell,
}

/// What finishing a level earns, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// For a finish within [`Medals::bronze`].
    Bronze,
    /// For a finish within [`Medals::silver`].
    Silver,
    /// For a finish within [`Medals::gold`].
    Gold,
}

/// The most steps that earn each medal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Medals {
    /// If it is `None`, no finish earns gold.
    pub gold: Option<u32>,
    /// If it is `None`, no finish earns silver.
    pub silver: Option<u32>,
    /// If it is `None`, any finish earns bronze.
    pub bronze: Option<u32>,
}

impl Medals {
    /// The most steps that earn `medal`, if there is a limit.
    pub fn most_steps(&self, medal: Medal) -> Option<u32> {
        match medal {
            Medal::Gold => self.gold,
            Medal::Silver => self.silver,
            Medal::Bronze => self.bronze,
        }
    }

    fn earned_by(&self, steps: u32) -> Option<Medal> {
        let is_within = |most| steps <= most;
        if self.gold.is_some_and(is_within) {
            Some(Medal::Gold)
        } else if self.silver.is_some_and(is_within) {
            Some(Medal::Silver)
        } else {
            self.bronze.is_none_or(is_within).then_some(Medal::Bronze)
        }
    }
}

/// A field that somebody drew, for one snake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) author: String,
    pub(crate) width: u8,
    pub(crate) height: u8,
    /// Row after row.
    pub(crate) tiles: Vec<LevelTile>,
    pub(crate) walls: Walls,
    pub(crate) is_by_turns: bool,
    /// How many foods lie on the field at once. With placed foods, this and `goal` have no effect.
    pub(crate) foods: u8,
    pub(crate) goal: Option<u16>,
    pub(crate) seed: Option<u32>,
    /// The rung to start on, from 1, on the ladder of `classic`.
    pub(crate) speed: Option<u8>,
    pub(crate) medals: Medals,
    /// A direction for each step of a run that the author claims is a win.
    pub(crate) solution: Vec<Direction>,
}

impl Level {
    pub(crate) const WIDTHS: RangeInclusive<u8> = 8..=78;
    pub(crate) const HEIGHTS: RangeInclusive<u8> = 3..=64;
    /// The rungs of `classic`.
    pub(crate) const SPEEDS: RangeInclusive<u8> = 1..=10;
    /// The most characters in the name, and in the author.
    pub(crate) const LONGEST_NAME: usize = 40;
    /// The most steps in a solution. The largest level with such a solution still fits in a file.
    pub(crate) const LONGEST_SOLUTION: usize = 50_000;

    /// A level of free cells, which has no start yet.
    pub(crate) fn blank(width: u8, height: u8) -> Self {
        Self {
            name: String::new(),
            author: String::new(),
            width,
            height,
            tiles: vec![LevelTile::Free; usize::from(width) * usize::from(height)],
            walls: Walls::Solid,
            is_by_turns: false,
            foods: 1,
            goal: None,
            seed: None,
            speed: None,
            medals: Medals::default(),
            solution: Vec::new(),
        }
    }

    /// Its name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Who made it, which may be empty.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// The number of foods that win the level. With no goal, play goes on until the field is full.
    pub fn goal(&self) -> Option<u16> {
        match self
            .tiles
            .iter()
            .filter(|&&it| it == LevelTile::Food)
            .count()
        {
            0 => self.goal,
            placed => Some(placed as u16),
        }
    }

    /// Whether its foods lie there from the start, so that none lands.
    pub fn has_placed_foods(&self) -> bool {
        self.tiles.contains(&LevelTile::Food)
    }

    /// Whether it is always played by [turns](Pace::Turns).
    pub fn is_by_turns(&self) -> bool {
        self.is_by_turns
    }

    /// The run that the author gave as a win, which may be empty. [`Level::proven_steps`] tells
    /// whether it does win.
    pub fn solution(&self) -> &[Direction] {
        &self.solution
    }

    /// The steps that earn each medal.
    pub fn medals(&self) -> Medals {
        self.medals
    }

    /// The medal for a win in `steps`. A player who had help gets bronze at most.
    pub(crate) fn medal_for(&self, steps: u32, had_help: bool) -> Option<Medal> {
        let medal = self.medals.earned_by(steps)?;
        Some(if had_help { Medal::Bronze } else { medal })
    }

    /// The level's own seed. A level with a goal always has a seed, so that everybody plays for
    /// its medals with the same foods.
    pub fn seed(&self) -> Option<u32> {
        self.seed.or(self.goal().map(|_| 0))
    }

    /// Its size, walls, pace and number of foods, with the speeds and scoring of `edition`.
    pub fn rules(&self, edition: Edition) -> Rules {
        Rules {
            width: self.width,
            height: self.height,
            walls: self.walls,
            foods: self.foods,
            pace: match self.is_by_turns {
                true => Pace::Turns,
                false => Pace::Manual,
            },
            ..Rules::new(edition)
        }
    }

    /// Every cell with what is on it, row after row.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, LevelTile)> {
        Cell::all(self.width, self.height).zip(self.tiles.iter().copied())
    }

    /// The tiles that `is_wanted` accepts. This is faster than filtering [`Level::tiles`], which
    /// works out the cell of every tile.
    pub(crate) fn tiles_where(
        &self,
        is_wanted: &dyn Fn(LevelTile) -> bool,
    ) -> Vec<(Cell, LevelTile)> {
        let (mut found, width) = (Vec::new(), usize::from(self.width));
        for at in 0..self.tiles.len() {
            if is_wanted(self.tiles[at]) {
                found.push((
                    Cell::new((at % width) as u8, (at / width) as u8),
                    self.tiles[at],
                ));
            }
        }
        found
    }

    /// `None` if `cell` is off the field.
    pub(crate) fn tile(&self, cell: Cell) -> Option<LevelTile> {
        Some(self.tiles[self.index(cell)?])
    }

    /// Does nothing if `cell` is off the field.
    pub(crate) fn set_tile(&mut self, cell: Cell, tile: LevelTile) {
        if let Some(at) = self.index(cell) {
            self.tiles[at] = tile;
        }
    }

    fn index(&self, Cell { x, y }: Cell) -> Option<usize> {
        let at = usize::from(y) * usize::from(self.width) + usize::from(x);
        (x < self.width && y < self.height).then_some(at)
    }
}
