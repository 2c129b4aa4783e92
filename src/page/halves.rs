//! Two people at one touch screen. Each swipes on a marked half, which has no buttons.

use super::model::{Half, Model};
use crate::app::Part;
use crate::ink::{Ink, line};
use crate::state::Phase;
use crate::text::{Text, say};
use crate::view::GameView;
use crate::view::help::TOUCH_SEATS;

pub fn are_needed(view: GameView) -> bool {
    let has_fingers = view.scene.is_touch() || view.scene.input.state.has_touched;
    has_fingers && view.players() > 1 && view.phase != Phase::Over
}

/// Moves the first two rows of the panel's table of seats to the halves.
pub fn divide(model: &mut Model, view: GameView) {
    let parts = &mut model.content.parts;
    let Some(Part::Table(table)) = parts.iter_mut().find(|it| matches!(it, Part::Table(_))) else {
        return;
    };
    for (seat, row) in table.rows.drain(..TOUCH_SEATS).enumerate() {
        let mut lines = row.cells;
        lines[1].text = say!(
            view.scene.language(),
            Labelled,
            label = table.columns[1],
            value = lines[1].text
        );
        lines.push(line(view.scene.text(Text::SwipeHere), Ink::Dim));
        model.halves.push(Half { seat, lines });
    }
    parts.retain(|it| !matches!(it, Part::Table(table) if table.rows.is_empty()));
    // The left or upper half goes to the snake that began the match further left or up. Later
    // rounds shuffle the starts, but the players keep their halves.
    let starts = view.play.map_or(&[][..], |play| play.starts());
    let along = |seat: usize| match view.scene.room.is_wide() {
        true => (starts[seat].x, starts[seat].y),
        false => (starts[seat].y, starts[seat].x),
    };
    if along(1) < along(0) {
        model.halves.reverse();
    }
}
