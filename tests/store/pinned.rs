//! The samples in `tests/fixtures/v2`, which every later release must open whole.

use crate::browser::{Browser, figures};
use crate::kinds::*;
use crate::player::*;
use crate::settings::{assert_everything_changed, change_everything};
use snake::internals::*;
use snake::*;
use std::collections::BTreeMap;

const STORAGE: &str = include_str!("../fixtures/v2/storage.json");
const BACKUP: &str = include_str!("../fixtures/v2/backup.txt");

fn sample_storage() -> BTreeMap<String, String> {
    serde_json::from_str(STORAGE).unwrap()
}

fn assert_is_whole(browser: &Browser) {
    let mut store = browser.store();
    assert_everything_changed(store.settings());
    assert_eq!(figures(store.totals()), [2, 4, 1, 7]);
    for setup in [steady(), level_setup()] {
        let record = &store.records(Table::of(&setup))[0];
        assert_eq!(
            store.replay_of(record).unwrap().play().unwrap().score(),
            record.score
        );
    }
    let finish = store.best_finish(LevelId::of(&level("")));
    assert_eq!(finish.unwrap().medal, Some(Medal::Gold));
    assert_eq!(
        (
            store.day(browser.today()).finish,
            store.streak(browser.today())
        ),
        (finish, 1)
    );
    assert_eq!(
        store.match_results(Skill::Hard),
        MatchResults { wins: 1, losses: 0 }
    );
    assert_eq!(
        (store.draft().unwrap(), store.my_levels()),
        ("草稿".into(), vec![level("name = Mine")])
    );

    let mut game = store.resume_unfinished().unwrap();
    assert_eq!(
        (game.recorder.game().score(), game.ghost.is_some()),
        (30, true)
    );
    game.recorder.quit();
    store.finish(&mut game.slot, &game.recorder, browser.today());
    let game = store.resume_unfinished().unwrap();
    assert_eq!(game.recorder.world().standings().unwrap().wins(1), 1);
    assert_eq!(store.take_trouble(), None);
}

#[test]
fn version_2_storage_opens_whole() {
    let browser = Browser::new();
    browser.shared().stored = sample_storage();
    assert_is_whole(&browser);
}

#[test]
fn a_version_2_backup_opens_whole_also_as_utf_16_with_no_byte_order_mark() {
    let with_nuls = String::from_iter(BACKUP.chars().flat_map(|it| [it, '\0']));
    for text in [BACKUP.into(), format!("\0{with_nuls}"), with_nuls] {
        assert!(is_backup(&text));
        let browser = Browser::new();
        browser.import(text).unwrap();
        assert_is_whole(&browser);
    }
}

#[test]
fn the_same_play_still_writes_the_samples() {
    let browser = Browser::new();
    let mut player = Player::open(&browser);
    change_everything(&mut player.store);
    player.store.save_draft("草稿", 1);
    player.store.add_level(&level("name = Mine"), 1);
    player.store.remove_level(&level("name = Gone"), 1);
    player.begin(steady()).eat(1);
    let mut player = Player::open(&browser);
    player.eat(1).finish();
    win(&mut player, challenge(20261225), 0);
    play_round(play_round(player.begin(versus(1, 1, Skill::Hard)), 0), 0).finish();
    play_round(player.begin(versus(1, 1, Skill::Easy)), 1).save();
    player.race(1600).eat(1).fidget(600).eat(2);
    let backup = player.store.export();
    assert_eq!(
        (backup.as_str(), browser.stored()),
        (BACKUP, sample_storage())
    );
}
