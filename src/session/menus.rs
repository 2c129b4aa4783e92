//! What each page of the menu says and offers. The view decides where it all stands.

use super::command::Knob;
use super::command::Setting;
use super::knobs::size_choice;
use super::{Command, Deed, GameChoice, Page, Session, wording};
use crate::ascii::{decimal, fill};
use crate::rules::Rules;
use crate::store::{Control, Table};
use crate::style::{Instructions, Style};
use crate::text::{Language, Text};
use alloc::string::String;
use alloc::vec::Vec;
use strum::VariantArray;

/// Longer links are cut by some chat programs, so a file is offered first.
const LONGEST_SAFE_LINK: usize = 2000;

pub struct Item {
    pub label: String,
    /// Empty unless the item is a knob.
    pub value: String,
    pub command: Command,
}

impl Item {
    /// As a screen reader says it.
    pub fn spoken(&self) -> String {
        let joint = if self.value.is_empty() { "" } else { ": " };
        fill("{}{}{}", &[&self.label, joint, &self.value])
    }
}

pub struct Menu {
    pub title: &'static str,
    pub lines: Vec<String>,
    pub items: Vec<Item>,
    pub selected: usize,
    language: Language,
}

impl Menu {
    fn title(&mut self, text: Text) {
        self.title = self.language.text(text);
    }

    fn add(&mut self, label: &str, value: &str, command: Command) {
        let (label, value) = (label.into(), value.into());
        self.items.push(Item {
            label,
            value,
            command,
        });
    }

    fn item(&mut self, label: Text, command: Command) {
        self.add(self.language.text(label), "", command);
    }

    fn deed(&mut self, label: Text, deed: Deed) {
        self.item(label, Command::Share(deed));
    }

    fn rule(&mut self, rules: &Rules, nth: u8) {
        let (language, byte) = (self.language, rules.to_bytes()[usize::from(nth)]);
        let number = decimal(byte.into());
        let value = match (nth, byte) {
            (0, _) => rules.edition.name(),
            (3, _) => language.choice(Text::Walls, byte.into()),
            (4, 0) => language.text(Text::None),
            (6, _) => language.choice(Text::Paces, byte.into()),
            _ => &number,
        };
        let label = language.choice(Text::RuleNames, nth.into());
        self.add(label, value, Command::Turn(Knob::Rule(nth), 1));
    }

    fn setting(&mut self, setting: Setting, choice: u8) {
        let (language, choice) = (self.language, usize::from(choice));
        let value = match setting {
            Setting::Language => language.text(Text::LanguageName),
            Setting::Theme => language.choice(Text::Themes, choice),
            Setting::Sound | Setting::Vibration => language.choice(Text::Switch, choice + 1),
            Setting::Pad => language.choice(Text::Switch, choice),
            Setting::Wall => ["□", "墙"][choice % 2],
        };
        let label = language.choice(Text::SettingNames, setting as usize);
        self.add(label, value, Command::Turn(Knob::Setting(setting), 1));
    }
}

impl Session {
    /// The page that is up; `None` on the field.
    pub fn menu(&self) -> Option<Menu> {
        let page = self.page()?;
        let mut menu = Menu {
            title: "",
            lines: Vec::new(),
            items: Vec::new(),
            selected: 0,
            language: self.language,
        };
        match page {
            Page::Welcome => self.welcome(&mut menu),
            Page::Instructions => {
                menu.title(Text::Instructions);
                menu.lines = wording::instructions(self.language, &self.plan.rules);
                menu.item(Text::Start, Command::Begin(GameChoice::Planned));
            }
            Page::Rules => self.rules(&mut menu),
            Page::Daily => self.daily(&mut menu),
            Page::Records(rules) => self.records(&mut menu, &rules),
            Page::Replay => self.about_replay(&mut menu),
            Page::Files => {
                menu.title(Text::Files);
                menu.deed(Text::OpenFile, Deed::PickFile);
                menu.deed(Text::Paste, Deed::Paste);
                menu.deed(Text::Export, Deed::Export);
            }
            Page::Settings => self.settings_page(&mut menu),
            Page::Keys(waiting) => self.keys(&mut menu, waiting),
        }
        if page != Page::Welcome {
            menu.item(Text::Back, Command::Back);
        }
        menu.selected = self.selected().min(menu.items.len() - 1);
        Some(menu)
    }

    fn welcome(&self, menu: &mut Menu) {
        let (language, plan) = (self.language, &self.plan);
        let instructions = Style::of(plan.rules.edition).instructions;
        menu.title(Text::Welcome);
        if instructions == Instructions::OnWelcome {
            menu.lines = wording::instructions(language, &plan.rules);
        }
        let best = language.with_number(Text::Best, self.store.best(Table::Rules(plan.rules)));
        menu.lines
            .push(fill("{}   {}", &[&wording::plan(language, plan), &best]));

        if self.held.is_some() {
            menu.item(Text::Continue, Command::Continue);
        }
        let new_game = match instructions {
            Instructions::OwnScreen => Command::Open(Page::Instructions),
            _ => Command::Begin(GameChoice::Planned),
        };
        menu.item(Text::NewGame, new_game);
        menu.rule(&plan.rules, 0);
        menu.setting(Setting::Language, 0);
        menu.item(Text::Rules, Command::Open(Page::Rules));
        menu.item(Text::Daily, Command::Open(Page::Daily));
        menu.item(Text::Demo, Command::Begin(GameChoice::Demo));
        menu.item(Text::Records, Command::Open(Page::Records(plan.rules)));
        menu.item(Text::Files, Command::Open(Page::Files));
        menu.item(Text::Settings, Command::Open(Page::Settings));
    }

