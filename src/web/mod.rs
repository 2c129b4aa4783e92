//! The bindings: the only place that knows of JavaScript.

#[cfg(feature = "standalone")]
mod runtime;

/// A fresh seed.
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn fresh_seed() -> u32 {
    getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32)
}
