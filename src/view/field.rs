//! The field and its wall.

use super::frame::Viewport;
use super::theme::Ink;
use crate::console::{Console, Glyph, WIDE_BLANK};
use crate::rules::{Cell, Rules, Tile, TreatKind, Walls};
use crate::session::{Play, Session};
use crate::style::{Position, Style};

const OPEN_EDGE: char = '∷';
const GHOST: char = '○';

fn glyph(character: char, ink: Ink) -> Glyph {
    Glyph {
        character,
        ink: ink as u8,
    }
}

/// In squares, the wall included.
pub fn outer_size(rules: &Rules) -> (usize, usize) {
    (usize::from(rules.width) + 2, usize::from(rules.height) + 2)
}

pub fn position(corner: Position, cell: Cell) -> Position {
    (
        corner.0 + 2 + 2 * usize::from(cell.x),
        corner.1 + 1 + usize::from(cell.y),
    )
}

pub fn wall(session: &Session, style: &Style) -> Glyph {
    match !session.settings().hanzi_wall {
        true => glyph(style.wall, Ink::Wall),
        false => glyph(style.original_wall, Ink::Wall),
    }
}

pub fn draw_border(console: &mut Console, corner: Position, size: (usize, usize), wall: Glyph) {
    for y in 0..size.1 {
        for x in 0..size.0 {
            if x == 0 || y == 0 || x == size.0 - 1 || y == size.1 - 1 {
                console.put(corner.0 + 2 * x, corner.1 + y, wall);
            }
        }
    }
}

pub fn cell_glyph(session: &Session, play: &Play, viewport: &Viewport, cell: Cell) -> Glyph {
    let field = play.game().field();
    let style = Style::of(field.rules().edition);
    match field.tile(cell) {
        Tile::Snake if cell == field.head() => glyph(style.body, Ink::Head),
        Tile::Snake => glyph(style.body, Ink::Snake),
        // The system has too few colours to tell food from a head of the same shape.
        Tile::Food if style.food == style.body && viewport.forced_colours.is_some() => {
            glyph('▲', Ink::Food)
        }
        Tile::Food => glyph(style.food, Ink::Food),
        Tile::Treat => match field.treat().map(|treat| treat.kind) {
            Some(TreatKind::Slow) => glyph('◎', Ink::Treat),
            _ => glyph('◆', Ink::Treat),
        },
        Tile::Obstacle | Tile::Portal | Tile::Key | Tile::Gate => wall(session, style),
        Tile::Free => glyph(WIDE_BLANK, Ink::Text),
    }
}

pub fn draw(
    console: &mut Console,
    corner: Position,
    session: &Session,
    play: &Play,
    viewport: &Viewport,
) {
    let field = play.game().field();
    let edge = match field.rules().walls {
        Walls::Solid => wall(session, Style::of(field.rules().edition)),
        Walls::Wrap => glyph(OPEN_EDGE, Ink::Dim),
    };
    draw_border(console, corner, outer_size(field.rules()), edge);
    let mut put = |cell, glyph| {
        let (column, row) = position(corner, cell);
        console.put(column, row, glyph);
    };
    for cell in field.cells() {
        put(cell, cell_glyph(session, play, viewport, cell));
    }
    if let Some(ghost) = play.ghost() {
        for cell in ghost.field().body() {
            if field.tile(cell) == Tile::Free {
                put(cell, glyph(GHOST, Ink::Dim));
            }
        }
    }
}
