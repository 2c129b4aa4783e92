//! One thing that a player can press, choose or type into.

use super::picture::Picture;
use crate::app::action::Action;
use crate::rules::{Direction, Level, Medal};
use crate::store::Finish;
use std::rc::Rc;

#[derive(Clone)]
pub struct Item {
    /// Finds the item again when its page is rebuilt. It is the label, unless the label can change
    /// or repeat.
    pub id: String,
    pub label: String,
    /// What Enter does. A button with [`Action::Nothing`] is shown as disabled.
    pub action: Action,
    pub widget: Widget,
    /// A second, quieter line.
    pub note: String,
    pub badge: Option<Badge>,
    pub picture: Option<Picture>,
    /// The name of the key that does the same.
    pub key: Option<String>,
    /// Whether it is what the player most likely wants.
    pub is_primary: bool,
}

#[derive(Clone)]
pub enum Widget {
    Button,
    /// A button that stays pressed, as a tool does.
    Toggle(bool),
    Checkbox(bool),
    Choice {
        options: Vec<Item>,
        chosen: usize,
    },
    Text(TextField),
    /// The slider that moves through a replay.
    Seek {
        step: u32,
        steps: u32,
    },
    /// A button of the direction pad. It acts when it is touched, and not when the finger lifts.
    Steer(Direction),
}

#[derive(Clone)]
pub struct TextField {
    pub text: String,
    pub kind: TextKind,
    /// What to do with the text, once the player has typed it.
    pub then: Rc<dyn Fn(&str) -> Action>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextKind {
    /// A name of at most `longest` characters.
    Name {
        longest: usize,
    },
    /// A number. Stepping it up while it is empty, as a gamepad does, gives `first`.
    Number {
        first: u32,
    },
    /// A text of several lines and any length.
    ToPaste,
    ToCopy,
}

/// How a level or a day stands, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Badge {
    Locked,
    /// Played, without earning a medal.
    Tried,
    Medal(Medal),
}

impl From<Finish> for Badge {
    fn from(finish: Finish) -> Self {
        finish.medal.map_or(Self::Tried, Self::Medal)
    }
}

impl Widget {
    /// The name of a level, a pack or an author.
    pub fn name(text: &str, then: Rc<dyn Fn(&str) -> Action>) -> Self {
        let kind = TextKind::Name {
            longest: Level::LONGEST_NAME,
        };
        Self::Text(TextField {
            text: text.into(),
            kind,
            then,
        })
    }

    pub fn number(number: Option<u32>, first: u32, then: Rc<dyn Fn(&str) -> Action>) -> Self {
        Self::Text(TextField {
            text: digits(number),
            kind: TextKind::Number { first },
            then,
        })
    }
}

impl Item {
    pub fn new(label: impl Into<String>, action: Action) -> Self {
        Self::button(label.into(), action)
    }

    fn button(label: String, action: Action) -> Self {
        Self {
            id: label.clone(),
            label,
            action,
            widget: Widget::Button,
            note: String::new(),
            badge: None,
            picture: None,
            key: None,
            is_primary: false,
        }
    }

    /// The action that takes the next value (1) or the one before (-1), if the item has values.
    /// Stepping a number below 1 empties it.
    pub fn step(&self, by: i32) -> Option<Action> {
        match &self.widget {
            Widget::Choice { options, chosen } => {
                let next = (chosen + options.len()).wrapping_add_signed(by as isize);
                Some(options[next % options.len()].action.clone())
            }
            Widget::Checkbox(_) => Some(self.action.clone()),
            Widget::Text(TextField {
                text,
                kind: TextKind::Number { first },
                then,
            }) => {
                let next = match text.parse::<u32>() {
                    Ok(number) => Some(number.saturating_add_signed(by)).filter(|&it| it > 0),
                    Err(_) => (by > 0).then_some(*first),
                };
                Some(then(&digits(next)))
            }
            _ => None,
        }
    }
}

fn digits(number: Option<u32>) -> String {
    number.map_or(String::new(), |it| it.to_string())
}
