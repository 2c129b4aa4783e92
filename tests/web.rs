//! The exports in a real browser, against the fixtures that the native tests read too.
#![cfg(target_arch = "wasm32")]

use js_sys::{Error, JSON};
use serde_json::{Value, json};
use snake::internals::api::{self, interval_ms, replay, start, state, tick, verify};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const REPLAYS: &str = include_str!("fixtures/v1/replays.jsonl");

fn read(value: JsValue) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(&value).unwrap())).unwrap()
}

fn key(code: JsValue) -> bool {
    api::key(code, JsValue::UNDEFINED)
}

fn begin(options: &str) {
    start(options.into()).unwrap();
}

fn message(error: JsValue) -> String {
    error.dyn_into::<Error>().unwrap().message().into()
}

#[track_caller]
fn assert_includes(state: &Value, part: &Value) {
    for (name, value) in part.as_object().unwrap() {
        assert_eq!(&state[name], value, "{name}");
    }
}

#[wasm_bindgen_test]
fn version_1_replays_end_as_they_do_natively() {
    begin("seed=1");
    let before = read(state());
    for line in REPLAYS.lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        let code = sample["code"].as_str().unwrap();
        assert_includes(&read(verify(code.into()).unwrap()), &sample["state"]);
    }
    assert_eq!(read(state()), before);
}

#[wasm_bindgen_test]
fn a_seed_gives_the_same_game_as_natively() {
    begin("seed=2026&foods=5");
    let expected = json!({
        "phase": "playing", "edition": "classic", "width": 27, "height": 25,
        "steps": 0, "score": 0, "best": 0, "food_value": 10, "interval_ms": 200,
        "body": [[15, 4], [14, 4], [13, 4], [12, 4], [11, 4]],
        "foods": [[5, 22], [14, 15], [15, 23], [15, 5], [25, 1]],
        "obstacles": [], "outcome": null,
        "walls": "solid", "pace": "manual", "seed": 2026,
        "snakes": [{
            "body": [[15, 4], [14, 4], [13, 4], [12, 4], [11, 4]],
            "heading": "right", "score": 0, "alive": true, "outcome": null, "name": null,
        }],
        "winner": null, "treat": null, "portals": [], "keys": [], "gates": [], "goal": null,
        "medals": null,
    });
    assert_includes(&read(state()), &expected);
}

#[wasm_bindgen_test]
fn fresh_seeds_differ() {
    let foods = || {
        begin("foods=5&width=64&height=64");
        read(state())["foods"].take()
    };
    assert_ne!(foods(), foods());
}

#[wasm_bindgen_test]
fn keys_steer_change_speed_and_pause() {
    begin("edition=block&seed=1");
    assert!(key("ArrowDown".into()) && key("F1".into()));
    assert!(!key("Tab".into()) && !key(JsValue::NULL));
    tick();
    assert_eq!(
        (read(state())["body"][0].take(), interval_ms()),
        (json!([7, 6]), 250)
    );
    key("Space".into());
    tick();
    assert_includes(
        &read(state()),
        &json!({ "phase": "paused", "steps": 1, "interval_ms": 250 }),
    );
    assert_eq!(interval_ms(), 0);
}

#[wasm_bindgen_test]
fn a_finished_game_verifies() {
    begin("seed=1&edition=plain&width=8&height=8&foods=5&walls=wrap");
    for _ in 0..8 {
        key("ArrowDown".into());
        key("ArrowRight".into());
        (0..8).for_each(|_| tick());
    }
    key("Escape".into());
    let (code, ending) = (replay().unwrap(), read(state()));
    assert!(ending["score"].as_u64() > Some(0));
    assert_eq!(read(verify(code.as_str().into()).unwrap()), ending);
}

#[wasm_bindgen_test]
fn bad_input_throws_an_error_that_names_it_and_changes_nothing() {
    begin("seed=1&lang=en");
    let before = read(state());
    assert_eq!(
        message(start("width=7".into()).unwrap_err()),
        "Bad option: width=7"
    );
    assert_eq!(
        message(start(7.into()).unwrap_err()),
        "The argument must be a string."
    );
    assert_eq!(
        message(verify("SnkRAAA".into()).unwrap_err()),
        "Cannot open it: it is cut short."
    );
    assert_eq!(read(state()), before);
}
