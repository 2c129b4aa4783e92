//! Games recorded from the original C programs, played again key by key.

use serde_json::{Value, json};
use snake::{Cell, Direction, Edition, Rules, Setup, World};

fn replay_trace(edition: Edition, trace: &Value) {
    let name = &trace["name"];
    let number = |value: &Value| value.as_u64().unwrap() as u8;
    let foods = trace["foods"].as_array().unwrap().iter();
    let mut foods = foods.map(|food| Cell::new(number(&food[0]), number(&food[1])));
    let mut world = World::new(&Setup::new(Rules::new(edition), 0)).unwrap();
    world.move_food(foods.next().unwrap());

    let mut steps = Vec::new();
    for key in trace["keys"].as_str().unwrap().chars() {
        assert!(!world.is_over(), "{edition:?}: {name}");
        match key {
            '+' => _ = world.faster(),
            '-' => _ = world.slower(),
            _ => {}
        }
        let eaten = world.eaten();
        world.step("URDL".find(key).map(|at| Direction::ALL[at]).as_slice());
        if world.eaten() > eaten {
            // Some traces end before their last food matters.
            world.move_food(foods.next().unwrap_or(Cell::new(0, 24)));
        }
        if !world.is_over() {
            let Cell { x, y } = world.field().head();
            let length = world.field().body().len();
            steps.push(json!([
                x,
                y,
                length,
                world.score(),
                world.food_value(),
                world.interval_ms()
            ]));
        }
    }
    let outcome = world.outcome().map(<&str>::from);
    let body = Vec::from_iter(world.field().body().map(|Cell { x, y }| [x, y]));
    assert_eq!(json!(steps), trace["steps"], "{edition:?}: {name}");
    assert_eq!(json!(outcome), trace["outcome"], "{edition:?}: {name}");
    assert_eq!(json!(body), trace["last_body"], "{edition:?}: {name}");
}

#[test]
fn all_37_original_games_match_step_for_step() {
    let mut games = 0;
    for edition in [Edition::Classic, Edition::Star, Edition::Block] {
        let file =
            std::fs::read_to_string(format!("tests/traces/{}.jsonl", edition.name())).unwrap();
        for line in file.lines() {
            replay_trace(edition, &serde_json::from_str(line).unwrap());
            games += 1;
        }
    }
    assert_eq!(games, 37);
}
