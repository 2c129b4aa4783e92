//! Every screen in every size of window.

use crate::cases::cases;
use crate::support::{Browser, Tab, Window, misplacement, omission, playing, point};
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
const OTHER_WINDOWS: [Window; 10] = [
    Window::touch(320, 480, 2.0),
    Window::touch(360, 560, 3.0),
    Window::touch(412, 915, 2.625),
    Window::touch(568, 320, 2.0),
    // An element in a page on a tablet.
    Window::touch(900, 560, 2.0),
    Window::touch(768, 1024, 2.0),
    Window::touch(1024, 768, 2.0),
    Window::desktop(300, 150, 1.0),
    Window::desktop(640, 480, 1.25),
    Window::desktop(1366, 768, 1.0),
];

/// As [`Tab::resize`] would show it, but with no pause for a window that is turned.
fn frame_in(tab: &mut Tab, window: Window) -> Frame {
    tab.instance.input.state.device = window.device;
    draw(Scene {
        viewport: window.viewport(),
        ..tab.instance.scene()
    })
}

/// Every stop in every language, and those of a game under other rules too.
fn everywhere() -> impl Iterator<Item = (String, Tab)> {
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
        Language::ALL.map(|language| {
            (
                format!("{} ({rules}, {})", stop.name, language.tag()),
                stop.visit(language, &format!("seed=3&{rules}")),
            )
        })
    })
}

/// A target of a finger that is under 44 CSS pixels either way.
fn too_small_for_a_finger(frame: &Frame, window: Window) -> Option<String> {
    let least = (44.0 * window.pixel_ratio) as usize;
    let is_small = |it: &&Target| it.area.width.min(it.area.height) < least;
    // The name of a choice only repeats its value's target, and may be empty.
    let is_button = |it: &&Target| !it.label.is_empty() && window.device == Device::Touch;
    let Target { label, area, .. } = frame.targets.iter().filter(is_button).find(is_small)?;
    Some(format!("{label} is only {}×{}", area.width, area.height))
}

/// A line that ends in the two dots of a cut, or a star that has lost its words.
fn cut_label(frame: &Frame) -> Option<String> {
    let text = frame.text();
    let is_cut = |line: &&str| line.contains("..") || line.trim_matches([' ', '│']) == "★";
    let is_field = |line: &&str| line.contains(['□', '█', '■', '∷']) && !line.contains("..");
    let cut = text.lines().filter(|it| !is_field(it)).find(is_cut)?;
    Some(format!("`{}` is cut", cut.trim()))
}

/// On anything from a usual phone up, text is at least 14 CSS pixels high.
fn too_small_to_read(frame: &Frame, window: Window) -> Option<String> {
    let field = frame.field.map(|it| it.pane).filter(|_| !frame.is_original);
    let texts = frame
        .panes
        .iter()
        .enumerate()
        .filter(|(nth, it)| Some(*nth) != field && !it.is_picture);
    let least = texts.map(|(_, it)| it.cell).min()? as f64 / window.pixel_ratio;
    let is_usual = window.width.min(window.height) >= 360;
    (is_usual && least < 14.0).then(|| format!("text is only {least} high"))
}

/// Phones and tablets of many sizes, both ways up.
fn touch_windows() -> impl Iterator<Item = Window> {
    let upright = (0..6).map(|nth| Window::touch(340 + 90 * nth, 600 + 107 * nth, 2.0));
    upright.flat_map(|it| [it, Window::touch(it.height, it.width, 2.0)])
}

#[test]
fn nothing_is_blank_cut_or_overlaps_and_buttons_fit_a_finger() {
    let mut faults = Vec::new();
    for (name, mut tab) in everywhere() {
        for window in COMMON_WINDOWS
            .into_iter()
            .chain(OTHER_WINDOWS)
            .chain(touch_windows())
        {
            let frame = frame_in(&mut tab, window);
            let fault = omission(&frame, &tab).or(misplacement(&frame, window.viewport()));
            let fault = (fault.map(String::from))
                .or_else(|| cut_label(&frame))
                .or_else(|| too_small_for_a_finger(&frame, window))
                .or_else(|| too_small_to_read(&frame, window));
            if let Some(fault) = fault {
                faults.push(format!(
                    "{name} in {}×{}: {fault}",
                    window.width, window.height
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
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
fn the_days_and_the_levels_are_equally_wide() {
    for window in COMMON_WINDOWS {
        for (page, last_row) in [(Page::Daily, 4), (Page::CAMPAIGN, 3)] {
            let mut tab = Browser::new().open("").in_window(window);
            tab.act(Action::Open(page));
            let targets = tab.frame().targets;
            let in_row = targets
                .iter()
                .filter(|it| it.spot.is_some_and(|spot| spot.row == last_row));
            let widths = Vec::from_iter(in_row.map(|it| it.area.width));
            // An odd square's two columns differ by a pixel.
            let spread = widths.iter().max().unwrap() - widths.iter().min().unwrap();
            assert!(widths.len() >= 6 && spread <= 1, "{window:?}: {widths:?}");
        }
    }
}

#[test]
fn a_mouse_that_brings_up_the_pad_leaves_the_keys_named() {
    for options in ["rivals=1", "level=9"] {
        let mut tab = playing(options).in_window(Window::desktop(1366, 650, 1.0));
        tab.mouse(PointerPhase::Move, point(1, 1), false);
        assert!(tab.button("Left").is_some());
        tab.assert_shows("W A S D: Steer");
    }
}

#[test]
fn a_blank_frame_is_a_fault() {
    assert_eq!(
        omission(&Frame::default(), &playing("")),
        Some("the screen is blank")
    );
}

fn any_window() -> impl Strategy<Value = Window> {
    let device = select(&[Device::Keyboard, Device::Touch]);
    (
        0..1000_usize,
        0..1000_usize,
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
            let frame = frame_in(&mut tab, window);
            assert_eq!(misplacement(&frame, window.viewport()), None, "{} in {window:?}", stop.name);
            if window.width.min(window.height) >= 300 {
                assert_eq!(omission(&frame, &tab), None, "{} in {window:?}", stop.name);
            }
        }
    }
}

#[test]
fn on_a_phone_the_field_has_the_full_width_and_stays_put() {
    for (window, least_square) in [
        (Window::touch(360, 640, 1.0), 12.0),
        // Here the room for the result costs some width.
        (Window::touch(360, 560, 3.0), 10.0),
        (Window::touch(390, 844, 3.0), 13.0),
        (Window::touch(844, 390, 3.0), 14.0),
    ] {
        let tabs = GAME
            .iter()
            .map(|stop| stop.visit(Language::English, "seed=3").in_window(window));
        let mut squares = Vec::from_iter(
            tabs.filter(|tab| tab.play().is_some())
                .map(|tab| tab.square(0, 0)),
        );
        squares.dedup();
        assert!(
            squares.len() == 1 && squares[0].width as f64 >= least_square * window.pixel_ratio,
            "{window:?}: {squares:?}"
        );
    }
}
