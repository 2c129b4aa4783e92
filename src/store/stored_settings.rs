//! How settings are stored: each in an entry of its own, of which the later change wins.

use super::entry::{Entry, SETTING, parse_rules, rules_name};
use super::{Change, Control, OwnKey, PadMode, Settings, Store, Theme, is_bindable};
use crate::text::Language;
use strum::VariantArray;

const LANGUAGES: [Option<Language>; 4] = [
    None,
    Some(Language::English),
    Some(Language::Simplified),
    Some(Language::Traditional),
];

fn key_name(control: Control) -> String {
    format!("key{}", control as u32)
}

impl Store {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change(&mut self, change: Change, now_s: u32) {
        self.read_settings();
        let mut choose = |name, choice: u32| self.set(name, [choice, 0, 0], "", now_s);
        match change {
            Change::Language(language) => {
                choose("language", language.map_or(0, |it| it as u32 + 1));
            }
            Change::Theme(theme) => choose("theme", theme as u32),
            Change::Sound(is_on) => choose("sound", (!is_on).into()),
            Change::Vibration(is_on) => choose("vibration", (!is_on).into()),
            Change::Pad(mode) => choose("pad", mode as u32),
            Change::HanziWall(is_on) => choose("wall", is_on.into()),
            Change::Speed(rung) => choose("speed", rung.unwrap_or(0).into()),
            Change::HasReadInstructions(has) => choose("instructions", has.into()),
            Change::OwnKey(control, None) => self.set(&key_name(control), [0; 3], "", now_s),
            Change::OwnKey(control, Some(key)) => {
                if let Some(other) = self.settings.control_of(&key.code) {
                    self.set(&key_name(other), [0; 3], "", now_s);
                }
                let mut label: Vec<u32> = key.label.chars().map(u32::from).collect();
                label.resize(label.len().max(3), 0);
                let label = label.try_into().unwrap_or_default();
                self.set(&key_name(control), label, &key.code, now_s);
            }
            Change::Rule(change) => {
                let mut rules = self.settings.rules;
                change.apply(&mut rules);
                self.set("rules", [0; 3], &rules_name(&rules), now_s);
            }
        }
        self.read_settings();
    }

    pub(super) fn read_settings(&mut self) {
        let choice = |name| self.setting(name).numbers[1] as usize;
        let own_key = |control| {
            let entry = self.setting(&key_name(control));
            let label = entry.numbers[1..].iter().filter(|&&it| it != 0);
            let label = label.filter_map(|&it| char::from_u32(it)).collect();
            let code = entry.text;
            is_bindable(&code).then_some(OwnKey { code, label })
        };
        self.settings = Settings {
            language: LANGUAGES.get(choice("language")).copied().flatten(),
            theme: *Theme::VARIANTS
                .get(choice("theme"))
                .unwrap_or(&Theme::Default),
            sound: choice("sound") != 1,
            vibration: choice("vibration") != 1,
            pad: *PadMode::VARIANTS
                .get(choice("pad"))
                .unwrap_or(&PadMode::Auto),
            hanzi_wall: choice("wall") == 1,
            rules: parse_rules(&self.setting("rules").text).unwrap_or_default(),
            speed: u8::try_from(choice("speed")).ok().filter(|&rung| rung > 0),
            has_read_instructions: choice("instructions") == 1,
            own_keys: core::array::from_fn(|nth| own_key(Control::VARIANTS[nth])),
        };
    }

    fn setting(&self, name: &str) -> Entry {
        self.get(&format!("{SETTING}{name}"))
    }

    fn set(&mut self, name: &str, [a, b, c]: [u32; 3], text: &str, now_s: u32) {
        let stored = self.setting(name);
        // A change must win within the same second too, and after the clock was set back.
        let time = now_s.max(stored.numbers[0].saturating_add(1));
        self.put(Entry::new(stored.name, [time, a, b, c], text));
    }
}
