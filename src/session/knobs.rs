//! Changing settings, rules and the player's own keys.

use super::command::Knob;
use super::{Page, Session};
use crate::options::Plan;
use crate::rules::{Edition, Rules};
use crate::store::Setting;
use core::ops::RangeInclusive;

/// The values of each byte of `Rules::to_bytes`.
const RULE_RANGES: [RangeInclusive<u8>; 7] = [
    0..=Edition::ALL.len() as u8 - 1,
    Rules::SIDES,
    Rules::SIDES,
    0..=1,
    Rules::MAZES,
    Rules::FOODS,
    0..=1,
];

/// Small, normal and large.
fn sizes(edition: Edition) -> [(u8, u8); 3] {
    let normal = Rules::new(edition);
    [(16, 14), (normal.width, normal.height), (40, 32)]
}

/// The place of the field's size among small, normal, large and custom.
pub(super) fn size_choice(rules: &Rules) -> usize {
    let sizes = sizes(rules.edition);
    let found = sizes
        .iter()
        .position(|&size| size == (rules.width, rules.height));
    found.unwrap_or(sizes.len())
}

/// `at` moved by one among `count` places, and round from the last to the first.
pub(super) fn cycle(at: usize, by: i8, count: usize) -> usize {
    (at + count).wrapping_add_signed(by.into()) % count.max(1)
}

impl Session {
    /// The planned rules; or the saved ones while a daily challenge, which fixes its own, is planned.
    pub(super) fn own_rules(&self) -> Rules {
        match self.plan.daily {
            Some(_) => self.settings.rules,
            None => self.plan.rules,
        }
    }

    pub(super) fn turn(&mut self, knob: Knob, by: i8) {
        let mut rules = self.own_rules();
        match knob {
            Knob::Setting(setting) => return self.turn_setting(setting, by),
            Knob::Records => return self.turn_records(by),
            Knob::Size => {
                (rules.width, rules.height) =
                    sizes(rules.edition)[cycle(size_choice(&rules), by, 3)];
            }
            Knob::Rule(nth) => {
                let (mut bytes, range) = (rules.to_bytes(), &RULE_RANGES[usize::from(nth)]);
                let byte = &mut bytes[usize::from(nth)];
                let at = cycle((*byte - range.start()).into(), by, range.len());
                *byte = range.start() + at as u8;
                let turned = Rules::from_bytes(bytes).unwrap_or(rules);
                let keeps_normal_size = turned.edition != rules.edition && size_choice(&rules) == 1;
                rules = turned;
                if keeps_normal_size {
                    (rules.width, rules.height) = sizes(rules.edition)[1];
                }
            }
        }
        if self.plan.daily.is_some() {
            self.plan = Plan::default();
        }
        self.plan.rules = rules;
        self.store.set_rules(&rules, self.now_s());
        self.settings = self.store.settings();
    }

    fn turn_setting(&mut self, setting: Setting, by: i8) {
        let choice = match setting {
            // The language on the screen may be the browser's or the URL's, not the stored one.
            Setting::Language => 1 + cycle(self.language as usize, by, 3),
            _ => cycle(
                self.settings.choice(setting).into(),
                by,
                setting.choices().into(),
            ),
        };
        self.store.set_choice(setting, choice as u8, self.now_s());
        self.settings = self.store.settings();
        if setting == Setting::Language {
            self.follow_language_setting();
        }
    }

    fn turn_records(&mut self, by: i8) {
        let sets = self.store.recorded_rules();
        let shown = sets
            .iter()
            .position(|&it| self.page() == Some(Page::Records(it)));
        if let Some(&rules) = sets.get(shown.map_or(0, |at| cycle(at, by, sets.len()))) {
            self.replace_page(Page::Records(rules));
        }
    }

    pub(super) fn ask_for_key(&mut self, action: Option<u8>) {
        self.replace_page(Page::Keys(action));
    }

    /// Gives `code` to one action, and takes it from any other.
    pub(super) fn bind_key(&mut self, action: u8, code: &str) {
        for (other, bound) in self.settings.keys.iter().enumerate() {
            if bound == code {
                self.store.set_key(other, "", self.now_s());
            }
        }
        self.store.set_key(action.into(), code, self.now_s());
        self.settings = self.store.settings();
    }

    pub(super) fn clear_keys(&mut self) {
        for action in 0..self.settings.keys.len() {
            self.store.set_key(action, "", self.now_s());
        }
        self.settings = self.store.settings();
    }
}
