//! The menu's pages, settings and the demo.

use crate::support::{Browser, playing, site};
use snake::internals::{Action, Control, Language, Setting, Site};
use snake::*;

#[test]
fn settings_and_rules_are_remembered() {
    let browser = Browser::new();
    let open = || {
        browser.open_site(
            Site {
                can_vibrate: true,
                ..site()
            },
            Language::English,
            "",
        )
    };
    let mut tab = open();
    tab.choose("Custom game > Size > Walls > Maze > Maze > Foods > Pace > Pace > Width > Back");
    tab.choose("Settings > Theme > Sound > Vibration > Direction pad > Classic's wall");
    tab.select("Language");
    tab.keys("ArrowLeft");

    let mut later = open();
    assert_eq!(
        (later.settings(), later.language()),
        (tab.settings(), Language::Traditional)
    );
    later.assert_shows("經典版，41x32，可穿牆，十字，2 個食物，街機");
    later.choose("設定");
    assert_eq!(
        later.labels()[1..6],
        [
            "配色：原版",
            "音效：關",
            "震動：關",
            "虛擬方向鍵：開",
            "經典版的牆：墙"
        ]
    );
}

#[test]
fn two_tabs_keep_each_others_settings() {
    let browser = Browser::new();
    let mut tabs = [browser.open(""), browser.open("")];
    for (tab, setting) in tabs.iter_mut().zip(["Theme", "Sound"]) {
        tab.choose("Settings");
        tab.choose(setting);
    }
    let mut later = browser.open("");
    later.choose("Settings");
    assert_eq!(later.labels()[1..3], ["Theme: Legacy", "Sound: Off"]);
}

#[test]
fn the_hanzi_wall_is_for_classic_alone() {
    let mut tab = Browser::new().open("");
    tab.choose("Settings");
    tab.choose("Classic's wall");
    for (edition, wall) in [("classic", "墙墙墙"), ("star", "□□□")] {
        tab.start(&format!("edition={edition}")).unwrap();
        assert!(tab.screen().starts_with(wall));
    }
}

#[test]
fn another_edition_brings_its_own_size_unless_one_was_chosen() {
    let mut tab = Browser::new().open("");
    tab.choose("Custom game > Record > Block");
    assert_eq!(tab.plan().setup.rules, Rules::new(Edition::Block));
    tab.choose("Record > Width > Block");
    assert_eq!((tab.state().width, tab.state().height), (28, 25));
}

#[test]
fn the_players_own_keys_work_beside_the_usual_ones() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    tab.choose("Settings");
    tab.choose("Your own keys");
    for (action, key) in [
        ("Up", "KeyK"),
        ("Down", "KeyK"),
        ("Pause", "KeyP"),
        ("Left", "Escape"),
    ] {
        tab.choose(action);
        tab.assert_shows("press a key");
        tab.keys(key);
    }
    tab.choose("Right");
    tab.push(0, "B");
    assert_eq!(
        tab.labels()[..5],
        ["Up none", "Right none", "Down K", "Left none", "Pause P"]
    );

    let mut later = browser.open("");
    later.start("seed=1").unwrap();
    later.keys("KeyK ArrowLeft");
    later.ticks(2);
    later.keys("KeyP");
    assert_eq!((later.head(), later.phase()), ((14, 5), "paused"));

    tab.choose("Clear them all");
    assert!(
        [
            Control::Up,
            Control::Right,
            Control::Down,
            Control::Left,
            Control::Pause,
            Control::Faster,
            Control::Slower
        ]
        .iter()
        .all(|&it| tab.settings().own_key(it).is_none())
    );
}

#[test]
fn the_menu_holds_a_paused_game() {
    let mut tab = playing("seed=1");
    tab.eat(2);
    tab.keys("Space");
    let paused = tab.state();
    tab.keys("KeyN");
    tab.choose("Settings");
    tab.keys("Escape");
    tab.choose("Continue");
    assert_eq!(tab.state(), paused);
}

