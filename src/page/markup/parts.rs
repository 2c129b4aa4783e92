//! The parts of a screen's content as elements.

use super::chart::chart;
use super::element::{Element, element};
use super::items;
use crate::app::{Arrangement, DataTable, Figure, Item, Part, Spot};
use crate::ink::Line;
use crate::page::model::{Layout, Model};
use crate::text::Text;

/// Makes the elements of one model. It counts the rows of items, to give each item its spot.
pub struct Builder<'a> {
    pub model: &'a Model,
    /// The tag of a heading below the title.
    pub heading_tag: &'static str,
    pub rows: usize,
}

/// The element has no key, so a line that changes its colour is updated in place.
pub fn text(tag: &'static str, line: &Line) -> Element {
    Element {
        key: String::new(),
        ..element(tag, line.ink.into()).saying(&line.text)
    }
}

impl Builder<'_> {
    pub fn part(&mut self, part: &Part) -> Element {
        match part {
            Part::Heading(heading) => element(self.heading_tag, "heading").saying(heading),
            Part::Text(line) => text("p", line),
            Part::Message(lines) => lines
                .iter()
                .fold(element("div", "message"), |all, it| all.and(text("p", it))),
            Part::Figures(figures) => figures
                .iter()
                .map(figure)
                .fold(element("dl", "figures"), Element::and),
            Part::Chart(scores) => chart(self.model.content.language, scores),
            Part::Row(arrangement, items) => {
                let mut row = self.row(element("div", arrangement.into()), items);
                // A menu's rows can appear and vanish above the focused row. A key for each row
                // keeps that row's element, and so the focus.
                if matches!(self.model.layout, Layout::Home | Layout::Menu) {
                    row.key += items.last().map_or("", |it| &it.id);
                }
                match arrangement {
                    Arrangement::Pad => row
                        .with("role", &"group")
                        .with("aria-label", &self.model.content.language.text(Text::Pad)),
                    _ => row,
                }
            }
            Part::Table(table) => self.table(table),
        }
    }

    fn row(&mut self, mut row: Element, items: &[Item]) -> Element {
        for (column, item) in items.iter().enumerate() {
            items::add(
                &mut row,
                self.model,
                Spot {
                    row: self.rows,
                    column,
                },
                item,
            );
        }
        self.rows += 1;
        row
    }

    pub fn table(&mut self, table: &DataTable) -> Element {
        let (mut head, mut body) = (element("tr", ""), element("tbody", ""));
        for name in &table.columns {
            head.children
                .push(element("th", "").with("scope", &"col").saying(name));
        }
        if table.rows.iter().any(|it| it.button.is_some()) {
            head.children.push(element("td", ""));
        }
        for row in &table.rows {
            let mut cells = element("tr", "");
            for (column, cell) in row.cells.iter().enumerate() {
                cells.children.push(match column {
                    0 => text("th", cell).with("scope", &"row"),
                    _ => text("td", cell),
                });
            }
            if let Some(button) = &row.button {
                cells
                    .children
                    .push(self.row(element("td", "action"), std::slice::from_ref(button)));
            }
            body.children.push(cells);
        }
        element("table", "")
            .and(element("thead", "").and(head))
            .and(body)
    }
}

fn figure(figure: &Figure) -> Element {
    element("div", "")
        .and(element("dt", "").saying(figure.label))
        .and(text("dd", &figure.value))
}
