//! What each of the editor's tools does to the field.

use super::shapes::{line, outline};
use crate::rules::{Cell, Level, LevelTile};

/// Whatever a tool draws takes the place of what was there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Walls, wherever the stroke goes.
    #[default]
    Wall,
    /// Frees every cell of the stroke.
    Erase,
    /// A straight wall from where the stroke begins to where it ends.
    Line,
    /// Four walls, with the ends of the stroke as opposite corners.
    Box,
    /// Moves the start.
    Start,
    /// A placed food, where the stroke ends.
    Food,
    /// The missing end of a portal, or else the first end of a new one. There are ten at most.
    Portal,
    /// Places or moves the key with this small letter.
    Key(char),
    /// Gates for the key with this small letter, wherever the stroke goes.
    Gate(char),
}

impl Tool {
    /// Whether the tool draws all along a stroke. The other tools use only the stroke's ends.
    pub(super) fn leaves_a_trail(self) -> bool {
        matches!(self, Self::Wall | Self::Erase | Self::Gate(_))
    }

    pub(super) fn apply(self, level: &mut Level, from: Cell, to: Cell) {
        match self {
            Self::Wall | Self::Line => fill(level, line(from, to), LevelTile::Wall),
            Self::Erase => fill(level, line(from, to), LevelTile::Free),
            Self::Gate(letter) => fill(level, line(from, to), LevelTile::Gate(letter)),
            Self::Box => fill(level, outline(from, to), LevelTile::Wall),
            Self::Start => move_to(level, to, LevelTile::Start),
            Self::Food => level.set_tile(to, LevelTile::Food),
            Self::Key(letter) => move_to(level, to, LevelTile::Key(letter)),
            Self::Portal => add_portal(level, to),
        }
    }
}

fn fill(level: &mut Level, cells: Vec<Cell>, tile: LevelTile) {
    for cell in cells {
        level.set_tile(cell, tile);
    }
}

fn move_to(level: &mut Level, cell: Cell, tile: LevelTile) {
    fill(level, level.cells_with(tile), LevelTile::Free);
    level.set_tile(cell, tile);
}

fn add_portal(level: &mut Level, cell: Cell) {
    // Drawing over one end of a portal would leave its other end unpaired.
    if matches!(level.tile(cell), Some(LevelTile::Portal(_))) {
        return;
    }
    let with_ends = |count| {
        let mut portals = "1234567890".chars().map(LevelTile::Portal);
        portals.find(|&portal| level.cells_with(portal).len() == count)
    };
    if let Some(portal) = with_ends(1).or_else(|| with_ends(0)) {
        level.set_tile(cell, portal);
    }
}
