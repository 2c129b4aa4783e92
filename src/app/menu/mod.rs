//! The menu's pages: what each says and offers. The view decides where it all stands.

mod content;
mod daily;
mod level_settings;
mod levels;
mod records;
mod rules;
mod settings;
mod welcome;

pub use content::{Badge, Content, Item, Picture, Spot, cycle};
pub use levels::{campaign, campaign_number};

use super::{App, Viewer};
use crate::options::Plan;
use crate::rules::Rules;
use crate::store::Control;
use std::rc::Rc;

#[derive(Clone)]
pub enum Page {
    Welcome,
    Instructions,
    More,
    Files,
    Rules,
    MatchSetup,
    Campaign,
    MyLevels,
    /// What the editor does apart from drawing.
    LevelSettings,
    Daily,
    /// One game that is ready to be started: a level, or whatever a link asks for.
    Offer(Rc<Plan>),
    Records(Rules),
    /// What can be done with one replay.
    Replay(Rc<Viewer>),
    Settings,
    Keys {
        /// The control that the next key is for.
        waiting: Option<Control>,
    },
}

pub struct Menu {
    pub page: Page,
    pub selected: Spot,
}

impl Menu {
    pub fn new(page: Page) -> Self {
        Self {
            page,
            selected: Spot::default(),
        }
    }

    /// With the selection where the player is likely to want it.
    pub(super) fn opened(page: Page, app: &App) -> Self {
        let mut menu = Self::new(page);
        menu.selected = menu.content(app).first_choice;
        menu
    }

    pub fn content(&self, app: &App) -> Content {
        let mut content = Content::new(app.context.language(), self.selected);
        let page = &mut content;
        match &self.page {
            Page::Welcome => welcome::welcome(page, app),
            Page::Instructions => welcome::instructions(page, app),
            Page::More => welcome::more(page, app),
            Page::Files => welcome::files(page),
            Page::Rules => rules::rules(page, app),
            Page::MatchSetup => rules::match_setup(page, app),
            Page::Campaign => levels::campaign_map(page, app),
            Page::MyLevels => levels::my_levels(page, app),
            Page::LevelSettings => level_settings::level_settings(page, app),
            Page::Offer(plan) => levels::offer(page, app, plan),
            Page::Daily => daily::calendar(page, app),
            Page::Records(rules) => records::records(page, app, rules),
            Page::Replay(viewer) => records::replay(page, app, viewer),
            Page::Settings => settings::settings(page, app),
            Page::Keys { waiting } => settings::keys(page, app, *waiting),
        }
        content.selected = content.nearest(self.selected);
        // Whoever has moved the selection is choosing, and a stray key must not do it for them.
        content.takes_any_key &= content.selected == Spot::default();
        content
    }
}
