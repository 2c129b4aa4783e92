//! Storage that is full, and pages that die between two writes.

use crate::browser::{Browser, Cost, import};
use crate::player::*;
use crate::writer::entry;
use snake::internals::*;

fn ten_scores(from: u32) -> Vec<(String, String)> {
    let record = |nth: u32| {
        let name = format!("score.0-27-25-0-0-1-0.{from}-{nth}");
        entry(&name, &format!("{},9,20260101,99,", from + nth * 10))
    };
    (0..10).map(record).collect()
}

#[test]
fn an_import_into_full_storage_leaves_the_best_ten_or_the_old_ten_and_says_which() {
    let other = Browser::numbered(1);
    other.shared().stored.extend(ten_scores(210));
    for (room, outcome, lowest) in [(0, Imported::Partly, 10), (110, Imported::Whole, 210)] {
        let browser = Browser::new();
        browser.shared().stored.extend(ten_scores(10));
        leave_room(&browser, room);
        let mut player = Player::open(&browser);
        assert_eq!(player.import_from(&other), outcome);
        assert_eq!(player.troubles(), []);
        assert_eq!(
            scores(&browser),
            Vec::from_iter((0..10).rev().map(|it| lowest + it * 10))
        );
    }
}

#[test]
fn an_import_into_blocked_storage_does_not_claim_to_be_stored() {
    let (browser, other) = (Browser::new(), Browser::numbered(1));
    Player::open(&other).score(2);
    browser.shared().blocked = true;
    let mut player = Player::open(&browser);
    assert_eq!(player.import_from(&other), Imported::Partly);
    assert_eq!(player.store.best(plain_table()), 20);
}

#[test]
fn a_best_made_in_full_storage_is_written_at_the_next_chance() {
    let chances: [fn(&mut Player); 3] = [
        |player| player.store.catch_up(),
        |player| player.store.change(Change::Sound(false), 1),
        |player| _ = player.begin(plain()).eat(1),
    ];
    for chance in chances {
        let browser = Browser::new();
        leave_room(&browser, 0);
        let mut player = Player::open(&browser);
        assert_eq!(player.score(3).troubles(), [Trouble::Full]);
        assert_eq!(
            (player.store.best(plain_table()), scores(&browser)),
            (30, vec![])
        );
        assert!(!player.store.take_wish_to_persist());
        lift_quota(&browser);
        chance(&mut player);
        assert_eq!((scores(&browser), replays(&browser)), (vec![30], 1));
        assert_eq!(browser.store().totals().games, 1);
    }
}

#[test]
fn a_save_stays_until_its_record_has_room() {
    let browser = Browser::new();
    let mut player = Player::open(&browser);
    player.begin(plain()).eat(3);
    leave_room(&browser, 0);
    player.finish();
    assert!(player.store.resume_unfinished().is_none());
    assert_eq!(browser.store().best(plain_table()), 30);
    lift_quota(&browser);
    player.store.catch_up();
    assert_eq!(scores(&browser), [30]);
    assert!(Player::open(&browser).game.is_none());
}

#[test]
fn the_oldest_replays_make_room_and_every_score_stays() {
    let browser = Browser::new();
    for (day, foods) in [(3, 5), (1, 7), (4, 4), (2, 6)] {
        browser.shared().today = 20270100 + day;
        Player::open(&browser).score(foods);
    }
    leave_room(&browser, 120);
    browser.shared().today = 20270105;
    let troubles = Player::open(&browser).score(1).troubles();
    assert_eq!(troubles, [Trouble::ReplaysDropped]);
    let records = browser.store().records(plain_table());
    assert_eq!(
        Vec::from_iter(records.iter().map(|it| (it.score, it.has_replay))),
        [(70, false), (60, false), (50, true), (40, true), (10, true)]
    );
}

#[test]
fn a_food_that_was_not_tried_in_full_storage_is_saved_at_the_pause() {
    let browser = Browser::new();
    leave_room(&browser, 0);
    let mut player = Player::open(&browser);
    player.begin(plain()).fidget(4000).eat(3);
    lift_quota(&browser);
    player.save();
    assert_eq!(Player::open(&browser).recorder().world().score(), 30);
}

#[test]
fn a_long_game_that_another_tab_took_over_in_full_storage_is_saved_anew() {
    let browser = Browser::new();
    let mut first = Player::open(&browser);
    first.begin(plain()).fidget(4000).eat(1);
    leave_room(&browser, 0);
    first.eat(2);
    let mut second = Player::open(&browser);
    lift_quota(&browser);
    second.eat(1).finish();
    first.store.catch_up();
    first.save();
    Player::open(&browser).finish();
    assert_eq!(scores(&browser), [30, 20]);
    assert!(browser.stored().keys().all(|key| !key.contains("journal")));
}

