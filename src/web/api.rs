//! The functions that scripts may rely on, as `docs/scripting.md` describes them. All but
//! `level_code` act on the default game.

use super::game::PageGame;
use super::{error, text};
use crate::level::Pack;
use wasm_bindgen::prelude::*;

/// One step. Does nothing unless a game is playing.
#[wasm_bindgen]
pub fn tick() {
    PageGame::default_game().tick();
}

/// One key press, as a `KeyboardEvent.code`. True if the game used it. The page passes the event
/// too, which tells the game that a person pressed the key, and what it typed.
#[wasm_bindgen]
pub fn key(
    #[wasm_bindgen(unchecked_param_type = "string")] code: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "KeyboardEvent")] event: JsValue,
) -> bool {
    PageGame::default_game().key(code, event)
}

/// The delay for `setInterval`; 0 when no timer is needed.
#[wasm_bindgen]
pub fn interval_ms() -> u32 {
    PageGame::default_game().interval_ms()
}

/// A new game, already playing. `options` is a URL query; a bad one throws, and nothing changes.
#[wasm_bindgen]
pub fn start(
    #[wasm_bindgen(unchecked_optional_param_type = "string")] options: JsValue,
) -> Result<(), JsValue> {
    PageGame::default_game().start(options)
}

/// The present game.
#[wasm_bindgen(unchecked_return_type = "State")]
pub fn state() -> JsValue {
    PageGame::default_game().state()
}

/// The screen as text: the rows of the grid, if there is one, and then the page's lines.
#[wasm_bindgen]
pub fn screen_text() -> String {
    PageGame::default_game().screen_text()
}

/// The present or just-ended game as a replay code. Throws if there has been none.
#[wasm_bindgen]
pub fn replay() -> Result<String, JsValue> {
    PageGame::default_game().replay()
}

/// The final state of a replay, recomputed. Throws on a bad code.
#[wasm_bindgen(unchecked_return_type = "State")]
pub fn verify(
    #[wasm_bindgen(unchecked_param_type = "string")] code: JsValue,
) -> Result<JsValue, JsValue> {
    PageGame::default_game().verify(code)
}

/// The code of a level file, which may hold a pack. A bad file throws an error that names the line
/// and the cause.
#[wasm_bindgen]
pub fn level_code(
    #[wasm_bindgen(unchecked_param_type = "string")] file: JsValue,
) -> Result<String, JsValue> {
    let describe = |fault| {
        error(crate::app::wording::unreadable_level(
            super::host::language(),
            &fault,
        ))
    };
    Ok(Pack::parse(&text(&file)?).map_err(describe)?.code())
}
