//! The editor's grid: the draft, its cursor, and the cells that are at fault.

use super::field::{self, FieldPen};
use super::frame::Frame;
use super::pane::Pane;
use super::scene::Scene;
use crate::app::Editor;
use crate::console::{Console, Glyph, at};
use crate::ink::Ink;
use crate::input::DrawingGrid;
use crate::rules::LevelTile;

pub fn draw(scene: Scene, editor: &Editor) -> Frame {
    let mut pane = Pane::filling(draw_draft(scene, editor), scene.viewport);
    let grid = (pane.cell > 0).then(|| enlarge(&mut pane, scene));
    Frame {
        grid,
        ..Frame::new(pane)
    }
}

/// Applies the zoom, if any: the pane then shows only a part of the field. The point that the
/// fingers hold stays as near to them as whole squares allow.
fn enlarge(pane: &mut Pane, scene: Scene) -> DrawingGrid {
    let (area, across, down) = (pane.area(), pane.console.columns() / 2, pane.console.rows());
    let mut grid = DrawingGrid {
        area,
        square: pane.cell,
        left: 0,
        top: 0,
        across,
        down,
    };
    if let Some(zoom) = scene.input.state.zoom {
        let square = (pane.cell * zoom.percent / 100)
            .min(area.width.min(area.height) / 2)
            .max(pane.cell);
        let (columns, rows) = (area.width / square, area.height / square);
        let hidden = |held: i32, pixel: i32, start: usize, most: usize| {
            let hundredths = held - (pixel - start as i32) * 100 / square as i32;
            ((hundredths + 50) / 100).clamp(0, most as i32) as usize
        };
        grid.square = square;
        grid.left = hidden(zoom.held.x, zoom.at.x, area.x, across - columns);
        grid.top = hidden(zoom.held.y, zoom.at.y, area.y, down - rows);
        let part = pane
            .console
            .part(at(2 * grid.left, grid.top), 2 * columns, rows);
        *pane = Pane::centred(part, square, scene.viewport);
        grid.area = pane.area();
    }
    grid
}

fn draw_draft(scene: Scene, editor: &Editor) -> Console {
    let draft = editor.draft();
    let faulty = editor.level().err().and_then(|error| error.cell);
    let cursor = Some(editor.cursor()).filter(|_| !scene.is_touch());
    let mut console = field::console_for(draft.width());
    let mut pen = FieldPen {
        scene,
        console: &mut console,
        corner: at(0, 0),
        floor: field::BLANK,
    };
    pen.border(draft.width(), draft.height(), draft.walls());
    // The dead ends and the tiles are both in row order, so one pass matches them up.
    let mut dead_ends = editor.dead_ends().iter().peekable();
    for (cell, tile) in draft.tiles() {
        let is_dead_end = dead_ends.next_if_eq(&&cell).is_some() && tile == LevelTile::Free;
        let glyph = if is_dead_end {
            Ink::Treat.glyph('◇')
        } else {
            pen.tile(tile)
        };
        let on = |paper: Ink| Glyph {
            paper: paper as u8,
            ink: Ink::Background as u8,
            ..glyph
        };
        pen.put(
            cell,
            match tile {
                _ if Some(cell) == cursor => on(Ink::Accent),
                _ if Some(cell) == faulty => on(Ink::Crash),
                _ if is_dead_end => glyph,
                // A chequer makes cells easy to count.
                LevelTile::Free if (cell.x + cell.y) % 2 == 0 => on(Ink::Button),
                _ => glyph,
            },
        );
    }
    console
}
