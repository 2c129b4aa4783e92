//! A game on the original console: the field on the left and the panel on the right.

use super::column::Column;
use super::field::BLANK;
use super::frame::{FieldPlace, Frame, Line, Pane};
use super::game::GameView;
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
pub fn draw(view: GameView, panel: &Panel) -> Option<Frame> {
    let (scene, rules) = (view.scene, view.world.rules());
    let (viewport, own, style) = (
        scene.viewport,
        Rules::new(rules.edition),
        Style::of(rules.edition),
    );
    let is_upright_tablet =
        scene.input.usage.device == Device::Touch && viewport.height > viewport.width;
    if !view.is_simple()
        || (rules.width, rules.height) != (own.width, own.height)
        || is_upright_tablet
    {
        return None;
    }
    let cell_for = |rows: usize| {
        let cell = (viewport.width / COLUMNS).min(viewport.height / rows / 2) * 2;
        (cell >= scene.least_readable_cell()).then_some(cell)
    };
    cell_for(style.console_rows)?;

    let mut pane = Pane::new(Console::new(COLUMNS), 0);
    pane.console.grow_to(style.console_rows);
    let boxed = message::in_box(view);
    let has_original_ending = scene.is_legacy() && view.phase == Phase::Over && view.players() > 0;
    if !(has_original_ending && matches!(style.ending, Ending::OnClearedScreen)) {
        view.draw_field(&mut pane.console, style.corner);
    }
    if has_original_ending {
        draw_ending(&mut pane, view, style);
    }
    if boxed.is_none() {
        draw_panel(&mut pane, view, style, panel);
    }
    draw_footer(&mut pane, view, style);

    let cell = cell_for(pane.console.rows())?;
    (pane.cell, pane.row_height) = (cell, cell);
    (pane.x, pane.y) = (
        (viewport.width - pane.area().width) / 2,
        (viewport.height - pane.area().height) / 2,
    );
    let area = pane.area();
    let side = side_column(view, boxed.as_deref(), cell);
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
fn field_columns(view: GameView) -> usize {
    2 * (usize::from(view.world.rules().width) + 2)
}

fn draw_panel(pane: &mut Pane, view: GameView, style: &Style, panel: &Panel) {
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
    say(at(style.score.column, style.score.row - 1), 0, &panel.flash);
    say(style.best, 0, &panel.best);
    for (row, line) in panel.extras.iter().enumerate() {
        say(style.extras, row, line);
    }
    for (row, line) in help::in_game(view)
        .iter()
        .take(style.help_lines)
        .enumerate()
    {
        say(style.help, row, line);
    }
    if let Some(place) = style.help_title {
        pane.print(place, view.scene.text(Text::Title), Ink::Accent);
    }
}

/// The end message over the field, as the original had it. Its place is known for Chinese.
fn draw_ending(pane: &mut Pane, view: GameView, style: &Style) {
    let (corner, columns) = (style.corner, field_columns(view));
    let middle = corner.row + usize::from(view.world.rules().height) / 2;
    let (message, again, is_placed) = match style.ending {
        Ending::At { message, again } => {
            (message, again, view.scene.language() != Language::English)
        }
        Ending::Centred | Ending::OnClearedScreen => (at(0, middle - 1), at(0, middle + 2), false),
    };
    for (place, text) in [
        (message, &message::headline(view)[..]),
        (again, view.scene.text(Text::AskAgain)),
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

fn draw_footer(pane: &mut Pane, view: GameView, style: &Style) {
    let (columns, lines) = (field_columns(view), message::in_passing(view));
    let mut row = style.corner.row
        + usize::from(view.world.rules().height)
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
fn side_column(view: GameView, boxed: Option<&[Line]>, cell: usize) -> Column {
    let (scene, usage) = (view.scene, view.scene.input.usage);
    let mut column = Column::new(scene, SIDE_COLUMNS, cell);
    if let Some(lines) = boxed {
        column.boxed(lines);
        controls::add_buttons(&mut column, view);
        return column;
    }
    let is_pointing = usage.device == Device::Touch || usage.is_hovering;
    let has_pad = controls::wants_pad(view, is_pointing);
    let height = BUTTON_ROWS * cell;
    column.button_height = column.button_height.min(height / 3);
    if is_pointing || has_pad || view.watch.is_some() {
        controls::add_buttons(&mut column, view);
    }
    if has_pad && view.play.is_some_and(|play| play.is_steerable()) {
        // So that a thumb on ↑ does not change the speed.
        column.skip(cell);
        let room = height - column.height;
        controls::add_pad(&mut column, scene, room);
    }
    column.height = column.height.max(height);
    column
}
