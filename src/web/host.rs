//! The browser's clock, random numbers and language.

use crate::app::Host;
use crate::rules::Date;
use crate::text::Language;
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::Navigator;

pub struct Browser;

impl Host for Browser {
    fn now_ms(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn today(&self) -> Date {
        let now = js_sys::Date::new_0();
        let number = now.get_full_year() * 10_000 + (now.get_month() + 1) * 100 + now.get_date();
        Date::from_number(number).unwrap_or(Date::FIRST)
    }

    fn random(&mut self) -> u32 {
        // Node before version 19 has no `crypto`.
        getrandom::u32().unwrap_or_else(|_| (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
    }
}

/// The first of the visitor's languages that the game has. It asks the global object, not `window`,
/// so that it works in a worker too.
pub fn language() -> Language {
    let navigator = Reflect::get(&js_sys::global(), &"navigator".into()).unwrap_or_default();
    let tags = navigator
        .is_object()
        .then(|| navigator.unchecked_into::<Navigator>().languages());
    let spoken =
        |tag: wasm_bindgen::JsValue| Language::from_tag(&tag.as_string()?.to_ascii_lowercase());
    let tags = tags.filter(|tags| tags.is_object());
    tags.and_then(|tags| tags.iter().find_map(spoken))
        .unwrap_or_default()
}
