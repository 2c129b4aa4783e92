//! The state and the services that all screens share.

use super::effect::Effects;
use super::host::{Host, Site};
use super::notices::Notices;
use super::packs::Stage;
use super::preferences::Preferences;
use crate::rules::{Level, Rules, Setup};
use crate::store::{SavedGame, Setting, Settings, Store, Theme, Unfinished};
use crate::text::{Language, Text};

pub struct Context {
    pub host: Box<dyn Host>,
    pub site: Site,
    pub store: Store,
    /// In a `bare` box, a checksum of its options, by which the box knows its saved games;
    /// elsewhere 0.
    pub(super) bare_options: u32,
    /// Whether the screen is taller than it is wide.
    pub(super) is_tall: bool,
    /// The level of a pack that the player chose or played last.
    pub(super) stage: Option<Stage>,
    pub(super) preferences: Preferences,
    pub(super) notices: Notices,
    pub(super) effects: Effects,
}

impl Context {
    pub(super) fn new(mut host: Box<dyn Host>, browser_language: Language) -> Self {
        Self {
            store: Store::new(u64::from(host.random()) << 32 | u64::from(host.random())),
            host,
            site: Site::default(),
            is_tall: false,
            bare_options: 0,
            stage: None,
            preferences: Preferences::new(browser_language),
            notices: Notices::default(),
            effects: Effects::default(),
        }
    }

    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    pub fn language(&self) -> Language {
        self.preferences.language(self.settings())
    }

    pub fn theme(&self) -> Theme {
        self.preferences.theme(self.settings())
    }

    pub fn has_sound(&self) -> bool {
        self.preferences.has_sound(self.settings())
    }

    /// The lively game ignores the player's own rules, so that friends' records can be compared.
    pub(super) fn lively_rules(&self) -> Rules {
        Rules::lively(self.is_tall)
    }

    /// The games that can be continued here, the last played first. With a setup, only the games of
    /// its contest.
    pub fn unfinished(&self, like: Option<&Setup>) -> Vec<Unfinished> {
        self.store.unfinished(&self.site.owner, like)
    }

    pub fn resume(&self, id: &str) -> Option<SavedGame> {
        self.store.resume(id, &self.site.owner)
    }

    /// The stage that the player is at, if this is its level.
    pub fn stage_of(&self, level: &Level) -> Option<&Stage> {
        self.stage.as_ref().filter(|stage| stage.level() == level)
    }

    pub(super) fn say(&mut self, text: Text) {
        self.notices.add(self.language().text(text));
    }

    pub(super) fn set(&mut self, setting: Setting) {
        self.preferences.yield_to(&setting);
        self.store.set(setting, self.host.now_ms());
    }
}
