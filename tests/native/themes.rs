//! Contrast, as WCAG 2.2 computes it.

use snake::internals::Ink::*;
use snake::internals::{Palette, SiteColours, Theme};

fn contrast(one: u32, other: u32) -> f64 {
    let luminance = |colour: u32| {
        let linear = |shift: u32| match f64::from(colour >> shift & 255) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05
    };
    let ratio = luminance(one) / luminance(other);
    ratio.max(1.0 / ratio)
}

fn accessible_palettes() -> impl Iterator<Item = Palette> {
    [
        Theme::Default,
        Theme::Light,
        Theme::HighContrast,
        Theme::ColourBlind,
    ]
    .into_iter()
    .flat_map(|theme| [true, false].map(|coloured| Palette::new(theme, coloured)))
}

#[test]
fn every_ink_meets_aa_for_text_in_all_but_the_legacy_theme() {
    assert!((contrast(0x3B78FF, 0) - 5.3).abs() < 0.05 && contrast(0xFFFFFF, 0) > 20.99);
    for palette in accessible_palettes() {
        let on_field = [
            Text, Dim, Accent, Wall, Snake, Head, Food, Treat, Crash, SecondSeat, ThirdSeat,
            FourthSeat,
        ];
        let on_buttons = [Text, Dim, Accent, Treat].map(|ink| (ink, Button));
        for (ink, paper) in on_field
            .map(|ink| (ink, Background))
            .into_iter()
            .chain(on_buttons)
        {
            let contrast = contrast(palette.colour(ink), palette.colour(paper));
            assert!(contrast >= 4.5, "{ink:?} on {paper:?} in {palette:x?}");
        }
    }
}

#[test]
fn food_head_and_snake_differ_in_lightness_and_not_by_hue_alone() {
    for palette in accessible_palettes() {
        let between = |one, other| contrast(palette.colour(one), palette.colour(other));
        assert!(between(Food, Snake) >= 3.0, "{palette:x?}");
        assert!(
            between(Food, Head) >= 1.5 && between(Head, Snake) >= 1.5,
            "{palette:x?}"
        );
    }
}

#[test]
fn the_legacy_theme_has_the_consoles_own_colours() {
    let colours = |coloured| {
        [Snake, Food, Wall, Text].map(|ink| Palette::new(Theme::Legacy, coloured).colour(ink))
    };
    assert_eq!(colours(true), [0x000080, 0x008000, 0x800000, 0xC0C0C0]);
    assert_eq!(colours(false), [0xC0C0C0; 4]);
}

#[test]
fn what_a_site_leaves_out_can_be_seen_with_what_it_gives() {
    let levels = [0x00, 0x33, 0x66, 0x80, 0x99, 0xCC, 0xFF];
    for nth in 0..levels.len().pow(3) {
        let channel = |place: u32| levels[nth / levels.len().pow(place) % levels.len()];
        let given = Some(u32::from_be_bytes([0, channel(0), channel(1), channel(2)]));
        let none = SiteColours::default();
        for site in [
            SiteColours {
                background: given,
                ..none
            },
            SiteColours {
                text: given,
                ..none
            },
        ] {
            let palette = Palette::for_site(Theme::Default, true, site);
            for ink in [
                Text, Accent, Wall, Snake, Head, Food, Treat, Crash, SecondSeat,
            ] {
                let contrast = contrast(palette.colour(ink), palette.colour(Background));
                assert!(contrast >= 3.0, "{ink:?} with {site:x?}");
            }
        }
    }
}
