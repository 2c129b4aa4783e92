//! Where the parts of a menu's page stand. Nothing that changes on a page moves its items.

mod rows;

use super::column::Column;
use super::frame::{Frame, Line, line};
use super::theme::Ink;
use super::{Scene, help, message, picture};
use crate::app::{Content, MenuKind, Picture};
use crate::input::Device;
use crate::text::Text;

const LEAST_COLUMNS: usize = 36;
const USUAL_COLUMNS: usize = 44;
const MAP_COLUMNS: usize = 77;
/// A page with so many items in a row is a grid.
const LEAST_OF_GRID: usize = 6;
/// In lines of text: the room that is kept for what is said below the items, and a picture's most.
const NOTE_LINES: usize = 2;
const ASIDE_LINES: usize = 4;
const PICTURE_LINES: usize = 11;
const BANNER_LINES: usize = 5;

pub fn draw(scene: Scene, content: &Content) -> Frame {
    // Smaller text is better than a second page, as long as it can be read.
    let whole = |cell| {
        (cell >= scene.least_readable_cell()).then(|| lay_out(scene, content, cell, false))?
    };
    let mut frame = scene.shrink_to_fit(&whole);
    if frame.panes.is_empty() {
        frame = scene.shrink_to_fit(&|cell| lay_out(scene, content, cell, true));
    }
    let said = explanation(scene, content)
        .into_iter()
        .chain(remarks(content))
        .chain(message::notices(scene));
    frame.spoken_page = [content.title.clone()]
        .into_iter()
        .chain(said.map(|line| line.text))
        .collect();
    let (item, selected) = (content.selected_item(), content.selected);
    let place = content.rows[..selected.row]
        .iter()
        .map(Vec::len)
        .sum::<usize>()
        + selected.column
        + 1;
    let count: usize = content.rows.iter().map(Vec::len).sum();
    frame.spoken_status = format!("{} ({place}/{count}) {}", item.spoken(), item.note)
        .trim_end()
        .into();
    frame
}

fn lay_out(scene: Scene, content: &Content, cell: usize, may_page: bool) -> Option<Frame> {
    let viewport = scene.viewport;
    let all_columns = (viewport.width * 2 / cell).checked_sub(1)?;
    let has_field = matches!(
        content.picture,
        Some(Picture::Field(_) | Picture::Challenge { .. } | Picture::Blank)
    );
    let is_map = content.kind == MenuKind::Map;
    let is_low = viewport.height < 26 * cell;
    let has_side =
        viewport.is_landscape() && all_columns / 2 > LEAST_COLUMNS + 1 && (has_field || is_low);
    let columns = match has_side {
        true => (all_columns / 2 - 1).min(USUAL_COLUMNS),
        false => all_columns.min(if is_map { MAP_COLUMNS } else { USUAL_COLUMNS }),
    };
    columns.checked_sub(LEAST_COLUMNS)?;
    // The buttons of a grid are so narrow that one column more or less would show.
    let columns = match content.rows.iter().map(Vec::len).max() {
        Some(across @ LEAST_OF_GRID..) => (columns + 1) / across * across - 1,
        _ => columns,
    };
    let (mut main, mut aside) = (
        Column::new(scene, columns, cell),
        Column::new(scene, columns, cell),
    );
    let line_height = main.line_height();
    let height = viewport.height.checked_sub(cell / 2)?;

    // In a low window the items need all of one side.
    let head = if has_side && is_low {
        &mut aside
    } else {
        &mut main
    };
    add_head(head, scene, content);
    let kept_below = if has_side {
        0
    } else {
        cell / 2 + ASIDE_LINES * line_height
    };
    let rows_top = main.height;
    let room = height.checked_sub(rows_top + kept_below)?;
    if !may_page {
        room.checked_sub(content.rows.len().max(content.most_rows) * main.button_height)?;
    }
    let rows_height = rows::add(&mut main, scene, content, room)?;

    let picture_height = if has_field && !has_side {
        PICTURE_LINES * line_height
    } else {
        0
    };
    let top =
        height.saturating_sub(rows_top + rows_height + kept_below + picture_height) / 2 + cell / 4;
    let aside_top = match has_side {
        true if is_low => top.min(cell),
        true => (top + rows_top)
            .min(height.saturating_sub((PICTURE_LINES + ASIDE_LINES + 2) * line_height)),
        false => top + main.height + cell / 2,
    };
    add_aside(&mut aside, scene, content, viewport.height - aside_top)?;

    let (mut frame, beside) = (
        Frame::default(),
        if has_side { main.width() + cell } else { 0 },
    );
    let left = (viewport.width - main.width() - beside) / 2;
    frame.place(main, left, top);
    frame.place(aside, left + beside, aside_top);
    Some(frame)
}

fn explanation(scene: Scene, content: &Content) -> Vec<Line> {
    let help = if content.has_help {
        help::before_game(scene)
    } else {
        Vec::new()
    };
    content
        .lines
        .iter()
        .chain(&help)
        .map(|text| line(text, Ink::Text))
        .collect()
}

fn remarks(content: &Content) -> Vec<Line> {
    content
        .remarks
        .iter()
        .map(|text| line(text, Ink::Dim))
        .collect()
}

fn add_head(column: &mut Column, scene: Scene, content: &Content) {
    if matches!(content.picture, Some(Picture::Banner)) {
        let lines = if content.has_help {
            BANNER_LINES / 2
        } else {
            BANNER_LINES
        };
        if let Some(banner) = picture::banner(scene, column.width(), lines * column.line_height()) {
            column.add(banner);
            column.skip(column.cell / 2);
        }
    }
    column.lines(&[line(&content.title, Ink::Accent)]);
    column.skip(column.cell / 2);
    let lines = explanation(scene, content);
    if !lines.is_empty() {
        if content.has_help {
            column.block(&lines)
        } else {
            column.lines(&lines)
        }
        column.skip(column.cell / 2);
    }
}

/// What is said of the selection, the picture and a hint, as far as `height` allows.
fn add_aside(column: &mut Column, scene: Scene, content: &Content, height: usize) -> Option<()> {
    let (line_height, start) = (column.line_height(), column.height);
    let mut said = message::notices(scene);
    if said.is_empty() {
        said.extend(
            Some(line(&content.selected_item().note, Ink::Text)).filter(|it| !it.text.is_empty()),
        );
    }
    column.lines(&said);
    let field = content.field();
    if field.is_some() {
        column.height = column.height.max(start + NOTE_LINES * line_height);
    }
    height.checked_sub(column.height)?;
    column.lines_within(&remarks(content), height);

    let hint = match scene.input.usage.device {
        Device::Touch => String::new(),
        _ if content.takes_any_key() => scene.text(Text::AnyKey).into(),
        _ => help::hints(scene, &|_| true).join("   "),
    };
    if let Some(setup) = &field {
        let kept = column.cell / 2 + if hint.is_empty() { 0 } else { line_height };
        let room = height
            .saturating_sub(column.height + kept)
            .min(PICTURE_LINES * line_height);
        if let Some(preview) = picture::preview(scene, setup, column.width(), room) {
            column.skip(column.cell / 4);
            column.add(preview);
        }
    }
    column.height = column.height.max(start + (ASIDE_LINES - 1) * line_height) + column.cell / 4;
    column.lines_within(
        &[line(
            hint,
            if content.takes_any_key() {
                Ink::Text
            } else {
                Ink::Dim
            },
        )],
        height,
    );
    Some(())
}
