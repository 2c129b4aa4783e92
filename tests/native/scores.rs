//! The page of scores, and a race with a friend.

use crate::friends::message;
use crate::support::{Browser, Tab};
use snake::internals::*;

fn race(tab: &mut Tab, link: &str, foods: u32) {
    tab.paste(link);
    tab.keys("KeyY Enter");
    tab.eat(foods);
    tab.keys("Escape");
}

#[test]
fn the_last_games_of_every_kind_are_listed_and_open() {
    let mut tab = Browser::new().open("");
    tab.score_foods("seed=1", 2);
    tab.score_foods("level=1", 1);
    tab.start("rivals=1&rounds=1&seed=3").unwrap();
    tab.run_out();
    tab.reload();
    tab.choose("Scores");
    assert_eq!(
        tab.table()[1..],
        [
            "A match of 2 snakes Lost",
            "1. First bite Goal: 1/24",
            "Classic Score: 20"
        ]
    );
    tab.choose("A match > Erase this game > Yes");
    tab.assert_hides("A match");
}

#[test]
fn the_chart_has_the_last_thirty_scores_in_words_and_the_endings_of_all() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    tab.score_foods("seed=1", 2);
    tab.act(Action::Open(Page::Scores(Default::default())));
    tab.assert_shows("oldest first: 20 How they ended: 1 quit");
    for _ in 0..30 {
        tab.score_foods("seed=1", 1);
    }
    tab.start("seed=1").unwrap();
    tab.run_out();
    let elsewhere = Browser::numbered(1);
    elsewhere.import(&browser.backup());
    let mut tab = elsewhere.open("");
    tab.choose("Scores");
    tab.assert_shows(&format!(
        "oldest first: {}0 How they ended: 1 at a wall · 31 quit",
        "10, ".repeat(29)
    ));
}

#[test]
fn friends_stand_among_the_players_best() {
    let mut tab = Browser::new().open("");
    tab.score_foods("seed=1", 3);
    tab.score_foods("seed=1", 1);
    tab.paste(&message("Ann", "seed=2", 2));
    tab.act(Action::Open(Page::Scores(Default::default())));
    assert_eq!(
        tab.table()[..3],
        [
            "1. 30 You 2026-12-25",
            "2. 20 Ann 2026-12-25",
            "3. 10 You 2026-12-25"
        ]
    );
}

#[test]
fn a_race_names_the_friend_also_after_a_reload_and_its_result_answers_them() {
    let (mut tab, link) = (Browser::new().open(""), message("Ann", "seed=2", 2));
    tab.set_nickname("Bo");
    race(&mut tab, &link, 1);
    tab.assert_shows("You: 10  Ann: 20 Ann wins the race.");
    assert_eq!(tab.table(), ["1. Ann Score: 20", "2. You Score: 10"]);
    tab.keys("Enter Enter");
    tab.eat(3);
    tab.reload();
    assert_eq!(tab.model().kicker, "Against Ann");
    tab.keys("Escape");
    tab.browser.wait(1000);
    tab.tap("Send your answer");
    let mut ann = Browser::numbered(9).open("");
    ann.paste(&tab.copied());
    ann.assert_shows("Bo Score: 30");
}

#[test]
fn a_days_result_has_the_friends_table_until_one_is_erased() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    tab.paste(&message("Ann", "challenge=2026-12-25", 2));
    tab.score_foods("challenge=2026-12-25", 1);
    assert_eq!(
        tab.table(),
        ["1. Ann Foods eaten: 2", "2. You Foods eaten: 1"]
    );
    browser
        .open("")
        .choose("Scores > Friends > Erase a friend > Ann > Yes");
    tab.hear_other_tabs();
    tab.assert_hides("Ann");
}
