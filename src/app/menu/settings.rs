//! The settings, and the player's own keys.

use super::{Content, Item, Page, cycle};
use crate::app::{Action, App, Effect, wording};
use crate::store::{Change, Control, OwnKey, PadMode, Theme};
use crate::text::{Language, Text};
use strum::VariantArray;

pub fn settings(page: &mut Content, app: &App) {
    let (language, context) = (page.language, &app.context);
    let (settings, theme) = (context.settings(), context.theme());
    let text = |text| language.text(text);
    let switch = |is_on| text(if is_on { Text::On } else { Text::Off });
    let set = Action::Set;
    page.entitle(Text::Settings);
    page.add_choice(Text::Language, text(Text::LanguageName), &|by| {
        set(Change::Language(Some(cycle(&Language::ALL, language, by))))
    });
    page.add_choice(Text::Theme, text(wording::theme(theme)), &|by| {
        set(Change::Theme(cycle(Theme::VARIANTS, theme, by)))
    });
    let has_sound = context.has_sound();
    page.add_choice(Text::Sound, switch(has_sound), &|_| {
        set(Change::Sound(!has_sound))
    });
    if context.site.can_vibrate {
        page.add_choice(Text::Vibration, switch(settings.vibration), &|_| {
            set(Change::Vibration(!settings.vibration))
        });
    }
    let pad = match settings.pad {
        PadMode::Auto => Text::Auto,
        PadMode::On => Text::On,
        PadMode::Off => Text::Off,
    };
    page.add_choice(Text::Pad, text(pad), &|by| {
        set(Change::Pad(cycle(PadMode::VARIANTS, settings.pad, by)))
    });
    let wall = if settings.hanzi_wall { "墙" } else { "□" };
    page.add_choice(Text::ClassicWall, wall, &|_| {
        set(Change::HanziWall(!settings.hanzi_wall))
    });
    page.add(Text::OwnKeys, Action::Open(Page::Keys { waiting: None }));
    if context.site.can_fill_screen {
        page.add_beside(Text::FullScreen, Action::Ask(Effect::FullScreen));
    }
    page.add_back();
}

pub fn keys(page: &mut Content, app: &App, waiting: Option<Control>) {
    let language = page.language;
    page.entitle(Text::OwnKeys);
    for &control in Control::VARIANTS {
        let key = match app.context.settings().own_key(control) {
            _ if waiting == Some(control) => language.text(Text::PressKey),
            Some(key) => key.name(),
            None => language.text(Text::Unset),
        };
        let label = format!("{}: {key}", language.text(wording::control(control)));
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

impl OwnKey {
    /// As it is printed on the key, where that is known.
    pub fn name(&self) -> &str {
        match self.label.as_str() {
            "" => self
                .code
                .trim_start_matches("Key")
                .trim_start_matches("Digit"),
            label => label,
        }
    }
}
