//! A menu's items, as rows of buttons.

use crate::app::{Action, Badge, Content, Item, MenuKind, Spot};
use crate::console::{shorten, text_width};
use crate::text::Text;
use crate::view::column::{Button, Column};
use crate::view::frame::{Line, line};
use crate::view::theme::{Ink, medal_glyph};
use crate::view::{Scene, picture};

/// Of a choice: the columns of its ←, and those of its value with its →.
const ARROW_COLUMNS: usize = 6;
const VALUE_COLUMNS: usize = 19;

/// Adds the rows, or the pageful with the selection, within `height`. Returns the height that they
/// may come to take; `None` if there is no room to speak of.
pub fn add(column: &mut Column, scene: Scene, content: &Content, height: usize) -> Option<usize> {
    let (last, body) = content.rows.split_last()?;
    let (start, button_height) = (column.height, column.button_height);
    let room = height.checked_sub(button_height)?;
    let mut foot = buttons(content, body.len(), last);
    if content.kind == MenuKind::Map {
        for (row, items) in body.iter().enumerate() {
            add_thumbnails(
                column,
                scene,
                items,
                buttons(content, row, items),
                room / body.len(),
            )?;
        }
        column.buttons(foot);
        return Some(column.height - start);
    }

    let per_page = room / button_height;
    per_page.checked_sub(body.len().min(4))?;
    let first = content.selected.row.min(body.len().saturating_sub(1)) / per_page.max(1) * per_page;
    for (row, items) in body.iter().enumerate().skip(first).take(per_page) {
        match &items[..] {
            [item] if item.choice.is_some() => {
                add_choice(column, item, button(content, Spot { row, column: 0 }, item))
            }
            _ => column.buttons(buttons(content, row, items)),
        }
    }
    if body.len() > per_page {
        column.height = start + per_page * button_height;
        let row = Some(first + per_page)
            .filter(|&row| row < body.len())
            .unwrap_or(0);
        // Pointing at these must not turn the page.
        foot.iter_mut().for_each(|button| button.spot = None);
        foot.push(Button::new(
            scene.text(Text::NextPage),
            Action::Select(Spot { row, column: 0 }),
        ));
    }
    column.buttons(foot);
    Some(content.rows.len().max(content.most_rows).min(per_page + 1) * button_height)
}

fn buttons(content: &Content, row: usize, items: &[Item]) -> Vec<Button> {
    items
        .iter()
        .enumerate()
        .map(|(column, item)| button(content, Spot { row, column }, item))
        .collect()
}

fn button(content: &Content, spot: Spot, item: &Item) -> Button {
    // A bare number says little to somebody who cannot see the page.
    let is_number = item.label.bytes().all(|it| it.is_ascii_digit()) && item.choice.is_none();
    Button {
        label: if is_number {
            item.note.trim_end().into()
        } else {
            item.spoken()
        },
        mark: item.badge.and_then(mark),
        spot: Some(spot),
        is_selected: spot == content.selected,
        is_dim: item.badge == Some(Badge::Locked),
        ..Button::new(&item.label, item.action.clone())
    }
}

fn mark(badge: Badge) -> Option<Line> {
    let (symbol, ink) = match badge {
        Badge::Locked => return None,
        Badge::Tried => ('○', Ink::Dim),
        Badge::Medal(medal) => medal_glyph(medal),
    };
    Some(line(symbol, ink))
}

/// The label, ←, the value and →, side by side. All but the ← take the next value.
fn add_choice(column: &mut Column, item: &Item, whole: Button) {
    let Some(choice) = &item.choice else { return };
    let end = column.columns;
    let arrow = if item.label.is_empty() {
        0
    } else {
        end - VALUE_COLUMNS - ARROW_COLUMNS
    };
    let (value, room) = (arrow + ARROW_COLUMNS, end - arrow - ARROW_COLUMNS - 4);
    let text = shorten(&choice.value, room);
    let before = (room - text_width(&text)).saturating_sub(2) / 2;
    let face = format!(
        "{}{text}{}→  ",
        " ".repeat(before),
        " ".repeat(room - before - text_width(&text))
    );
    let part = |face: String, action: &Action, label: String| Button {
        label,
        spot: whole.spot,
        is_selected: whole.is_selected,
        ..Button::new(&face, action.clone())
    };
    let name = format!(
        " {}{}",
        item.label,
        " ".repeat(arrow.saturating_sub(text_width(&item.label) + 1))
    );
    let mut pane = column.new_pane(1, column.button_height);
    column.put_button(&mut pane, 0..arrow, part(name, &item.action, String::new()));
    column.put_button(
        &mut pane,
        arrow..value,
        part("←".into(), &choice.previous, format!("← {}", item.label)),
    );
    column.put_button(
        &mut pane,
        value..end,
        part(face, &item.action, whole.label.clone()),
    );
    column.add(pane);
}

/// A row of `height` pixels, with a picture above each button.
fn add_thumbnails(
    column: &mut Column,
    scene: Scene,
    items: &[Item],
    buttons: Vec<Button>,
    height: usize,
) -> Option<()> {
    let (top, half, label_height) = (column.height, column.cell / 2, column.line_height());
    let width = column.share(0, items.len()).len() * half;
    let room = height.checked_sub(label_height + half)?.min(width + half);
    for (nth, item) in items.iter().enumerate() {
        let is_locked = item.badge == Some(Badge::Locked);
        if let Some(mut pane) = item
            .thumbnail
            .as_ref()
            .and_then(|level| picture::thumbnail(scene, level, is_locked, width, room))
        {
            let area = pane.area();
            pane.x = column.share(nth, items.len()).start * half + (width - area.width) / 2;
            pane.y = top + (room - area.height) / 2;
            column.panes.push(pane);
        }
    }
    column.skip(room);
    let (usual, first) = (
        std::mem::replace(&mut column.button_height, label_height),
        column.targets.len(),
    );
    column.buttons(buttons);
    column.button_height = usual;
    for target in &mut column.targets[first..] {
        (target.area.y, target.area.height) = (top, room + label_height);
    }
    column.skip(half);
    Some(())
}
