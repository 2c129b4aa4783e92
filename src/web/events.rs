//! Reads the browser's events: on which of the game's elements one happened, and with what.

use super::game::PageGame;
use crate::app::Spot;
use crate::input::{Focus, Keystroke, PointerEvent, PointerPhase, Surface};
use crate::instance::Instance;
use crate::pixels::Point;
use crate::rules::Direction;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent};

/// The key code of a key that an input method has used. Safari sends its Enter after the composition.
const COMPOSING: u32 = 229;

fn target(event: &Event) -> Option<Element> {
    let target = event.target()?.unchecked_into::<Element>();
    // The window and the document are no elements. One in another frame is no `instanceof Element`.
    (target.node_type() == web_sys::Node::ELEMENT_NODE).then_some(target)
}

/// The value of an attribute, on the event's target or around it.
fn attribute(event: &Event, name: &str) -> Option<String> {
    target(event)?
        .closest(&format!("[{name}]"))
        .ok()??
        .get_attribute(name)
}

fn parse_spot(text: &str) -> Option<Spot> {
    let (row, column) = text.split_once(' ')?;
    Some(Spot {
        row: row.parse().ok()?,
        column: column.parse().ok()?,
    })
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

#[wasm_bindgen]
impl PageGame {
    /// The event happened at the canvas's pixel `x`, `y`.
    pub fn point(&self, event: &web_sys::PointerEvent, x: i32, y: i32) {
        let phase = match event.type_().as_str() {
            "pointerdown" => PointerPhase::Down,
            "pointermove" => PointerPhase::Move,
            "pointerup" => PointerPhase::Up,
            _ => PointerPhase::Cancel,
        };
        let number = |name| attribute(event, name)?.parse::<usize>().ok();
        let on = match (number("data-steer"), number("data-seat")) {
            (Some(direction), _) => Surface::Pad(Direction::ALL[direction]),
            (_, Some(seat)) => Surface::Half { seat },
            _ if target(event).is_some_and(|it| it.local_name() == "canvas") => Surface::Canvas,
            _ => Surface::Other,
        };
        let is_touch = event.pointer_type() == "touch";
        let is_held = is_touch || event.buttons() & 1 == 1;
        self.instance().point(PointerEvent {
            phase,
            id: event.pointer_id(),
            at: Point { x, y },
            in_window: Point {
                x: event.client_x(),
                y: event.client_y(),
            },
            on,
            is_touch,
            is_held,
        });
    }

    /// The button with this `data-spot` is pressed, or with none the field. A pointer tells its place.
    pub fn click(&self, spot: &str, x: Option<i32>, y: Option<i32>) {
        let at = x.zip(y).map(|(x, y)| Point { x, y });
        self.instance().click(parse_spot(spot), at);
    }

    /// A finger or a mouse has clicked.
    pub fn note_pointer(&self, is_touch: bool) {
        self.instance().input.note_pointer(is_touch);
    }

    /// The item with this `data-spot` has got the focus.
    pub fn focus_item(&self, spot: &str) {
        if let Some(spot) = parse_spot(spot) {
            self.instance().focus(spot);
        }
    }

    /// The player has given it another value.
    pub fn change_item(&self, spot: &str, value: &str) {
        if let Some(spot) = parse_spot(spot) {
            self.instance().change(spot, value);
        }
    }

    /// The player has left a text field.
    pub fn finish_typing(&self) {
        self.instance().app.finish_typing();
    }
}
