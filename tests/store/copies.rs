//! One game in two tabs, or in two browsers.

use crate::browser::{Browser, figures};
use crate::player::*;
use crate::released::{ReleasedTab, list};

fn paused_at_20(input_bytes: usize) -> (Browser, Player) {
    let browser = Browser::new();
    let mut player = Player::open(&browser);
    player.begin(plain()).fidget(input_bytes).eat(2);
    (browser, player)
}

#[test]
fn copies_that_part_are_two_games() {
    for input_bytes in [0, 4000] {
        let (browser, mut first) = paused_at_20(input_bytes);
        let mut second = Player::open(&browser);
        first.eat(6);
        second.idle(400).save().finish();
        let mut later = Player::open(&browser);
        assert_eq!(later.recorder().world(), first.recorder().world());
        later.finish();
        assert_eq!(scores(&browser), [80, 20]);
        assert_eq!(figures(browser.store().totals()), [2, 10, 0, 13]);
    }
}

#[test]
fn a_copy_that_stood_still_is_no_game_of_its_own() {
    for quits_first in [true, false] {
        let (browser, mut first) = paused_at_20(0);
        let mut second = Player::open(&browser);
        if quits_first {
            first.finish();
        }
        second.eat(3).finish();
        if !quits_first {
            first.finish();
        }
        assert_eq!(scores(&browser), [50]);
        assert_eq!(figures(browser.store().totals()), [1, 5, 0, 10]);
    }
}

#[test]
fn a_released_tab_on_the_same_game_cannot_take_this_ones_score() {
    for released_opens_first in [true, false] {
        let (browser, mut player) = paused_at_20(0);
        let mut released = ReleasedTab::resume(&browser).unwrap();
        if released_opens_first {
            player = Player::open(&browser);
        }
        player.eat(6);
        idle(&mut released.recorder, 400);
        released.save();
        released.finish();
        Player::open(&browser).finish();
        assert_eq!(
            (scores(&browser), browser.store().totals().games),
            (vec![80, 20], 2)
        );
    }
}

#[test]
fn a_game_that_was_finished_elsewhere_stays_finished() {
    for (input_bytes, foods_elsewhere, is_a_record) in [
        (0, 0, true),
        (0, 2, true),
        (0, 0, false),
        (0, 2, false),
        (4000, 0, true),
        (4000, 2, false),
    ] {
        let ((home, mut player), away) = (paused_at_20(input_bytes), Browser::numbered(1));
        for _ in 0..if is_a_record { 0 } else { 10 } {
            Player::open(&away).score(5);
        }
        Player::open(&away).import_from(&home);
        Player::open(&away).eat(foods_elsewhere).finish();

        let game = player.game.take().unwrap();
        assert!(!player.store.is_superseded(&game.slot, &game.recorder));
        player.import_from(&away);
        assert!(player.store.is_superseded(&game.slot, &game.recorder));
        assert!(Player::open(&home).game.is_none());
        assert_eq!(
            (scores(&home), home.store().totals()),
            (scores(&away), away.store().totals())
        );
    }
}

#[test]
fn copies_that_part_in_two_browsers_both_come_through_a_backup() {
    let ((home, mut player), away) = (paused_at_20(0), Browser::numbered(1));
    Player::open(&away).import_from(&home);
    player.eat(6);
    Player::open(&away).idle(400).save();
    player.import_from(&away);
    Player::open(&home).finish();
    Player::open(&home).finish();
    assert_eq!(
        (scores(&home), home.store().totals().games),
        (vec![80, 20], 2)
    );
}

#[test]
fn a_game_that_was_quit_here_and_played_on_elsewhere_takes_one_place_among_the_ten() {
    let (home, away) = (Browser::new(), Browser::numbered(1));
    let mut player = Player::open(&home);
    (0..9).for_each(|_| _ = player.score(1));
    player.begin(plain()).eat(2);
    away.import(home.store().export()).unwrap();
    away.shared()
        .stored
        .retain(|key, _| !key.contains(".score."));
    Player::open(&away).eat(1).finish();
    player.finish().import_from(&away);
    assert_eq!(scores(&home), [30, 10, 10, 10, 10, 10, 10, 10, 10, 10]);
}

#[test]
fn copies_that_parted_under_one_name_in_the_released_version_both_stand() {
    let (home, _) = paused_at_20(0);
    let away = copy_of(&home);
    let [mut eater, mut idler] = [&home, &away].map(|it| ReleasedTab::resume(it).unwrap());
    reach_food(&mut eater.recorder);
    idle(&mut idler.recorder, 400);
    eater.save();
    idler.save();
    for _ in 0..2 {
        Player::open(&home).import_from(&away);
    }
    let saves = list(&home, "unfinished.");
    assert_eq!(
        Vec::from_iter(saves.iter().map(|(_, numbers, _)| numbers[1])),
        [30, 20]
    );
}

#[test]
fn the_score_to_beat_leaves_out_this_game_but_not_a_copy_that_has_parted() {
    let (browser, mut first) = paused_at_20(0);
    let mut second = Player::open(&browser);
    let to_beat = |player: &Player| {
        (player.store).best_besides(plain_table(), &player.game.as_ref().unwrap().slot)
    };
    assert_eq!(to_beat(&second), 0);
    assert_eq!(to_beat(first.eat(6)), 0);
    let changed = browser.shared().changed.clone();
    changed
        .iter()
        .for_each(|key| second.store.notice_change(Some(key)));
    assert_eq!(to_beat(second.idle(3).save()), 80);
}

#[test]
fn a_long_race_is_resumed_whole_and_backed_up_as_version_1() {
    let (home, away) = (Browser::new(), Browser::numbered(1));
    let mut player = Player::open(&home);
    player.race(3000);
    for _ in 0..6 {
        player.fidget(300).eat(1);
    }
    assert!(
        home.stored()
            .keys()
            .filter(|key| key.starts_with("snake.v2.journal."))
            .count()
            > 2
    );
    let backup = home.store().export();
    assert!(backup.starts_with("snake-backup 1\n"));
    let stored = home.stored();
    for browser in [&home, &away] {
        browser.import(backup.clone()).unwrap();
        let (resumed, game) = (
            Player::open(browser).game.unwrap(),
            player.game.as_ref().unwrap(),
        );
        assert_eq!(
            (resumed.recorder.replay(), &resumed.ghost),
            (game.recorder.replay(), &game.ghost)
        );
    }
    assert_eq!(home.stored(), stored);
    player.eat(1).finish();
    assert!(home.stored().keys().all(|key| key.starts_with("snake.v1.")));
}

#[test]
fn a_game_that_grows_long_is_still_one_game() {
    let (browser, mut player) = paused_at_20(0);
    player.fidget(4000).eat(1);
    Player::open(&browser).finish();
    assert!(Player::open(&browser).game.is_none());
    assert_eq!(
        (scores(&browser), browser.store().totals().games),
        (vec![30], 1)
    );
}
