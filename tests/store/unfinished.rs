//! Each puzzle, level, day, set of rules, kind of match and element keeps a game of its own.

use crate::support::{Browser, Tab, site, under_way};
use snake::internals::*;

fn step_in(tab: &mut Tab, steps: u32) {
    let goal = tab.state().steps + steps;
    while tab.state().steps < goal {
        tab.keys("Enter");
        tab.step_greedily();
    }
    tab.suspend();
}

#[test]
fn a_link_leads_back_to_its_own_game_whatever_was_played_since() {
    let browser = Browser::new();
    let queries = [
        "puzzle=9",
        "puzzle=2",
        "level=3",
        "challenge=2026-12-24",
        "daily=2026-12-25",
        "rivals=1",
        "rivals=2",
    ];
    let begin = |query| {
        let mut tab = browser.open(query);
        tab.choose("Start");
        step_in(&mut tab, 2);
        tab.world().clone()
    };
    for (query, world) in queries.into_iter().zip(queries.map(begin)) {
        assert_eq!(browser.open(query).world(), &world, "{query}");
        assert_eq!(browser.open("").world(), &world, "a reload of {query}");
    }
    assert_eq!(browser.totals()[0], 0);
}

#[test]
fn each_page_offers_to_continue_its_game() {
    let ways = [
        ("Puzzles", "1", "1"),
        ("Levels", "2", "2"),
        ("Today", "Daily challenge", "Daily challenge"),
        ("Today", "Daily puzzle", "Daily puzzle"),
        ("Custom game", "Start", "Continue"),
        ("Versus", "Next rival", "Continue"),
    ];
    let mut tab = Browser::new().open("");
    let go_home = |tab: &mut Tab| {
        while tab.can_go_back() {
            tab.act(Action::Back);
        }
    };
    let begin = |(page, start, _)| {
        tab.choose(&format!("{page} > {start}"));
        step_in(&mut tab, 2);
        let world = tab.world().clone();
        go_home(&mut tab);
        world
    };
    for ((page, _, go_on), world) in ways.into_iter().zip(ways.map(begin)) {
        tab.choose(&format!("{page} > {go_on}"));
        assert_eq!(tab.world(), &world, "{page}");
        go_home(&mut tab);
    }
    assert_eq!(tab.browser.totals()[0], 0);
    tab.choose("Levels > 2");
    tab.keys("KeyO");
    tab.choose("Start anew");
    step_in(&mut tab, 1);
    assert_eq!(
        (
            tab.browser.totals()[0],
            tab.context().unfinished(None).len()
        ),
        (1, 6)
    );
}

#[test]
fn a_visit_opens_on_no_game_that_was_left_for_another() {
    let browser = Browser::new();
    under_way(&browser, "seed=1&walls=wrap", 1).keys("Space KeyN");
    let mut tab = browser.open("level=1");
    tab.choose("Start");
    step_in(&mut tab, 1);
    tab.keys("Escape");
    tab.reload();
    tab.choose("Continue");
    assert_eq!(tab.state().score, 10);
}

#[test]
fn the_records_list_the_unfinished_games_that_the_best_counts() {
    let browser = Browser::new();
    let mut tabs = [browser.open(""), browser.open("")];
    for (tab, foods) in tabs.iter_mut().zip([3, 2]) {
        browser.wait(1000);
        tab.start("seed=1").unwrap();
        tab.eat(foods);
    }
    let mut tab = browser.open("");
    tab.keys("KeyN");
    tab.assert_shows("Best: 30");
    tab.choose("Scores");
    assert_eq!(
        tab.labels()[1..3],
        ["… 20 7 2026-12-25 Continue", "… 30 8 2026-12-25 Continue"]
    );
    tab.choose("… 30");
    assert_eq!((tab.phase(), tab.state().score), ("paused", 30));
}

#[test]
fn an_element_keeps_a_game_on_each_page() {
    let browser = Browser::new();
    let visit = |page: &str| {
        let owner = Owner {
            page: page.into(),
            element: "#game".into(),
        };
        browser.open_site(Site { owner, ..site() }, Language::English, "")
    };
    let pages = ["/post", "/post/2", "/?page_id=7"];
    for (page, foods) in pages.into_iter().zip(1..) {
        let mut tab = visit(page);
        tab.start("seed=1").unwrap();
        tab.eat(foods);
    }
    assert_eq!(pages.map(|page| visit(page).state().score), [10, 20, 30]);
    assert_eq!(browser.open("").phase(), "menu");
    assert!(!browser.backup().contains("post"));
}
