//! The settings, and the player's own keys.

use super::erasing;
use super::situation::Situation;
use crate::app::action::{Action, Outgoing};
use crate::app::content::{Content, DataTable, Item, Part, TextField, TextKind, Widget};
use crate::app::effect::Effect;
use crate::app::page::Page;
use crate::app::wording;
use crate::rules::{Setup, name};
use crate::store::{Control, Erasure, PadMode, Setting, Theme};
use crate::text::{Language, Text};
use std::rc::Rc;
use strum::VariantArray;

pub fn settings(page: &mut Content, now: &Situation) {
    let (language, context) = (page.language, now.context);
    let (settings, has_sound, set) = (context.settings(), context.has_sound(), Action::Set);
    let option = |name, setting| Item::new(language.text(name), set(setting));
    page.set_title(Text::Settings);
    page.add_choice(Text::Language, &Language::ALL, language, &|it| {
        Item::new(it.text(Text::LanguageName), set(Setting::Language(it)))
    });
    page.add_choice(Text::Theme, Theme::VARIANTS, context.theme(), &|it| {
        option(wording::theme(it), Setting::Theme(it))
    });
    page.add_checkbox(Text::Sound, has_sound, set(Setting::Sound(!has_sound)));
    if context.site.can_vibrate {
        page.add_checkbox(
            Text::Vibration,
            settings.vibration,
            set(Setting::Vibration(!settings.vibration)),
        );
    }
    page.add_choice(Text::Pad, PadMode::VARIANTS, settings.pad, &|mode| {
        let name = match mode {
            PadMode::Auto => Text::Auto,
            PadMode::On => Text::On,
            PadMode::Off => Text::Off,
        };
        option(name, Setting::Pad(mode))
    });
    page.add_choice(
        Text::ClassicWall,
        &[false, true],
        settings.hanzi_wall,
        &|is_hanzi| {
            Item::new(
                if is_hanzi { "墙" } else { "□" },
                set(Setting::HanziWall(is_hanzi)),
            )
        },
    );
    let rename = Rc::new(|text: &str| Action::Set(nickname(text)));
    add_nickname(
        page,
        settings.nickname.as_deref().unwrap_or_default(),
        rename,
    );
    page.add(Text::OwnKeys, Action::Open(Page::Keys { waiting: None }));
    if context.site.can_fill_screen {
        page.add_beside(Text::FullScreen, Action::Request(Effect::FullScreen));
    }

    page.add_heading(Text::Files);
    page.add_remark(Text::AboutFiles);
    page.add(Text::OpenFile, Action::Request(Effect::PickFile));
    page.add_beside(Text::Paste, Action::Request(Effect::Paste));
    page.add(Text::Export, Action::Send(Outgoing::Backup));
    page.add_beside(
        Text::EraseEverything,
        erasing::ask(Erasure::Everything, String::new()),
    );
}

pub fn add_nickname<'a>(
    page: &'a mut Content,
    text: &str,
    then: Rc<dyn Fn(&str) -> Action>,
) -> &'a mut Item {
    let (kind, note) = (
        TextKind::Name {
            longest: Setup::LONGEST_NAME,
        },
        page.language.text(Text::AboutNickname),
    );
    let item = page.add_field(
        Text::Nickname,
        Widget::Text(TextField {
            text: text.into(),
            kind,
            then,
        }),
    );
    item.note = note.into();
    item
}

/// As much of `text` as a seat's name can hold. Commas become spaces, since they separate the
/// seats' names in a replay.
pub fn nickname(text: &str) -> Setting {
    let whole = name::clean(&text.replace(',', " "));
    Setting::Nickname(name::clean(&String::from_iter(
        whole.chars().take(Setup::LONGEST_NAME),
    )))
}

pub fn keys(page: &mut Content, now: &Situation, waiting: Option<Control>) {
    let language = page.language;
    page.set_title(Text::OwnKeys);
    page.add_remark(Text::AboutOwnKeys);
    let mut table = DataTable::new(language, &[Text::JobLabel]);
    for &control in Control::VARIANTS {
        let key = match now.context.settings().own_key(control) {
            _ if waiting == Some(control) => language.text(Text::PressKey),
            Some(key) => key.name(),
            None => language.text(Text::Unset),
        };
        let is_primary = waiting == Some(control);
        let wait = Action::TurnTo(Page::Keys {
            waiting: (!is_primary).then_some(control),
        });
        table.add(
            &[language.text(wording::control(control))],
            Some(Item {
                id: language.text(wording::control(control)).into(),
                is_primary,
                ..Item::new(key, wait)
            }),
        );
    }
    page.parts.push(Part::Table(table));
    page.add(Text::ClearKeys, Action::ClearKeys);
}
