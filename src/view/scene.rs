//! All that a frame depends on.

use super::frame::Frame;
use super::layout::{Fit, TextSize};
use super::theme::{ForcedColours, Palette, SiteColours};
use crate::app::{App, Celebration};
use crate::console::text_size_for;
use crate::input::{Device, Input};
use crate::pixels::Viewport;
use crate::store::Theme;
use crate::style::Style;
use crate::text::{Language, Text};

/// In CSS pixels: the least height of comfortable text, and the least side of a finger's target.
const READABLE_TEXT: usize = 16;
const FINGER: usize = 44;
/// Text is no larger than lets so many squares fit across the window and down it.
const SQUARES_ACROSS: usize = 25;
const SQUARES_DOWN: usize = 26;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub app: &'a App,
    pub input: &'a Input,
    pub viewport: Viewport,
    pub forced_colours: Option<ForcedColours>,
    pub site_colours: SiteColours,
}

impl Scene<'_> {
    pub(super) fn language(&self) -> Language {
        self.app.context().language()
    }

    pub(super) fn text(&self, text: Text) -> &'static str {
        self.language().text(text)
    }

    /// That theme has the originals' exact look, with nothing added to the field.
    pub(super) fn is_legacy(&self) -> bool {
        self.app.context().theme() == Theme::Legacy
    }

    pub(super) fn is_touch(&self) -> bool {
        self.input.state.device == Device::Touch
    }

    pub(super) fn celebration(&self) -> Option<Celebration> {
        let celebration = self.app.play()?.celebration(self.app.context());
        celebration.filter(|_| !self.is_legacy())
    }

    pub(super) fn palette(&self) -> Palette {
        let is_coloured = Style::of(self.app.edition()).coloured;
        let theme = self.app.context().theme();
        let is_needed = matches!(theme, Theme::HighContrast | Theme::ColourBlind)
            && theme == self.app.context().settings().theme;
        match self.forced_colours {
            Some(forced) => Palette::forced(forced),
            // A visitor who chooses one of these may not be able to see the site's colours.
            None if is_needed => Palette::new(theme, is_coloured),
            None => Palette::for_site(theme, is_coloured, self.site_colours),
        }
    }

    /// A cell is an even number of pixels high, so that a column is a whole number wide.
    pub(super) fn least_readable_cell(&self) -> usize {
        self.viewport.css(READABLE_TEXT / 2) * 2
    }

    pub(super) fn text_size(&self, cell: usize) -> TextSize {
        // Buttons shrink with the text. For a finger they begin to only at three quarters of its size.
        let tallest = match self.is_touch() {
            true => cell * 11 / 3,
            false => cell * 11 / 4,
        };
        TextSize {
            cell,
            button: self.viewport.css(FINGER).min(tallest).max(cell * 7 / 4),
        }
    }

    /// Tries `layout` with ever smaller text. A window too small for any gets an empty frame.
    pub(super) fn shrink_to_fit(&self, layout: &dyn Fn(TextSize) -> Fit<Frame>) -> Frame {
        let Viewport { width, height, .. } = self.viewport;
        let roomy = text_size_for((width / SQUARES_ACROSS).min(height / SQUARES_DOWN));
        let widest_column = roomy.max(self.least_readable_cell()).div_ceil(2);
        (1..=widest_column)
            .rev()
            .find_map(|column| layout(self.text_size(2 * column)).ok())
            .unwrap_or_default()
    }
}
