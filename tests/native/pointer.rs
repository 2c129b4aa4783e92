//! Taps, clicks and swipes, and what a screen reader hears.

use crate::support::{Browser, Tab, Window, middle, playing, point};
use snake::internals::PointerPhase::{Cancel, Down, Move, Up};
use snake::internals::Response;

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
fn a_swipe_that_ends_on_a_button_presses_nothing() {
    let mut tab = on_phone(playing("seed=1"));
    let pause = tab.find("Pause");
    tab.swipe(point(pause.x, pause.y - 60), pause);
    tab.swipe(pause, point(pause.x + 25, pause.y));
    tab.finger(1, &[(Down, pause), (Cancel, pause)]);
    assert_eq!(tab.phase(), "playing");
    tab.tap("Pause");
    assert_eq!(tab.phase(), "paused");
}

#[test]
fn the_pad_steers_on_touching_and_a_late_tap_dismisses_nothing() {
    let browser = Browser::new();
    let mut tab = on_phone(browser.open("seed=1"));
    tab.tap("New game");
    tab.tap("Start");
    let up = tab.find("Up");
    tab.finger(1, &[(Down, up)]);
    tab.ticks(5);
    tab.finger(1, &[(Up, up)]);
    tab.tap_at(tab.find("Play again"));
    assert_eq!((tab.state().outcome, tab.head()), (Some("wall"), (15, 0)));
    browser.wait(400);
    tab.tap("Play again");
    assert_eq!(tab.phase(), "ready");
}

#[test]
fn a_menu_too_long_for_the_window_comes_in_parts() {
    let mut tab = Browser::new()
        .open("")
        .in_window(Window::touch(360, 440, 2.0));
    tab.tap("Rules");
    tab.assert_hides("Height");
    tab.tap("More");
    tab.tap("Height");
    assert_eq!(tab.state().height, 26);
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
    tab.keys("KeyR Enter");
    let mut targets = tab.frame().targets.into_iter();
    let bar = targets.find(|it| matches!(it.response, Response::Seek { .. }));
    let y = middle(bar.unwrap().area).y;
    tab.finger(1, &[(Down, point(380, y))]);
    assert_eq!(tab.state().steps, steps);
    tab.finger(1, &[(Move, point(5, y))]);
    assert_eq!(tab.state().steps, 0);
}

#[test]
fn a_screen_reader_hears_the_selection_the_score_the_pause_and_the_outcome() {
    let mut tab = Browser::new().open("seed=1");
    tab.keys("ArrowDown");
    assert_eq!(
        tab.heard(),
        "Welcome to Snake\nClassic   Best: 0\nLively game (2/8) Treats, combos and a rising speed.  Best: 0"
    );
    tab.keys("ArrowUp Enter Enter Enter");
    tab.eat(1);
    assert_eq!(tab.heard(), "Score: 10");
    tab.keys("Space");
    assert!(tab.heard().starts_with("Paused."));
    tab.keys("Escape");
    let heard = tab.heard();
    assert!(
        heard.starts_with("You ended the game.\n") && heard.contains("★ A new best! ★"),
        "{heard}"
    );
}

#[test]
fn a_thumb_that_rolls_on_the_pad_turns_once_and_one_that_slides_turns_again() {
    let mut tab = on_phone(playing("seed=1"));
    let (down, left) = (tab.find("Down"), tab.find("Left"));
    tab.finger(1, &[(Down, point(down.x + 30, down.y)), (Move, down)]);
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
