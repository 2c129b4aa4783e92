//! The player's settings. Each is stored apart, and the later change wins.

use super::Store;
use super::entry::{Entry, SETTING, parse_rules, rules_name};
use crate::ascii::{decimal, fill};
use crate::rules::Rules;
use alloc::string::String;

/// A setting that is one of a few choices. The first choice is the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// The browser's, then each `Language`.
    Language,
    Theme,
    /// On, off.
    Sound,
    /// On, off.
    Vibration,
    /// When there is a pointer, always, never.
    Pad,
    /// The edition's symbol, 墙.
    Wall,
}

/// The stored name and the number of choices of each [`Setting`].
const CHOICES: [(&str, u8); 6] = [
    ("language", 4),
    ("theme", 5),
    ("sound", 2),
    ("vibration", 2),
    ("pad", 3),
    ("wall", 2),
];

impl Setting {
    pub fn choices(self) -> u8 {
        CHOICES[self as usize].1
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    choices: [u8; CHOICES.len()],
    /// The player's own key codes for up, right, down, left, pause, faster and slower; or empty.
    pub keys: [String; 7],
    /// The rules last chosen in the menu.
    pub rules: Rules,
}

impl Settings {
    pub fn choice(&self, setting: Setting) -> u8 {
        self.choices[setting as usize]
    }

    pub fn is_default(&self, setting: Setting) -> bool {
        self.choice(setting) == 0
    }
}

/// Whether `code` names a key that a player may take for their own.
pub fn is_bindable(code: &str) -> bool {
    let kept = [
        "Enter",
        "NumpadEnter",
        "Escape",
        "Space",
        "Tab",
        "Control",
        "Alt",
        "Meta",
        "Gamepad",
    ];
    (1..=24).contains(&code.len())
        && code.bytes().all(|it| it.is_ascii_alphanumeric())
        && !kept.iter().any(|it| code.starts_with(it))
}

fn key_name(action: usize) -> String {
    fill("key{}", &[&decimal(action as u32)])
}

impl Store {
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        for (choice, &(name, count)) in settings.choices.iter_mut().zip(&CHOICES) {
            let stored = self.setting(name).numbers[1];
            *choice = if stored < count.into() {
                stored as u8
            } else {
                0
            };
        }
        for (action, key) in settings.keys.iter_mut().enumerate() {
            let stored = self.setting(&key_name(action)).text;
            if is_bindable(&stored) {
                *key = stored;
            }
        }
        settings.rules = parse_rules(&self.setting("rules").text).unwrap_or_default();
        settings
    }

    pub fn set_choice(&mut self, setting: Setting, choice: u8, now_s: u32) {
        self.set(CHOICES[setting as usize].0, choice, "", now_s);
    }

    pub fn set_key(&mut self, action: usize, code: &str, now_s: u32) {
        self.set(&key_name(action), 0, code, now_s);
    }

    pub fn set_rules(&mut self, rules: &Rules, now_s: u32) {
        self.set("rules", 0, &rules_name(rules), now_s);
    }

    fn setting(&self, name: &str) -> Entry {
        self.get(&fill("{}{}", &[SETTING, name]))
    }

    fn set(&mut self, name: &str, choice: u8, text: &str, now_s: u32) {
        let stored = self.setting(name);
        // A change must win within the same second too, and after the clock was set back.
        let time = now_s.max(stored.numbers[0].saturating_add(1));
        self.put(Entry::new(stored.name, [time, choice.into(), 0, 0], text));
    }
}