    fn rules(&self, menu: &mut Menu) {
        let (language, rules) = (self.language, &self.plan.rules);
        menu.title(Text::Rules);
        menu.lines.push(match wording::misfit(language, rules) {
            Some(misfit) => misfit,
            None => language.with_number(Text::Best, self.store.best(Table::Rules(*rules))),
        });
        menu.rule(rules, 0);
        let size = language.choice(Text::Sizes, size_choice(rules));
        menu.add(
            language.text(Text::Size),
            size,
            Command::Turn(Knob::Size, 1),
        );
        for nth in 1..rules.to_bytes().len() {
            menu.rule(rules, nth as u8);
        }
        menu.item(Text::NewGame, Command::Begin(GameChoice::Planned));
    }

    fn daily(&self, menu: &mut Menu) {
        let (language, today) = (self.language, self.host.today());
        menu.title(Text::Daily);
        menu.lines.push(wording::date(today.number()));
        menu.lines
            .push(wording::rules(language, &today.challenge().0));
        menu.lines
            .push(language.with_number(Text::Best, self.store.daily_best(today)));
        menu.lines
            .push(language.with_number(Text::Streak, self.store.streak(today)));
        menu.item(Text::Start, Command::Begin(GameChoice::Daily));
        menu.deed(Text::CopyLink, Deed::CopyDailyLink);
    }

    fn records(&self, menu: &mut Menu, rules: &Rules) {
        let (language, totals) = (self.language, self.store.totals());
        let [games, foods, wins, longest] =
            [totals.games, totals.foods, totals.wins, totals.longest].map(decimal);
        menu.title(Text::Records);
        menu.lines
            .push(language.with(Text::Totals, &[&games, &foods, &wins, &longest]));
        menu.lines.push(wording::rules(language, rules));
        if self.store.table_after(Table::Rules(*rules)) != Table::Rules(*rules) {
            menu.item(Text::RecordsOf, Command::Turn(Knob::Records, 1));
        }
        let records = self.store.records(Table::Rules(*rules));
        for (place, record) in records.iter().enumerate() {
            let label = fill(
                "{}. {}  {}",
                &[
                    &decimal(place as u32 + 1),
                    &wording::result(language, record.score, record.length),
                    &wording::date(record.date.number()),
                ],
            );
            menu.add(&label, "", Command::Share(Deed::AboutRecord(place as u8)));
        }
        match records.is_empty() {
            true => menu.lines.push(language.text(Text::NoRecords).into()),
            false => menu.item(Text::RaceBest, Command::Begin(GameChoice::RaceBest)),
        }
    }

    fn about_replay(&self, menu: &mut Menu) {
        let Some(subject) = &self.subject else { return };
        menu.title(Text::Replay);
        menu.lines
            .push(wording::rules(self.language, &subject.replay.rules()));
        menu.lines.push(wording::result(
            self.language,
            subject.score,
            subject.length,
        ));
        let file_first = subject.link.len() > LONGEST_SAFE_LINK;
        menu.deed(Text::Watch, Deed::Watch);
        if file_first {
            menu.deed(Text::SaveFile, Deed::SaveFile);
        }
        menu.deed(Text::CopyLink, Deed::CopyLink);
        if self.site.can_share {
            menu.deed(Text::ShareLink, Deed::ShareLink);
        }
        if !file_first {
            menu.deed(Text::SaveFile, Deed::SaveFile);
        }
        menu.item(Text::Race, Command::Begin(GameChoice::Race));
        menu.item(Text::RaceBest, Command::Begin(GameChoice::RaceBest));
    }

    fn settings_page(&self, menu: &mut Menu) {
        use Setting::*;
        menu.title(Text::Settings);
        for setting in [Language, Theme, Sound, Vibration, Pad, Wall] {
            menu.setting(setting, self.choice(setting));
        }
        menu.item(Text::OwnKeys, Command::Open(Page::Keys(None)));
        menu.item(Text::FullScreen, Command::FullScreen);
    }

    fn keys(&self, menu: &mut Menu, waiting: Option<u8>) {
        let language = self.language;
        menu.title(Text::OwnKeys);
        for (action, &control) in (0..).zip(Control::VARIANTS) {
            let name = match action {
                4 => language.text(Text::Pause),
                5 => language.text(Text::Faster),
                6 => language.text(Text::Slower),
                direction => language.choice(Text::Directions, direction.into()),
            };
            let key = match self.settings.own_key(control).map_or("", |key| &key.code) {
                _ if waiting == Some(action) => language.text(Text::PressKey),
                "" => language.text(Text::None),
                code => code.strip_prefix("Key").unwrap_or(code),
            };
            menu.add(
                &fill("{}: {}", &[name, key]),
                "",
                Command::AskForKey(action),
            );
        }
        menu.item(Text::ClearKeys, Command::ClearKeys);
    }
}
