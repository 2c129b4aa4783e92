//! A game on the original console: the field on the left and the panel on the right.

use super::column::Column;
use super::field::BLANK;
use super::frame::{FieldPlace, Frame};
use super::game_view::GameView;
use super::layout::Constraint::{Length, Min};
use super::layout::{Fit, TextSize, require, vertical};
use super::pane::{Line, Pane, line};
use super::panel::Panel;
use super::theme::Ink;
use super::{controls, help, message, playfield};
use crate::console::{Console, Coord, at, shorten, text_width, wrap};
use crate::pixels::Area;
use crate::rules::Rules;
use crate::state::Phase;
use crate::style::{Ending, FoodValue, Style};
use crate::text::{Language, Text};

const COLUMNS: usize = 100;
/// Where the buttons and the result stand, which the originals did not have.
const SIDE_LEFT: usize = 65;
const BUTTON_ROWS: usize = 8;
/// The height of the large score's digits.
const LARGE_ROWS: usize = 3;
/// The value of a food stands at least so far right of the score.
const SCORE_COLUMNS: usize = 13;

/// Only for a lone snake at its edition's own size, in a wide enough window.
pub fn draw(view: GameView, panel: &Panel) -> Fit<Frame> {
    let (scene, rules) = (view.scene, view.world.rules());
    let (viewport, own, style) = (
        scene.viewport,
        Rules::new(rules.edition),
        Style::of(rules.edition),
    );
    let is_upright_tablet = scene.is_touch() && viewport.height > viewport.width;
    let has_own_size = (rules.width, rules.height) == (own.width, own.height);
    require(view.is_simple() && has_own_size && !is_upright_tablet)?;
    let cell_for = |rows: usize| {
        let cell = (viewport.width / COLUMNS).min(viewport.height / rows / 2) * 2;
        require(cell >= scene.least_readable_cell()).map(|()| cell)
    };
    cell_for(style.console_rows)?;

    let mut pane = Pane::new(Console::new(COLUMNS), 0);
    pane.console.grow_to(style.console_rows);
    let result = message::result(view);
    let has_original_ending = scene.is_legacy() && view.phase == Phase::Over && view.players() > 0;
    if !(has_original_ending && matches!(style.ending, Ending::OnClearedScreen)) {
        playfield::draw(view, &mut pane.console, style.corner);
    }
    if has_original_ending {
        draw_ending(&mut pane, view, style);
    }
    if result.is_none() {
        draw_panel(&mut pane, view, style, panel);
    }
    draw_footer(&mut pane, view, style);

    let rows = pane.console.rows();
    let size = scene.text_size(cell_for(rows)?);
    let pane = Pane::new(pane.console, size.cell).centred_in(viewport.area())?;
    let side_top = large_score_row(style) + LARGE_ROWS;
    let side = pane.area_of(
        at(SIDE_LEFT, side_top),
        COLUMNS - SIDE_LEFT,
        rows - side_top,
    );
    let [upper, mut lower] = vertical(side, [Min(0), Length(BUTTON_ROWS * size.cell)])?;
    // The buttons may reach below the console. Where a finger's do not fit even so, another layout serves.
    lower.height = viewport.height - lower.y;
    let has_dpad = controls::wants_dpad(view, scene.is_touch() || scene.input.state.is_hovering);
    require(!scene.is_touch() || lower.height >= 3 * size.button + size.gap())?;

    let mut frame = Frame {
        field: Some(FieldPlace {
            pane: 0,
            corner: style.corner,
        }),
        is_original: true,
        ..Frame::default()
    };
    let large_score = large_score(view, &pane, style);
    frame.panes.push(pane);
    frame.panes.extend(large_score);
    match result {
        // It stays clear of the pad's place, where a thumb may still be tapping.
        Some(lines) => add_result(
            &mut frame,
            view,
            &lines,
            size,
            if has_dpad { upper } else { side },
        )?,
        None => add_controls(&mut frame, view, has_dpad, size, lower)?,
    }
    Ok(frame)
}

fn large_score_row(style: &Style) -> usize {
    style.corner.row / 2
}

/// A picture of the score above the panel, to be read from the corner of the eye.
fn large_score(view: GameView, console: &Pane, style: &Style) -> Option<Pane> {
    let digits = view.world.score().to_string();
    let corner = console.area_of(at(style.score.column, large_score_row(style)), 0, 0);
    let columns = (COLUMNS - style.score.column) / LARGE_ROWS;
    let mut pane = Pane {
        x: corner.x,
        y: corner.y,
        is_picture: true,
        ..Pane::new(Console::new(columns), LARGE_ROWS * console.cell)
    };
    pane.print(at(0, 0), &shorten(&digits, columns), Ink::Text);
    (!view.scene.is_legacy()).then_some(pane)
}

/// In columns, with the wall.
fn field_columns(view: GameView) -> usize {
    2 * (usize::from(view.world.rules().width) + 2)
}

fn draw_panel(pane: &mut Pane, view: GameView, style: &Style, panel: &Panel) {
    let mut say = |place: Coord, row: usize, line: &Line| {
        let text = shorten(&line.text, COLUMNS - place.column);
        pane.print(at(place.column, place.row + row), &text, line.ink)
    };
    let after_score = say(style.score, 0, &panel.figure);
    let beside_score = (after_score + 2).max(style.score.column + SCORE_COLUMNS);
    match style.food_value {
        FoodValue::At(place) => say(place, 0, &panel.food_value),
        _ if beside_score + text_width(&panel.food_value.text) > COLUMNS => {
            say(style.score, 1, &panel.food_value)
        }
        _ => say(at(beside_score, style.score.row), 0, &panel.food_value),
    };
    say(at(style.score.column, style.score.row - 1), 0, &panel.flash);
    say(style.best, 0, &panel.best);
    for (row, line) in panel.extras.iter().chain(&panel.treat).enumerate() {
        say(style.extras, row, line);
    }
    let mut row = 0;
    for Line { text, ink } in help::in_game(view) {
        let parts = wrap(&text, COLUMNS - style.help.column);
        if row + parts.len() > style.help_lines {
            break;
        }
        for part in parts {
            say(style.help, row, &line(part, ink));
            row += 1;
        }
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

fn add_result(
    frame: &mut Frame,
    view: GameView,
    lines: &[Line],
    size: TextSize,
    area: Area,
) -> Fit<()> {
    let mut column = Column::across(size, area);
    column.boxed(lines, Ink::Dim);
    controls::add_buttons(&mut column, view, false);
    let [middle] = vertical(area, [Length(column.height)])?;
    column.place(frame, middle)
}

/// In play the buttons show only for somebody who points.
fn add_controls(
    frame: &mut Frame,
    view: GameView,
    has_dpad: bool,
    size: TextSize,
    area: Area,
) -> Fit<()> {
    let (scene, mut column) = (view.scene, Column::across(size, area));
    if !scene.is_touch() {
        // A replay has a seek bar and three rows of buttons, and a game one row and the pad.
        let rows = if view.watch.is_some() { 4 } else { 3 };
        column.size.button = size.button.min((area.height - size.gap()) / rows);
    }
    if scene.is_touch() || scene.input.state.is_hovering || has_dpad || view.watch.is_some() {
        controls::add_buttons(&mut column, view, false);
    }
    if has_dpad && view.is_steerable() {
        // So that a thumb on ↑ does not change the speed.
        column.skip(size.gap());
        let height = area
            .height
            .saturating_sub(column.height)
            .min(3 * size.button);
        controls::add_dpad(&mut column, scene, height);
    }
    column.place(frame, area)
}
