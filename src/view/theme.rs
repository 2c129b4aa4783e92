//! The themes' palettes, and how they adapt to a site's or the system's colours.

use crate::ink::Ink;
use crate::store::Theme;

/// The system's colours in forced-colours mode, in which they replace every page's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ForcedColours {
    pub background: u32,
    pub text: u32,
    pub link: u32,
}

/// The colours that the page around the game has given in CSS.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SiteColours {
    pub background: Option<u32>,
    pub text: Option<u32>,
    pub body: Option<u32>,
    pub food: Option<u32>,
    pub wall: Option<u32>,
}

/// `0xRRGGBB` for each [`Ink`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    background: u32,
    button: u32,
    text: u32,
    dim: u32,
    accent: u32,
    wall: u32,
    snake: u32,
    head: u32,
    food: u32,
    treat: u32,
    crash: u32,
    second_seat: u32,
    third_seat: u32,
    fourth_seat: u32,
}

// In all but the legacy theme, food is far lighter or darker than the snake, since the `block` and
// `plain` editions give both the same shape.
#[rustfmt::skip]
const DEFAULT: Palette = Palette {
    background: 0x000000, button: 0x1E2128, text: 0xCCCCCC, dim: 0x8A8A8A, accent: 0xF9F1A5,
    wall: 0xE74856, snake: 0x3B78FF, head: 0x7FB4FF, food: 0x8CFF7A, treat: 0xFFC83D,
    crash: 0xFF7A6B, second_seat: 0xF08A3C, third_seat: 0xD98CF5, fourth_seat: 0x4FD6D6,
};
#[rustfmt::skip]
const LEGACY: Palette = Palette {
    background: 0x000000, button: 0x000080, text: 0xC0C0C0, dim: 0x808080, accent: 0xFFFFFF,
    wall: 0x800000, snake: 0x000080, head: 0x0000FF, food: 0x008000, treat: 0xFFFF00,
    crash: 0xFF0000, second_seat: 0x808000, third_seat: 0xFF00FF, fourth_seat: 0x00FFFF,
};
#[rustfmt::skip]
const LIGHT: Palette = Palette {
    background: 0xFFFFFF, button: 0xE8EAF0, text: 0x1A1A1A, dim: 0x666666, accent: 0x0B3BAF,
    wall: 0xB3202C, snake: 0x0A1858, head: 0x0B3BAF, food: 0x17852C, treat: 0x8F5300,
    crash: 0xD11507, second_seat: 0xB34700, third_seat: 0x8428B0, fourth_seat: 0x00707A,
};
#[rustfmt::skip]
const HIGH_CONTRAST: Palette = Palette {
    button: 0x2B2B2B, text: 0xFFFFFF, dim: 0xC0C0C0, accent: 0xFFFF00,
    wall: 0xFFFFFF, snake: 0x1E90FF, head: 0x66CCFF, food: 0xFFFF00, treat: 0xFF8CFF,
    second_seat: 0xFFA040, third_seat: 0x60FF60, fourth_seat: 0x60FFFF,
    ..DEFAULT
};
#[rustfmt::skip]
const COLOUR_BLIND: Palette = Palette {
    text: 0xE0E0E0, accent: 0xF0E442,
    wall: 0xD0D0D0, snake: 0x1A7FC4, head: 0x56B4E9, food: 0xF7EC4A, treat: 0xE69F00,
    crash: 0xFF7F2A, second_seat: 0xE69F00, third_seat: 0xCC79A7, fourth_seat: 0x00B386,
    ..DEFAULT
};

/// WCAG's least contrast for shapes, plus a margin for the error of [`contrast`].
const LEAST_CONTRAST: f32 = 3.3;
/// With less contrast than this, a colour that the site has chosen is as good as invisible.
const LEAST_SEEN_CONTRAST: f32 = 2.0;
/// WCAG's least contrast for text, plus the same margin.
const LEAST_TEXT_CONTRAST: f32 = 4.9;

impl Palette {
    /// For an edition whose original was `coloured`, or grey.
    pub fn new(theme: Theme, coloured: bool) -> Self {
        let own = match theme {
            Theme::Default => DEFAULT,
            Theme::Legacy => LEGACY,
            Theme::Light => LIGHT,
            Theme::HighContrast => HIGH_CONTRAST,
            Theme::ColourBlind => COLOUR_BLIND,
        };
        match theme {
            _ if coloured => own,
            Theme::Legacy => Self {
                wall: own.text,
                snake: own.text,
                head: own.accent,
                food: own.text,
                ..own
            },
            _ => Self {
                wall: own.dim,
                ..own
            },
        }
    }

