//! What the scripts in `www/` need to know about a screen, apart from its elements and pixels.

use crate::app::{Play, Screen};
use crate::ink::Ink;
use crate::text::Text;
use crate::view::Scene;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    /// As a tag, such as `zh-Hans`.
    pub language: &'static str,
    pub title: &'static str,
    /// The texts for a crash are sent in advance, since a module that has trapped cannot be called.
    pub trap_message: &'static str,
    pub reload_label: &'static str,
    /// As `0xRRGGBB`.
    pub background: u32,
    /// Whether swipes go to the game instead of scrolling the page.
    pub takes_gestures: bool,
    pub can_go_back: bool,
    pub has_sound: bool,
    /// Whether the picture changes with time alone, so that the page must paint again soon.
    pub is_animated: bool,
}

impl Facts {
    pub fn new(scene: Scene) -> Self {
        let app = scene.app;
        Self {
            language: scene.language().tag(),
            title: scene.text(Text::Title),
            trap_message: scene.text(Text::Trapped),
            reload_label: scene.text(Text::Reload),
            background: scene.palette().colour(Ink::Background),
            takes_gestures: app.play().is_some_and(Play::is_steerable)
                || matches!(app.screen(), Screen::Editor(_)),
            can_go_back: app.can_go_back(),
            has_sound: app.context().has_sound(),
            is_animated: scene.celebration().is_some_and(|it| it.frames.is_some()),
        }
    }
}
