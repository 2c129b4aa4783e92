//! All that the canvas and the page depend on.

use super::theme::{ForcedColours, Palette, SiteColours};
use crate::app::{App, Celebration};
use crate::input::{Device, Input};
use crate::pixels::{Room, Viewport};
use crate::store::Theme;
use crate::style::Style;
use crate::text::{Language, Text};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub app: &'a App,
    pub input: &'a Input,
    pub viewport: Viewport,
    pub room: Room,
    pub forced_colours: Option<ForcedColours>,
    pub site_colours: SiteColours,
}

impl Scene<'_> {
    pub fn language(&self) -> Language {
        self.app.context().language()
    }

    pub fn text(&self, text: Text) -> &'static str {
        self.language().text(text)
    }

    /// The legacy theme has the originals' exact look, with nothing added to the field.
    pub fn is_legacy(&self) -> bool {
        self.app.context().theme() == Theme::Legacy
    }

    pub fn is_touch(&self) -> bool {
        self.input.state.device == Device::Touch
    }

    pub fn celebration(&self) -> Option<Celebration> {
        let celebration = self.app.play()?.celebration(self.app.context());
        celebration.filter(|_| !self.is_legacy())
    }

    pub fn palette(&self) -> Palette {
        let is_coloured = Style::of(self.app.edition()).coloured;
        let theme = self.app.context().theme();
        let is_for_eyesight = matches!(theme, Theme::HighContrast | Theme::ColourBlind)
            && theme == self.app.context().settings().theme;
        match self.forced_colours {
            Some(forced) => Palette::forced(forced),
            // A visitor who has chosen such a theme may be unable to tell the site's colours apart.
            None if is_for_eyesight => Palette::new(theme, is_coloured),
            None => Palette::for_site(theme, is_coloured, self.site_colours),
        }
    }
}
