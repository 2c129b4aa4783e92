//! The menu's pages: what each says and offers. The view decides where it all stands.

mod content;
mod daily;
mod friends;
mod level_settings;
mod levels;
mod maps;
mod pack_settings;
mod records;
mod rules;
mod settings;
mod situation;
mod versus;
mod welcome;

pub use content::{Badge, Content, Item, MenuKind, Picture, cycle};
pub use situation::Situation;

use super::page::{Page, Spot};

pub struct Menu {
    pub page: Page,
    /// As it was built after the last action. Moving the selection does not build it again.
    pub content: Content,
}

impl Menu {
    /// It has no content until [`Menu::show`].
    pub(super) fn new(page: Page) -> Self {
        Self {
            page,
            content: Content::default(),
        }
    }

    pub(super) fn build(&self, now: &Situation) -> Content {
        let mut content = Content::new(now.context.language());
        let page = &mut content;
        match &self.page {
            Page::Welcome => welcome::welcome(page, now),
            Page::Instructions => welcome::instructions(page, now),
            Page::More => welcome::more(page, now),
            Page::Files => welcome::files(page),
            Page::Rules => rules::rules(page, now),
            Page::Versus => versus::versus(page, now),
            Page::MatchSetup => versus::match_setup(page, now),
            Page::Map(id) => maps::map(page, now, id),
            Page::Ending(pack) => maps::ending(page, now, pack),
            Page::PackSettings(id) => pack_settings::pack_settings(page, now, id),
            Page::PackMembers(id) => pack_settings::members(page, now, id),
            Page::MedalSettings => level_settings::medal_settings(page, now),
            Page::MyLevels => levels::my_levels(page, now),
            Page::RemovedLevels => levels::removed_levels(page, now),
            Page::LevelSettings => level_settings::level_settings(page, now),
            Page::Offer(plan) => levels::offer(page, now, plan),
            Page::Daily => daily::calendar(page, now),
            Page::Records(rules) => records::records(page, now, *rules),
            Page::Friends => friends::friends(page, now),
            Page::Standings(plan) => friends::standings(page, now, plan),
            Page::Replay(viewer) => records::replay(page, now, viewer),
            Page::Settings => settings::settings(page, now),
            Page::Keys { waiting } => settings::keys(page, now, *waiting),
        }
        content
    }

    /// The page's own first selection holds when it opens. After that the player's does.
    pub(super) fn show(&mut self, content: Content) {
        let is_opening = self.content.rows.is_empty();
        let spot = if is_opening {
            content.selected
        } else {
            self.content.selected
        };
        self.content = content;
        self.select(spot);
    }

    pub(super) fn select(&mut self, spot: Spot) {
        self.content.selected = self.content.nearest(spot);
    }
}
