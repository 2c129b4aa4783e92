//! A save destroys nothing, and the screen says only what is true of it.

use crate::support::{Browser, under_way};
use snake::internals::*;
use snake::{Edition, Rules};

#[test]
fn an_import_that_storage_does_not_take_is_not_called_merged() {
    let (here, elsewhere) = (Browser::numbered(1), Browser::numbered(2));
    for foods in 1..=4 {
        here.open("").score_foods("seed=1", foods);
        elsewhere.open("").score_foods("seed=1", foods + 4);
    }
    here.shared().quota = 0;
    let mut tab = here.open("");
    tab.paste(&elsewhere.store().export());
    assert_eq!(
        tab.notices()[0],
        "Storage did not take all of the backup. Keep the file, and try again later."
    );
    tab.assert_hides("merged");
    tab.assert_hides("scores are kept");
    assert_eq!(here.scores(), [40, 30, 20, 10]);

    here.shared().quota = usize::MAX;
    tab.paste(&elsewhere.store().export());
    assert_eq!(tab.notices(), ["The backup is merged in."]);
    assert_eq!(here.scores(), [80, 70, 60, 50, 40, 30, 20, 10]);
}

#[test]
fn a_best_made_in_full_storage_is_written_when_the_page_is_left() {
    let browser = Browser::new();
    browser.shared().quota = 0;
    let mut tab = browser.open("");
    tab.score_foods("seed=1", 2);
    tab.assert_shows("Storage is full");
    browser.shared().quota = usize::MAX;
    tab.suspend();
    assert_eq!(browser.scores(), [20]);
}

#[test]
fn a_trouble_is_told_whichever_screen_the_page_opens_on() {
    for query in ["", "daily=2026-12-25", "#level=3"] {
        let browser = Browser::new();
        under_way(&browser, "seed=1", 1);
        browser
            .shared()
            .stored
            .insert("snake.v1.more".into(), "?".into());
        let tab = browser.follow(&format!("?{query}"));
        tab.assert_shows("Some saved data is damaged.");
    }
}

#[test]
fn copies_that_have_parted_both_keep_their_scores() {
    let browser = Browser::new();
    let mut one = under_way(&browser, "seed=1&walls=wrap", 2);
    one.keys("Space");
    let mut other = browser.open("");
    one.keys("Space");
    one.eat(6);
    one.keys("Space");
    other.keys("Space");
    other.ticks(500);
    other.keys("Escape");
    let mut later = browser.open("");
    assert_eq!((later.phase(), later.state().score), ("paused", 80));
    later.keys("Escape");
    assert_eq!(
        browser
            .store()
            .records(Table::Rules(*later.world().rules()))
            .len(),
        2
    );
}

#[test]
fn a_game_that_was_finished_elsewhere_is_not_offered_again() {
    let (here, elsewhere) = (Browser::numbered(1), Browser::numbered(2));
    let mut tab = under_way(&here, "seed=1", 1);
    tab.keys("Space");
    elsewhere.import(here.store().export()).unwrap();
    let mut copy = elsewhere.open("");
    copy.keys("Space");
    copy.eat(1);
    copy.keys("Escape");
    tab.paste(&elsewhere.store().export());
    assert_eq!(tab.labels()[0], "New game");
    tab.reload();
    assert_eq!((tab.phase(), here.scores()), ("menu", vec![20]));
}

#[test]
fn a_new_game_is_saved_though_another_tab_finished_the_one_that_it_was_to_end() {
    let browser = Browser::new();
    let mut tab = under_way(&browser, "seed=1", 1);
    tab.keys("Space KeyN");
    tab.choose("New game > Start");
    let mut other = browser.open("");
    other.keys("Space");
    other.eat(1);
    other.keys("Escape");
    let changed = browser.shared().changed.clone();
    changed
        .iter()
        .for_each(|key| tab.notice_storage_change(Some(key)));
    tab.assert_hides("unfinished game");
    tab.keys("Enter");
    tab.eat(3);
    tab.keys("Escape");
    assert_eq!(browser.scores(), [30, 20]);
}

#[test]
fn a_rule_that_is_changed_under_a_link_changes_that_rule_alone() {
    let browser = Browser::new();
    browser.open("").choose("Rules > Walls > Maze");
    browser.open("edition=star").choose("Rules > Foods");
    let rules = browser.open("").plan().setup.rules;
    let mut expected = Rules::new(Edition::Classic);
    (expected.walls, expected.maze, expected.foods) = (snake::Walls::Wrap, 1, 2);
    assert_eq!(rules, expected);
}

#[test]
fn the_page_is_asked_to_keep_storage_once_there_is_a_record() {
    let mut tab = Browser::new().open("");
    let asked = [0, 1, 2].map(|foods| {
        tab.score_foods("seed=1", foods);
        tab.all_effects().contains(&Effect::Persist)
    });
    assert_eq!(asked, [false, true, false]);
}
