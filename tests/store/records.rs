//! The ten best of each table, and the totals.

use crate::browser::{Browser, figures};
use crate::player::*;
use snake::internals::*;
use snake::*;

#[test]
fn the_ten_best_are_kept_for_each_set_of_rules() {
    let browser = Browser::new();
    let mut player = Player::open(&browser);
    for foods in [3, 12, 1, 7, 5, 9, 2, 11, 4, 8, 6, 10] {
        player.score(foods);
    }
    let other = Setup::new(Rules::new(Edition::Plain), 1);
    player.begin(other.clone()).eat(2).finish();
    assert_eq!(
        scores(&browser),
        [120, 110, 100, 90, 80, 70, 60, 50, 40, 30]
    );
    assert_eq!(replays(&browser), 11);
    let store = browser.store();
    assert_eq!(store.best(Table::of(&other)), 2);
    assert_eq!(figures(store.totals()), [13, 80, 0, 17]);
}

#[test]
fn of_equal_scores_the_earlier_stands_higher() {
    let browser = Browser::new();
    for day in 1..=11 {
        browser.shared().today = 20270100 + day;
        Player::open(&browser).score(1);
    }
    let records = browser.store().records(plain_table());
    assert_eq!(
        Vec::from_iter(records.iter().map(|it| it.date.number() % 100)),
        Vec::from_iter(1..=10)
    );
}

#[test]
fn a_game_with_no_step_is_no_game_and_one_with_no_score_is_no_record() {
    let browser = Browser::new();
    let mut player = Player::open(&browser);
    player.begin(plain()).save().finish();
    assert!(browser.stored().is_empty());
    player.begin(plain()).idle(3).finish();
    assert!(scores(&browser).is_empty());
    assert_eq!(figures(browser.store().totals()), [1, 0, 0, 5]);
}

#[test]
fn the_games_of_two_tabs_both_stand_and_the_later_is_resumed_first() {
    let browser = Browser::new();
    let (mut first, mut second) = (Player::open(&browser), Player::open(&browser));
    first.begin(plain()).eat(3);
    second.begin(plain()).eat(2);
    for score in [20, 30] {
        let mut later = Player::open(&browser);
        assert_eq!(later.recorder().world().score(), score);
        later.finish();
    }
    assert_eq!(scores(&browser), [30, 20]);
    assert_eq!(figures(browser.store().totals()), [2, 5, 0, 8]);
}

#[test]
fn a_change_of_speed_in_a_pause_is_saved_even_after_the_clock_is_set_back() {
    let browser = Browser::new();
    let mut player = Player::open(&browser);
    player.begin(plain()).eat(1);
    browser.shared().now_ms -= 3_600_000;
    assert!(player.recorder().faster());
    player.save();
    assert_eq!(
        Player::open(&browser).recorder().world(),
        player.recorder().world()
    );
}
