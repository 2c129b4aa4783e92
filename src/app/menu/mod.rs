//! The menu's pages: what each says and offers. The view decides where it all stands.

mod content;
mod daily;
mod erasing;
mod friends;
mod gallery;
mod level_settings;
mod levels;
mod maps;
mod pack_settings;
mod records;
mod rules;
mod settings;
mod situation;
mod unfinished;
mod versions;
mod versus;
mod welcome;

pub use content::{Badge, Content, Item, MenuKind, Picture, cycle};
pub use situation::Situation;

use super::action::{Action, Outgoing};
use super::page::{Page, Spot};
use crate::text::Text;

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
            Page::RemovedLevels => versions::removed_levels(page, now),
            Page::Removed(id) => versions::removed(page, now, id),
            Page::Versions(id) => versions::versions(page, now, id),
            Page::LevelSettings => level_settings::level_settings(page, now),
            Page::Offer(plan) => levels::offer(page, now, plan, None),
            Page::Level { id, plan } => levels::offer(page, now, plan, Some(id)),
            Page::People => friends::people(page, now),
            Page::Erase { erasure, name } => erasing::question(page, erasure, name),
            Page::Refusals(refusals) => welcome::refusals(page, refusals),
            Page::Daily => daily::calendar(page, now),
            Page::Records(rules) => records::records(page, now, *rules),
            Page::Friends => friends::friends(page, now),
            Page::Standings(plan) => friends::standings(page, now, plan),
            Page::Replay(viewer) => records::replay(page, now, viewer),
            Page::Settings => settings::settings(page, now),
            Page::Keys { waiting } => settings::keys(page, now, *waiting),
        }
        // It has a row of its own, since the last may be full.
        if now.is_unsaved {
            content.add(Text::Export, Action::Send(Outgoing::Backup));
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
