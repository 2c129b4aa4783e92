//! What all screens share: the clock, the store, the settings in force, and the ways to speak.

use super::{Cue, Effect, wording};
use crate::options::{Overrides, Plan};
use crate::rules::{Date, Level, Setup};
use crate::store::{Change, Control, SaveSlot, Settings, Storage, Store, Table, Theme};
use crate::text::{Language, Text};
use strum::VariantArray;

/// Where nobody takes the effects, as in Node, they must not pile up.
const MOST_EFFECTS: usize = 16;
const MOST_NOTICES: usize = 3;

/// The clock and the dice.
pub trait Host {
    fn now_ms(&self) -> u64;
    /// The player's local date.
    fn today(&self) -> Date;
    fn random(&mut self) -> u32;
}

/// What the page knows about itself.
#[derive(Clone, Debug, Default)]
pub struct Site {
    /// The address that links begin with.
    pub address: String,
    pub can_share: bool,
    pub can_vibrate: bool,
    pub can_fill_screen: bool,
    pub reduced_motion: bool,
    /// Whether the game is to be shown with no menu.
    pub is_bare: bool,
}

pub struct Context {
    pub host: Box<dyn Host>,
    pub store: Store,
    pub site: Site,
    pub(super) overrides: Overrides,
    /// Whether the page's address has a replay or a level in it.
    pub(super) has_fragment: bool,
    browser_language: Language,
    notices: Vec<String>,
    effects: Vec<Effect>,
    revision: u32,
}

impl Context {
    /// Games with another `storage_name` keep their records apart.
    pub fn new(
        mut host: Box<dyn Host>,
        storage: Box<dyn Storage>,
        storage_name: &str,
        browser_language: Language,
    ) -> Self {
        Self {
            store: Store::new(storage, fresh_id(&mut *host), storage_name),
            host,
            site: Site::default(),
            overrides: Overrides::default(),
            has_fragment: false,
            browser_language,
            notices: Vec::new(),
            effects: Vec::new(),
            revision: 0,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    pub fn language(&self) -> Language {
        let chosen = self.overrides.language.or(self.settings().language);
        chosen.unwrap_or(self.browser_language)
    }

    pub fn theme(&self) -> Theme {
        self.overrides.theme.unwrap_or(self.settings().theme)
    }

    pub fn has_sound(&self) -> bool {
        self.overrides.sound.unwrap_or(self.settings().sound)
    }

    /// The messages that stand until the player moves on.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// It changes whenever anything does, but for a step in which the snakes only moved.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn take_effect(&mut self) -> Option<Effect> {
        (!self.effects.is_empty()).then(|| self.effects.remove(0))
    }

    pub fn say(&mut self, text: Text) {
        self.notify(self.language().text(text).into());
    }

    pub(super) fn notify(&mut self, notice: String) {
        self.notices.retain(|it| *it != notice);
        if self.notices.len() == MOST_NOTICES {
            self.notices.remove(0);
        }
        self.notices.push(notice);
        self.note_change();
    }

    /// Takes back what was said with `text`, which has ceased to be true.
    pub(super) fn unsay(&mut self, text: Text) {
        let said = self.language().text(text);
        self.notices.retain(|it| it != said);
    }

    pub(super) fn clear_notices(&mut self) {
        self.notices.clear();
        self.note_change();
    }

    pub(super) fn note_change(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    pub(super) fn emit(&mut self, effect: Effect) {
        if self.effects.len() == MOST_EFFECTS {
            self.effects.remove(0);
        }
        self.effects.push(effect);
    }

    pub(super) fn beep(&mut self, cue: Cue) {
        if self.has_sound() {
            self.emit(Effect::Sound { cue });
        }
    }

    /// Passes on whatever the store has to tell the player or the page.
    pub(super) fn hear_store(&mut self) {
        while let Some(trouble) = self.store.take_trouble() {
            self.say(wording::trouble(trouble));
        }
        if self.store.take_wish_to_persist() {
            self.emit(Effect::Persist);
        }
    }

    /// A game on the rules and the speed that the player has chosen.
    pub(super) fn usual_plan(&self) -> Plan {
        Plan {
            speed: self.settings().speed,
            ..Plan::new(self.settings().rules)
        }
    }

    /// The score to beat in such a game, leaving out the one that is saved in `own_slot`.
    pub(super) fn best(&self, setup: &Setup, own_slot: Option<&SaveSlot>) -> u32 {
        match (setup.date, &setup.level, own_slot) {
            (Some(date), None, _) => self.store.daily_best(date),
            (Some(date), ..) => self.store.day(date).challenge_best,
            (.., Some(slot)) => self.store.best_besides(Table::of(setup), slot),
            _ => self.store.best(Table::of(setup)),
        }
    }

    /// The player's own choice ends an override.
    pub(super) fn set(&mut self, change: Change) {
        match change {
            Change::Language(_) => self.overrides.language = None,
            Change::Theme(_) => self.overrides.theme = None,
            Change::Sound(_) => self.overrides.sound = None,
            _ => {}
        }
        self.store.change(change, self.now_s());
    }

    /// A script gets the same words whatever language the player has chosen.
    pub(super) fn override_for_script(&mut self, overrides: Overrides) {
        self.overrides = Overrides {
            language: overrides.language.or(Some(self.browser_language)),
            theme: overrides.theme.or(self.overrides.theme),
            sound: overrides.sound.or(self.overrides.sound),
        };
    }

    pub(super) fn toggle_sound(&mut self) {
        let notice = |is_on| {
            if is_on {
                Text::SoundIsOn
            } else {
                Text::SoundIsOff
            }
        };
        let was_on = self.has_sound();
        self.set(Change::Sound(!was_on));
        self.unsay(notice(was_on));
        self.say(notice(!was_on));
    }

    pub(super) fn clear_keys(&mut self) {
        for &control in Control::VARIANTS {
            self.set(Change::OwnKey(control, None));
        }
    }

    pub(super) fn keep_level(&mut self, level: &Level) {
        self.store.add_level(level, self.now_s());
    }

    pub(super) fn remove_level(&mut self, level: &Level) {
        self.store.remove_level(level, self.now_s());
    }

    pub(super) fn new_slot(&mut self) -> SaveSlot {
        SaveSlot::new(fresh_id(&mut *self.host), self.host.today())
    }

    pub(super) fn now_s(&self) -> u32 {
        (self.host.now_ms() / 1000) as u32
    }
}

fn fresh_id(host: &mut dyn Host) -> u64 {
    u64::from(host.random()) << 32 | u64::from(host.random())
}
