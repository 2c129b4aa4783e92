//! The events of pointers, buttons and form fields, which the scripts in `www/` forward.

use super::game::PageGame;
use super::target::{attribute, target};
use crate::app::Spot;
use crate::input::{PointerEvent, PointerPhase, Surface};
use crate::pixels::Point;
use crate::rules::Direction;
use wasm_bindgen::prelude::*;

fn parse_spot(text: &str) -> Option<Spot> {
    let (row, column) = text.split_once(' ')?;
    Some(Spot {
        row: row.parse().ok()?,
        column: column.parse().ok()?,
    })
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

    /// The button with this `data-spot` is pressed, or the field if `spot` is empty. `x` and `y`
    /// are given only if a pointer pressed it.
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

    /// The player has changed the value of the item with this `data-spot`.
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
