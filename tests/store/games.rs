//! A game is saved as it goes, and counts once, however many copies there are of it.

use crate::support::{Browser, under_way};
use snake::internals::*;
use snake::{Edition, Rules, Setup};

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
    assert_eq!(
        (browser.totals(), browser.open("").phase()),
        ([0; 4], "menu")
    );
    tab.start("seed=1").unwrap();
    tab.ticks(12);
    assert_eq!((browser.scores(), browser.totals()), (vec![], [1, 0, 0, 5]));
}

#[test]
fn a_win_is_counted() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    tab.start("width=8&height=8").unwrap();
    tab.win();
    assert_eq!(browser.totals(), [1, 59, 1, 64]);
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
fn a_script_ends_the_game_on_the_field_and_counts_it() {
    let browser = Browser::new();
    under_way(&browser, "seed=1", 3);
    let mut tab = browser.open("");
    tab.start("edition=star").unwrap();
    let record = &browser
        .store()
        .records()
        .table(&Table::of_rules(Rules::default()))[0]
        .clone();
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
        (browser.totals(), browser.open("").phase()),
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
        [Edition::Classic, Edition::Star]
            .map(|it| store.best(&Setup::new(Rules::new(it), 0), None)),
        [20, 30]
    );
    let mut tab = browser.open("");
    assert_eq!((tab.phase(), tab.state().score), ("paused", 30));
    tab.keys("Escape Escape");
    tab.choose("Continue");
    assert_eq!((tab.phase(), tab.state().score), ("paused", 20));
    tab.keys("Escape");
    assert_eq!(browser.totals(), [2, 5, 0, 8]);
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
            (browser.scores(), browser.totals()),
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
fn copies_that_are_both_played_on_are_two_games() {
    let browser = Browser::new();
    let mut one = under_way(&browser, "seed=1", 2);
    one.keys("Space");
    let mut other = browser.open("");
    for (tab, foods) in [(&mut one, 3), (&mut other, 1)] {
        tab.keys("Space");
        tab.eat(foods);
        tab.keys("Escape");
    }
    assert_eq!((browser.scores(), browser.totals()[0]), (vec![50, 30], 2));
}

#[test]
fn copies_that_are_all_quit_where_they_stood_are_one_game() {
    let browser = Browser::new();
    let first = under_way(&browser, "seed=1", 2);
    for mut tab in [browser.open(""), browser.open(""), first] {
        tab.keys("Escape");
    }
    assert_eq!((browser.scores(), browser.totals()[0]), (vec![20], 1));
}

#[test]
fn a_new_game_is_saved_though_another_tab_finished_the_one_that_it_was_to_end() {
    let browser = Browser::new();
    let mut tab = under_way(&browser, "seed=1", 1);
    tab.keys("Space KeyN");
    tab.choose("Play");
    let mut other = browser.open("");
    other.keys("Space");
    other.eat(1);
    other.keys("Escape");
    tab.hear_other_tabs();

    tab.keys("Enter");
    tab.eat(3);
    tab.keys("Escape");
    assert_eq!(browser.scores(), [30, 20]);
}

#[test]
fn each_element_goes_on_with_its_own_game() {
    let browser = Browser::new();
    let element = |name: &str| {
        let site = Site {
            owner: Owner {
                page: "/post".into(),
                element: name.into(),
            },
            ..crate::support::site()
        };
        browser.open_site(site, Language::English, "")
    };
    for (name, foods) in [("first", 1), ("second", 2)] {
        let mut tab = element(name);
        tab.start("seed=1").unwrap();
        tab.eat(foods);
    }
    assert_eq!(
        ["first", "second", "third"].map(|it| element(it).state().score),
        [10, 20, 0]
    );
}

#[test]
fn what_is_not_stored_says_so_on_every_screen_until_it_is() {
    let browser = Browser::new();
    browser.shared().is_full = true;
    let mut tab = browser.open("");
    for foods in [1, 2] {
        tab.score_foods("seed=1", foods);
        tab.assert_shows("Not saved yet");
    }
    browser.wait(1000);
    tab.tap("Backup");
    let Some(Effect::SaveFile { text, .. }) = tab.effects().pop() else {
        panic!("no file")
    };
    let elsewhere = Browser::numbered(1);
    elsewhere.import(&text);
    assert_eq!(elsewhere.scores(), [20, 10]);
    tab.keys("KeyN");
    tab.assert_shows("Not saved yet");
    tab.assert_shows("Export everything");
    tab.edit_latest();
    tab.assert_shows("Not saved yet");
    browser.shared().is_full = false;
    tab.suspend();
    tab.assert_hides("Not saved yet");
    assert_eq!(browser.scores(), [20, 10]);
}

#[test]
fn a_damaged_row_is_skipped_kept_and_told_of_once() {
    let browser = Browser::new();
    browser.open("").score_foods("seed=1", 1);
    let damaged = "kind=game&id=x&time=1&score=many\nkind=hologram&id=y&time=1";
    browser
        .shared()
        .database
        .insert("other".into(), damaged.into());
    browser.open("").assert_shows("Some saved data is damaged");
    assert!(browser.open("").notices().is_empty());
    assert_eq!(
        (
            browser.scores(),
            damaged.lines().all(|it| browser.stored().contains(it))
        ),
        (vec![10], true)
    );
}
