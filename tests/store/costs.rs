//! Years of play make nothing slower. Here that is counted; `tests/bench/storage.js` times it.

use crate::browser::{Browser, Cost};
use crate::player::*;
use crate::writer::entry;
use snake::internals::*;
use snake::*;

/// Half are visits, a third records, and the rest an unbroken streak until yesterday.
fn after_years(entries: usize) -> Browser {
    let browser = Browser::new();
    (0..entries / 3).for_each(|nth| add_record(&browser, nth, "SnkR"));
    let visits = (0..entries / 2).map(|nth| entry(&format!("totals.{nth}-7"), "1,2,0,7,"));
    let dates = (0..20261225)
        .rev()
        .filter_map(Date::from_number)
        .take(entries / 6);
    let days = dates.map(|date| entry(&format!("daily.{}", date.number()), "5,1,0,0,"));
    browser.shared().stored.extend(visits.chain(days));
    browser
}

fn cost_of(browser: &Browser, action: impl FnOnce()) -> Cost {
    browser.shared().cost = Cost::default();
    action();
    browser.shared().cost
}

#[track_caller]
fn assert_at_most_twice(cost: Cost, base: Cost) {
    let figures = |it: Cost| [it.reads, it.writes, it.bytes_written];
    let mut pairs = figures(cost).into_iter().zip(figures(base));
    assert!(
        pairs.all(|(cost, base)| cost <= 2 * base),
        "{cost:?} against {base:?}"
    );
}

/// The costs of a change in the menu, a food and a game's end.
fn costs(player: &mut Player) -> [Cost; 3] {
    let browser = player.browser.clone();
    player.begin(plain()).eat(1);
    [
        cost_of(&browser, || player.store.change(Change::Sound(false), 1)),
        cost_of(&browser, || _ = player.eat(1)),
        cost_of(&browser, || _ = player.finish()),
    ]
}

#[test]
fn nothing_costs_more_after_years_and_start_up_reads_each_entry_once() {
    let empty = costs(&mut Player::open(&Browser::new()));
    for entries in [6_000, 60_000] {
        let browser = after_years(entries);
        let mut player = Player::open(&browser);
        // One read is the listing of its key.
        assert!(browser.shared().cost.reads <= 2 * entries + 50);

        let store = &player.store;
        let questions = cost_of(&browser, || {
            let table = store.table_after(plain_table());
            assert_eq!(
                (
                    store.records(table).len(),
                    store.table_before(store.table_after(table))
                ),
                (10, table)
            );
            assert_eq!(store.best(table), store.records(table)[0].score);
            assert_eq!(store.totals().games as usize, entries / 2);
            assert_eq!(
                store.streak(Date::from_number(20261225).unwrap()) as usize,
                entries / 6
            );
        });
        assert_eq!(questions, Cost::default());
        for (cost, base) in costs(&mut player).into_iter().zip(empty) {
            assert_at_most_twice(cost, base);
        }
    }
}

#[test]
fn a_food_in_full_storage_reads_only_the_replay_that_it_drops() {
    let browser = Browser::new();
    (0..2000).for_each(|nth| add_record(&browser, nth, &"SnkR".repeat(60)));
    leave_room(&browser, 0);
    let mut player = Player::open(&browser);
    let cost = cost_of(&browser, || _ = player.begin(plain()).eat(1));
    assert!(cost.reads <= 8 && cost.writes == 3, "{cost:?}");
    assert_eq!(
        (replays(&browser), player.troubles()),
        (1999, vec![Trouble::ReplaysDropped])
    );
}

#[test]
fn a_food_costs_no_more_late_in_a_game_or_beside_a_huge_ghost() {
    let cost_of_foods = |prepare: fn(&mut Player)| {
        let browser = Browser::new();
        let mut player = Player::open(&browser);
        prepare(&mut player);
        player.eat(1);
        cost_of(&browser, || _ = player.eat(10))
    };
    let early = cost_of_foods(|player| _ = player.begin(plain()));
    for late in [
        cost_of_foods(|player| _ = player.begin(plain()).fidget(300_000)),
        cost_of_foods(|player| _ = player.race(175_000)),
    ] {
        assert!(
            late.reads <= early.reads && late.bytes_read <= early.bytes_read,
            "{late:?}"
        );
        assert!(
            late.writes <= early.writes && late.bytes_written <= early.bytes_written,
            "{late:?}"
        );
    }
}

#[test]
fn no_save_of_a_growing_game_writes_more_than_a_few_thousand_bytes() {
    let browser = Browser::new();
    let mut player = Player::open(&browser);
    player.begin(plain());
    for _ in 0..300 {
        let cost = cost_of(&browser, || _ = player.fidget(100).save());
        assert!(cost.bytes_written < 2500, "{cost:?}");
    }
    assert_eq!(
        Player::open(&browser).recorder().replay(),
        player.recorder().replay()
    );
}

#[test]
fn visits_are_folded_together_and_count_once_whatever_is_imported() {
    let [home, away] = [0, 1].map(Browser::numbered);
    let mut backups = Vec::new();
    let mut long_visit = Player::open(&home);
    for visit in 0..100 {
        Player::open(&home).score(1);
        if visit % 10 == 0 {
            long_visit.score(1);
            backups.push(home.store().export());
            Player::open(&away).import_from(&home);
            Player::open(&away).score(1);
        }
    }
    let entries = home
        .stored()
        .keys()
        .filter(|key| key.contains(".totals."))
        .count();
    assert_eq!(entries, 17);
    backups.push(away.store().export());
    for backup in backups {
        assert!(backup.starts_with("snake-backup 1\n"));
        home.import(backup).unwrap();
    }
    assert_eq!(home.store().totals().games, 100 + 10 + 10);
}
