//! Taps, clicks and swipes, and what a screen reader hears.

use crate::support::{Browser, Tab, Window, playing, point};
use snake::Direction;
use snake::internals::PointerPhase::{Down, Move, Up};
use snake::internals::Surface;

fn on_phone(tab: Tab) -> Tab {
    tab.in_window(Window::PHONE)
}

#[test]
fn a_swipe_steers_at_once_and_turns_again_without_lifting() {
    let mut tab = on_phone(playing("seed=1"));
    tab.finger(1, &[(Down, point(200, 200)), (Move, point(201, 217))]);
    tab.tick();
    assert_eq!(tab.head(), (16, 4));
    let path = [
        point(201, 218),
        point(200, 260),
        point(180, 263),
        point(160, 283),
    ];
    tab.finger(1, &path.map(|at| (Move, at)));
    tab.ticks(3);
    assert_eq!(
        tab.head(),
        (14, 5),
        "down and left, and no turn for the diagonal"
    );
}

#[test]
fn the_pad_steers_on_touching_and_a_late_tap_dismisses_nothing() {
    let browser = Browser::new();
    let mut tab = on_phone(browser.open("seed=1"));
    tab.tap("Play");
    tab.tap("Start");
    let (pad, up) = (Surface::Pad(Direction::Up), point(200, 700));
    tab.finger_on(pad, 1, &[(Down, up)]);
    tab.ticks(5);
    tab.finger_on(pad, 1, &[(Up, up)]);
    tab.tap_hastily("Play again");
    assert_eq!((tab.state().outcome, tab.head()), (Some("wall"), (15, 0)));
    browser.wait(400);
    tab.tap("Play again");
    assert_eq!(tab.phase(), "ready");
}

#[test]
fn the_pad_setting_is_obeyed() {
    for (presses, on_desktop, on_phone) in [(0, false, true), (1, true, true), (2, false, false)] {
        let mut tab = Browser::new().open("");
        tab.choose("Settings");
        (0..presses).for_each(|_| tab.choose("Direction pad"));
        tab.start("").unwrap();
        assert_eq!(tab.button("Up").is_some(), on_desktop);
        tab.resize(Window::PHONE);
        assert_eq!(tab.button("Up").is_some(), on_phone);
    }
}

#[test]
fn the_seek_bar_reaches_both_ends() {
    let mut tab = on_phone(Browser::new().open(""));
    tab.score_foods("seed=1", 3);
    let steps = tab.state().steps;
    tab.keys("KeyV");
    let bar = tab.find("Steps");
    for step in [steps, 0] {
        tab.call(|it| it.change(bar, &step.to_string()));
        assert_eq!(tab.state().steps, step);
    }
}

#[test]
fn a_screen_reader_hears_the_score_the_pause_and_the_outcome() {
    let mut tab = Browser::new().open("seed=1");
    tab.keys("Enter");
    assert!(tab.heard().contains("Steer to start."));
    tab.keys("Enter");
    tab.eat(1);
    assert_eq!(tab.heard(), "Score: 10");
    tab.keys("Space");
    assert!(tab.heard().starts_with("Paused."));
    tab.keys("Escape");
    let heard = tab.heard();
    assert!(
        heard.starts_with("You ended the game.\n") && heard.contains("★ A new best!"),
        "{heard}"
    );
}

#[test]
fn a_thumb_that_rolls_on_the_pad_turns_once_and_one_that_slides_turns_again() {
    let mut tab = on_phone(playing("seed=1"));
    let (down, left) = (point(200, 700), point(130, 700));
    tab.finger_on(
        Surface::Pad(Direction::Down),
        1,
        &[(Down, point(down.x + 30, down.y)), (Move, down)],
    );
    tab.ticks(2);
    assert_eq!(tab.head(), (15, 6));
    tab.finger(1, &[(Move, left), (Up, left)]);
    tab.tick();
    assert_eq!(tab.head(), (14, 6));
}

#[test]
fn an_upright_tablet_gives_the_field_most_of_its_width() {
    let tab = playing("seed=1").in_window(Window::touch(820, 1180, 1.0));
    let square = tab.square(0, 0).width;
    assert!(square * 29 > 720, "{square}");
}

#[test]
fn a_click_presses_its_own_button_though_it_brings_up_the_pad() {
    for is_touch in [false, true] {
        let mut tab = Browser::new().open("").in_window(Window::LAPTOP);
        tab.choose("Play");
        tab.press_at(Some(tab.find("Menu")), point(0, 0), is_touch);
        assert_eq!(tab.phase(), "menu");
    }
}
