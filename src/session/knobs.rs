//! Changing settings, rules and the player's own keys.

use super::command::Knob;
use super::command::Setting;
use super::{Page, Session};
use crate::options::Plan;
use crate::rules::{Edition, Rules};
use crate::store::{Change, Control, OwnKey, PadMode, RuleChange, Table, Theme};
use crate::text::Language;
use core::ops::RangeInclusive;
use strum::VariantArray;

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
        let (width, height) = (rules.width, rules.height);
        self.change_setting(Change::Rule(match knob {
            Knob::Rule(0) => RuleChange::Edition(rules.edition),
            Knob::Rule(1) => RuleChange::Width(width),
            Knob::Rule(2) => RuleChange::Height(height),
            Knob::Rule(3) => RuleChange::Walls(rules.walls),
            Knob::Rule(4) => RuleChange::Maze(rules.maze),
            Knob::Rule(5) => RuleChange::Foods(rules.foods),
            Knob::Rule(_) => RuleChange::Pace(rules.pace),
            _ => RuleChange::Size { width, height },
        }));
    }

    fn change_setting(&mut self, change: Change) {
        self.store.change(change, self.now_s());
        self.settings = self.store.settings().clone();
    }

    pub(super) fn choice(&self, setting: Setting) -> u8 {
        match setting {
            Setting::Language => self.language as u8,
            Setting::Theme => self.settings.theme as u8,
            Setting::Sound => (!self.settings.sound).into(),
            Setting::Vibration => (!self.settings.vibration).into(),
            Setting::Pad => self.settings.pad as u8,
            Setting::Wall => self.settings.hanzi_wall.into(),
        }
    }

    fn turn_setting(&mut self, setting: Setting, by: i8) {
        let next = |count| cycle(self.choice(setting).into(), by, count);
        self.change_setting(match setting {
            Setting::Language => Change::Language(Some(Language::ALL[next(3)])),
            Setting::Theme => Change::Theme(Theme::VARIANTS[next(5)]),
            Setting::Sound => Change::Sound(!self.settings.sound),
            Setting::Vibration => Change::Vibration(!self.settings.vibration),
            Setting::Pad => Change::Pad(PadMode::VARIANTS[next(3)]),
            Setting::Wall => Change::HanziWall(!self.settings.hanzi_wall),
        });
        if setting == Setting::Language {
            self.follow_language_setting();
        }
    }

    fn turn_records(&mut self, by: i8) {
        if let Some(Page::Records(rules)) = self.page() {
            let table = match by {
                1 => self.store.table_after(Table::Rules(rules)),
                _ => self.store.table_before(Table::Rules(rules)),
            };
            if let Table::Rules(rules) = table {
                self.replace_page(Page::Records(rules));
            }
        }
    }

    pub(super) fn ask_for_key(&mut self, action: Option<u8>) {
        self.replace_page(Page::Keys(action));
    }

    /// Gives `code` to one action, and takes it from any other.
    pub(super) fn bind_key(&mut self, action: u8, code: &str) {
        let (code, label) = (code.into(), String::new());
        let control = Control::VARIANTS[usize::from(action)];
        self.change_setting(Change::OwnKey(control, Some(OwnKey { code, label })));
    }

    pub(super) fn clear_keys(&mut self) {
        for &control in Control::VARIANTS {
            self.change_setting(Change::OwnKey(control, None));
        }
    }
}
