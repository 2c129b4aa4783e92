//! Every screen in every size of window, and painting only what changes.

use crate::screens::{tour_game, tour_menus};
use crate::support::{Browser, Canvas, Dice, Tab, playing};
use snake::internals::{Command, Display, Language, Order, Viewport};

/// Width, height, pixel ratio and touch.
const WINDOWS: [(usize, usize, f64, bool); 13] = [
    (320, 480, 2.0, true),
    (360, 560, 3.0, true),
    (360, 640, 1.0, true),
    (390, 844, 3.0, true),
    (412, 915, 2.625, true),
    (568, 320, 2.0, true),
    (844, 390, 3.0, true),
    (768, 1024, 2.0, true),
    (1024, 768, 2.0, true),
    (300, 150, 1.0, false),
    (640, 480, 1.25, false),
    (1366, 768, 1.0, false),
    (2560, 1440, 1.5, false),
];

fn assert_fits_every_window(name: &str, tab: &mut Tab) {
    for window @ (width, height, ratio, touch) in WINDOWS {
        tab.resize(width, height, ratio, touch);
        let frame = tab.frame();
        let context = format!("{name} in {window:?}\n{}", frame.text());
        let panes: Vec<_> = frame
            .panes
            .iter()
            .filter(|pane| pane.height() > 0)
            .collect();
        assert!(!panes.is_empty(), "{context}");
        for (nth, pane) in panes.iter().enumerate() {
            let (right, bottom) = (pane.x + pane.width(), pane.y + pane.height());
            assert!(!pane.console.is_spoiled(), "{context}");
            assert!(
                right as f64 <= width as f64 * ratio + 0.5
                    && bottom as f64 <= height as f64 * ratio + 0.5,
                "{context}"
            );
            for other in &panes[nth + 1..] {
                let apart = right <= other.x
                    || bottom <= other.y
                    || other.x + other.width() <= pane.x
                    || other.y + other.height() <= pane.y;
                assert!(apart, "{context}");
            }
            for spot in pane
                .hotspots
                .iter()
                .filter(|it| touch && !matches!(it.command, Command::Field(Order::Seek(_))))
            {
                let least = (spot.size.0 * pane.cell / 2).min(spot.size.1 * pane.cell);
                assert!(least as f64 >= 44.0 * ratio, "{} in {context}", spot.label);
            }
        }
    }
}

#[test]
fn nothing_is_clipped_or_overlaps_and_buttons_fit_a_finger() {
    for language in Language::ALL.map(Language::tag) {
        for rules in [
            "",
            "edition=star",
            "edition=record",
            "edition=block",
            "edition=plain",
            "width=64&height=64",
            "width=10&height=10&pace=arcade",
            "width=64&height=8",
            "width=8&height=64",
        ] {
            let options = format!("lang={language}&seed=3&{rules}");
            tour_game(
                &mut Browser::new().open(&options),
                &options,
                &mut assert_fits_every_window,
            );
        }
        for edition in ["classic", "record", "block"] {
            let options = format!("lang={language}&seed=3&edition={edition}");
            tour_menus(
                &mut Browser::new().open(""),
                &options,
                &mut assert_fits_every_window,
            );
        }
    }
}

#[test]
fn in_a_window_of_any_size_nothing_is_clipped() {
    let mut dice = Dice::new(4);
    let mut try_windows = |name: &str, tab: &mut Tab| {
        for _ in 0..150 {
            let (width, height) = (dice.below(1000), dice.below(1000));
            let (ratio, touch) = (dice.pick(&[1, 1, 2, 3]), dice.pick(&[true, false]));
            tab.resize(width, height, ratio as f64, touch);
            for pane in tab.frame().panes.iter().filter(|pane| pane.height() > 0) {
                let (right, bottom) = (pane.x + pane.width(), pane.y + pane.height());
                let fits = right <= width * ratio && bottom <= height * ratio;
                assert!(
                    fits && !pane.console.is_spoiled(),
                    "{name} in {width}×{height}×{ratio}, {touch}"
                );
            }
        }
    };
    for options in [
        "seed=3",
        "seed=3&width=64&height=8",
        "seed=3&width=8&height=64&lang=zh",
    ] {
        tour_game(&mut Browser::new().open(options), options, &mut try_windows);
    }
    tour_menus(&mut Browser::new().open(""), "seed=3", &mut try_windows);
}

#[test]
fn on_a_phone_the_field_has_the_full_width_and_stays_put() {
    for (width, height, ratio, least) in [
        (360, 640, 1.0, 12.0),
        (360, 560, 3.0, 12.0),
        (390, 844, 3.0, 13.0),
        (844, 390, 3.0, 14.0),
    ] {
        let mut tab = Browser::new().open("seed=3");
        tab.resize(width, height, ratio, true);
        let mut places = Vec::new();
        tour_game(&mut tab, "seed=3", &mut |_, tab| {
            let frame = tab.frame();
            places.extend(
                frame
                    .field
                    .map(|(nth, _)| &frame.panes[nth])
                    .map(|it| (it.x, it.y, it.cell)),
            );
        });
        places.dedup();
        assert!(
            places.len() == 1 && places[0].2 as f64 >= least * ratio,
            "{places:?}"
        );
    }
}

#[test]
fn a_plain_step_paints_three_cells_and_a_still_screen_none() {
    let mut tab = playing("seed=1");
    let painted = |tab: &mut Tab| tab.display.repaint(&mut tab.session).len() / 3;
    assert!(painted(&mut tab) > 100);
    tab.keys("ArrowDown");
    assert_eq!(painted(&mut tab), 0);
    tab.tick();
    assert_eq!([painted(&mut tab), painted(&mut tab)], [3, 0]);
}

#[test]
fn painting_changes_gives_the_same_picture_as_painting_afresh() {
    let mut dice = Dice::new(3);
    for (width, height, options) in [
        (800, 480, "seed=1"),
        (390, 640, "seed=2&pace=arcade&walls=wrap"),
        (844, 390, "seed=3&edition=block&foods=3"),
    ] {
        let viewport = Viewport {
            width,
            height,
            touch: width != 800,
            ..Viewport::default()
        };
        let mut tab = playing(options);
        tab.display.resize(viewport);
        let mut canvas = Canvas::new(viewport);
        for round in 0..600 {
            match (dice.below(30), tab.phase()) {
                (0, _) => _ = tab.keys(dice.pick(&["Space", "NumpadAdd", "KeyR", "KeyN"])),
                (_, "playing") => (0..1 + dice.below(8) / 7).for_each(|_| tab.step_greedily()),
                _ => _ = tab.keys("Enter"),
            }
            canvas.paint(&mut tab.display, &mut tab.session);
            if round % 40 == 0 {
                let (mut fresh, mut display) = (Canvas::new(viewport), Display::default());
                display.resize(viewport);
                fresh.paint(&mut display, &mut tab.session);
                assert!(canvas == fresh, "{options}, round {round}");
            }
        }
    }
}
