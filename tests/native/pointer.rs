//! Taps, clicks and swipes, and what a screen reader hears.

use crate::support::{Browser, Tab, playing};
use snake::internals::PointerEvent::{self, Cancel, Down, Move, Up};

fn point(tab: &mut Tab, events: &[(PointerEvent, (i32, i32))]) {
    for &(event, at) in events {
        tab.display.repaint(&mut tab.session);
        tab.display.point(&mut tab.session, event, at, true);
    }
}

fn find(tab: &Tab, label: &str) -> (i32, i32) {
    for pane in tab.frame().panes {
        if let Some(spot) = pane.hotspots.iter().find(|it| it.label.starts_with(label)) {
            let (x, y) = pane.pixel((spot.corner.0 + 2, spot.corner.1 + spot.size.1 / 2));
            return (x as i32, y as i32);
        }
    }
    panic!("no {label} in\n{}", tab.screen());
}

fn tap(tab: &mut Tab, label: &str) {
    let at = find(tab, label);
    point(tab, &[(Down, at), (Up, at)]);
}

fn on_phone(mut tab: Tab) -> Tab {
    tab.resize(390, 844, 1.0, true);
    tab
}

#[test]
fn a_swipe_steers_at_once_and_turns_again_without_lifting() {
    let mut tab = on_phone(playing("seed=1"));
    point(&mut tab, &[(Down, (200, 200)), (Move, (201, 217))]);
    tab.tick();
    assert_eq!(tab.head(), (16, 4));
    point(
        &mut tab,
        &[
            (Move, (201, 218)),
            (Move, (200, 260)),
            (Move, (180, 263)),
            (Move, (160, 283)),
        ],
    );
    tab.ticks(3);
    assert_eq!(
        tab.head(),
        (14, 5),
        "down and left, and no turn for the diagonal"
    );
}

#[test]
fn a_swipe_that_ends_on_a_button_presses_nothing() {
    let mut tab = on_phone(playing("seed=1"));
    let (x, y) = find(&tab, "Quit");
    point(
        &mut tab,
        &[(Down, (x, y - 60)), (Move, (x, y)), (Up, (x, y))],
    );
    point(
        &mut tab,
        &[(Down, (x, y)), (Move, (x + 25, y)), (Up, (x + 25, y))],
    );
    point(&mut tab, &[(Down, (x, y)), (Cancel, (x, y))]);
    assert_eq!(tab.phase(), "playing");
}

#[test]
fn the_pad_steers_on_touching_and_a_late_tap_dismisses_nothing() {
    let browser = Browser::new();
    let mut tab = on_phone(browser.open("seed=1"));
    tap(&mut tab, "New game");
    tap(&mut tab, "Start");
    let up = find(&tab, "Up");
    point(&mut tab, &[(Down, up)]);
    tab.ticks(5);
    point(&mut tab, &[(Up, up)]);
    tap(&mut tab, "Again");
    assert_eq!((tab.state().outcome, tab.head()), (Some("wall"), (15, 0)));
    browser.wait(400);
    tap(&mut tab, "Again");
    assert_eq!(tab.phase(), "ready");
}

#[test]
fn a_menu_too_long_for_the_window_comes_in_parts() {
    let mut tab = Browser::new().open("");
    tab.resize(360, 400, 2.0, true);
    assert!(!tab.screen().contains("Settings"));
    tap(&mut tab, "More");
    tap(&mut tab, "Settings");
    tap(&mut tab, "Theme");
    tab.assert_shows("legacy");
}

#[test]
fn the_pad_setting_is_obeyed() {
    for (presses, on_desktop, on_phone) in [(0, false, true), (1, true, true), (2, false, false)] {
        let mut tab = Browser::new().open("");
        tab.choose("Settings");
        (0..presses).for_each(|_| tab.choose("Direction pad"));
        tab.start("").unwrap();
        let has_pad = |tab: &Tab| {
            tab.frame()
                .panes
                .iter()
                .flat_map(|it| &it.hotspots)
                .any(|it| it.label == "Up")
        };
        assert_eq!(has_pad(&tab), on_desktop);
        tab.resize(390, 844, 1.0, true);
        assert_eq!(has_pad(&tab), on_phone);
    }
}

#[test]
fn the_seek_bar_reaches_both_ends() {
    let mut tab = on_phone(Browser::new().open(""));
    tab.score_foods("seed=1", 3);
    let steps = tab.state().steps;
    tab.keys("KeyR Enter");
    let y = find(&tab, "Pause").1 - 48;
    point(&mut tab, &[(Down, (380, y))]);
    assert_eq!(tab.state().steps, steps);
    point(&mut tab, &[(Move, (5, y))]);
    assert_eq!(tab.state().steps, 0);
}

#[test]
fn a_screen_reader_hears_the_selection_the_score_the_pause_and_the_outcome() {
    let mut tab = Browser::new().open("seed=1");
    let heard = |tab: &Tab| {
        let speech = tab.display.speech(tab);
        format!("{}{}", speech.page, speech.status)
    };
    tab.keys("ArrowDown");
    assert_eq!(
        heard(&tab),
        "Welcome to Snake\nclassic   Best: 0\nEdition: classic (2/9)"
    );
    tab.keys("ArrowUp Enter Enter Enter");
    tab.eat(1);
    assert_eq!(heard(&tab), "Score: 10");
    tab.keys("Space");
    assert!(heard(&tab).starts_with("Paused."));
    tab.keys("Escape");
    assert!(heard(&tab).starts_with("You ended the game.\n★ A new best! ★\n"));
}

#[test]
fn a_thumb_that_rolls_on_the_pad_turns_once_and_one_that_slides_turns_again() {
    let mut tab = on_phone(playing("seed=1"));
    let ((x, y), left) = (find(&tab, "Down"), find(&tab, "Left"));
    point(&mut tab, &[(Down, (x + 30, y)), (Move, (x, y))]);
    tab.ticks(2);
    assert_eq!(tab.head(), (15, 6));
    point(&mut tab, &[(Move, left), (Up, left)]);
    tab.tick();
    assert_eq!(tab.head(), (14, 6));
}

#[test]
fn an_upright_tablet_gives_the_field_most_of_its_width() {
    let mut tab = playing("seed=1");
    tab.resize(820, 1180, 1.0, true);
    let frame = tab.frame();
    assert!(frame.panes[frame.field.unwrap().0].cell * 29 > 780);
}
