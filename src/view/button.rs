//! A button, and how it is printed.

use super::pane::{Line, Pane};
use super::theme::Ink;
use crate::app::{Action, Spot};
use crate::console::{at, shorten, text_width};
use crate::input::{Response, Target};
use crate::pixels::Area;
use crate::text::{Language, say};
use std::ops::Range;

/// A blank column on either side of the face.
const PADDING: usize = 2;

pub struct Button {
    pub face: String,
    pub ink: Ink,
    /// The key that does the same. It is shown where there is room.
    pub key: Option<KeyHint>,
    /// A symbol after the face.
    pub mark: Line,
    /// For a screen reader.
    pub label: String,
    pub response: Response,
    pub spot: Option<Spot>,
    pub is_selected: bool,
}

impl Button {
    pub fn new(face: &str, action: Action) -> Self {
        Self {
            face: face.into(),
            ink: Ink::Text,
            key: None,
            mark: Line::default(),
            label: face.into(),
            response: Response::Tap(action),
            spot: None,
            is_selected: false,
        }
    }

    /// The columns that it needs, without its key.
    pub fn columns(&self) -> usize {
        text_width(&self.face) + text_width(&self.mark.text) + PADDING
    }

    /// Prints it on those columns of the pane's first row.
    pub fn print(&self, pane: &mut Pane, columns: Range<usize>) {
        let mut print = |column, text: &str, own: Ink| {
            let (ink, paper) = match self.is_selected {
                true => (Ink::Background, Ink::Accent),
                false => (own, Ink::Button),
            };
            pane.console
                .print(at(column, 0), text, ink as u8, paper as u8)
        };
        let mark_width = text_width(&self.mark.text);
        let face = shorten(&self.face, columns.len().saturating_sub(mark_width));
        let key = (self.key.iter())
            .flat_map(|key| [key.with_colon.clone(), format!("{} ", key.name)])
            .find(|key| self.columns() + text_width(key) <= columns.len())
            .unwrap_or_default();
        let width = text_width(&key) + text_width(&face) + mark_width;

        print(columns.start, &" ".repeat(columns.len()), self.ink);
        let after_key = print(
            columns.start + (columns.len() - width) / 2,
            &key,
            Ink::Accent,
        );
        let after_face = print(after_key, &face, self.ink);
        print(after_face, &self.mark.text, self.mark.ink);
    }

    pub fn into_target(self, area: Area) -> Target {
        Target {
            area,
            response: self.response,
            label: self.label,
            spot: self.spot,
        }
    }
}

/// The key that presses a button.
#[derive(Clone)]
pub struct KeyHint {
    pub name: String,
    /// It is written so where there is room.
    with_colon: String,
}

impl KeyHint {
    pub fn new(name: String, language: Language) -> Self {
        let with_colon = say!(language, Hint, key = name, job = "");
        Self { name, with_colon }
    }
}
