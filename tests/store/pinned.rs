//! The samples in `tests/fixtures`, which every later release must open whole.

use crate::browser::{Browser, figures};
use crate::kinds::*;
use crate::player::*;
use crate::settings::assert_everything_changed;
use snake::internals::*;
use snake::*;
use std::collections::BTreeMap;

const STORAGE_1: &str = include_str!("../fixtures/v1/storage.json");
const BACKUP_1: &str = include_str!("../fixtures/v1/backup.txt");
const STORAGE: &str = include_str!("../fixtures/v2/storage.json");
const BACKUP: &str = include_str!("../fixtures/v2/backup.txt");

fn assert_has_version_1_data(browser: &Browser) {
    let mut player = Player::open(browser);
    let (store, game) = (&player.store, player.game.as_ref().unwrap());
    let it = store.settings();
    assert_eq!(
        (it.language, it.theme, it.rules.edition),
        (Some(Language::Simplified), Theme::Light, Edition::Star)
    );
    assert_eq!(
        (it.sound, it.vibration, it.pad, it.hanzi_wall),
        (false, false, PadMode::On, true)
    );
    assert_eq!(it.control_of("KeyI"), Some(Control::Up));

    let (own, ghost) = (game.recorder.world(), game.ghost.as_ref().unwrap());
    assert_eq!((own.steps(), own.score()), (31, 20));
    assert_eq!(ghost.play().unwrap().score(), 50);
    assert_eq!(figures(store.totals()), [7, 18, 0, 10]);
    assert_eq!(store.streak(browser.today()), 2);
    assert_eq!(store.daily_best(Date::from_number(20261224).unwrap()), 20);

    let (mut table, mut rows) = (plain_table(), Vec::new());
    for _ in 0..4 {
        for record in store.records(table) {
            let replayed = store.replay_of(&record).unwrap().play().unwrap();
            assert_eq!(replayed.score(), record.score);
            rows.push((record.score, record.length, record.date.number() % 100));
        }
        table = store.table_after(table);
    }
    assert_eq!(table, plain_table());
    assert_eq!(
        rows[..4],
        [(50, 10, 25), (40, 9, 25), (30, 8, 25), (10, 6, 25)]
    );
    assert_eq!(rows[4..], [(20, 7, 24), (10, 6, 23), (20, 5, 25)]);
    assert_eq!(player.troubles(), []);
}

#[test]
fn version_1_storage_opens_whole_and_no_entry_is_changed() {
    let browser = Browser::new();
    browser.shared().stored = serde_json::from_str(STORAGE_1).unwrap();
    let before = browser.stored();
    assert_has_version_1_data(&browser);
    for (key, value) in &before {
        assert_eq!(browser.stored().get(key), Some(value));
    }
}

#[test]
fn a_version_1_backup_opens_whole_and_is_written_again_as_version_1() {
    let browser = Browser::new();
    browser.import(BACKUP_1.into()).unwrap();
    assert_has_version_1_data(&browser);
    let again = browser.store().export();
    assert!(again.starts_with("snake-backup 1\n"));
    for line in BACKUP_1.lines().filter(|line| line.contains('=')) {
        assert!(again.contains(line), "{line}");
    }
}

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
        (game.recorder.world().score(), game.ghost.is_some()),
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
