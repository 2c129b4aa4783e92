//! The field as a table, in which a screen reader can go from cell to cell.

use crate::app::{DataRow, DataTable};
use crate::ink::{Ink, line};
use crate::rules::{Cell, Field, LetteredCell, Tile, Walls};
use crate::text::{Language, Text, say};
use crate::view::GameView;

/// The most columns and rows in the table. A larger field is cropped around the head.
const MOST_CELLS: u8 = 32;

/// `None` unless the game is played by turns, since only then is there time to read a table.
pub fn table(view: GameView) -> Option<DataTable> {
    view.play
        .filter(|it| it.is_steerable() && it.is_by_turns())?;
    let (language, field) = (view.scene.language(), view.world.field());
    let around = |head: u8, side: u8| {
        let first = head
            .saturating_sub(MOST_CELLS / 2)
            .min(side.saturating_sub(MOST_CELLS));
        first..side.min(first + MOST_CELLS)
    };
    let (head, rules) = (field.head(), field.rules());
    let columns = around(head.x, rules.width);
    let edge = if rules.walls == Walls::Wrap {
        Text::CellsWrap
    } else {
        Text::CellsSolid
    };
    let mut table = DataTable::new(language, &[edge]);
    table
        .columns
        .extend(columns.clone().map(|x| (x + 1).to_string()));
    for y in around(head.y, rules.height) {
        let names = columns
            .clone()
            .map(|x| name(language, field, Cell::new(x, y)));
        let cells = [(y + 1).to_string()]
            .into_iter()
            .chain(names)
            .map(|it| line(it, Ink::Text));
        table.rows.push(DataRow {
            cells: cells.collect(),
            button: None,
        });
    }
    Some(table)
}

fn name(language: Language, field: &Field, cell: Cell) -> String {
    let letter = |all: &[LetteredCell]| {
        Some(
            all.iter()
                .find(|it| it.cell == cell)?
                .letter
                .to_ascii_uppercase(),
        )
    };
    if let Some(letter) = letter(field.keys()) {
        return say!(language, KeyNamed, name = letter);
    }
    if let Some(letter) = letter(field.gates()) {
        return say!(language, GateNamed, name = letter);
    }
    if let Some(portal) = field.portals().iter().find(|it| it.ends.contains(&cell)) {
        return say!(language, PortalNamed, name = portal.digit);
    }
    language
        .text(match field.tile(cell) {
            Tile::Snake if cell == field.head() => Text::Head,
            Tile::Snake if cell == field.tail() => Text::Tail,
            Tile::Snake => Text::Body,
            Tile::Obstacle => Text::WallTool,
            Tile::Free => Text::Free,
            _ => Text::FoodTool,
        })
        .into()
}
