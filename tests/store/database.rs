//! What the database is given: one row to a value, no more than it needs, and all that it lacks.

use crate::support::{Browser, under_way};

#[test]
fn a_game_is_one_value_however_often_it_is_saved() {
    let browser = Browser::new();
    let mut tab = under_way(&browser, "seed=1", 5);
    tab.keys("Space Space");
    tab.eat(1);
    tab.keys("Escape");
    assert_eq!(browser.shared().database.len(), 1);
    assert_eq!(browser.scores(), [60]);
}

#[test]
fn of_two_versions_that_tabs_have_stored_the_loser_goes() {
    let browser = Browser::new();
    for mut tab in [browser.open(""), browser.open("")] {
        browser.wait(1000);
        tab.choose("Settings > Theme");
    }
    assert_eq!(browser.shared().database.len(), 2);
    browser.open("");
    assert_eq!(browser.shared().database.len(), 1);
}

#[test]
fn a_backup_is_stored_though_the_tab_took_its_rows_for_stored() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    tab.score_foods("seed=1", 2);
    let backup = browser.backup();
    browser.shared().database.clear();
    tab.paste(&backup);
    assert_eq!(browser.scores(), [20]);
}

#[test]
fn a_tab_shows_nothing_that_the_database_has_lost() {
    let browser = Browser::new();
    let mut tab = under_way(&browser, "seed=1", 2);
    tab.keys("Space KeyM");
    browser.shared().database.clear();
    tab.hear_other_tabs();
    tab.suspend();
    assert_eq!(
        (tab.phase(), tab.state().best, tab.settings().sound),
        ("menu", 0, true)
    );
    assert_eq!(browser.stored(), "");
}

#[test]
fn a_long_game_by_turns_writes_little_and_loses_no_step() {
    let browser = Browser::new();
    let mut tab = under_way(&browser, "seed=1&pace=turns", 0);
    for step in 1..=30_000 {
        tab.keys(
            [
                "ArrowDown",
                "ArrowLeft",
                "ArrowLeft",
                "ArrowUp",
                "ArrowRight",
                "ArrowRight",
            ][(step - 1) % 6],
        );
        if step % 4999 == 0 {
            let world = tab.world().clone();
            tab = browser.open("");
            assert_eq!((tab.world(), world.steps()), (&world, step as u32));
        }
    }
    let written = browser.shared().bytes_written;
    assert!(written < 12_000_000, "{written}");
    let elsewhere = Browser::numbered(1);
    elsewhere.import(&browser.backup());
    assert_eq!(elsewhere.open("").world(), tab.world());
    tab.keys("Escape");
    assert_eq!(
        (browser.totals()[0], browser.stored().contains("kind=moves")),
        (1, false)
    );
}
