//! No slip of a finger changes or ends anything.

use crate::support::{Browser, Tab, Window, playing, point, under_way};
use snake::Direction;
use snake::internals::PointerPhase::{Down, Move, Up};
use snake::internals::*;

/// On the home page, with a game of 20 points unfinished.
fn with_game_held(window: Window) -> Tab {
    let mut tab = under_way(&Browser::new(), "seed=1", 2).in_window(window);
    tab.keys("Space KeyN");
    tab
}

#[test]
fn the_selection_stays_on_a_list_as_its_value_changes() {
    for page in [
        Page::Custom,
        Page::Versus,
        Page::Settings,
        Page::LevelSettings,
        Page::Scores(Default::default()),
    ] {
        let mut tab = Browser::new().open("");
        for options in [
            "seed=1",
            "seed=1",
            "edition=block&walls=wrap&maze=3&foods=4&pace=arcade&seed=1",
        ] {
            tab.score_foods(options, 1);
        }
        tab.act(Action::OpenEditor(Subject::Blank));
        tab.act(Action::Open(page));
        for (name, spot) in tab.items() {
            let options = match tab.menu().item(spot).map(|it| &it.widget) {
                Some(Widget::Choice { options, .. }) => options.len(),
                _ => continue,
            };
            tab.act(Action::Select(spot));
            let label = tab.menu().selected_item().label.clone();
            for _ in 0..options {
                tab.keys("ArrowRight");
                assert_eq!(tab.menu().selected, spot, "{name}");
                assert!(
                    tab.menu().selected_item().label == label
                        || tab.language() != Language::English,
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn quick_taps_go_through_the_editions_and_keep_the_unfinished_game() {
    let mut tab = with_game_held(Window::PHONE);
    tab.tap("Custom game");
    for edition in ["Star", "Record", "Block", "Plain", "Classic"] {
        tab.tap_hastily(edition);
        tab.browser.wait(150);
        assert_eq!(tab.state().edition, edition.to_lowercase());
    }
    assert_eq!(tab.waiting().unwrap().world().score(), 20);
}

#[test]
fn the_second_of_a_double_click_does_nothing_on_the_new_page() {
    for window in [Window::PHONE, Window::LAPTOP] {
        let mut tab = under_way(&Browser::new(), "seed=1", 2).in_window(window);
        let is_touch = window.device == Device::Touch;
        for label in [
            "Pause",
            "Menu",
            "Custom game",
            "Back",
            "Settings",
            "Back",
            "Make a level",
            "New level",
            "Back",
            "Back",
            "Continue",
        ] {
            let at = point(200, 300);
            tab.press_at(Some(tab.find(label)), at, is_touch);
            let once = (tab.screen(), tab.browser.stored());
            tab.browser.wait(250);
            // Anything may have come up under the pointer.
            for spot in tab.items().into_iter().map(|it| Some(it.1)).chain([None]) {
                tab.press_at(spot, point(at.x + 3, at.y - 3), is_touch);
                assert!(
                    (tab.screen().replace('>', ""), tab.browser.stored())
                        == (once.0.replace('>', ""), once.1.clone()),
                    "{label}"
                );
            }
            tab.browser.wait(1000);
        }
        assert_eq!((tab.phase(), tab.state().score), ("paused", 20));
    }
}

#[test]
fn the_unfinished_game_ends_only_at_the_first_step_of_one_like_it() {
    let mut other = playing("seed=2");
    other.ticks(3);
    let replay = other.replay_code().unwrap();
    type Begin<'a> = &'a dyn Fn(&mut Tab);
    let ways: [(Begin, bool); 5] = [
        (&|tab| tab.choose("Play"), true),
        (&|tab| tab.choose("Versus > Next rival"), false),
        (&|tab| tab.choose("Levels > 1"), false),
        (&|tab| tab.choose("Today > Daily challenge"), false),
        (
            &|tab| {
                tab.paste(&replay);
                tab.keys("KeyY");
            },
            true,
        ),
    ];
    for (begin, is_alike) in ways {
        for leave in ["Backspace", "Enter Space Backspace", "Escape Backspace", ""] {
            let mut tab = with_game_held(Window::LAPTOP);
            begin(&mut tab);
            assert_eq!(tab.phase(), "ready");
            if leave.is_empty() {
                tab.keys("Enter");
                tab.tick();
            } else {
                tab.keys(leave);
            }
            let has_ended = is_alike && leave.is_empty();
            assert_eq!(
                tab.browser.scores(),
                if has_ended { vec![20] } else { vec![] }
            );
            tab.reload();
            assert_eq!(tab.phase(), "paused");
            let waiting = tab.context().unfinished(None);
            assert_eq!(waiting.iter().any(|it| it.record.score == 20), !has_ended);
        }
    }
}

#[test]
fn by_touch_quit_is_offered_only_in_a_pause() {
    for window in [Window::PHONE, Window::TABLET] {
        let mut tab = playing("seed=1").in_window(window);
        assert_eq!(tab.button("Quit"), None);
        tab.tap("Pause");
        tab.swipe(point(200, 700), point(200, 640));
        assert_eq!(tab.phase(), "paused");
        tab.tap("Quit");
        assert_eq!(tab.state().outcome, Some("quit"));
    }
}

#[test]
fn a_second_finger_does_not_spoil_a_swipe() {
    let mut tab = playing("seed=1").in_window(Window::PHONE);
    tab.finger(1, &[(Down, point(200, 200)), (Move, point(200, 210))]);
    tab.finger(
        2,
        &[
            (Down, point(5, 835)),
            (Move, point(7, 833)),
            (Up, point(7, 833)),
        ],
    );
    tab.finger(1, &[(Move, point(200, 240)), (Up, point(200, 240))]);
    tab.ticks(2);
    assert_eq!(tab.head(), (15, 6));
}

#[test]
fn a_swipe_that_starts_on_the_pad_steers_its_own_way() {
    let mut tab = playing("seed=1").in_window(Window::PHONE);
    let (from, to) = (point(200, 700), point(200, 650));
    tab.finger_on(
        Surface::Pad(Direction::Down),
        1,
        &[(Down, from), (Move, to), (Up, to)],
    );
    tab.ticks(2);
    assert_eq!(tab.head(), (15, 2));
}

#[test]
fn a_drag_ends_though_a_second_mouse_button_hid_its_release() {
    let mut tab = playing("seed=1").in_window(Window::LAPTOP);
    let at = point(300, 300);
    // A browser tells of a second button, and of the first one's release, as moves.
    for (phase, is_held) in [(Down, true), (Move, true), (Move, false), (Up, false)] {
        tab.mouse(phase, at, is_held);
    }
    tab.mouse(Move, point(300, 400), false);
    tab.tick();
    assert_eq!(tab.head(), (16, 4));
}

#[test]
fn turning_the_phone_pauses_and_its_toolbar_does_not() {
    let mut tab = playing("seed=1").in_window(Window::PHONE);
    tab.resize(Window::touch(390, 780, 1.0));
    assert_eq!(tab.phase(), "playing");
    tab.resize(Window::touch(844, 390, 1.0));
    assert_eq!(tab.phase(), "paused");
}

#[test]
fn the_phones_back_pauses_and_then_goes_one_screen_back() {
    let mut tab = under_way(&Browser::new(), "seed=1", 1);
    tab.go_back();
    assert_eq!(tab.phase(), "paused");
    tab.go_back();
    tab.choose("Scores > Friends");
    for title in ["Scores", "Snake"] {
        assert!(tab.can_go_back());
        tab.go_back();
        assert_eq!(tab.menu().title, title);
    }
    assert!(!tab.can_go_back() && tab.waiting().is_some());
}
