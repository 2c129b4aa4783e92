//! What the editor works on: a level that may be unfinished or wrong.

mod shapes;
mod tool;

pub use tool::Tool;

use super::check::NUMERIC_SETTINGS;
use super::{LevelError, LevelFault, file};
use crate::rules::{Cell, Edition, Level, LevelTile, Walls};
use std::ops::RangeInclusive;

/// A level in the making, with the stroke that is being drawn on it.
#[derive(Clone, Debug)]
pub struct Draft {
    level: Level,
    stroke: Option<Stroke>,
}

/// Which halves of a drawing are made alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    LeftAndRight,
    TopAndBottom,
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
    /// Reads a level file, though the level in it may be wrong.
    pub fn from_text(text: &str) -> Result<Self, LevelError> {
        file::read_unchecked(text).map(Self::from)
    }

    /// The level as it is drawn, which may be wrong. Play only what [`Draft::check`] returns.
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

    /// The rung of `classic` that it starts on, from 1.
    pub fn speed(&self) -> u8 {
        let usual = Edition::Classic.rules().first_rung + 1;
        self.level.speed.unwrap_or(usual)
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

    /// Every cell with what is on it, including the stroke that is being drawn.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, LevelTile)> {
        self.level.tiles()
    }

    /// Changes a setting of the file, or `width` or `height`. An empty value takes a number away.
    /// A value that no file could hold is refused, and so is a medal that no game can earn. A goal
    /// that the field has no room for is accepted here, and reported by [`Draft::check`].
    pub fn set(&mut self, key: &'static str, value: &str) -> Result<(), LevelError> {
        self.release();
        let (mut level, value) = (self.level.clone(), value.trim());
        let side = |sides: RangeInclusive<u8>| {
            let (least, most) = ((*sides.start()).into(), (*sides.end()).into());
            let side = value.parse().ok().filter(|it| sides.contains(it));
            side.ok_or(LevelFault::OutOfRange { key, least, most })
        };
        match (key, NUMERIC_SETTINGS.iter().find(|it| it.key == key)) {
            ("width", _) => resize(&mut level, side(Level::WIDTHS)?, self.height()),
            ("height", _) => resize(&mut level, self.width(), side(Level::HEIGHTS)?),
            (_, Some(number)) if value.is_empty() => (number.set)(&mut level, None),
            _ => file::set(&mut level, key, value)?,
        }
        // When a medal is given more steps, the medals below it rise to allow at least as many.
        let medals = &mut level.medals;
        if key == "gold" {
            medals.silver = medals.silver.and(medals.silver.max(medals.gold));
        }
        if matches!(key, "gold" | "silver") {
            medals.bronze = medals
                .bronze
                .and(medals.bronze.max(medals.silver.or(medals.gold)));
        }
        let mut faults = Vec::new();
        level.check_settings(&mut faults);
        let is_this_medal = |error: &LevelError| match error.cause {
            LevelFault::ImpossibleMedal { key: medal, .. } => medal == key,
            _ => false,
        };
        faults.extend(level.medal_fault().filter(is_this_medal));
        if let Some(&error) = faults.first() {
            return Err(error);
        }
        self.level = level;
        Ok(())
    }

    /// Copies each wall, gate and food to the cell that mirrors it, if that cell is free. A portal
    /// that has only one end gets its other end in the same way.
    pub fn mirror(&mut self, mirror: Mirror) {
        self.release();
        let before = self.level.clone();
        for (Cell { x, y }, tile) in before.tiles() {
            let image = match mirror {
                Mirror::LeftAndRight => Cell::new(before.width - 1 - x, y),
                Mirror::TopAndBottom => Cell::new(x, before.height - 1 - y),
            };
            let has_image = match tile {
                LevelTile::Wall | LevelTile::Gate(_) | LevelTile::Food => true,
                LevelTile::Portal(_) => before.cells_with(tile).len() == 1,
                _ => false,
            };
            if has_image && before.tile(image) == Some(LevelTile::Free) {
                self.level.set_tile(image, tile);
            }
        }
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

    /// Extends the stroke to `cell`. Does nothing if no stroke is being drawn.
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

    fn nearest(&self, Cell { x, y }: Cell) -> Cell {
        Cell::new(x.min(self.width() - 1), y.min(self.height() - 1))
    }
}

/// Moves the right and bottom edges.
fn resize(level: &mut Level, width: u8, height: u8) {
    let cells = Cell::all(width, height);
    level.tiles = cells.map(|it| level.tile(it).unwrap_or_default()).collect();
    (level.width, level.height) = (width, height);
}
