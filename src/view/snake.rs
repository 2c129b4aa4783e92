//! A snake as a chain of beads, so that its path can be read however it is coiled.

use super::scene::Scene;
use crate::console::{Bead, BeadPart, Form, Glyph};
use crate::ink::Ink;
use crate::rules::{Cell, Direction, Field};
use crate::style::Style;

/// The seats differ in shape as well as in colour.
pub fn symbol(field: &Field, seat: usize) -> char {
    let own = Style::of(field.rules().edition).body;
    [own, if own == '●' { '■' } else { '●' }, '◇', '○'][seat]
}

/// The turn that is queued for a seat. The head looks that way at once, so that a key has a visible
/// effect before the next step.
pub fn next_turn(scene: Scene, seat: usize) -> Option<Direction> {
    let play = scene.app.play().filter(|it| !it.world().is_over())?;
    play.next_turn(seat)
}

/// The cell that is `index` cells behind the head, and its glyph.
pub fn bead(scene: Scene, field: &Field, seat: usize, index: usize) -> Option<(Cell, Glyph)> {
    let snake = &field.snakes()[seat];
    let cell_at = |index: usize| snake.last_body().nth(index);
    let cell = cell_at(index)?;
    let is_alone = field.snakes().len() == 1;
    let ink = match index {
        _ if !snake.is_alive() && !is_alone => Ink::Dim,
        _ if !snake.is_alive() && !scene.is_legacy() => Ink::Crash,
        0 if seat == 0 => Ink::Head,
        _ => Ink::SEATS[seat],
    };
    let mut glyph = ink.glyph(symbol(field, seat));
    if !scene.is_legacy() {
        let (before, after) = (index.checked_sub(1).and_then(cell_at), cell_at(index + 1));
        let is_joined = |direction| {
            field
                .neighbour(cell, direction)
                .is_some_and(|it| [before, after].contains(&Some(it)))
        };
        let part = match (before, after) {
            (None, _) => BeadPart::First {
                quarter_turns: next_turn(scene, seat).unwrap_or(snake.heading()) as u8,
            },
            (_, None) => BeadPart::Last,
            _ => BeadPart::Middle,
        };
        glyph.form = Form::Bead(Bead {
            joins: Direction::ALL.map(is_joined),
            part,
        });
    }
    Some((cell, glyph))
}
