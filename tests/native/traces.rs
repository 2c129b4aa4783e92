//! Games recorded from the original C programs, played again key by key.

use crate::support::playing;
use serde_json::{Value, json};
use snake::Cell;

fn replay_trace(edition: &str, trace: &Value) {
    let name = &trace["name"];
    let number = |value: &Value| value.as_u64().unwrap() as u8;
    let foods = trace["foods"].as_array().unwrap().iter();
    let mut foods = foods.map(|food| Cell::new(number(&food[0]), number(&food[1])));
    let mut tab = playing(&format!("edition={edition}"));
    tab.move_food(foods.next().unwrap());

    let mut steps = Vec::new();
    for key in trace["keys"].as_str().unwrap().chars() {
        assert_eq!(tab.phase(), "playing", "{edition}: {name}");
        tab.keys(match key {
            'U' => "ArrowUp",
            'D' => "ArrowDown",
            'L' => "ArrowLeft",
            'R' => "ArrowRight",
            '+' => "NumpadAdd",
            '-' => "NumpadSubtract",
            _ => "",
        });
        let eaten = tab.game().eaten();
        tab.tick();
        if tab.game().eaten() > eaten {
            // Some traces end before their last food matters.
            tab.move_food(foods.next().unwrap_or(Cell::new(0, 24)));
        }
        let state = tab.state();
        if state.outcome.is_none() {
            let (x, y) = tab.head();
            steps.push(json!([
                x,
                y,
                state.body.len(),
                state.score,
                state.food_value,
                state.interval_ms
            ]));
        }
    }
    let state = tab.state();
    assert_eq!(json!(steps), trace["steps"], "{edition}: {name}");
    assert_eq!(json!(state.outcome), trace["outcome"], "{edition}: {name}");
    assert_eq!(json!(state.body), trace["last_body"], "{edition}: {name}");
}

#[test]
fn all_37_original_games_match_step_for_step() {
    let mut games = 0;
    for edition in ["classic", "star", "block"] {
        let file = std::fs::read_to_string(format!("tests/traces/{edition}.jsonl")).unwrap();
        for line in file.lines() {
            replay_trace(edition, &serde_json::from_str(line).unwrap());
            games += 1;
        }
    }
    assert_eq!(games, 37);
}
