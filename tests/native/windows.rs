//! Every screen in every size of window.

use crate::cases::cases;
use crate::support::Tab;
use crate::support::{Window, omission, playing};
use crate::tour::{GAME, Stop, every_stop};
use proptest::prelude::*;
use proptest::sample::select;
use snake::internals::*;

/// What most people have.
pub const COMMON_WINDOWS: [Window; 7] = [
    Window::touch(360, 640, 1.0),
    Window::touch(390, 844, 3.0),
    Window::touch(640, 360, 2.0),
    Window::touch(844, 390, 3.0),
    Window::touch(1180, 820, 2.0),
    Window::desktop(1366, 650, 1.0),
    Window::desktop(2560, 1440, 1.5),
];

/// Every stop in every language, and those of a game under other rules too.
fn everywhere() -> impl Iterator<Item = Tab> {
    let other_rules = [
        "edition=star",
        "edition=record&theme=legacy",
        "edition=block",
        "edition=plain&theme=legacy",
        "edition=block&pace=steady",
        "width=64&height=64",
        "width=10&height=10&pace=arcade",
        "width=64&height=8",
        "width=8&height=64",
    ];
    let games = other_rules
        .into_iter()
        .flat_map(|rules| GAME.iter().map(move |stop| (stop, rules)));
    let stops = every_stop().map(|stop| (stop, "")).chain(games);
    stops.flat_map(|(stop, rules): (&Stop, _)| {
        Language::ALL.map(|language| stop.visit(language, &format!("seed=3&{rules}")))
    })
}

#[test]
fn every_screen_is_whole_and_the_font_has_all_that_is_painted() {
    for mut tab in everywhere() {
        for window in COMMON_WINDOWS {
            tab.resize(window);
            tab.assert_legible();
        }
    }
}

#[test]
fn the_warning_that_something_is_not_stored_is_on_every_screen() {
    for stop in every_stop() {
        for window in [
            Window::touch(360, 640, 1.0),
            Window::touch(640, 360, 1.0),
            Window::LAPTOP,
        ] {
            let mut tab = stop.visit(Language::English, "seed=3").in_window(window);
            tab.instance
                .app
                .set_storage_trouble(Some(StorageTrouble::Full));
            tab.assert_shows("Not saved yet: storage is full.");
            tab.assert_legible();
        }
    }
}

#[test]
fn a_mouse_that_brings_up_the_pad_leaves_the_keys_named() {
    for options in ["rivals=1", "level=9"] {
        let mut tab = playing(options).in_window(Window::LAPTOP);
        assert_eq!(tab.button("Left"), None);
        tab.click("Pause");
        tab.click("Resume");
        assert!(tab.button("Left").is_some());
        tab.assert_shows("Space: Pause");
    }
}

#[test]
fn a_blank_screen_is_a_fault() {
    let tab = playing("");
    assert_eq!(
        omission(&Model::default(), None, &tab),
        Some("there is no title")
    );
    assert_eq!(
        omission(&tab.model(), None, &tab),
        Some("there is no field")
    );
}

fn any_window() -> impl Strategy<Value = Window> {
    let device = select(&[Device::Keyboard, Device::Touch]);
    (
        0..2000_usize,
        0..1200_usize,
        select(&[1.0, 1.0, 2.0, 3.0]),
        device,
    )
        .prop_map(|(width, height, pixel_ratio, device)| Window {
            width,
            height,
            pixel_ratio,
            device,
        })
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn in_a_window_of_any_size_nothing_is_clipped(
        stop in 0..every_stop().count(),
        language in select(&Language::ALL),
        query in select(&["seed=3", "seed=3&width=64&height=8", "seed=3&width=8&height=64"]),
        windows in proptest::collection::vec(any_window(), 1..30),
    ) {
        let stop = every_stop().nth(stop).unwrap();
        let mut tab = stop.visit(language, query);
        for window in windows {
            tab.resize(window);
            tab.assert_legible();
        }
    }
}
