//! No slip of a finger changes or ends anything.

use crate::layout::COMMON_WINDOWS;
use crate::support::{Browser, Tab, Window, middle, overlap, playing, point, under_way};
use snake::internals::PointerPhase::{Down, Move, Up};
use snake::internals::*;

/// On the welcome screen, with a game of 20 points unfinished.
fn with_game_held(window: Window) -> Tab {
    let mut tab = under_way(&Browser::new(), "seed=1", 2).in_window(window);
    tab.keys("Space KeyN");
    tab
}

#[test]
fn rows_stay_where_they_are_as_values_change() {
    // "Continue" joins the last row for the rules that have a game, so there only the height is kept.
    let places = |tab: &Tab| {
        let foot = tab.find(tab.language().text(Text::Back)).y;
        let areas = tab.frame().targets.into_iter().map(|it| it.area);
        (
            Vec::from_iter(areas.filter(|it| middle(*it).y != foot)),
            foot,
        )
    };
    for (window, language) in COMMON_WINDOWS
        .into_iter()
        .zip(Language::ALL.into_iter().cycle())
    {
        for page in [
            Page::Rules,
            Page::MatchSetup,
            Page::Settings,
            Page::LevelSettings,
            Page::Records(Default::default()),
        ] {
            let mut tab = Browser::new().open_in(language, "").in_window(window);
            for options in [
                "seed=1",
                "seed=1",
                "edition=block&walls=wrap&maze=3&foods=4&pace=arcade&seed=1",
            ] {
                tab.score_foods(options, 1);
            }
            tab.start("").unwrap();
            tab.act(Action::OpenEditor(Subject::Latest));
            tab.act(Action::Open(page));
            let rows = Vec::from_iter(tab.menu().rows.iter().map(|row| row[0].choice.is_some()));
            for row in (0..rows.len()).filter(|&row| rows[row]) {
                let spot = Spot { row, column: 0 };
                tab.act(Action::Select(spot));
                let own = |tab: &Tab| {
                    Vec::from_iter(
                        tab.frame()
                            .targets
                            .iter()
                            .filter(|it| it.spot == Some(spot))
                            .map(|it| it.area),
                    )
                };
                // The records come and go, but not the row that turns their page.
                let is_records = tab.menu().rows[row][0].label.is_empty();
                let before = (own(&tab), places(&tab));
                for _ in 0..6 {
                    tab.keys("ArrowRight");
                    let context = format!("{} in {window:?}", tab.menu().selected_item().spoken());
                    assert_eq!(own(&tab), before.0, "{context}");
                    assert!(is_records || places(&tab) == before.1, "{context}");
                }
            }
        }
    }
}

#[test]
fn tapping_one_spot_again_and_again_goes_through_the_editions() {
    let mut tab = with_game_held(Window::PHONE);
    tab.tap("Rules");
    let next = tab.find("Edition");
    for edition in ["star", "record", "block", "plain", "classic"] {
        tab.tap_at(next);
        tab.browser.wait(150);
        assert_eq!(tab.state().edition, edition);
    }
    assert_eq!(tab.waiting().unwrap().world().score(), 20);
}

#[test]
fn the_second_of_a_double_click_does_nothing_on_the_new_page() {
    for window in [Window::PHONE, Window::LAPTOP] {
        let mut tab = under_way(&Browser::new(), "seed=1", 2).in_window(window);
        tab.mouse(Move, point(1, 1), false);
        for label in [
            "Pause", "Menu", "Rules", "Back", "Settings", "Back", "Levels", "Editor", "Back",
            "Back", "Continue",
        ] {
            let at = tab.find(label);
            tab.click_at(at);
            let once = (tab.frame().panes, tab.browser.stored());
            tab.browser.wait(250);
            tab.click_at(point(at.x + 3, at.y - 3));
            assert!((tab.frame().panes, tab.browser.stored()) == once, "{label}");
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
        (&|tab| tab.choose("New game > Start"), true),
        (&|tab| tab.choose("Versus > Vs computer"), false),
        (&|tab| tab.choose("Levels > 1 > Start"), false),
        (&|tab| tab.choose("Daily challenge > Play today"), false),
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
        let quit = tab.find("Quit");
        tab.swipe(quit, point(quit.x, quit.y - 60));
        assert_eq!(tab.phase(), "paused");
        tab.tap("Quit");
        assert_eq!(tab.state().outcome, Some("quit"));
    }
}

#[test]
fn targets_are_centred_on_their_labels_and_a_drag_is_no_tap() {
    let mut tab = Browser::new().open("").in_window(Window::TABLET);
    let frame = tab.frame();
    let row = frame
        .panes
        .iter()
        .find(|it| it.console.text().contains("Settings"))
        .unwrap();
    let label = point(tab.find("Settings").x, middle(row.area()).y);
    tab.swipe(label, point(label.x + 30, label.y));
    tab.assert_shows("Welcome");
    for off in [-20, -12, 12, 20] {
        tab.tap_at(point(label.x, label.y + off));
        assert_eq!(tab.menu().title, "Settings");
        tab.browser.wait(1000);
        tab.tap("Back");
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
    let down = tab.find("Down");
    tab.swipe(down, point(down.x, down.y - 50));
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
    tab.choose("More > Records");
    for title in ["More", "Welcome to Snake"] {
        assert!(tab.can_go_back());
        tab.go_back();
        assert_eq!(tab.menu().title, title);
    }
    assert!(!tab.can_go_back() && tab.waiting().is_some());
}

#[test]
fn no_button_comes_up_where_the_pad_was() {
    let windows = COMMON_WINDOWS
        .into_iter()
        .chain([Window::touch(900, 560, 2.0), Window::touch(768, 1024, 2.0)]);
    for window in windows.filter(|it| it.device == Device::Touch) {
        for options in [
            "seed=1",
            "edition=block",
            "rivals=1",
            "level=1",
            "pace=steady&width=16&height=18",
        ] {
            let mut tab = playing(options).in_window(window);
            let arrows = ["Up", "Down", "Left", "Right"].map(|it| tab.button(it).unwrap());
            match tab.state().goal {
                Some(goal) => tab.eat(goal),
                None => tab.run_out(),
            }
            for Target { area, label, .. } in tab.frame().targets {
                let is_clear = arrows.iter().all(|&arrow| !overlap(arrow, area));
                assert!(is_clear, "{label} in {options}, {window:?}");
            }
        }
    }
}
