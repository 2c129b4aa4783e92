//! What the app keeps between visits, and what it says of that. `tests/store` has the store itself.

use crate::support::{Browser, Tab, entry, figures, under_way};
use snake::internals::*;
use snake::{Edition, Rules};

#[test]
fn the_best_is_that_of_the_rules_in_force() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    for foods in [3, 12, 1] {
        tab.score_foods("seed=1", foods);
    }
    tab.score_foods("seed=1&foods=2", 1);
    tab.score_foods("seed=1&edition=plain", 2);
    for (query, best) in [
        ("", 120),
        ("width=27&seed=8", 120),
        ("foods=2", 10),
        ("edition=plain", 2),
        ("edition=star", 0),
    ] {
        assert_eq!(browser.open(query).state().best, best, "{query}");
    }
}

#[test]
fn a_game_with_no_step_is_no_game_and_one_with_no_score_is_no_record() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    tab.start("seed=1").unwrap();
    tab.keys("Space Escape");
    assert!(browser.stored().is_empty());
    tab.start("seed=1").unwrap();
    tab.ticks(12);
    assert_eq!(
        (browser.scores(), figures(browser.store().totals())),
        (vec![], [1, 0, 0, 5])
    );
}

#[test]
fn a_win_is_counted() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    tab.start("width=8&height=8").unwrap();
    tab.win();
    assert_eq!(figures(browser.store().totals()), [1, 59, 1, 64]);
}

#[test]
fn after_a_crash_the_page_opens_paused_on_the_last_food_or_pause() {
    let browser = Browser::new();
    let mut tab = under_way(&browser, "seed=1&edition=block&pace=arcade", 5);
    let at_food = tab.world().clone();
    tab.step_greedily();
    assert_eq!(
        (browser.open("").world(), browser.open("").phase()),
        (&at_food, "paused")
    );
    tab.suspend();
    assert_eq!(browser.open("?edition=star").state(), tab.state());
}

#[test]
fn a_speed_change_in_a_pause_is_saved() {
    let browser = Browser::new();
    under_way(&browser, "seed=1", 1).keys("Space F3");
    assert_eq!(browser.open("").state().interval_ms, 170);
}

#[test]
fn starting_another_game_ends_the_unfinished_one_and_counts_it() {
    let browser = Browser::new();
    under_way(&browser, "seed=1", 3);
    let mut tab = browser.open("");
    tab.start("edition=star").unwrap();
    let record = &browser.store().records(Table::Rules(Rules::default()))[0];
    assert_eq!(
        (
            record.score,
            tab.verify(&browser.store().replay_of(record).unwrap().code())
                .unwrap()
                .outcome
        ),
        (30, Some("quit"))
    );
    assert_eq!(
        (figures(browser.store().totals()), browser.open("").phase()),
        ([1, 3, 0, 8], "menu")
    );
}

#[test]
fn the_best_scores_of_two_tabs_both_stand() {
    let browser = Browser::new();
    let mut tabs = [browser.open(""), browser.open("")];
    tabs[0].start("seed=1").unwrap();
    tabs[1].start("seed=2&edition=star").unwrap();
    tabs[0].eat(2);
    browser.wait(1000);
    tabs[1].eat(3);
    drop(tabs);

    let store = browser.store();
    assert_eq!(
        [Edition::Classic, Edition::Star].map(|it| store.best(Table::Rules(Rules::new(it)))),
        [20, 30]
    );
    for score in [30, 20] {
        let mut tab = browser.open("");
        assert_eq!((tab.phase(), tab.state().score), ("paused", score));
        tab.keys("Escape");
    }
    assert_eq!(figures(browser.store().totals()), [2, 5, 0, 8]);
}

#[test]
fn a_game_that_two_tabs_hold_counts_once_at_its_furthest() {
    for copy_ends_first in [true, false] {
        let browser = Browser::new();
        let mut first = under_way(&browser, "seed=1", 2);
        let mut copy = browser.open("");
        if copy_ends_first {
            copy.keys("Escape");
        }
        first.eat(3);
        first.keys("Escape");
        copy.suspend();
        assert_eq!(browser.open("").phase(), "menu");
        copy.start("").unwrap();
        assert_eq!(
            (browser.scores(), figures(browser.store().totals())),
            (vec![50], [1, 5, 0, 10])
        );
    }
}

#[test]
fn a_stale_copy_neither_overwrites_nor_ends_the_one_played_further() {
    let browser = Browser::new();
    let mut first = under_way(&browser, "seed=1", 1);
    let mut copy = browser.open("");
    first.eat(3);
    browser.wait(5000);
    copy.keys("Space");
    copy.step_greedily();
    copy.keys("Space Escape");
    assert_eq!(browser.open("").world(), first.world());
}

#[test]
fn blocked_or_full_storage_is_said_once_and_the_game_plays() {
    for (blocked, message) in [(true, "Storage is blocked"), (false, "Storage is full")] {
        let browser = Browser::new();
        browser.shared().blocked = blocked;
        browser.shared().quota = 0;
        let mut tab = browser.open("");
        if !blocked {
            tab.score_foods("seed=1", 1);
        }
        tab.assert_shows(message);
        tab.score_foods("seed=1", 2);
        assert!(tab.notices().is_empty());
        tab.keys("Enter");
        assert_eq!((tab.notices().len(), tab.state().best), (0, 20));
    }
}

