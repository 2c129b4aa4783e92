//! What the editor works on: a level that may be unfinished or wrong.

mod shapes;
mod tool;

pub use tool::Tool;

use super::{LevelError, file};
use crate::rules::{Cell, Edition, Level, LevelTile, Walls};
use std::ops::RangeInclusive;

/// A level in the making, with the stroke that is being drawn on it.
#[derive(Clone, Debug)]
pub struct Draft {
    level: Level,
    stroke: Option<Stroke>,
}

/// A tool that is being held down.
#[derive(Clone, Debug)]
struct Stroke {
    tool: Tool,
    from: Cell,
    before: Level,
}

impl Default for Draft {
    /// An empty field of the usual size, which can be played as it is.
    fn default() -> Self {
        let mut level = Level::blank(27, 25);
        level.set_tile(Cell::new(4, 12), LevelTile::Start);
        level.goal = Some(20);
        level.into()
    }
}

impl From<Level> for Draft {
    fn from(level: Level) -> Self {
        Self {
            level,
            stroke: None,
        }
    }
}

impl Draft {
    pub const WIDTHS: RangeInclusive<u8> = Level::WIDTHS;
    pub const HEIGHTS: RangeInclusive<u8> = Level::HEIGHTS;
    pub const SPEEDS: RangeInclusive<u8> = Level::SPEEDS;

    /// Reads a level file, though the level in it may be wrong.
    pub fn from_text(text: &str) -> Result<Self, LevelError> {
        file::read_unchecked(text).map(Self::from)
    }

    /// It may be wrong, so only what [`Draft::check`] returns may be played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The level, or the first thing that is wrong with it.
    pub fn check(&self) -> Result<Level, LevelError> {
        match self.level.faults().first() {
            Some(&error) => Err(error),
            None => Ok(self.level.clone()),
        }
    }

    pub fn name(&self) -> &str {
        &self.level.name
    }

    pub fn goal(&self) -> Option<u16> {
        self.level.goal
    }

    /// The rung of `classic` that it starts on, from 1.
    pub fn speed(&self) -> u8 {
        let usual = Edition::Classic.rules().first_rung + 1;
        self.level.speed.unwrap_or(usual)
    }

    pub fn foods(&self) -> u8 {
        self.level.foods
    }

    pub fn walls(&self) -> Walls {
        self.level.walls
    }

    pub fn width(&self) -> u8 {
        self.level.width
    }

    pub fn height(&self) -> u8 {
        self.level.height
    }

    /// Every cell with what is on it, the stroke in hand included.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, LevelTile)> {
        self.level.tiles()
    }

    /// Refuses a name that a file could not hold. Spaces around it are dropped.
    pub fn set_name(&mut self, name: &str) -> Result<(), LevelError> {
        self.change_setting(|level| level.name = name.trim().into())
    }

    /// Refuses a goal out of range. One that only lacks room is for [`Draft::check`] to find.
    pub fn set_goal(&mut self, goal: Option<u16>) -> Result<(), LevelError> {
        self.change_setting(|level| level.goal = goal)
    }

    pub fn set_speed(&mut self, speed: u8) -> Result<(), LevelError> {
        self.change_setting(|level| level.speed = Some(speed))
    }

    pub fn set_foods(&mut self, foods: u8) -> Result<(), LevelError> {
        self.change_setting(|level| level.foods = foods)
    }

    pub fn set_walls(&mut self, walls: Walls) {
        self.change(|level| level.walls = walls);
    }

    /// Moves the right and bottom edges, no further than a level allows.
    pub fn resize(&mut self, width: u8, height: u8) {
        let within = |range: RangeInclusive<u8>, side: u8| side.clamp(*range.start(), *range.end());
        let (width, height) = (within(Self::WIDTHS, width), within(Self::HEIGHTS, height));
        self.change(|level| {
            let cells = Cell::all(width, height);
            level.tiles = cells.map(|it| level.tile(it).unwrap_or_default()).collect();
            (level.width, level.height) = (width, height);
        });
    }

    /// Begins a stroke. A cell off the field counts as the nearest one on it.
    pub fn press(&mut self, tool: Tool, cell: Cell) {
        self.release();
        self.stroke = Some(Stroke {
            tool,
            from: self.nearest(cell),
            before: self.level.clone(),
        });
        self.drag(cell);
    }

    /// Takes the stroke on to `cell`. With none in hand, it does nothing.
    pub fn drag(&mut self, cell: Cell) {
        let to = self.nearest(cell);
        let Some(stroke) = &mut self.stroke else {
            return;
        };
        if stroke.tool.leaves_a_trail() {
            stroke.tool.apply(&mut self.level, stroke.from, to);
            stroke.from = to;
        } else {
            self.level.clone_from(&stroke.before);
            stroke.tool.apply(&mut self.level, stroke.from, to);
        }
    }

    /// Ends the stroke, and keeps what it drew.
    pub fn release(&mut self) {
        self.stroke = None;
    }

    /// Ends the stroke, as if it had never begun.
    pub fn cancel(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.level = stroke.before;
        }
    }

    pub fn is_pressed(&self) -> bool {
        self.stroke.is_some()
    }

    fn change(&mut self, change: impl FnOnce(&mut Level)) {
        self.release();
        change(&mut self.level);
    }

    /// Tries the change on a level with no other settings, so that only its own fault refuses it.
    fn change_setting(&mut self, change: impl Fn(&mut Level)) -> Result<(), LevelError> {
        let (mut trial, mut faults) = (Level::blank(0, 0), Vec::new());
        change(&mut trial);
        trial.check_settings(&mut faults);
        if let Some(&error) = faults.first() {
            return Err(error);
        }
        self.change(change);
        Ok(())
    }

    fn nearest(&self, Cell { x, y }: Cell) -> Cell {
        Cell::new(x.min(self.width() - 1), y.min(self.height() - 1))
    }
}
