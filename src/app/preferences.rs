//! The language, theme and sound in force: a visit's options, or else the player's settings.

use crate::options::Overrides;
use crate::store::{Setting, Settings, Theme};
use crate::text::Language;

pub struct Preferences {
    pub overrides: Overrides,
    browser_language: Language,
}

impl Preferences {
    pub fn new(browser_language: Language) -> Self {
        Self {
            overrides: Overrides::default(),
            browser_language,
        }
    }

    pub fn language(&self, settings: &Settings) -> Language {
        let chosen = self.overrides.language.or(settings.language);
        chosen.unwrap_or(self.browser_language)
    }

    pub fn theme(&self, settings: &Settings) -> Theme {
        self.overrides.theme.unwrap_or(settings.theme)
    }

    pub fn has_sound(&self, settings: &Settings) -> bool {
        self.overrides.sound.unwrap_or(settings.sound)
    }

    /// The player's own choice ends an override.
    pub fn yield_to(&mut self, setting: &Setting) {
        match setting {
            Setting::Language(_) => self.overrides.language = None,
            Setting::Theme(_) => self.overrides.theme = None,
            Setting::Sound(_) => self.overrides.sound = None,
            _ => {}
        }
    }

    /// A script gets the same words whatever language the player has chosen.
    pub fn override_for_script(&mut self, overrides: Overrides) {
        self.overrides = Overrides {
            language: overrides.language.or(Some(self.browser_language)),
            theme: overrides.theme.or(self.overrides.theme),
            sound: overrides.sound.or(self.overrides.sound),
        };
    }
}
