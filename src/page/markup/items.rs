//! Turns each item into a native control. Its `data-spot` attribute tells the game which item an
//! event is for.

use super::element::{Element, element, svg};
use crate::app::{Action, Badge, Item, Spot, TextField, TextKind, Widget, wording};
use crate::ink::{Ink, medal_glyph};
use crate::input::ARROWS;
use crate::page::model::Model;

/// Adds the item at `spot` to `row`.
pub fn add(row: &mut Element, model: &Model, spot: Spot, item: &Item) {
    let is_selected = model.has_selection && model.content.selected == spot;
    let typed = model
        .typed
        .as_deref()
        .filter(|_| model.content.selected == spot);
    let control = match &item.widget {
        Widget::Button | Widget::Toggle(_) => button(model, item),
        &Widget::Steer(direction) => element("button", "")
            .saying(ARROWS[direction as usize])
            .with("aria-label", &item.label)
            .with("data-steer", &(direction as u8)),
        Widget::Seek { step, steps } => element("input", "")
            .with("type", &"range")
            .with("aria-label", &item.label)
            .with("max", steps)
            .with("value", step),
        &Widget::Checkbox(is_on) => element("input", "checkbox")
            .with("type", &"checkbox")
            .with_flag("checked", is_on),
        Widget::Choice { options, chosen } => {
            let mut list = element("select", "").with("value", chosen);
            for (index, option) in options.iter().enumerate() {
                list.children.push(
                    element("option", "")
                        .with("value", &index)
                        .saying(&option.label),
                );
            }
            list
        }
        Widget::Text(field) => text_field(field).with("value", &typed.unwrap_or(&field.text)),
    };
    let id = format!("item-{}-{}", spot.row, spot.column);
    let control = control
        .with("data-spot", &format!("{} {}", spot.row, spot.column))
        .with_flag("data-selected", is_selected);
    if !matches!(
        item.widget,
        Widget::Checkbox(_) | Widget::Choice { .. } | Widget::Text(_)
    ) {
        return row.children.push(control);
    }
    let note_id = format!("{id}-note");
    row.children.extend([
        element("label", "").with("for", &id).saying(&item.label),
        control.with("id", &id).with("aria-describedby", &note_id),
        element("small", "").with("id", &note_id).saying(&item.note),
    ]);
}

fn button(model: &Model, item: &Item) -> Element {
    let mut button = element("button", if item.is_primary { "primary" } else { "" })
        .with_flag("aria-disabled", matches!(item.action, Action::Nothing));
    // With a key of its own, a button that replaces another is a new element, and so does not get a
    // click that began on the old one.
    button.key = item.id.clone();
    if let Widget::Toggle(is_pressed) = item.widget {
        button = button.with("aria-pressed", &is_pressed);
    }
    let parts = &mut button.children;
    parts.extend(item.picture.as_ref().map(svg));
    parts.push(element("span", "label").saying(&item.label));
    parts.extend(badge(model, item));
    if !item.note.is_empty() {
        parts.push(element("small", "").saying(&item.note));
    }
    parts.extend(item.key.iter().map(|key| {
        element("kbd", "")
            .with_flag("aria-hidden", true)
            .saying(key)
    }));
    button
}

fn badge(model: &Model, item: &Item) -> Option<Element> {
    let (symbol, ink) = match item.badge? {
        Badge::Locked => return None,
        Badge::Tried => ('○', Ink::Dim),
        Badge::Medal(medal) => medal_glyph(medal),
    };
    let badge =
        element("span", &format!("badge {}", <&str>::from(ink))).saying(&String::from(symbol));
    // A screen reader needs the medal's name only where the item has no note, which would give it.
    Some(match item.badge {
        Some(Badge::Medal(medal)) if item.note.is_empty() => badge.with("role", &"img").with(
            "aria-label",
            &model.content.language.text(wording::medal(medal)),
        ),
        _ => badge.with_flag("aria-hidden", true),
    })
}

fn text_field(field: &TextField) -> Element {
    match field.kind {
        TextKind::Name { longest } => element("input", "name").with("maxlength", &longest),
        TextKind::Number { .. } => element("input", "number").with("inputmode", &"numeric"),
        TextKind::ToPaste => element("textarea", ""),
        TextKind::ToCopy => element("textarea", "").with_flag("readonly", true),
    }
    .with("autocomplete", &"off")
    .with("spellcheck", &false)
}
