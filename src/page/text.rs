//! A screen as plain text, for scripts and for snapshots.

use super::model::{Layout, Model};
use crate::app::{Arrangement, Badge, Item, Part, Spot, Widget, wording};
use crate::ink::{Line, medal_glyph};
use crate::text::{Language, Text, say};
use crate::view::Frame;

/// The rows of the grid, if there is one, and then the page's lines.
pub fn screen_text(frame: Option<&Frame>, model: &Model) -> String {
    let mut lines = Vec::from_iter(frame.map(|it| it.pane.console.text()));
    lines.extend(model.instructions.iter().cloned());
    lines.extend(model.halves.iter().map(|it| joined(&it.lines)));
    if model.is_result || !matches!(model.layout, Layout::Console | Layout::Bare) {
        lines.extend(title(model));
    }
    lines.extend(parts(model));
    lines.extend(model.notices.iter().cloned());
    lines.join("\n")
}

/// The title, and the parts that the model has so far.
pub(super) fn summary(model: &Model) -> Vec<String> {
    title(model).chain(parts(model)).collect()
}

fn title(model: &Model) -> impl Iterator<Item = String> {
    [&model.kicker, &model.content.title]
        .into_iter()
        .filter(|it| !it.is_empty())
        .cloned()
}

fn parts(model: &Model) -> Vec<String> {
    let (content, mut lines, mut row) = (&model.content, Vec::new(), 0);
    let language = content.language;
    let mut texts_of = |items: &[Item]| {
        let is_selected = |column| model.has_selection && content.selected == Spot { row, column };
        let text = |(column, it)| {
            format!(
                "{}[{}]",
                if is_selected(column) { ">" } else { "" },
                item(language, it)
            )
        };
        let texts = Vec::from_iter(items.iter().enumerate().map(text));
        row += 1;
        texts
    };
    for part in &content.parts {
        match part {
            Part::Heading(text) | Part::Text(Line { text, .. }) => lines.push(text.clone()),
            Part::Message(said) => lines.extend(said.iter().map(|it| it.text.clone())),
            Part::Chart(scores) => lines.push(wording::chart(language, scores)),
            Part::Figures(figures) => {
                let figures = figures
                    .iter()
                    .map(|it| labelled(language, it.label, &it.value.text));
                lines.push(Vec::from_iter(figures).join("  "));
            }
            Part::Row(Arrangement::Cards | Arrangement::Tiles, items) => {
                lines.extend(texts_of(items))
            }
            Part::Row(_, items) => lines.push(texts_of(items).join(" ")),
            Part::Table(table) => {
                lines.push(table.columns.join("  "));
                for row in &table.rows {
                    let mut texts = vec![joined(&row.cells)];
                    texts.extend(
                        row.button
                            .iter()
                            .flat_map(|it| texts_of(std::slice::from_ref(it))),
                    );
                    lines.push(texts.join("  "));
                }
            }
        }
    }
    lines.retain(|it| !it.is_empty());
    lines
}

fn item(language: Language, item: &Item) -> String {
    let with = |value: &str| labelled(language, &item.label, value);
    let mut text = match (&item.widget, &item.key) {
        (Widget::Choice { options, chosen }, _) => with(&options[*chosen].label),
        (Widget::Checkbox(is_on), _) => {
            with(language.text(if *is_on { Text::On } else { Text::Off }))
        }
        (Widget::Text(field), _) => with(&field.text),
        (Widget::Seek { step, steps }, _) => with(&format!("{step}/{steps}")),
        (Widget::Toggle(true), _) => format!("✓ {}", item.label),
        (_, Some(key)) => say!(language, Hint, key = key, job = item.label),
        _ => item.label.clone(),
    };
    if let Some(Badge::Medal(medal)) = item.badge {
        text = format!("{text} {}", medal_glyph(medal).0);
    }
    if item.note.is_empty() {
        text
    } else {
        format!("{text} | {}", item.note)
    }
}

fn labelled(language: Language, label: &str, value: &str) -> String {
    say!(language, Labelled, label = label, value = value)
}

fn joined(lines: &[Line]) -> String {
    Vec::from_iter(lines.iter().map(|it| &*it.text)).join("  ")
}
