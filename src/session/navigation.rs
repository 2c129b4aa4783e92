//! Moving between the menu's pages and the field.

use super::{Order, Session};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Welcome,
    Instructions,
    Rules,
    Daily,
    Records(Rules),
    /// What can be done with one replay.
    Replay,
    Files,
    Settings,
    /// With the action that waits for a key, if one does.
    Keys(Option<u8>),
}

impl Session {
    /// The page that is up; `None` on the field.
    pub fn page(&self) -> Option<Page> {
        self.trail
            .last()
            .filter(|_| self.in_menu)
            .map(|open| open.0)
    }

    pub fn selected(&self) -> usize {
        self.trail.last().map_or(0, |open| open.1)
    }

    pub(super) fn select(&mut self, item: u8) {
        if let Some(open) = self.trail.last_mut() {
            open.1 = item.into();
        }
    }

    pub(super) fn replace_page(&mut self, page: Page) {
        if let Some(open) = self.trail.last_mut() {
            open.0 = page;
        }
    }

    pub(super) fn open(&mut self, page: Page) {
        if !self.in_menu {
            self.order(Order::Pause);
            self.trail.clear();
        }
        self.notices.clear();
        self.trail.push((page, 0));
        self.in_menu = true;
    }

    pub(super) fn go_home(&mut self) {
        self.set_aside();
        self.drop_fragment();
        self.trail.clear();
        self.open(Page::Welcome);
    }

    /// From a page, to the one before it or to the field that it was opened from.
    /// From a replay, to the page that it was opened from.
    pub(super) fn go_back(&mut self) {
        self.notices.clear();
        match self.page() {
            Some(Page::Welcome) => {}
            Some(_) => {
                self.trail.pop();
                self.in_menu = !self.trail.is_empty();
                if !self.in_menu && self.current.is_none() {
                    self.go_home();
                }
            }
            None if self.trail.is_empty() => self.go_home(),
            None => {
                self.current = None;
                self.in_menu = true;
            }
        }
    }
}