#[test]
fn a_ghost_never_costs_a_replay() {
    for ghost_bytes in [600, 11_000] {
        let browser = Browser::new();
        (0..200).for_each(|nth| add_record(&browser, nth, &"SnkR".repeat(60)));
        leave_room(&browser, 600);
        let mut player = Player::open(&browser);
        assert_eq!(player.race(ghost_bytes).eat(3).troubles(), []);
        let game = Player::open(&browser).game.unwrap();
        assert_eq!((game.recorder.world().score(), game.ghost), (30, None));
        assert_eq!(replays(&browser), 200);
    }
}

#[test]
fn a_stored_ghost_gives_up_its_room_before_any_replay() {
    let browser = Browser::new();
    Player::open(&browser).score(1).race(11_000).eat(1);
    leave_room(&browser, 0);
    let mut player = Player {
        game: None,
        store: browser.store(),
        browser: browser.clone(),
    };
    assert_eq!(player.score(2).troubles(), []);
    assert_eq!((scores(&browser), replays(&browser)), (vec![20, 10], 2));
}

#[test]
fn nothing_is_dropped_or_much_tried_for_a_save_that_cannot_fit() {
    let browser = Browser::new();
    (0..200).for_each(|nth| add_record(&browser, nth, &"SnkR".repeat(12)));
    leave_room(&browser, 100);
    let (stored, mut player) = (browser.stored(), Player::open(&browser));
    player.begin(plain()).fidget(20_000);
    browser.shared().cost = Cost::default();
    assert_eq!(player.eat(8).troubles(), [Trouble::Full]);
    assert_eq!(
        (browser.stored(), browser.shared().changed.len()),
        (stored, 0)
    );
    let cost = browser.shared().cost;
    assert!(cost.writes <= 2 && cost.reads <= 8 * 5, "{cost:?}");
}

#[test]
fn storage_that_is_over_its_quota_is_not_stripped_of_replays() {
    let browser = Browser::new();
    (0..50).for_each(|nth| add_record(&browser, nth, &"SnkR".repeat(12)));
    browser.shared().quota = 0;
    let mut player = Player::open(&browser);
    assert_eq!(player.score(5).troubles(), [Trouble::Full]);
    // It takes one to find that out, and that one is put back.
    assert_eq!(replays(&browser), 49);
    lift_quota(&browser);
    player.store.catch_up();
    assert_eq!(replays(&browser), 51);
}

#[test]
fn the_score_outlives_a_crash_at_any_write_of_a_games_end() {
    for (input_bytes, is_resumed) in [(0, false), (0, true), (4000, false), (4000, true)] {
        for changes in 0..12 {
            let browser = Browser::new();
            let mut player = Player::open(&browser);
            player.begin(plain()).fidget(input_bytes).eat(3);
            if is_resumed {
                player = Player::open(&browser);
            }
            browser.shared().changes_until_crash = changes;
            player.idle(2).finish();
            browser.shared().changes_until_crash = usize::MAX;

            let mut player = Player::open(&browser);
            assert_eq!(player.store.best(plain_table()), 30);
            if player.game.is_some() {
                player.finish();
            }
            assert_eq!(scores(&browser)[0], 30);
            assert!(browser.store().totals().games <= 1);
        }
    }
}

#[test]
fn an_import_can_be_cut_off_anywhere_and_run_again() {
    let (browser, other) = (Browser::new(), Browser::numbered(1));
    Player::open(&browser).score(1).begin(plain()).eat(2);
    let mut player = Player::open(&other);
    player.import_from(&browser);
    Player::open(&other).eat(2).finish().score(3);
    let (backup, whole) = (other.store().export(), copy_of(&browser));
    whole.import(backup.clone()).unwrap();
    let all_changes = whole.shared().changed.len();
    for changes in 0..all_changes {
        let cut = copy_of(&browser);
        cut.shared().changes_until_crash = changes;
        import(&mut cut.store(), backup.clone()).unwrap();
        cut.shared().changes_until_crash = usize::MAX;
        assert!(cut.store().best(plain_table()) >= 20);
        cut.import(backup.clone()).unwrap();
        assert_eq!(cut.stored(), whole.stored());
    }
}

#[test]
fn a_score_is_not_left_out_for_better_ones_that_have_been_cleared() {
    let browser = Browser::new();
    browser.shared().stored.extend(ten_scores(210));
    let mut player = Player::open(&browser);
    browser.shared().stored.clear();
    player.score(1);
    assert_eq!(scores(&browser), [10]);
}

#[test]
fn a_long_game_is_saved_anew_after_storage_is_cleared() {
    let browser = Browser::new();
    let mut player = Player::open(&browser);
    player.begin(plain()).fidget(4000).eat(2);
    browser.shared().stored.clear();
    player.store.notice_change(None);
    player.eat(1);
    assert_eq!(
        Player::open(&browser).recorder().world(),
        player.recorder().world()
    );
}

#[test]
fn the_wish_to_persist_comes_once_with_the_first_record() {
    let mut player = Player::open(&Browser::new());
    assert!(!player.begin(plain()).eat(1).store.take_wish_to_persist());
    assert!(player.finish().store.take_wish_to_persist());
    assert!(!player.score(2).store.take_wish_to_persist());
}
