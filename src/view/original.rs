//! A game on the original console: the field on the left and the panel on the right.

use super::field::BLANK;
use super::frame::Frame;
use super::game_view::GameView;
use super::pane::Pane;
use super::readout::{self, Readout};
use super::{help, message, playfield};
use crate::app::wording;
use crate::console::{Console, Coord, at, shorten, text_width, wrap};
use crate::ink::{Ink, Line, line};
use crate::rules::Rules;
use crate::state::Phase;
use crate::style::{Ending, FoodValue, Style};
use crate::text::{Language, Text};

const COLUMNS: usize = 100;
/// The height of the large score's digits.
const LARGE_ROWS: usize = 3;
/// The food's value begins at least this many columns to the right of where the score begins.
const SCORE_COLUMNS: usize = 13;

/// The side of a square in CSS pixels, if the game is shown on its original console. The console is
/// used for a lone snake on its edition's own size of field, and only if its text would be larger
/// than the visitor's font.
pub fn console_cell(view: GameView) -> Option<usize> {
    let (scene, rules) = (view.scene, view.world.rules());
    let (room, own) = (scene.room, Rules::new(rules.edition));
    let is_upright_tablet = scene.is_touch() && room.height > room.width;
    let is_bare = scene.app.context().site.is_bare;
    let has_own_size = (rules.width, rules.height) == (own.width, own.height);
    let cell = cell_within(room.width, room.height, Style::of(rules.edition));
    (view.is_simple() && has_own_size && !is_upright_tablet && !is_bare && cell > room.em)
        .then_some(cell)
}

/// The largest square at which the console fits. Its side is even, so that a column is a whole
/// number of pixels wide.
fn cell_within(width: usize, height: usize, style: &Style) -> usize {
    (width / COLUMNS).min(height / style.console_rows / 2) * 2
}

/// The page puts its buttons, messages and result on the parts that stay blank.
pub fn draw(view: GameView) -> Frame {
    let (scene, style) = (view.scene, Style::of(view.world.rules().edition));
    let mut console = Console::new(COLUMNS);
    console.grow_to(style.console_rows);
    let cell = cell_within(scene.viewport.width, scene.viewport.height, style);
    let mut pane = Pane::centred(console, cell, scene.viewport);
    let has_original_ending = scene.is_legacy() && view.phase == Phase::Over && view.players() > 0;
    if !(has_original_ending && matches!(style.ending, Ending::OnClearedScreen)) {
        playfield::draw(view, &mut pane.console, style.corner);
    }
    if has_original_ending {
        draw_ending(&mut pane, view, style);
    }
    if !view.has_result() {
        draw_panel(&mut pane, view, style, &Readout::new(view));
    }
    let has_large_score = !scene.is_legacy() && !view.has_result();
    Frame {
        corner: style.corner,
        large_score: has_large_score.then(|| large_score(view, &pane, style)),
        ..Frame::new(pane)
    }
}

/// A picture of the score above the panel, to be read from the corner of the eye.
fn large_score(view: GameView, console: &Pane, style: &Style) -> Pane {
    let corner = console.area_of(at(style.score.column, style.corner.row / 2), 0, 0);
    let columns = (COLUMNS - style.score.column) / LARGE_ROWS;
    let mut pane = Pane {
        console: Console::new(columns),
        x: corner.x,
        y: corner.y,
        cell: LARGE_ROWS * console.cell,
    };
    pane.print(
        at(0, 0),
        &shorten(&view.world.score().to_string(), columns),
        Ink::Text,
    );
    pane
}

/// In columns, with the wall.
fn field_columns(view: GameView) -> usize {
    2 * (usize::from(view.world.rules().width) + 2)
}

fn draw_panel(pane: &mut Pane, view: GameView, style: &Style, panel: &Readout) {
    let mut say = |place: Coord, row: usize, line: &Line| {
        let text = shorten(&line.text, COLUMNS - place.column);
        pane.print(at(place.column, place.row + row), &text, line.ink)
    };
    let after_score = say(style.score, 0, &panel.score);
    let beside_score = (after_score + 2).max(style.score.column + SCORE_COLUMNS);
    match style.food_value {
        FoodValue::At(place) => say(place, 0, &panel.food_value),
        _ if beside_score + text_width(&panel.food_value.text) > COLUMNS => {
            say(style.score, 1, &panel.food_value)
        }
        _ => say(at(beside_score, style.score.row), 0, &panel.food_value),
    };
    say(
        at(style.score.column, style.score.row - 1),
        0,
        &readout::flash(view),
    );
    say(style.best, 0, &panel.best);
    let date = view.setup.date.map(|_| {
        line(
            wording::game(view.scene.language(), view.setup),
            Ink::Accent,
        )
    });
    let practice = view.play.filter(|it| it.is_practice());
    let extras = [
        practice.map(|_| line(view.scene.text(Text::Practice), Ink::Accent)),
        date,
        readout::ghost(view),
        readout::progress(view),
        readout::treat(view),
    ];
    for (row, line) in extras.iter().flatten().enumerate() {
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

/// The end message over the field, as the original had it. The original's position suits only the
/// Chinese text, so English is centred.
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