    /// The theme's palette with the site's colours put in, and with shades that are derived from
    /// them.
    pub fn for_site(theme: Theme, coloured: bool, site: SiteColours) -> Self {
        // The colours that the site leaves out come from a light or a dark theme, whichever suits
        // the colours that it gives.
        let is_dark = |colour| !is_light(colour);
        let is_invisible =
            |colour| contrast(colour, Self::new(theme, coloured).background) < LEAST_SEEN_CONTRAST;
        let invisible_ink = [site.body, site.food, site.wall]
            .into_iter()
            .flatten()
            .find(|&it| is_invisible(it));
        let theme = match site
            .background
            .map(is_light)
            .or(site.text.or(invisible_ink).map(is_dark))
        {
            Some(true) => Theme::Light,
            Some(false) if theme == Theme::Light => Theme::Default,
            _ => theme,
        };
        let own = Self::new(theme, coloured);
        let has_theme_colours = site.background.unwrap_or(own.background) == own.background
            && site.text.unwrap_or(own.text) == own.text;
        let own = site
            .background
            .map_or(own, |it| own.legible_on(it, LEAST_CONTRAST));
        let background = site.background.unwrap_or(own.background);
        let text = site.text.unwrap_or(own.text);
        let shade = |own, percent| match has_theme_colours {
            true => own,
            false => mix(background, text, percent),
        };
        Self {
            background,
            text,
            button: shade(own.button, 12),
            dim: shade(own.dim, 72),
            accent: site.text.unwrap_or(own.accent),
            snake: site.body.unwrap_or(own.snake),
            head: site.body.unwrap_or(own.head),
            food: site.food.unwrap_or(own.food),
            wall: site.wall.unwrap_or(own.wall),
            ..own
        }
    }

    /// The palette for the page's elements. There any ink but the wall's and the snake's may colour
    /// text, and so needs the contrast of text.
    pub fn for_text(self) -> Self {
        let legible = self
            .legible_on(self.background, LEAST_TEXT_CONTRAST)
            .legible_on(self.button, LEAST_TEXT_CONTRAST);
        Self {
            wall: self.wall,
            snake: self.snake,
            ..legible
        }
    }

    pub fn is_light(&self) -> bool {
        is_light(self.background)
    }

    /// Each ink is moved towards black or white, as far as it takes to be seen on `background`.
    fn legible_on(mut self, background: u32, least_contrast: f32) -> Self {
        let extreme = if is_light(background) { 0 } else { 0xFFFFFF };
        #[rustfmt::skip]
        let inks = [
            &mut self.text, &mut self.dim, &mut self.accent, &mut self.wall, &mut self.snake,
            &mut self.head, &mut self.food, &mut self.treat, &mut self.crash,
            &mut self.second_seat, &mut self.third_seat, &mut self.fourth_seat,
        ];
        for ink in inks {
            let mut shades = (0..10).map(|tenths| mix(*ink, extreme, 10 * tenths));
            let legible = shades.find(|&it| contrast(it, background) >= least_contrast);
            *ink = legible.unwrap_or(extreme);
        }
        self
    }

    pub(super) fn forced(
        ForcedColours {
            background,
            text,
            link,
        }: ForcedColours,
    ) -> Self {
        #[rustfmt::skip]
        let forced = Self {
            background, button: background, snake: link, text, dim: text, accent: text, wall: text,
            head: text, food: text, treat: text, crash: text,
            second_seat: text, third_seat: text, fourth_seat: text,
        };
        forced
    }

    pub fn colour(&self, ink: Ink) -> u32 {
        match ink {
            Ink::Background => self.background,
            Ink::Button => self.button,
            Ink::Text => self.text,
            Ink::Dim => self.dim,
            Ink::Faint => mix(self.background, self.dim, 60),
            Ink::Accent => self.accent,
            Ink::Wall => self.wall,
            Ink::Snake => self.snake,
            Ink::Head => self.head,
            Ink::Food => self.food,
            Ink::Treat => self.treat,
            Ink::Crash => self.crash,
            Ink::SecondSeat => self.second_seat,
            Ink::ThirdSeat => self.third_seat,
            Ink::FourthSeat => self.fourth_seat,
        }
    }
}

/// The colour that lies `percent` of the way between `from` and `to`.
fn mix(from: u32, to: u32, percent: u32) -> u32 {
    let channel = |shift: u32| {
        let (from, to) = (from >> shift & 0xFF, to >> shift & 0xFF);
        ((from * (100 - percent) + to * percent) / 100) << shift
    };
    channel(16) | channel(8) | channel(0)
}

/// Whether black stands out on it more than white does.
fn is_light(colour: u32) -> bool {
    contrast(colour, 0) > contrast(colour, 0xFFFFFF)
}

/// WCAG's ratio, from 1 to 21. A cubic stands in for sRGB's curve, so that no `powf` is linked.
fn contrast(one: u32, other: u32) -> f32 {
    let luminance = |colour: u32| {
        let linear = |shift: u32| {
            let channel = (colour >> shift & 0xFF) as f32 / 255.0;
            channel * channel * (0.7 + 0.3 * channel)
        };
        0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05
    };
    let ratio = luminance(one) / luminance(other);
    ratio.max(1.0 / ratio)
}
