//! What a person does in a tab, with keys, gamepads, fingers and a mouse.

use super::Tab;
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

    /// On the screen as it would be painted now, which spares the painting.
    pub fn point(&mut self, event: PointerEvent) {
        let (targets, viewport) = (self.frame().targets, self.viewport);
        self.call(|it| it.input.point(&mut it.app, event, &targets, viewport));
    }

    pub fn finger(&mut self, id: i32, events: &[(PointerPhase, Point)]) {
        for &(phase, at) in events {
            self.point(PointerEvent {
                phase,
                id,
                at,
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
            is_touch: false,
            is_held,
        });
    }

    pub fn tap_at(&mut self, at: Point) {
        self.finger(1, &[(PointerPhase::Down, at), (PointerPhase::Up, at)]);
    }

    pub fn click_at(&mut self, at: Point) {
        self.mouse(PointerPhase::Down, at, true);
        self.mouse(PointerPhase::Up, at, false);
    }

    pub fn swipe(&mut self, from: Point, to: Point) {
        use PointerPhase::{Down, Move, Up};
        self.finger(1, &[(Down, from), (Move, to), (Up, to)]);
    }

    /// Of the first button whose label begins so.
    pub fn button(&self, label: &str) -> Option<Area> {
        let mut targets = self.frame().targets.into_iter();
        Some(targets.find(|it| it.label.starts_with(label))?.area)
    }

    /// The middle of a button.
    #[track_caller]
    pub fn find(&self, label: &str) -> Point {
        let Some(area) = self.button(label) else {
            panic!("no {label} in\n{}", self.screen())
        };
        middle(area)
    }

    /// Taps a button, and lets so long pass that the next tap is no double tap.
    #[track_caller]
    pub fn tap(&mut self, label: &str) {
        self.tap_at(self.find(label));
        self.browser.wait(1000);
    }

    /// The pixels of the square at a cell of the field.
    pub fn square(&self, x: u8, y: u8) -> Area {
        let frame = self.frame();
        let field = frame.field.expect("a field is shown");
        let place = at(
            field.corner.column + 2 + 2 * usize::from(x),
            field.corner.row + 1 + usize::from(y),
        );
        frame.panes[field.pane].area_of(place, 2, 1)
    }

    /// What stands on a cell of the field.
    pub fn glyph(&self, x: u8, y: u8) -> Glyph {
        let frame = self.frame();
        let field = frame.field.expect("a field is shown");
        let place = at(
            field.corner.column + 2 + 2 * usize::from(x),
            field.corner.row + 1 + usize::from(y),
        );
        frame.panes[field.pane].console.glyph(place)
    }
}
