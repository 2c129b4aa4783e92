//! The exports that scripts may rely on, as `docs/scripting.md` describes them.

use super::app;
use crate::rules::Cell;
use crate::session::{Key, State};
use alloc::string::String;
use js_sys::{Array, Error, Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const STATE_TYPE: &str = r#"
/** `[x, y]`, from the top left, walls excluded. */
export type Cell = [number, number];

export interface State {
    /** `menu` for any screen outside a game. */
    phase: "menu" | "ready" | "playing" | "paused" | "over";
    edition: "classic" | "star" | "record" | "block" | "plain";
    width: number;
    height: number;
    steps: number;
    score: number;
    best: number;
    food_value: number;
    /** The ladder's, also while no timer runs. */
    interval_ms: number;
    /** Head first. */
    body: Cell[];
    foods: Cell[];
    obstacles: Cell[];
    outcome: null | "wall" | "self" | "quit" | "won";
}
"#;

/// One step. Does nothing unless a game is playing.
#[wasm_bindgen]
pub fn tick() {
    app().session.tick();
}

/// One key press, as a `KeyboardEvent.code`. True if the game used it.
#[wasm_bindgen]
pub fn key(#[wasm_bindgen(unchecked_param_type = "string")] code: JsValue) -> bool {
    let code = code.as_string().unwrap_or_default();
    app().session.key(Key {
        code: &code,
        typed: "",
    })
}

/// The delay for `setInterval`; 0 when no timer is needed.
#[wasm_bindgen]
pub fn interval_ms() -> u32 {
    app().session.interval_ms()
}

/// A new game, already playing. `options` is a URL query; a bad one throws, and nothing changes.
#[wasm_bindgen]
pub fn start(
    #[wasm_bindgen(unchecked_optional_param_type = "string")] options: JsValue,
) -> Result<(), JsValue> {
    let options = match options.is_undefined() {
        true => String::new(),
        false => text(&options)?,
    };
    app().session.start(&options).map_err(error)
}

/// The present game.
#[wasm_bindgen(unchecked_return_type = "State")]
pub fn state() -> JsValue {
    to_object(&app().session.state())
}

/// The console's rows, joined by line feeds.
#[wasm_bindgen(unchecked_return_type = "string")]
pub fn screen_text() -> JsValue {
    let app = app();
    app.display.frame(&app.session).text().into()
}

/// The present or just-ended game as a replay code. Throws if there has been none.
#[wasm_bindgen(unchecked_return_type = "string")]
pub fn replay() -> Result<JsValue, JsValue> {
    Ok(app().session.replay_code().map_err(error)?.into())
}

/// The final state of a replay, recomputed. Throws on a bad code.
#[wasm_bindgen(unchecked_return_type = "State")]
pub fn verify(
    #[wasm_bindgen(unchecked_param_type = "string")] code: JsValue,
) -> Result<JsValue, JsValue> {
    let code = text(&code)?;
    let state = app().session.verify(&code).map_err(error)?;
    Ok(to_object(&state))
}

/// wasm-bindgen's own conversion would trap on what is not a string.
fn text(value: &JsValue) -> Result<String, JsValue> {
    value
        .as_string()
        .ok_or_else(|| error("The argument must be a string.".into()))
}

fn error(message: String) -> JsValue {
    Error::new(&message).into()
}

fn to_object(state: &State) -> JsValue {
    let object = Object::new();
    // Setting a property of a new object cannot fail.
    let set = |name: &str, value: JsValue| _ = Reflect::set(&object, &name.into(), &value);
    set("phase", state.phase.into());
    set("edition", state.rules.edition.name().into());
    set("width", state.rules.width.into());
    set("height", state.rules.height.into());
    set("steps", state.steps.into());
    set("score", state.score.into());
    set("best", state.best.into());
    set("food_value", state.food_value.into());
    set("interval_ms", state.interval_ms.into());
    set("body", to_array(&state.body));
    set("foods", to_array(&state.foods));
    set("obstacles", to_array(&state.obstacles));
    set(
        "outcome",
        state.outcome.map_or(JsValue::NULL, JsValue::from),
    );
    object.into()
}

fn to_array(cells: &[Cell]) -> JsValue {
    let array = Array::new();
    for cell in cells {
        array.push(&Array::of2(&cell.x.into(), &cell.y.into()));
    }
    array.into()
}
