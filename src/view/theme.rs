//! The colours.

use crate::session::Session;
use crate::style::Style;

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    Dim,
    Accent,
    Wall,
    Snake,
    Head,
    Food,
    Treat,
    /// The background's colour, on `Accent`.
    Selected,
}

/// `0xRRGGBB` for each [`Ink`]. The last is the background.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Palette([u32; 9]);

/// Food is far lighter or darker than the snake in all but the legacy theme, since in `block` and
/// `plain` they have one shape.
#[rustfmt::skip]
const THEMES: [[u32; 9]; 5] = [
    // text    dim       accent    wall      snake     head      food      treat     background
    [0xCCCCCC, 0x8A8A8A, 0xF9F1A5, 0xE74856, 0x3B78FF, 0x7FB4FF, 0x8CFF7A, 0xFFC83D, 0x000000], // default
    [0xC0C0C0, 0x808080, 0xFFFFFF, 0x800000, 0x000080, 0x0000FF, 0x008000, 0xFFFF00, 0x000000], // legacy
    [0x1A1A1A, 0x666666, 0x0B3BAF, 0xB3202C, 0x0A1858, 0x0B3BAF, 0x17852C, 0x9C5A00, 0xFFFFFF], // light
    [0xFFFFFF, 0xC0C0C0, 0xFFFF00, 0xFFFFFF, 0x1E90FF, 0x66CCFF, 0xFFFF00, 0xFF8CFF, 0x000000], // high contrast
    [0xE0E0E0, 0x8A8A8A, 0xF0E442, 0xD0D0D0, 0x1A7FC4, 0x56B4E9, 0xF7EC4A, 0xE69F00, 0x000000], // colour-blind
];
const LEGACY: usize = 1;

impl Palette {
    /// For an edition whose original was `coloured`, or grey.
    pub fn new(theme: usize, coloured: bool) -> Self {
        let mut inks = THEMES[theme];
        let [text, dim, accent, ..] = inks;
        match (coloured, theme) {
            (true, _) => {}
            (false, LEGACY) => inks[3..7].copy_from_slice(&[text, text, accent, text]),
            (false, _) => inks[Ink::Wall as usize] = dim,
        }
        Self(inks)
    }

    pub(super) fn of(session: &Session, forced_colours: Option<[u32; 3]>) -> Self {
        if let Some([paper, text, link]) = forced_colours {
            return Self([text, text, text, text, link, text, text, text, paper]);
        }
        let edition = session.play().map(|play| play.game().rules().edition);
        let coloured = Style::of(edition.unwrap_or(session.plan().rules.edition)).coloured;
        Self::new(session.settings().theme as usize, coloured)
    }

    pub fn background(&self) -> u32 {
        self.0[Ink::Selected as usize]
    }

    /// A glyph's colour, and the colour behind it.
    pub fn colours(&self, ink: u8) -> (u32, u32) {
        match self.0.get(usize::from(ink)) {
            Some(&colour) if ink != Ink::Selected as u8 => (colour, self.background()),
            _ => (self.background(), self.0[Ink::Accent as usize]),
        }
    }
}
