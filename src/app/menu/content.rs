//! A page of the menu, as rows of items.

use crate::app::action::{Action, Question};
use crate::app::page::Spot;
use crate::rules::{Date, Direction, Edition, Level, Medal, Setup};
use crate::store::Finish;
use crate::text::{Language, Text, say};
use std::borrow::Cow;
use std::rc::Rc;

/// What the items of a page are, which decides how they are laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MenuKind {
    /// Buttons and choices, a few to a row.
    #[default]
    List,
    /// A grid of numbered levels, each with its thumbnail.
    Map,
    /// Named levels, one to a row, each with its thumbnail.
    Gallery,
    /// A grid of days, a week to a row.
    Calendar,
}

/// How a level or a day stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    Locked,
    /// Played, for no medal.
    Tried,
    Medal(Medal),
}

impl From<Finish> for Badge {
    fn from(finish: Finish) -> Self {
        finish.medal.map_or(Self::Tried, Self::Medal)
    }
}

pub enum Picture {
    Banner,
    /// The field at a game's start.
    Field(Box<Setup>),
    /// That of the selected day's challenge, or else today's.
    Challenge {
        today: Date,
        edition: Edition,
    },
    /// The room for a field, while there is none to show.
    Blank,
}

/// The value of an item that has several to choose from.
pub struct Choice {
    pub value: String,
    /// The label with the value.
    spoken: String,
    /// These take the values before and after this one. The item's own action takes the next too,
    /// unless it lets the player type one.
    pub previous: Action,
    pub next: Action,
}

pub struct Item {
    pub label: String,
    pub action: Action,
    pub choice: Option<Choice>,
    /// Said while the item is selected.
    pub note: String,
    pub badge: Option<Badge>,
    pub thumbnail: Option<Rc<Level>>,
}

impl Item {
    pub fn new(label: impl Into<String>, action: Action) -> Self {
        Self {
            label: label.into(),
            action,
            choice: None,
            note: String::new(),
            badge: None,
            thumbnail: None,
        }
    }

    /// Gives a choice a label that is not one of the game's texts.
    pub(super) fn rename(&mut self, label: String) {
        if let Some(choice) = &mut self.choice {
            choice.spoken.insert_str(0, &format!("{label}, "));
        }
        self.label = label;
    }

    /// As a screen reader says it.
    pub fn spoken(&self) -> String {
        match &self.choice {
            Some(choice) if self.label.is_empty() => choice.value.clone(),
            Some(choice) => choice.spoken.clone(),
            None => self.label.clone(),
        }
    }
}

#[derive(Default)]
pub struct Content {
    pub kind: MenuKind,
    pub title: String,
    /// Above the items. They must not change while the page is up, or the items would move.
    pub lines: Vec<String>,
    /// Whether the controls are explained after the lines.
    pub has_help: bool,
    /// The last stays in view, however many there are.
    pub rows: Vec<Vec<Item>>,
    /// Where the rows come and go, room is kept for so many, so that the first stay in place.
    pub most_rows: usize,
    /// Below the items.
    pub remarks: Vec<String>,
    pub picture: Option<Picture>,
    /// Whether it waits for any key, as the originals' opening screens did.
    pub(super) is_prompt: bool,
    pub selected: Spot,
    pub(super) language: Language,
}

impl Content {
    pub(super) fn new(language: Language) -> Self {
        Self {
            language,
            ..Self::default()
        }
    }

    /// Whoever has moved the selection is choosing, and a stray key must not do it for them.
    pub fn takes_any_key(&self) -> bool {
        self.is_prompt && self.selected == Spot::default()
    }

