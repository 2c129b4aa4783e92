//! What a screen says and offers, as typed parts. It knows no sizes: the style sheet lays it out.

mod item;
mod picture;

pub use item::{Badge, Item, TextField, TextKind, Widget};
pub use picture::Picture;

use super::action::Action;
use super::page::Spot;
use super::wording;
use crate::ink::{Ink, Line, line};
use crate::rules::Direction;
use crate::store::Standing;
use crate::text::{Language, Text};

#[derive(Clone)]
pub enum Part {
    Heading(String),
    Text(Line),
    Figures(Vec<Figure>),
    /// The scores of the last games, the oldest first.
    Chart(Vec<u32>),
    /// A game's passing messages. The part takes up room even while it is empty, so that the page
    /// does not jump.
    Message(Vec<Line>),
    /// ← and → move along a row, and ↑ and ↓ between rows.
    Row(Arrangement, Vec<Item>),
    Table(DataTable),
}

/// How the items of a row look. Each name is a class for the style sheets in `www/style/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Arrangement {
    Buttons,
    /// Quiet buttons, for what is seldom needed.
    Links,
    /// A label beside its choice, checkbox or text.
    Field,
    /// A picture beside a label and a note.
    Cards,
    /// A picture above a label and a note.
    Tiles,
    /// Two tiles, which fill the width.
    Pair,
    Week,
    Tools,
    /// The direction pad.
    Pad,
    /// The Back button, which stands beside the title.
    Back,
}

#[derive(Clone)]
pub struct Figure {
    pub label: &'static str,
    pub value: Line,
}

#[derive(Clone)]
pub struct DataTable {
    pub columns: Vec<String>,
    pub rows: Vec<DataRow>,
}

#[derive(Clone)]
pub struct DataRow {
    /// The first cell names the row.
    pub cells: Vec<Line>,
    /// The button stands after the cells.
    pub button: Option<Item>,
}

impl DataTable {
    pub fn new(language: Language, columns: &[Text]) -> Self {
        Self {
            columns: columns.iter().map(|&it| language.text(it).into()).collect(),
            rows: Vec::new(),
        }
    }

    pub fn add(&mut self, cells: &[&str], button: Option<Item>) {
        let cells = cells.iter().map(|&it| line(it, Ink::Text)).collect();
        self.rows.push(DataRow { cells, button });
    }

    /// Adds the place, the name and the result of one of `all`.
    pub fn add_standing(
        &mut self,
        language: Language,
        all: &[Standing],
        standing: &Standing,
        button: Option<Item>,
    ) {
        let place = all.partition_point(|it| it.rank() < standing.rank()) + 1;
        let name = wording::friend_or_you(language, standing);
        self.add(
            &[
                &format!("{place}."),
                &name,
                &wording::friends_result(language, standing),
            ],
            button,
        );
    }
}

#[derive(Clone, Default)]
pub struct Content {
    pub title: String,
    pub parts: Vec<Part>,
    /// The picture stands beside the parts.
    pub picture: Option<Picture>,
    pub selected: Spot,
    pub language: Language,
}

/// Reading the content.
impl Content {
    /// The rows of items, which a [`Spot`] counts. Each button of a table is a row of its own.
    pub fn rows(&self) -> Vec<&[Item]> {
        let mut rows = Vec::new();
        for part in &self.parts {
            match part {
                Part::Row(_, items) => rows.push(&items[..]),
                Part::Table(table) => {
                    let buttons = table.rows.iter().flat_map(|it| &it.button);
                    rows.extend(buttons.map(std::slice::from_ref));
                }
                Part::Heading(_)
                | Part::Text(_)
                | Part::Figures(_)
                | Part::Chart(_)
                | Part::Message(_) => {}
            }
        }
        rows
    }

    pub fn item(&self, spot: Spot) -> Option<&Item> {
        self.rows().get(spot.row)?.get(spot.column)
    }

    pub fn selected_item(&self) -> &Item {
        self.item(self.selected).expect("a menu has an item")
    }

    /// The item beside the selected one. After the last comes the first.
    pub fn neighbour(&self, direction: Direction) -> Spot {
        let (
            Spot {
                mut row,
                mut column,
            },
            all,
        ) = (self.selected, self.rows());
        let (rows, columns) = (all.len(), all[row].len());
        match direction {
            Direction::Up => row = (row + rows - 1) % rows,
            Direction::Down => row = (row + 1) % rows,
            Direction::Left => column = (column + columns - 1) % columns,
            Direction::Right => column = (column + 1) % columns,
        }
        self.nearest(Spot { row, column })
    }

    /// The place of the item with this id. If several have it, the one whose row is nearest to
    /// `near`.
    pub(super) fn find(&self, id: &str, near: Spot) -> Option<Spot> {
        let in_row = |(row, items): (usize, &[Item])| {
            Some(Spot {
                row,
                column: items.iter().position(|it| it.id == id)?,
            })
        };
        match self.item(near) {
            Some(item) if item.id == id => Some(near),
            _ => self
                .rows()
                .into_iter()
                .enumerate()
                .filter_map(in_row)
                .min_by_key(|it| it.row.abs_diff(near.row)),
        }
    }

