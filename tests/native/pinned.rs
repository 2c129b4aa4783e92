//! What must never change: links, saved data and seeds that players already have.

use crate::support::{Browser, crc32, playing};
use serde_json::{Value, json};
use snake::{Date, Edition, Rules, Setup, Tile, World};

const REPLAYS: &str = include_str!("../fixtures/v1/replays.jsonl");

#[test]
fn version_1_replays_end_as_they_did() {
    let tab = Browser::new().open("");
    assert_eq!(REPLAYS.lines().count(), 23);
    for line in REPLAYS.lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        let state = tab.verify(sample["code"].as_str().unwrap()).unwrap();
        let state = json!({
            "edition": state.edition,
            "width": state.width,
            "height": state.height,
            "steps": state.steps,
            "score": state.score,
            "food_value": state.food_value,
            "interval_ms": state.interval_ms,
            "body": state.body,
            "foods": state.foods,
            "outcome": state.outcome,
        });
        assert_eq!(state, sample["state"], "{}", sample["about"]);
    }
}

#[test]
fn a_seed_gives_the_same_foods() {
    assert_eq!(
        playing("seed=2026&foods=5").state().foods,
        [[5, 22], [14, 15], [15, 23], [15, 5], [25, 1]]
    );
}

#[test]
fn ten_years_of_daily_challenges_stay_the_same() {
    let days = (20260101..20360101)
        .filter_map(Date::from_number)
        .flat_map(|date| {
            let Setup { rules, seed, .. } = Setup::for_daily(date);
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
            if let Ok(game) = World::new(&Setup::new(rules, 0)) {
                let field = game.field();
                let obstacles = field.cells().filter(|&it| field.tile(it) == Tile::Obstacle);
                bytes.extend(obstacles.chain(field.body()).flat_map(|it| [it.x, it.y]));
            }
        }
    }
    assert_eq!(crc32(&bytes), 754_133_521);
}