    /// The game whose field the picture shows.
    pub fn field(&self) -> Option<Cow<'_, Setup>> {
        match *self.picture.as_ref()? {
            Picture::Field(ref setup) => Some(Cow::Borrowed(setup)),
            Picture::Challenge { today, edition } => {
                let date = match self.selected_item().action {
                    Action::OpenDay(date) => date,
                    _ => today,
                };
                Some(Cow::Owned(Setup::for_challenge(date, edition)))
            }
            Picture::Banner | Picture::Blank => None,
        }
    }

    pub fn selected_item(&self) -> &Item {
        &self.rows[self.selected.row][self.selected.column]
    }

    /// The item beside the selected one, and round from the last to the first.
    pub fn neighbour(&self, direction: Direction) -> Spot {
        let Spot { row, column } = self.selected;
        let (rows, columns) = (self.rows.len(), self.rows[row].len());
        self.nearest(match direction {
            Direction::Up => Spot {
                row: (row + rows - 1) % rows,
                column,
            },
            Direction::Down => Spot {
                row: (row + 1) % rows,
                column,
            },
            Direction::Left => Spot {
                row,
                column: (column + columns - 1) % columns,
            },
            Direction::Right => Spot {
                row,
                column: (column + 1) % columns,
            },
        })
    }

    pub(super) fn nearest(&self, spot: Spot) -> Spot {
        let row = spot.row.min(self.rows.len() - 1);
        Spot {
            row,
            column: spot.column.min(self.rows[row].len() - 1),
        }
    }

    /// A label and its value, joined as the language does it.
    pub(super) fn labelled(&self, label: Text, value: &str) -> String {
        say!(
            self.language,
            Labelled,
            label = self.language.text(label),
            value = value
        )
    }

    pub(super) fn set_title(&mut self, title: Text) {
        self.title = self.language.text(title).into();
    }

    /// Begins a row with an item.
    pub(super) fn add(&mut self, label: Text, action: Action) -> &mut Item {
        self.add_item(Item::new(self.language.text(label), action))
    }

    pub(super) fn add_item(&mut self, item: Item) -> &mut Item {
        self.rows.push(Vec::new());
        self.add_item_beside(item)
    }

    /// Adds an item to the last row.
    pub(super) fn add_beside(&mut self, label: Text, action: Action) -> &mut Item {
        self.add_item_beside(Item::new(self.language.text(label), action))
    }

    pub(super) fn add_item_beside(&mut self, item: Item) -> &mut Item {
        let row = self.rows.last_mut().expect("a row has been begun");
        row.push(item);
        row.last_mut().expect("it has just been added")
    }

    /// Adds an item to a grid of `width` columns, in which it is the one at `index`.
    pub(super) fn add_to_grid(&mut self, index: usize, width: usize, item: Item) {
        match index % width {
            0 => self.add_item(item),
            _ => self.add_item_beside(item),
        };
    }

    /// `change` gives the action for one place on (1) or back (-1) among the values.
    pub(super) fn add_choice(
        &mut self,
        label: Text,
        value: &str,
        change: &dyn Fn(isize) -> Action,
    ) -> &mut Item {
        let spoken = self.labelled(label, value);
        let item = self.add(label, change(1));
        item.choice = Some(Choice {
            value: value.into(),
            spoken,
            previous: change(-1),
            next: change(1),
        });
        item
    }

    /// A label with a text that can be typed.
    pub(super) fn add_text(&mut self, label: Text, text: &str, then: Box<dyn Fn(&str) -> Action>) {
        let question = Question {
            label,
            text: text.into(),
            is_number: false,
            then,
        };
        self.add_item(Item::new(
            self.labelled(label, text),
            Action::AskFor(question.into()),
        ));
    }

    /// A choice whose number can be typed too. While it has none, the arrows begin at `first`.
    /// Below 1, `then` is given an empty text.
    pub(super) fn add_number(
        &mut self,
        label: Text,
        number: Option<u32>,
        first: u32,
        then: Box<dyn Fn(&str) -> Action>,
    ) -> &mut Item {
        let digits = |number: Option<u32>| number.map_or(String::new(), |it| it.to_string());
        let step = |by: isize| match number {
            Some(number) => then(&digits(
                Some(number.saturating_add_signed(by as i32)).filter(|&it| it > 0),
            )),
            None => then(&digits((by > 0).then_some(first))),
        };
        let (text, unset) = (digits(number), self.language.text(Text::Unset));
        let item = self.add_choice(label, if text.is_empty() { unset } else { &text }, &step);
        item.action = Action::AskFor(
            Question {
                label,
                text,
                is_number: true,
                then,
            }
            .into(),
        );
        item
    }

    pub(super) fn add_back(&mut self) {
        self.add(Text::Back, Action::Back);
    }

    /// The place of the item that was added last.
    pub(super) fn last_spot(&self) -> Spot {
        self.nearest(Spot {
            row: usize::MAX,
            column: usize::MAX,
        })
    }
}

/// The value that is `by` places from `present`, and round from the last to the first.
pub fn cycle<T: Copy + PartialEq>(values: &[T], present: T, by: isize) -> T {
    match values.iter().position(|&value| value == present) {
        Some(at) => values[(at + values.len()).wrapping_add_signed(by) % values.len()],
        None => values[0],
    }
}

/// As [`cycle`], for a range of numbers.
pub fn cycle_number(range: std::ops::RangeInclusive<u8>, present: u8, by: isize) -> u8 {
    cycle(&Vec::from_iter(range), present, by)
}