#[test]
fn when_space_runs_out_the_oldest_replays_go_and_every_score_stays() {
    let browser = Browser::new();
    for (day, foods) in [(3, 5), (1, 7), (4, 4), (2, 6)] {
        browser.shared().today = 20270100 + day;
        browser.open("").score_foods("seed=1", foods);
    }
    let used = browser.used();
    browser.shared().quota = used + 120;
    browser.shared().today = 20270105;
    let mut tab = browser.open("");
    tab.score_foods("seed=1", 1);
    tab.assert_shows("some replays were dropped");
    let records = browser.store().records(Table::Rules(Rules::default()));
    let kept: Vec<_> = records.iter().map(|it| (it.score, it.has_replay)).collect();
    assert_eq!(
        kept,
        [(70, false), (60, false), (50, true), (40, true), (10, true)]
    );
    assert_eq!(figures(browser.store().totals())[0], 5);
}

#[test]
fn replays_are_not_dropped_in_vain() {
    let browser = Browser::new();
    browser.open("").score_foods("seed=1", 1);
    let (stored, used) = (browser.stored(), browser.used());
    browser.shared().quota = used;
    let tab = under_way(&browser, "seed=1", 1);
    tab.assert_shows("nothing more can be saved");
    assert_eq!(browser.stored(), stored);
}

#[test]
fn what_cannot_be_read_is_kept_byte_for_byte_and_said_once() {
    let damages: [fn(&str) -> String; 4] = [
        |_| "{\"broken\"".into(),
        |_| String::new(),
        |value| value[..value.len() - 1].into(),
        |value| format!("9{value}"),
    ];
    for damage in damages {
        let browser = Browser::new();
        let play = |tab: &mut Tab| {
            tab.keys("KeyM");
            tab.score_foods("daily=2026-12-25", 1);
            tab.start("seed=1").unwrap();
            tab.eat(1);
        };
        play(&mut browser.open(""));
        browser
            .shared()
            .stored
            .values_mut()
            .for_each(|value| *value = damage(value));
        let damaged = browser.stored();

        let mut tab = browser.open("");
        tab.assert_shows("Some saved data is damaged.");
        play(&mut tab);
        let later = browser.open("");
        assert_eq!(
            (later.phase(), later.settings(), later.notices().len()),
            ("paused", tab.settings(), 0)
        );
        assert!(
            damaged
                .iter()
                .all(|(key, value)| browser.stored().get(key) == Some(value))
        );

        browser
            .shared()
            .stored
            .insert("snake.v1.more".into(), "?".into());
        browser.open("").assert_shows("Some saved data is damaged.");
    }
}

#[test]
fn a_later_version_and_other_sites_are_left_alone() {
    for (key, notices) in [
        ("snake.v3.score", 1),
        ("snake.v10.score", 1),
        ("snakes", 0),
        ("other", 0),
    ] {
        let browser = Browser::new();
        browser.shared().stored.insert(key.into(), "theirs".into());
        let mut tab = browser.open("");
        assert_eq!(
            tab.notices()
                .iter()
                .filter(|it| it.contains("newer version"))
                .count(),
            notices
        );
        assert_eq!(tab.notices().len(), notices);
        tab.score_foods("seed=1", 1);
        assert_eq!(browser.stored()[key], "theirs");
        assert!(
            browser
                .stored()
                .keys()
                .all(|it| it == key || it.starts_with("snake."))
        );
    }
}

#[test]
fn an_unfinished_game_by_later_rules_or_one_that_is_over_is_kept_and_passed_by() {
    use crate::support::{body, entry, seal};
    let mut over = body(5, &[]);
    over[10] = 1;
    for (code, message) in [(seal(&[1, 2]), "newer version"), (seal(&over), "damaged")] {
        let saved = entry(
            "unfinished.0-27-25-0-0-1-0.1-1",
            &format!("5,0,1,20261225,{code}"),
        );
        let browser = Browser::new();
        browser.shared().stored.extend([saved]);
        let stored = browser.stored();
        let tab = browser.open("");
        tab.assert_shows(message);
        assert_eq!((tab.phase(), browser.stored()), ("menu", stored));
    }
}

#[test]
fn a_links_options_are_the_next_game_after_an_unfinished_one() {
    let browser = Browser::new();
    under_way(&browser, "seed=1", 1);
    let mut tab = browser.open("edition=star&seed=9");
    assert_eq!((tab.phase(), tab.state().score), ("paused", 10));
    tab.keys("Escape Enter");
    assert_eq!(
        (tab.world().rules().edition.name(), tab.world().seed()),
        ("star", 9)
    );
}

#[test]
fn a_stored_choice_past_the_last_is_the_default() {
    for (choice, shown) in [(4, "Colour-blind"), (5, "Default")] {
        let browser = Browser::new();
        let stored = entry("setting.theme", &format!("1,{choice},0,0,"));
        browser.shared().stored.extend([stored]);
        let mut tab = browser.open("");
        tab.choose("Settings");
        assert_eq!(tab.labels()[1], format!("Theme: {shown}"));
    }
}
