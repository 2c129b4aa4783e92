//! What must never change: links, saved data and seeds that players already have.

use crate::support::{Browser, crc32, figures, playing};
use serde_json::{Value, json};
use snake::internals::*;
use snake::{Cell, Date, Edition, Game, Rules, Tile};

const REPLAYS: &str = include_str!("../fixtures/v1/replays.jsonl");
const STORAGE: &str = include_str!("../fixtures/v1/storage.json");
const BACKUP: &str = include_str!("../fixtures/v1/backup.txt");

#[test]
fn version_1_replays_end_as_they_did() {
    let tab = Browser::new().open("");
    let pairs = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|cell| [cell.x, cell.y]));
    assert_eq!(REPLAYS.lines().count(), 23);
    for line in REPLAYS.lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        let state = tab.verify(sample["code"].as_str().unwrap()).unwrap();
        let state = json!({
            "edition": state.rules.edition.name(),
            "width": state.rules.width,
            "height": state.rules.height,
            "steps": state.steps,
            "score": state.score,
            "food_value": state.food_value,
            "interval_ms": state.interval_ms,
            "body": pairs(&state.body),
            "foods": pairs(&state.foods),
            "outcome": state.outcome,
        });
        assert_eq!(state, sample["state"], "{}", sample["about"]);
    }
}

fn assert_has_version_1_data(browser: &Browser) {
    let tab = browser.open("");
    assert_eq!(
        (tab.language(), tab.plan().rules.edition),
        (Language::Simplified, Edition::Star)
    );

    let mut tab = browser.open("lang=en");
    let state = tab.state();
    assert_eq!(
        (state.phase, state.steps, state.score, state.best),
        ("paused", 31, 20, 50)
    );
    tab.assert_shows("Ghost: 20");
    assert!(tab.notices().is_empty());
    tab.keys("KeyN");
    tab.choose("Settings");
    let settings = [
        "Theme: light",
        "Sound: off",
        "Vibration: off",
        "Direction pad: on",
        "Classic wall: 墙",
    ];
    assert_eq!(tab.labels()[1..6], settings);
    assert_eq!(tab.settings().own_key(Control::Up).unwrap().code, "KeyI");

    let (store, today) = (browser.store(), Date::from_number(20261225).unwrap());
    assert_eq!(
        (figures(store.totals()), store.streak(today)),
        ([7, 18, 0, 10], 2)
    );
    assert_eq!(store.daily_best(Date::from_number(20261224).unwrap()), 20);
    let first = Table::Rules(Rules::default());
    let others = std::iter::successors(Some(store.table_after(first)), |&it| {
        Some(store.table_after(it))
    });
    assert_eq!(others.take_while(|&it| it != first).count(), 3);
    let records = store.records(Table::Rules(Rules::default()));
    let rows = Vec::from_iter(
        records
            .iter()
            .map(|it| (it.score, it.length, it.date.number())),
    );
    assert_eq!(
        rows,
        [(50, 10), (40, 9), (30, 8), (10, 6)].map(|it| (it.0, it.1, 20261225))
    );
    for record in records {
        assert_eq!(
            tab.verify(&browser.store().replay_of(&record).unwrap().code())
                .unwrap()
                .score,
            record.score
        );
    }
}

#[test]
fn version_1_storage_opens_whole() {
    let browser = Browser::new();
    browser.shared().stored = serde_json::from_str(STORAGE).unwrap();
    assert_has_version_1_data(&browser);
}

#[test]
fn a_version_1_backup_opens_whole() {
    let browser = Browser::new();
    browser.open("").open_file(BACKUP.as_bytes());
    assert_has_version_1_data(&browser);
}

#[test]
fn a_seed_gives_the_same_foods() {
    let foods = playing("seed=2026&foods=5").state().foods;
    assert_eq!(
        Vec::from_iter(foods.iter().map(|cell| (cell.x, cell.y))),
        [(5, 22), (14, 15), (15, 23), (15, 5), (25, 1)]
    );
}

#[test]
fn ten_years_of_daily_challenges_stay_the_same() {
    let days = (20260101..20360101)
        .filter_map(Date::from_number)
        .flat_map(|date| {
            let (rules, seed) = date.challenge();
            let choices = [
                rules.edition as u8,
                rules.walls as u8,
                rules.maze,
                rules.foods,
                rules.pace as u8,
            ];
            [&choices[..], &seed.to_be_bytes()].concat()
        });
    assert_eq!(crc32(&Vec::from_iter(days)), 2_850_578_803);
}

#[test]
fn every_maze_and_start_stays_the_same_at_every_size() {
    let mut bytes = Vec::new();
    for (side, maze) in (8..=64).flat_map(|side| (0..=8).map(move |maze| (side, maze))) {
        for (&edition, other_side) in Edition::ALL.iter().zip([side, 20, 33, side, 64]) {
            let mut rules = Rules::new(edition);
            (rules.width, rules.height, rules.maze) = (side, other_side, maze);
            if let Ok(game) = Game::new(rules, 0) {
                let field = game.field();
                let obstacles = field.cells().filter(|&it| field.tile(it) == Tile::Obstacle);
                bytes.extend(obstacles.chain(field.body()).flat_map(|it| [it.x, it.y]));
            }
        }
    }
    assert_eq!(crc32(&bytes), 754_133_521);
}
