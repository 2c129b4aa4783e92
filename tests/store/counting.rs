//! A game counts for the right person, in the right place, and is followed by the right game.

use crate::support::{Browser, Tab, under_way};
use snake::internals::*;
use snake::{Date, Skill};

fn results(browser: &Browser) -> [u32; 2] {
    let results = browser.store().records().match_results(Skill::Easy);
    [results.wins, results.losses]
}

/// Every person circles on the spot, but for `loser`, who goes straight into a wall.
fn play_out(tab: &mut Tab, loser: Option<usize>) {
    while tab.phase() == "playing" {
        for (seat, snake) in tab.world().field().snakes().to_vec().iter().enumerate() {
            if Some(seat) != loser {
                let direction = snake::Direction::ALL[(snake.heading() as usize + 1) % 4];
                tab.act(Action::Play(PlayAction::Steer { seat, direction }));
            }
        }
        tab.tick();
    }
}

#[test]
fn a_match_that_any_of_the_people_wins_is_no_loss() {
    let second_wins = (0..100).find_map(|seed| {
        let browser = Browser::new();
        let options =
            format!("players=2&rivals=2&skill=easy&rounds=1&width=12&height=12&seed={seed}");
        let mut tab = under_way(&browser, &options, 0);
        play_out(&mut tab, Some(0));
        (tab.state().winner == Some(1)).then_some(browser)
    });
    let browser = second_wins.expect("on some seed both rivals crash");
    assert_eq!(
        (results(&browser), browser.totals()),
        ([1, 0], [1, 0, 1, 0])
    );
}

#[test]
fn a_match_that_is_quit_is_a_loss_and_a_game() {
    let browser = Browser::new();
    let mut tab = under_way(&browser, "rivals=1&skill=easy&seed=1", 0);
    tab.keys("Escape");
    assert_eq!((results(&browser), browser.totals()[0]), ([0, 0], 0));
    tab.start("rivals=1&skill=easy&seed=1").unwrap();
    tab.ticks(3);
    tab.keys("Escape");
    assert_eq!((results(&browser), browser.totals()[0]), ([0, 1], 1));
}

#[test]
fn of_equal_scores_the_earlier_stands_higher() {
    let browser = Browser::new();
    for rank in 1..=10 {
        let mut tab = browser.open("");
        tab.score_foods("seed=1", 1);
        tab.assert_shows(&format!("Rank: {rank}"));
    }
}

#[test]
fn a_score_from_elsewhere_counts_at_once_for_the_best_and_the_rank() {
    let browser = Browser::new();
    let mut tab = under_way(&browser, "seed=1", 0);
    browser.open("").score_foods("seed=1", 3);
    tab.hear_other_tabs();
    tab.eat(1);
    tab.keys("Escape");
    tab.assert_shows("Rank: 2");
    tab.assert_hides("new best");
}

#[test]
fn playing_again_after_a_reload_keeps_the_speed_of_a_race_or_a_match() {
    let mut race = Browser::new().open("");
    race.score_foods("seed=1&speed=7", 2);
    race.about_game();
    race.choose("Race");
    race.keys("Enter");
    for mut tab in [race, under_way(&Browser::new(), "rivals=1&speed=7", 0)] {
        tab.ticks(2);
        tab.reload();
        tab.keys("Escape Enter");
        assert_eq!((tab.phase(), tab.state().interval_ms), ("ready", 140));
    }
}

#[test]
fn a_challenge_that_is_resumed_after_midnight_is_followed_by_todays() {
    for (played, follows) in [("2026-12-25", "2026-12-26"), ("2026-12-20", "2026-12-20")] {
        let browser = Browser::new();
        let mut tab = under_way(&browser, &format!("challenge={played}"), 0);
        tab.tick();
        browser.shared().today = 20261226;
        tab.reload();
        tab.keys("Escape Enter");
        assert_eq!(tab.replay().unwrap().setup().date, Date::parse(follows));
    }
}
