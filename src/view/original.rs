//! A game on the original console: the field on the left and the panel on the right.

use super::column::Column;
use super::field::BLANK;
use super::frame::{FieldPlace, Frame, Line, Pane};
use super::game::Shown;
use super::panel::Panel;
use super::theme::Ink;
use super::{controls, help, message};
use crate::console::{Console, Position, at, shorten, text_width, wrap};
use crate::input::Device;
use crate::rules::Rules;
use crate::state::Phase;
use crate::style::{Ending, FoodValue, Style};
use crate::text::{Language, Text};

const COLUMNS: usize = 100;
/// Where the buttons and the result stand, which the originals did not have.
const SIDE_LEFT: usize = 65;
const SIDE_COLUMNS: usize = COLUMNS - SIDE_LEFT;
const BUTTON_ROWS: usize = 8;

/// `None` unless it is a lone snake at its edition's own size, in a wide enough window.
pub fn draw(shown: Shown, panel: &Panel) -> Option<Frame> {
    let (scene, rules) = (shown.scene, shown.game.rules());
    let (viewport, own, style) = (
        scene.viewport,
        Rules::new(rules.edition),
        Style::of(rules.edition),
    );
    let is_plain = shown.setup.level.is_none() && !shown.setup.lineup.is_match();
    let is_upright_tablet =
        scene.input.manner.device == Device::Touch && viewport.height > viewport.width;
    if !is_plain || (rules.width, rules.height) != (own.width, own.height) || is_upright_tablet {
        return None;
    }
    let cell_for = |rows: usize| {
        let cell = (viewport.width / COLUMNS).min(viewport.height / rows / 2) * 2;
        (cell >= scene.least_readable_cell()).then_some(cell)
    };
    cell_for(style.console_rows)?;

    let mut pane = Pane::new(Console::new(COLUMNS), 0);
    pane.console.grow_to(style.console_rows);
    let boxed = message::in_box(shown);
    let has_original_ending =
        scene.is_legacy() && shown.phase == Phase::Over && shown.players() > 0;
    if !(has_original_ending && matches!(style.ending, Ending::OnClearedScreen)) {
        shown.draw_field(&mut pane.console, style.corner);
    }
    if has_original_ending {
        draw_ending(&mut pane, shown, style);
    }
    if boxed.is_none() {
        draw_panel(&mut pane, shown, style, panel);
    }
    draw_footer(&mut pane, shown, style);

    let cell = cell_for(pane.console.rows())?;
    (pane.cell, pane.row_height) = (cell, cell);
    (pane.x, pane.y) = (
        (viewport.width - pane.area().width) / 2,
        (viewport.height - pane.area().height) / 2,
    );
    let area = pane.area();
    let side = side_column(shown, boxed.as_deref(), cell);
    let room = area.height.checked_sub(side.height)?;
    let mut frame = Frame {
        panes: vec![pane],
        field: Some(FieldPlace {
            pane: 0,
            corner: style.corner,
        }),
        is_original: true,
        ..Frame::default()
    };
    let top = if boxed.is_some() { room * 2 / 5 } else { room };
    frame.place(side, area.x + SIDE_LEFT * cell / 2, area.y + top);
    Some(frame)
}

/// In columns, with the wall.
fn field_columns(shown: Shown) -> usize {
    2 * (usize::from(shown.game.rules().width) + 2)
}

fn draw_panel(pane: &mut Pane, shown: Shown, style: &Style, panel: &Panel) {
    let mut say = |place: Position, row: usize, line: &Line| {
        let text = shorten(&line.text, COLUMNS - place.column);
        pane.print(at(place.column, place.row + row), &text, line.ink)
    };
    let after_score = say(style.score, 0, &panel.score);
    let value_place = match style.food_value {
        FoodValue::At(place) => place,
        _ => at(
            (after_score + 2).max(style.score.column + 13),
            style.score.row,
        ),
    };
    say(value_place, 0, &panel.food_value);
    say(style.best, 0, &panel.best);
    for (row, line) in panel.extras.iter().chain([&panel.flash]).enumerate() {
        say(style.extras, row, line);
    }
    for (row, line) in help::in_game(shown)
        .iter()
        .take(style.help_lines)
        .enumerate()
    {
        say(style.help, row, line);
    }
    if let Some(place) = style.help_title {
        pane.print(place, shown.scene.text(Text::Title), Ink::Accent);
    }
}

/// The end message over the field, as the original had it. Its place is known for Chinese.
fn draw_ending(pane: &mut Pane, shown: Shown, style: &Style) {
    let (corner, columns) = (style.corner, field_columns(shown));
    let middle = corner.row + usize::from(shown.game.rules().height) / 2;
    let (message, again, is_placed) = match style.ending {
        Ending::At { message, again } => {
            (message, again, shown.scene.language() != Language::English)
        }
        Ending::Centred | Ending::OnClearedScreen => (at(0, middle - 1), at(0, middle + 2), false),
    };
    for (place, text) in [
        (message, &message::headline(shown)[..]),
        (again, shown.scene.text(Text::AskAgain)),
    ] {
        let width = text_width(text);
        let left = if is_placed {
            place.column
        } else {
            corner.column + (columns - width) / 2
        };
        // Blanks the squares under the text, and one more on either side.
        let squares = (corner.column + 2..corner.column + columns - 2).step_by(2);
        for column in squares.filter(|&column| column + 4 > left && column < left + width + 2) {
            pane.console.put(at(column, place.row), BLANK);
        }
        pane.print(at(left, place.row), text, Ink::Accent);
    }
}

fn draw_footer(pane: &mut Pane, shown: Shown, style: &Style) {
    let (columns, lines) = (field_columns(shown), message::in_passing(shown));
    let mut row = style.corner.row
        + usize::from(shown.game.rules().height)
        + 2
        + usize::from(lines.len() == 1);
    for line in &lines {
        for text in wrap(&line.text, columns) {
            pane.print(
                at(style.corner.column + (columns - text_width(text)) / 2, row),
                text,
                line.ink,
            );
            row += 1;
        }
    }
}

/// In play the buttons show only for somebody who points.
fn side_column(shown: Shown, boxed: Option<&[Line]>, cell: usize) -> Column {
    let (scene, manner) = (shown.scene, shown.scene.input.manner);
    let mut column = Column::new(scene, SIDE_COLUMNS, cell);
    if let Some(lines) = boxed {
        column.boxed(lines);
        controls::add_buttons(&mut column, shown);
        return column;
    }
    let is_pointing = manner.device == Device::Touch || manner.is_hovering;
    let has_pad = controls::wants_pad(shown, is_pointing);
    let height = BUTTON_ROWS * cell;
    column.button_height = column.button_height.min(height / 3);
    if is_pointing || has_pad || shown.watch.is_some() {
        controls::add_buttons(&mut column, shown);
    }
    if has_pad && shown.play.is_some_and(|play| play.is_steerable()) {
        // So that a thumb on ↑ does not change the speed.
        column.skip(cell);
        let room = height - column.height;
        controls::add_pad(&mut column, scene, room);
    }
    column.height = column.height.max(height);
    column
}
