//! The settings, and the player's own keys.

use super::content::{Content, Item, cycle};
use super::erasing;
use super::situation::Situation;
use crate::app::action::Action;
use crate::app::effect::Effect;
use crate::app::page::Page;
use crate::app::wording;
use crate::store::{Control, Erasure, PadMode, Setting, Theme};
use crate::text::{Language, Text};
use strum::VariantArray;

pub fn settings(page: &mut Content, now: &Situation) {
    let (language, context) = (page.language, now.context);
    let (settings, theme) = (context.settings(), context.theme());
    let text = |text| language.text(text);
    let switch = |is_on| text(if is_on { Text::On } else { Text::Off });
    let set = Action::Set;
    page.set_title(Text::Settings);
    page.add_choice(Text::Language, text(Text::LanguageName), &|by| {
        set(Setting::Language(cycle(&Language::ALL, language, by)))
    });
    page.add_choice(Text::Theme, text(wording::theme(theme)), &|by| {
        set(Setting::Theme(cycle(Theme::VARIANTS, theme, by)))
    });
    let has_sound = context.has_sound();
    page.add_choice(Text::Sound, switch(has_sound), &|_| {
        set(Setting::Sound(!has_sound))
    });
    if context.site.can_vibrate {
        page.add_choice(Text::Vibration, switch(settings.vibration), &|_| {
            set(Setting::Vibration(!settings.vibration))
        });
    }
    let pad = match settings.pad {
        PadMode::Auto => Text::Auto,
        PadMode::On => Text::On,
        PadMode::Off => Text::Off,
    };
    page.add_choice(Text::Pad, text(pad), &|by| {
        set(Setting::Pad(cycle(PadMode::VARIANTS, settings.pad, by)))
    });
    let wall = if settings.hanzi_wall { "墙" } else { "□" };
    page.add_choice(Text::ClassicWall, wall, &|_| {
        set(Setting::HanziWall(!settings.hanzi_wall))
    });
    let nickname = settings.nickname.as_deref().filter(|it| !it.is_empty());
    let label = page.labelled(Text::Nickname, nickname.unwrap_or(text(Text::Unset)));
    page.add_item(Item::new(label, Action::AskNickname));
    page.add(Text::OwnKeys, Action::Open(Page::Keys { waiting: None }));
    if context.site.can_fill_screen {
        page.add_beside(Text::FullScreen, Action::Ask(Effect::FullScreen));
    }
    page.add_back();
    page.add_beside(
        Text::EraseEverything,
        erasing::ask(Erasure::Everything, String::new()),
    );
}

pub fn keys(page: &mut Content, now: &Situation, waiting: Option<Control>) {
    let language = page.language;
    page.set_title(Text::OwnKeys);
    for &control in Control::VARIANTS {
        let key = match now.context.settings().own_key(control) {
            _ if waiting == Some(control) => language.text(Text::PressKey),
            Some(key) => key.name(),
            None => language.text(Text::Unset),
        };
        let label = page.labelled(wording::control(control), key);
        page.add_item(Item::new(
            label,
            Action::TurnTo(Page::Keys {
                waiting: Some(control),
            }),
        ));
    }
    page.add(Text::ClearKeys, Action::ClearKeys);
    page.add_back();
}
