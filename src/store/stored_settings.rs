//! How settings are stored: each in an entry of its own, of which the later change wins.

use super::entries::Entry;
use super::entries::kind::SETTING;
use super::table::{join_bytes, parse_rules, split_bytes};
use super::{
    Change, Control, OwnKey, PadMode, RuleChange, Settings, Store, Table, Theme, is_bindable,
};
use crate::rules::{Lineup, Pace, Rules};
use crate::text::Language;
use strum::VariantArray;

/// In the order of their stored numbers. [`Theme`] and [`PadMode`] are declared in theirs.
const LANGUAGES: [Option<Language>; 4] = [
    None,
    Some(Language::English),
    Some(Language::Simplified),
    Some(Language::Traditional),
];

impl Store {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change(&mut self, change: Change, now_s: u32) {
        // Another tab may have changed the other rules, or the other keys.
        self.read_settings();
        let mut choose = |name, choice| self.set_choice(name, choice, now_s);
        match change {
            Change::Language(language) => {
                let choice = LANGUAGES.iter().position(|&it| it == language);
                choose("language", choice.unwrap_or(0) as u32);
            }
            Change::Theme(theme) => choose("theme", theme as u32),
            Change::Sound(is_on) => choose("sound", (!is_on).into()),
            Change::Vibration(is_on) => choose("vibration", (!is_on).into()),
            Change::Pad(mode) => choose("pad", mode as u32),
            Change::HanziWall(is_on) => choose("wall", is_on.into()),
            Change::Speed(rung) => choose("speed", rung.unwrap_or(0).into()),
            Change::HasReadInstructions(has) => choose("instructions", has.into()),
            Change::OwnKey(control, key) => self.set_own_key(control, key, now_s),
            Change::Rule(change) => self.set_rule(change, now_s),
            Change::Versus(it) => self.set("versus", [0; 3], &join_bytes(&it.to_bytes()), now_s),
        }
        self.read_settings();
        self.catch_up();
    }

    pub(super) fn read_settings(&mut self) {
        self.settings = Settings {
            language: LANGUAGES.get(self.choice("language")).copied().flatten(),
            theme: Theme::VARIANTS
                .get(self.choice("theme"))
                .copied()
                .unwrap_or_default(),
            sound: self.choice("sound") != 1,
            vibration: self.choice("vibration") != 1,
            pad: PadMode::VARIANTS
                .get(self.choice("pad"))
                .copied()
                .unwrap_or_default(),
            hanzi_wall: self.choice("wall") == 1,
            rules: self.stored_rules(),
            speed: u8::try_from(self.choice("speed"))
                .ok()
                .filter(|&rung| rung > 0),
            has_read_instructions: self.choice("instructions") == 1,
            versus: self.stored_lineup(),
            own_keys: core::array::from_fn(|nth| self.stored_key(Control::VARIANTS[nth])),
        };
    }

    /// Version 1 cannot read rules with the steady pace, so that is the manual pace and a flag.
    fn stored_rules(&self) -> Rules {
        let mut rules = parse_rules(&self.setting("rules").text).unwrap_or_default();
        if rules.pace == Pace::Manual && self.choice("steady") == 1 {
            rules.pace = Pace::Steady;
        }
        rules
    }

    fn set_rule(&mut self, change: RuleChange, now_s: u32) {
        let mut rules = self.settings.rules;
        change.apply(&mut rules);
        let is_steady = rules.pace == Pace::Steady;
        if is_steady {
            rules.pace = Pace::Manual;
        }
        self.set("rules", [0; 3], &Table::Rules(rules).name(), now_s);
        if is_steady || self.choice("steady") == 1 {
            self.set_choice("steady", is_steady.into(), now_s);
        }
    }

    fn stored_lineup(&self) -> Option<Lineup> {
        Lineup::from_bytes(&split_bytes(&self.setting("versus").text))
            .filter(|it| it.check().is_ok())
    }

    /// The code is the text, and the label's characters are the numbers after the time.
    fn stored_key(&self, control: Control) -> Option<OwnKey> {
        let Entry {
            numbers: [_, label @ ..],
            text: code,
            ..
        } = self.setting(&key_name(control));
        let label = label
            .into_iter()
            .take_while(|&it| it != 0)
            .filter_map(char::from_u32);
        is_bindable(&code).then(|| OwnKey {
            code,
            label: label.collect(),
        })
    }

    fn set_own_key(&mut self, control: Control, key: Option<OwnKey>, now_s: u32) {
        let Some(key) = key.filter(|key| is_bindable(&key.code)) else {
            return self.set(&key_name(control), [0; 3], "", now_s);
        };
        if let Some(other) = self.settings.control_of(&key.code) {
            self.set(&key_name(other), [0; 3], "", now_s);
        }
        let mut characters = key.label.chars().map(u32::from);
        let label = core::array::from_fn(|_| characters.next().unwrap_or(0));
        let label = if characters.next().is_none() {
            label
        } else {
            [0; 3]
        };
        self.set(&key_name(control), label, &key.code, now_s);
    }

    fn setting(&self, name: &str) -> Entry {
        self.entries.get_or_empty(&format!("{SETTING}{name}"))
    }

    fn choice(&self, name: &str) -> usize {
        let [_, choice, ..] = self.setting(name).numbers;
        choice as usize
    }

    fn set_choice(&mut self, name: &str, choice: u32, now_s: u32) {
        self.set(name, [choice, 0, 0], "", now_s);
    }

    fn set(&mut self, name: &str, numbers: [u32; 3], text: &str, now_s: u32) {
        self.entries
            .put_latest(&format!("{SETTING}{name}"), numbers, text, now_s);
    }
}

fn key_name(control: Control) -> String {
    format!("key{}", control as u32)
}
