//! The menu's pages: what each says and offers. Each has a function that fills `page`, an empty
//! [`Content`], from `now`, the [`Situation`].
//!
//! The app keeps the selection, since `key()` and gamepads need it. The browser's focus mirrors it.

mod custom;
mod daily;
mod erasing;
mod friends;
mod gallery;
mod home;
mod level_settings;
mod levels;
mod maps;
mod pack_settings;
mod questions;
mod refusals;
mod replay;
mod scores;
mod settings;
mod situation;
mod unfinished;
mod versions;
mod versus;

pub use settings::nickname;
pub use situation::Situation;

use super::action::{Action, Outgoing};
use super::content::{Arrangement, Content, Item, Widget};
use super::page::{Page, Spot};
use crate::text::Text;

/// A long list shows this many rows, and as many more with each "Show more". A whole pack fits.
const ROWS_AT_ONCE: usize = 120;

pub struct Menu {
    pub page: Page,
    /// The content as it was built after the last action. Moving the selection does not rebuild it.
    pub content: Content,
    /// What the selected text field holds, while the player is typing there.
    pub typed: Option<String>,
    most_rows: usize,
}

impl Menu {
    /// The menu has no content until [`Menu::show`].
    pub(super) fn new(page: Page) -> Self {
        Self {
            page,
            content: Content::default(),
            typed: None,
            most_rows: ROWS_AT_ONCE,
        }
    }

    pub(super) fn build(&self, now: &Situation) -> Content {
        let mut content = Content::new(now.context.language());
        let page = &mut content;
        match &self.page {
            Page::Home => home::home(page, now),
            // The rest depends on the player's devices, so the `page` module adds it.
            Page::Help => page.set_title(Text::Help),
            Page::Custom => custom::custom_game(page, now),
            Page::Versus => versus::versus(page, now),
            Page::Map(id) => maps::map(page, now, id),
            Page::Ending(pack) => maps::ending(page, now, pack),
            Page::PackSettings(id) => pack_settings::pack_settings(page, now, id),
            Page::PackMembers(id) => pack_settings::members(page, now, id),
            Page::MyLevels => levels::my_levels(page, now),
            Page::RemovedLevels => versions::removed_levels(page, now),
            Page::Removed(id) => versions::removed(page, now, id),
            Page::Versions(id) => versions::versions(page, now, id),
            Page::LevelSettings => level_settings::level_settings(page, now),
            Page::Offer(plan) => levels::offer(page, now, plan, None),
            Page::Level { id, plan } => levels::offer(page, now, plan, Some(id)),
            Page::EraseFriend => friends::people(page, now),
            Page::Erase { erasure, name } => erasing::question(page, erasure, name),
            Page::Question { question, text } => questions::question(page, question, text),
            Page::Refusals(refusals) => refusals::refusals(page, refusals),
            Page::Today => daily::today(page, now),
            Page::Day(date) => daily::day(page, now, *date),
            Page::Scores(rules) => scores::scores(page, now, *rules),
            Page::Friends => friends::friends(page, now),
            Page::Standings(plan) => friends::standings(page, now, plan),
            Page::Replay(viewer) => replay::replay(page, now, viewer),
            Page::Settings => settings::settings(page, now),
            Page::Keys { waiting } => settings::keys(page, now, *waiting),
        }
        if page.keep_rows(self.most_rows) {
            // The button gets a new id each time, so that the selection stays where the new rows
            // begin, and does not follow the button down.
            page.add(Text::ShowMore, Action::ShowMore).id = self.most_rows.to_string();
        }
        if now.is_unsaved && !matches!(self.page, Page::Settings) {
            page.add(Text::Export, Action::Send(Outgoing::Backup));
        }
        if !matches!(self.page, Page::Home) {
            page.add_row(
                Arrangement::Back,
                Item::new(page.language.text(Text::Back), Action::Back),
            );
        }
        content
    }

    /// Shows newly built content. A page that has just opened keeps the selection that it was built
    /// with. After that the selection follows the selected item, wherever that item has moved. If
    /// the item has gone, the selection keeps its place, and what was typed is dropped.
    pub(super) fn show(&mut self, content: Content) {
        let old = std::mem::replace(&mut self.content, content);
        if let Some(item) = old.item(old.selected) {
            let found = self.content.find(&item.id, old.selected);
            self.typed.take_if(|_| found.is_none());
            self.select(found.unwrap_or(old.selected));
        }
    }

    pub(super) fn select(&mut self, spot: Spot) {
        self.content.selected = self.content.nearest(spot);
    }

    pub(super) fn show_more(&mut self) {
        self.most_rows += ROWS_AT_ONCE;
    }

    /// What is to be done with the text that the player has typed, if there is any.
    pub(super) fn finish_typing(&mut self) -> Option<Action> {
        let typed = self.typed.take()?;
        match &self.content.selected_item().widget {
            Widget::Text(field) if field.text != typed => Some((field.then)(&typed)),
            _ => None,
        }
    }
}
