//! A menu's items, as buttons.

use crate::app::{Action, Badge, Content, Item, Spot};
use crate::console::{shorten, text_width};
use crate::view::button::Button;
use crate::view::column::Column;
use crate::view::pane::{Line, line};
use crate::view::theme::{Ink, medal_glyph};

/// The columns of a choice's value with its →, unless the label needs some of them.
const VALUE_COLUMNS: usize = 19;
/// What a button has for a row of a table, besides its padding and a badge.
const TABLE_COLUMNS: usize = 40;
const NEXT_ARROW: &str = "→  ";

pub fn buttons(content: &Content, row: usize) -> Vec<Button> {
    let button = |(column, item): (usize, &Item)| {
        let spot = Spot { row, column };
        // A bare number says little to somebody who cannot see the page.
        let is_number = item.label.bytes().all(|it| it.is_ascii_digit()) && item.choice.is_none();
        let is_locked = item.badge == Some(Badge::Locked);
        Button {
            label: if is_number {
                item.note.trim_end().into()
            } else {
                item.spoken()
            },
            ink: if is_locked { Ink::Dim } else { Ink::Text },
            mark: mark(item.badge),
            spot: Some(spot),
            is_selected: spot == content.selected,
            ..Button::new(&aligned(content, &item.label), item.action.clone())
        }
    };
    content.rows[row].iter().enumerate().map(button).collect()
}

/// A row of plain buttons, or of one choice.
pub fn add_row(column: &mut Column, content: &Content, row: usize) {
    let mut buttons = buttons(content, row);
    match &content.rows[row][..] {
        [item] if item.choice.is_some() => add_choice(column, item, buttons.remove(0)),
        _ => column.row(buttons),
    }
}

fn mark(badge: Option<Badge>) -> Line {
    let (symbol, ink) = match badge {
        None | Some(Badge::Locked) => return Line::default(),
        Some(Badge::Tried) => ('○', Ink::Dim),
        Some(Badge::Medal(medal)) => medal_glyph(medal),
    };
    line(symbol, ink)
}

/// Labels with tabs are the rows of a table, whose parts are set in columns. Where they are too
/// wide together, the widest column gives way, which is that of the names.
fn aligned(content: &Content, label: &str) -> String {
    if !label.contains('\t') {
        return label.into();
    }
    let mut widths = vec![0; label.split('\t').count()];
    for item in content
        .rows
        .iter()
        .flatten()
        .filter(|item| item.label.contains('\t'))
    {
        for (width, part) in widths.iter_mut().zip(item.label.split('\t')) {
            *width = text_width(part).max(*width);
        }
    }
    let (text, gaps) = (widths.iter().sum::<usize>(), widths.len() - 1);
    let gap = if text + 2 * gaps <= TABLE_COLUMNS {
        "  "
    } else {
        " "
    };
    if let Some(widest) = widths.iter_mut().max() {
        *widest = widest.saturating_sub((text + gaps).saturating_sub(TABLE_COLUMNS));
    }
    let padded = |(part, &width): (&str, &usize)| {
        let part = shorten(part, width);
        format!("{part}{}", " ".repeat(width - text_width(&part)))
    };
    Vec::from_iter(label.split('\t').zip(&widths).map(padded)).join(gap)
}

/// The label, ←, the value and →, side by side. The label and the value do the item's own action.
fn add_choice(column: &mut Column, item: &Item, whole: Button) {
    let Some(choice) = &item.choice else { return };
    let (end, arrow_columns) = (column.columns, column.finger_columns());
    let label_end = match text_width(&item.label) {
        0 => 0,
        width => (end - VALUE_COLUMNS - arrow_columns)
            .max(width + 1)
            .min(end / 2),
    };
    let value_start = label_end + arrow_columns;
    let room = end - value_start - text_width(NEXT_ARROW);
    let value = shorten(&choice.value, room);
    let blanks = room - text_width(&value);
    // The arrow has blanks of its own on the left, so the value stands that much left of the middle.
    let before = blanks.saturating_sub(2) / 2;
    let value_face = format!(
        "{}{value}{}{NEXT_ARROW}",
        " ".repeat(before),
        " ".repeat(blanks - before)
    );
    let label_face = format!(
        " {}{}",
        item.label,
        " ".repeat(label_end.saturating_sub(text_width(&item.label) + 1))
    );

    let mut pane = column.new_pane(1, column.size.button);
    let mut put = |columns, face: &str, action: &Action, label: String| {
        let part = Button {
            label,
            spot: whole.spot,
            is_selected: whole.is_selected,
            ..Button::new(face, action.clone())
        };
        column.put_button(&mut pane, columns, part);
    };
    put(0..label_end, &label_face, &item.action, String::new());
    put(
        label_end..value_start,
        "←",
        &choice.previous,
        format!("← {}", item.label),
    );
    if matches!(item.action, Action::AskFor(_)) {
        let next_start = end - arrow_columns;
        put(
            value_start..next_start,
            &value,
            &item.action,
            whole.label.clone(),
        );
        put(
            next_start..end,
            "→",
            &choice.next,
            format!("→ {}", item.label),
        );
    } else {
        put(
            value_start..end,
            &value_face,
            &item.action,
            whole.label.clone(),
        );
    }
    column.add(pane);
}
