//! The bindings: the only place that knows of JavaScript.

pub mod api;
mod dom;
mod events;
mod game;
mod host;
mod page;
mod screen;
mod simulation;
mod target;

use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// This allocator is smaller than the standard library's. A test build leaves it out, since that
/// links this crate twice and may have only one.
#[cfg(not(test))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Runs as the module is loaded.
#[wasm_bindgen(start, private)]
fn install_panic_hook() {
    console_error_panic_hook::set_once();
}

/// Reads a string argument. wasm-bindgen's own conversion would trap on any other type.
fn text(value: &JsValue) -> Result<String, JsValue> {
    value
        .as_string()
        .ok_or_else(|| error("The argument must be a string."))
}

/// As [`text`], where the argument may be left out.
fn optional_text(value: &JsValue) -> Result<String, JsValue> {
    if value.is_undefined() {
        Ok(String::new())
    } else {
        text(value)
    }
}

fn error(message: impl AsRef<str>) -> JsValue {
    js_sys::Error::new(message.as_ref()).into()
}

fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).unwrap_throw()
}
