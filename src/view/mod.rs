//! From the app to a frame of consoles and targets, and from there to the canvas. It only reads.

mod around;
mod column;
mod controls;
mod display;
mod editor;
mod field;
mod frame;
mod game;
mod help;
mod menu;
mod message;
mod original;
mod panel;
mod picture;
mod snake;
mod theme;
mod words;

pub use display::{Canvas, Display};
pub use frame::Frame;
pub use theme::ForcedColours;
#[cfg(feature = "internals")]
pub use theme::{Ink, Palette};
pub use words::Words;

use crate::app::{App, Screen};
use crate::console::text_size_for;
use crate::input::Input;
use crate::pixels::Viewport;
use crate::store::Theme;
use crate::text::{Language, Text};

/// In CSS pixels, the least height at which text is comfortable.
const TEXT_HEIGHT: usize = 16;

/// All that a frame depends on.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub app: &'a App,
    pub input: &'a Input,
    pub viewport: Viewport,
    pub forced_colours: Option<ForcedColours>,
}

pub fn draw(scene: Scene) -> Frame {
    match scene.app.screen() {
        Screen::Menu(menu) => menu::draw(scene, &menu.content),
        Screen::Play(play) => game::draw(game::GameView::played(scene, play)),
        Screen::Watch(watch) => game::draw(game::GameView::watched(scene, watch)),
        Screen::Editor(editor) => editor::draw(scene, editor),
    }
}

impl Scene<'_> {
    fn language(&self) -> Language {
        self.app.context().language()
    }

    fn text(&self, text: Text) -> &'static str {
        self.language().text(text)
    }

    /// That theme has the originals' exact look, with nothing added to the field.
    fn is_legacy(&self) -> bool {
        self.app.context().theme() == Theme::Legacy
    }

    /// A cell is an even number of pixels high, so that a column is a whole number wide.
    fn least_readable_cell(&self) -> usize {
        self.viewport.css(TEXT_HEIGHT / 2) * 2
    }

    /// Tries `layout` with ever smaller text. A window too small for any gets an empty frame.
    fn shrink_to_fit(&self, layout: &dyn Fn(usize) -> Option<Frame>) -> Frame {
        let roomy = (self.viewport.height / 26).min(self.viewport.width / 25);
        let largest = text_size_for(roomy).max(self.least_readable_cell());
        (1..=largest.div_ceil(2))
            .rev()
            .find_map(|half| layout(half * 2))
            .unwrap_or_default()
    }
}
