//! What a person does in a tab, with keys, gamepads, fingers and a mouse.

use super::{Tab, Unseen};
use snake::internals::*;

/// The names of the buttons in the standard mapping, by their index.
pub const GAMEPAD_BUTTONS: [&str; 16] = [
    "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3", "↑", "↓", "←", "→",
];

/// A gamepad with the standard mapping, at rest.
pub fn gamepad(index: u32) -> GamepadState {
    GamepadState {
        index,
        has_standard_mapping: true,
        ..GamepadState::default()
    }
}

pub const fn point(x: i32, y: i32) -> Point {
    Point { x, y }
}

pub fn middle(area: Area) -> Point {
    point(
        (area.x + area.width / 2) as i32,
        (area.y + area.height / 2) as i32,
    )
}

impl Tab {
    /// True if the game used the key.
    pub fn press_key(&mut self, key: Keystroke) -> bool {
        self.call(|it| it.input.key(&mut it.app, key))
    }

    /// Presses the key in the place `code`, which types `typed`.
    pub fn type_key(&mut self, code: &str, typed: &str) -> bool {
        self.press_key(Keystroke::new(code, typed))
    }

    /// As [`Tab::keys`], by hand.
    pub fn press(&mut self, codes: &str) -> bool {
        codes
            .split(' ')
            .fold(false, |_, code| self.type_key(code, ""))
    }

    pub fn read_gamepad(&mut self, state: GamepadState) {
        self.gamepads.retain(|it| it.index != state.index);
        self.gamepads.push(state);
        self.gamepads.sort_by_key(|it| it.index);
        self.poll_gamepads();
    }

    pub fn poll_gamepads(&mut self) {
        let listed = self.gamepads.clone();
        self.call(|it| it.input.gamepads(&mut it.app, &listed));
    }

    /// Presses and releases each of the buttons named, on the gamepad with that index.
    pub fn push(&mut self, index: u32, names: &str) {
        let listed = self.gamepads.iter().find(|it| it.index == index);
        let at_rest = listed.copied().unwrap_or(gamepad(index));
        self.read_gamepad(at_rest);
        for name in names.split(' ') {
            let button = GAMEPAD_BUTTONS.iter().position(|&it| it == name).unwrap();
            self.read_gamepad(GamepadState {
                buttons: 1 << button,
                ..at_rest
            });
            self.read_gamepad(at_rest);
        }
    }

    pub fn unplug(&mut self, index: u32) {
        self.gamepads.retain(|it| it.index != index);
        self.poll_gamepads();
    }

    /// The browser's or the phone's Back.
    pub fn go_back(&mut self) {
        self.call(|it| it.input.go_back(&mut it.app));
    }

    /// The editor is drawn on as it was last painted.
    pub fn point(&mut self, event: PointerEvent) {
        if matches!(self.instance.app.screen(), Screen::Editor(_)) {
            self.instance.paint(&mut Unseen);
        }
        self.call(|it| it.point(event));
    }

    pub fn finger(&mut self, id: i32, events: &[(PointerPhase, Point)]) {
        self.finger_on(Surface::Canvas, id, events);
    }

    pub fn finger_on(&mut self, on: Surface, id: i32, events: &[(PointerPhase, Point)]) {
        for &(phase, at) in events {
            self.point(PointerEvent {
                phase,
                id,
                at,
                in_window: at,
                on,
                is_touch: true,
                is_held: true,
            });
        }
    }

    /// `is_held` tells of the main button.
    pub fn mouse(&mut self, phase: PointerPhase, at: Point, is_held: bool) {
        self.point(PointerEvent {
            phase,
            id: 0,
            at,
            in_window: at,
            on: Surface::Canvas,
            is_touch: false,
            is_held,
        });
    }

    /// A finger or the mouse goes down and up on the button at `spot`, or with none on the canvas.
    pub fn press_at(&mut self, spot: Option<Spot>, at: Point, is_touch: bool) {
        let on = match spot.and_then(|it| Some(self.model().content.item(it)?.widget.clone())) {
            Some(Widget::Steer(direction)) => Surface::Pad(direction),
            Some(_) => Surface::Other,
            None => Surface::Canvas,
        };
        for phase in [PointerPhase::Down, PointerPhase::Up] {
            let is_held = phase == PointerPhase::Down;
            self.point(PointerEvent {
                phase,
                id: 1,
                at,
                in_window: at,
                on,
                is_touch,
                is_held,
            });
        }
        self.call(|it| {
            it.click(spot, Some(at));
            it.input.note_pointer(is_touch);
        });
    }

    pub fn tap_at(&mut self, at: Point) {
        self.press_at(None, at, true);
    }

    pub fn click_at(&mut self, at: Point) {
        self.press_at(None, at, false);
    }

    pub fn swipe(&mut self, from: Point, to: Point) {
        use PointerPhase::{Down, Move, Up};
        self.finger(1, &[(Down, from), (Move, to), (Up, to)]);
    }

    /// Taps a button, and lets no time pass.
    #[track_caller]
    pub fn tap_hastily(&mut self, label: &str) {
        self.press_at(Some(self.find(label)), point(0, 0), true);
    }

    /// Taps a button, and lets so long pass that the next tap is no double tap.
    #[track_caller]
    pub fn tap(&mut self, label: &str) {
        self.tap_hastily(label);
        self.browser.wait(1000);
    }

    /// The same with the mouse.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.press_at(Some(self.find(label)), point(0, 0), false);
        self.browser.wait(1000);
    }

    /// The pixels of the square at a cell of the field.
    pub fn square(&self, x: u8, y: u8) -> Area {
        let frame = self.frame();
        frame.pane.area_of(place(&frame, x, y), 2, 1)
    }

    /// What stands on a cell of the field.
    pub fn glyph(&self, x: u8, y: u8) -> Glyph {
        let frame = self.frame();
        frame.pane.console.glyph(place(&frame, x, y))
    }
}

/// Where a cell of the field is on the console.
pub fn place(frame: &Frame, x: u8, y: u8) -> Coord {
    at(
        frame.corner.column + 2 + 2 * usize::from(x),
        frame.corner.row + 1 + usize::from(y),
    )
}
