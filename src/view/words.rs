//! What the page needs to know of a frame, apart from its pixels.

use super::frame::Frame;
use super::scene::Scene;
use super::theme::{Ink, Palette};
use crate::app::{Play, Screen};
use crate::pixels::Area;
use crate::text::Text;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Words {
    /// As a tag, such as `zh-Hans`.
    pub language: &'static str,
    pub title: &'static str,
    /// The canvas's name, for a screen reader.
    pub label: &'static str,
    /// These are sent ahead, since a module that has trapped can say nothing more.
    pub trap_message: &'static str,
    pub reload_label: &'static str,
    /// A screen reader announces each of these two when it changes.
    pub page: String,
    pub status: String,
    pub buttons: Vec<SpokenButton>,
    /// As `0xRRGGBB`.
    pub background: u32,
    /// Whether a finger's movements are the game's, and not for scrolling.
    pub takes_gestures: bool,
    pub can_go_back: bool,
    pub has_sound: bool,
    /// Whether the picture changes with time alone, so that the page must paint again soon.
    pub is_animated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SpokenButton {
    pub label: String,
    pub area: Area,
    /// Its place among the frame's targets.
    pub target: usize,
}

impl Words {
    pub(super) fn new(scene: Scene, frame: &Frame, palette: &Palette) -> Self {
        let app = scene.app;
        let labelled = frame
            .targets
            .iter()
            .enumerate()
            .filter(|(_, it)| !it.label.is_empty());
        Self {
            language: scene.language().tag(),
            title: scene.text(Text::Title),
            label: scene.text(Text::PageConsole),
            trap_message: scene.text(Text::PageTrapped),
            reload_label: scene.text(Text::PageReload),
            page: frame.spoken_page.join("\n"),
            status: frame.spoken_status.clone(),
            buttons: labelled
                .map(|(target, it)| SpokenButton {
                    label: it.label.clone(),
                    area: it.area,
                    target,
                })
                .collect(),
            background: palette.colour(Ink::Background),
            takes_gestures: app.play().is_some_and(Play::is_steerable)
                || matches!(app.screen(), Screen::Editor(_)),
            can_go_back: app.can_go_back(),
            has_sound: app.context().has_sound(),
            is_animated: scene.celebration().is_some_and(|it| it.frames.is_some()),
        }
    }
}