    pub(super) fn nearest(&self, spot: Spot) -> Spot {
        let rows = self.rows();
        let row = spot.row.min(rows.len() - 1);
        Spot {
            row,
            column: spot.column.min(rows[row].len() - 1),
        }
    }
}

/// Filling the content, from the top down.
impl Content {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            ..Self::default()
        }
    }

    pub fn set_title(&mut self, title: Text) {
        self.title = self.language.text(title).into();
    }

    pub fn add_heading(&mut self, heading: Text) {
        self.parts
            .push(Part::Heading(self.language.text(heading).into()));
    }

    pub fn add_line(&mut self, text: impl Into<String>, ink: Ink) {
        self.parts.push(Part::Text(line(text, ink)));
    }

    /// An explanation, in a quiet colour.
    pub fn add_remark(&mut self, text: Text) {
        self.add_line(self.language.text(text), Ink::Dim);
    }

    /// Adds a figure, which joins any figures that were added just before.
    pub fn add_figure(&mut self, label: Text, value: &dyn std::fmt::Display, ink: Ink) {
        let figure = Figure {
            label: self.language.text(label),
            value: line(value.to_string(), ink),
        };
        match self.parts.last_mut() {
            Some(Part::Figures(figures)) => figures.push(figure),
            _ => self.parts.push(Part::Figures(vec![figure])),
        }
    }

    /// Begins a row with a button.
    pub fn add(&mut self, label: Text, action: Action) -> &mut Item {
        self.add_row(
            Arrangement::Buttons,
            Item::new(self.language.text(label), action),
        )
    }

    /// Adds a button to the last row.
    pub fn add_beside(&mut self, label: Text, action: Action) -> &mut Item {
        self.add_item(Item::new(self.language.text(label), action))
    }

    pub fn add_row(&mut self, arrangement: Arrangement, first: Item) -> &mut Item {
        self.parts.push(Part::Row(arrangement, Vec::new()));
        self.add_item(first)
    }

    /// Adds an item to the last row.
    pub fn add_item(&mut self, item: Item) -> &mut Item {
        let Some(Part::Row(_, row)) = self.parts.last_mut() else {
            unreachable!("a row has been begun");
        };
        row.push(item);
        row.last_mut().expect("it has just been added")
    }

    /// Adds an item to the last row, if that row has this arrangement and fewer than `width` items.
    /// Otherwise the item begins a new row.
    pub fn add_to_grid(&mut self, arrangement: Arrangement, width: usize, item: Item) -> &mut Item {
        match self.parts.last() {
            Some(Part::Row(last, row)) if *last == arrangement && row.len() < width => {
                self.add_item(item)
            }
            _ => self.add_row(arrangement, item),
        }
    }

    pub fn add_field(&mut self, label: Text, widget: Widget) -> &mut Item {
        let item = Item {
            widget,
            ..Item::new(self.language.text(label), Action::Nothing)
        };
        self.add_row(Arrangement::Field, item)
    }

    /// `option` gives the name of a value, and the action that chooses it.
    pub fn add_choice<T: Copy + PartialEq>(
        &mut self,
        label: Text,
        values: &[T],
        present: T,
        option: &dyn Fn(T) -> Item,
    ) -> &mut Item {
        let options = values.iter().map(|&it| option(it)).collect();
        let chosen = values.iter().position(|&it| it == present).unwrap_or(0);
        let item = self.add_field(label, Widget::Choice { options, chosen });
        item.action = item.step(1).unwrap_or(Action::Nothing);
        item
    }

    /// A choice among numbers.
    pub fn add_range(
        &mut self,
        label: Text,
        range: std::ops::RangeInclusive<u8>,
        present: u8,
        choose: &dyn Fn(u8) -> Action,
    ) -> &mut Item {
        let option = |number: u8| Item::new(number.to_string(), choose(number));
        self.add_choice(label, &Vec::from_iter(range), present, &option)
    }

    pub fn add_checkbox(&mut self, label: Text, is_on: bool, toggle: Action) {
        self.add_field(label, Widget::Checkbox(is_on)).action = toggle;
    }

    /// Selects the item that was added last.
    pub fn select_last(&mut self) {
        self.selected = self.nearest(Spot {
            row: usize::MAX,
            column: usize::MAX,
        });
    }

    /// Drops all that follows the first `most` rows. False if there was nothing to drop.
    pub(super) fn keep_rows(&mut self, most: usize) -> bool {
        let (mut room, mut is_cut) = (most, false);
        self.parts.retain_mut(|part| {
            let is_kept = room > 0;
            let rows = match part {
                Part::Row(..) => 1,
                Part::Table(table) => table.rows.len(),
                Part::Heading(_)
                | Part::Text(_)
                | Part::Figures(_)
                | Part::Chart(_)
                | Part::Message(_) => 0,
            };
            if let Part::Table(table) = part {
                table.rows.truncate(room);
            }
            is_cut |= rows > room;
            room = room.saturating_sub(rows);
            is_kept
        });
        is_cut
    }
}

/// The value that is `by` places from `present`. After the last comes the first.
pub fn cycle<T: Copy + PartialEq>(values: &[T], present: T, by: isize) -> T {
    match values.iter().position(|&value| value == present) {
        Some(at) => values[(at + values.len()).wrapping_add_signed(by) % values.len()],
        None => values[0],
    }
}
