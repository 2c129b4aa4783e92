//! Which of the game's elements an event happened on, and what that makes of a key.

use crate::input::{Focus, Keystroke};
use crate::instance::Instance;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

/// The `keyCode` of a key that an input method has handled. Safari sends the final Enter after the
/// composition has ended, so `isComposing` is not enough.
const COMPOSING: u32 = 229;

pub fn target(event: &Event) -> Option<Element> {
    let target = event.target()?.unchecked_into::<Element>();
    // The target may be the window or the document. `instanceof Element` would fail for an element
    // in another frame.
    (target.node_type() == web_sys::Node::ELEMENT_NODE).then_some(target)
}

/// The value of an attribute on the event's target, or on its nearest ancestor that has it.
pub fn attribute(event: &Event, name: &str) -> Option<String> {
    target(event)?
        .closest(&format!("[{name}]"))
        .ok()??
        .get_attribute(name)
}

fn focus(event: &Event) -> Focus {
    let Some(target) = target(event) else {
        return Focus::Other;
    };
    match (
        &*target.local_name(),
        target.get_attribute("type").as_deref(),
    ) {
        ("button" | "select", _) => Focus::Button,
        ("input", Some("checkbox")) => Focus::Checkbox,
        ("input" | "textarea", None) => Focus::TextField,
        _ => Focus::Other,
    }
}

/// True if the game used the key.
pub fn press_key(
    Instance { app, input, .. }: &mut Instance,
    code: &str,
    event: &KeyboardEvent,
) -> bool {
    let key = Keystroke {
        code,
        typed: &event.key(),
        is_repeat: event.repeat(),
        has_control: event.ctrl_key() || event.meta_key(),
        has_shift: event.shift_key(),
        focus: focus(event),
    };
    let is_composing =
        key.focus == Focus::TextField && (event.is_composing() || event.key_code() == COMPOSING);
    !is_composing && input.key(app, key)
}
