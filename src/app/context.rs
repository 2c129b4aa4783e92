//! The parts that all screens share. Each has a file of its own.

use super::effect::Effects;
use super::host::{Host, Site};
use super::notices::Notices;
use super::preferences::Preferences;
use crate::store::{Setting, Settings, Store, Theme};
use crate::text::{Language, Text};

pub struct Context {
    pub host: Box<dyn Host>,
    pub site: Site,
    pub store: Store,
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

    pub(super) fn say(&mut self, text: Text) {
        self.notices.add(self.language().text(text));
    }

    pub(super) fn set(&mut self, setting: Setting) {
        self.preferences.yield_to(&setting);
        self.store.set(setting, self.host.now_ms());
    }
}