#[test]
fn the_demo_fills_the_field_and_leaves_no_trace() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    let mut rules = Rules::default();
    (rules.width, rules.height) = (9, 9);
    tab.act(Action::Set(Setting::Rules { rules, speed: None }));
    let stored = browser.stored();
    tab.choose("Custom game > Demo");
    tab.keys("ArrowUp ArrowLeft");
    let mut tempos = Vec::new();
    for _ in 0..6 {
        let steps = tab.state().steps;
        tab.tick();
        tempos.push((tab.interval_ms(), tab.state().steps - steps));
        tab.keys("KeyF");
    }
    assert_eq!(
        tempos,
        [(200, 1), (50, 1), (25, 2), (21, 7), (20, 26), (200, 1)]
    );
    tab.ticks(10_000);
    assert_eq!((tab.state().outcome, tab.state().best), (Some("won"), 0));
    assert_eq!(tab.verify(&tab.replay_code().unwrap()), Ok(tab.state()));
    assert_eq!(browser.stored(), stored);
}

#[test]
fn the_streak_counts_only_challenges_played_on_their_day_or_the_day_before() {
    let browser = Browser::new();
    let streak = |today| {
        browser
            .store()
            .records()
            .streak(Date::from_number(today).unwrap())
    };
    let play = |today: u32, challenge: &str| {
        browser.shared().today = today;
        let mut tab = browser.open("");
        tab.start(&format!("daily={challenge}")).unwrap();
        tab.tick();
        tab.keys("Escape");
    };
    play(20261230, "2026-12-29");
    play(20261230, "2026-12-30");
    play(20261231, "2026-12-31");
    play(20270101, "2027-01-01");
    play(20270101, "2027-01-02");
    play(20270102, "2026-12-31");
    assert_eq!(
        [20270101, 20270102, 20270103, 20270104].map(streak),
        [4, 4, 4, 0]
    );
}

#[test]
fn a_challenge_played_over_midnight_counts_for_its_day() {
    let browser = Browser::new();
    let mut tab = browser.open("daily=2026-12-25");
    tab.keys("Enter Enter");
    let day = Date::from_number(20261225).unwrap();
    assert_eq!(tab.replay().unwrap().setup(), &snake::Setup::for_daily(day));
    tab.eat(1);
    tab.suspend();
    browser.shared().today += 1;
    let mut later = browser.open("");
    later.keys("Escape");
    let store = browser.store();
    assert_eq!(
        (
            store.records().streak(day),
            store.records().day(day).daily.best
        ),
        (1, tab.state().score)
    );
}

#[test]
fn an_unfinished_challenge_feeds_the_streak_once_the_snake_has_moved() {
    let (browser, day) = (Browser::new(), Date::from_number(20261225).unwrap());
    let mut tab = browser.open("");
    tab.start("daily=2026-12-25").unwrap();
    tab.keys("Space");
    assert_eq!(browser.store().records().streak(day), 0);
    tab.keys("Space");
    tab.tick();
    tab.suspend();
    assert_eq!(browser.store().records().streak(day), 1);
}

#[test]
fn leaving_a_daily_link_for_another_edition_keeps_the_players_own_rules() {
    let browser = Browser::new();
    let mut tab = browser.open("daily=2026-12-26");
    tab.choose("Back > Custom game > Star");
    assert_eq!(
        browser.open("").settings().rules,
        snake::Rules::new(snake::Edition::Star)
    );
}

#[test]
fn own_keys_leave_space_its_pause_and_the_prompt_its_letters() {
    let mut tab = Browser::new().open("");
    tab.choose("Settings");
    tab.choose("Your own keys");
    for (action, code) in [("Up", "Space"), ("Pause", "KeyN")] {
        tab.choose(action);
        tab.keys(code);
    }
    tab.start("").unwrap();
    for (codes, phase) in [
        ("Space", "paused"),
        ("KeyN", "playing"),
        ("Escape KeyN", "menu"),
    ] {
        tab.keys(codes);
        assert_eq!(tab.phase(), phase);
    }
}

#[test]
fn a_challenge_begun_early_counts_if_it_ends_on_its_day() {
    let (browser, day) = (Browser::new(), Date::from_number(20261226).unwrap());
    let mut tab = browser.open("");
    tab.start("daily=2026-12-26").unwrap();
    tab.tick();
    browser.shared().today += 1;
    tab.keys("Escape");
    assert_eq!(browser.store().records().streak(day), 1);
}

#[test]
fn the_records_open_on_rules_that_have_some() {
    let browser = Browser::new();
    browser.open("").score_foods("seed=1&pace=steady", 1);
    let mut tab = browser.open("");
    tab.choose("Scores");
    assert_eq!(tab.table()[0], "1. 10 6 2026-12-25");
}
