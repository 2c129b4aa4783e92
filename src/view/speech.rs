//! The screen in words, for a screen reader.

use super::frame::Viewport;
use super::panel::{self, Panel};
use crate::ascii::{decimal, fill};
use crate::session::Session;
use alloc::string::String;

/// Each part is announced when it changes, so the one that changes often is kept short.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Speech {
    /// A page's heading and lines, or a game's message; and any notices.
    pub page: String,
    /// The selected item, or the score.
    pub status: String,
}

impl Speech {
    pub fn new(session: &Session, viewport: &Viewport) -> Self {
        let mut page = String::new();
        let mut status = String::new();
        let mut say = |text: &str| page.push_str(&fill("{}\n", &[text]));
        if let Some(play) = session.play() {
            for (text, _) in panel::messages(session, play, viewport) {
                say(text);
            }
            status = Panel::new(session.language(), play).score;
        } else if let Some(menu) = session.menu() {
            say(menu.title);
            for line in &menu.lines {
                say(line);
            }
            let (place, count) = (
                decimal(menu.selected as u32 + 1),
                decimal(menu.items.len() as u32),
            );
            status = fill(
                "{} ({}/{})",
                &[&menu.items[menu.selected].spoken(), &place, &count],
            );
        }
        for notice in session.notices() {
            say(notice);
        }
        Self { page, status }
    }
}
