//! Gamepads, each read by itself. They send no events, so presses are found by comparing states.

use super::Signal::{self, Cancel, Confirm, Escape, Faster, Letter, Pause, Slower};
use crate::rules::{Direction, MOST_SNAKES};

/// A stick counts as pushed beyond the first, and is let go only within the second, so that a
/// wobble around either is one push.
const PUSHED: f32 = 0.55;
const LET_GO: f32 = 0.35;
/// How much more a pushed stick must lean another way before that counts, as on a diagonal.
const CHANGE_OF_MIND: f32 = 0.3;

struct Button {
    /// In the standard mapping.
    index: u32,
    name: &'static str,
    signals: &'static [Signal],
}

const fn button(index: u32, name: &'static str, signals: &'static [Signal]) -> Button {
    Button {
        index,
        name,
        signals,
    }
}

const BUTTONS: [Button; 13] = [
    button(0, "A", &[Confirm]),
    button(1, "B", &[Cancel]),
    button(2, "X", &[Letter('r'), Letter('z')]),
    button(3, "Y", &[Letter('f'), Letter('y')]),
    button(4, "LB", &[Slower]),
    button(5, "RB", &[Faster]),
    button(7, "RT", &[Signal::End, Letter('o')]),
    button(8, "Select", &[Escape]),
    button(9, "Start", &[Letter('t'), Pause]),
    button(12, "↑", &[Signal::arrow(Direction::Up)]),
    button(13, "↓", &[Signal::arrow(Direction::Down)]),
    button(14, "←", &[Signal::arrow(Direction::Left)]),
    button(15, "→", &[Signal::arrow(Direction::Right)]),
];
/// With no known mapping, only the first two buttons are trusted, and neither ends a game.
const RAW_BUTTONS: usize = 2;

pub fn name_of(signal: Signal) -> Option<&'static str> {
    Some(
        BUTTONS
            .iter()
            .find(|button| button.signals.contains(&signal))?
            .name,
    )
}

#[derive(Clone, Copy, Debug, Default)]
pub struct GamepadState {
    pub index: u32,
    pub has_standard_mapping: bool,
    /// A bit for each button that is down.
    pub buttons: u32,
    /// The left stick, from -1 to 1.
    pub x: f32,
    pub y: f32,
}

impl GamepadState {
    fn lean(&self, direction: Direction) -> f32 {
        match direction {
            Direction::Up => -self.y,
            Direction::Right => self.x,
            Direction::Down => self.y,
            Direction::Left => -self.x,
        }
    }

    fn stick(&self, before: Option<Direction>) -> Option<Direction> {
        let most = Direction::ALL.into_iter().reduce(|one, other| {
            if self.lean(other) > self.lean(one) {
                other
            } else {
                one
            }
        })?;
        match before.filter(|&before| self.lean(before) > LET_GO) {
            Some(before) if self.lean(most) < self.lean(before) + CHANGE_OF_MIND => Some(before),
            _ => (self.lean(most) > PUSHED).then_some(most),
        }
    }
}

#[derive(Default)]
struct Gamepad {
    index: u32,
    buttons: u32,
    stick: Option<Direction>,
    is_in_use: bool,
    /// Whether its state may have changed unseen.
    is_stale: bool,
}

/// In the order of their seats, which is that of their first appearance.
#[derive(Default)]
pub struct Gamepads(Vec<Option<Gamepad>>);

impl Gamepads {
    /// The signals of each new press, where `seats` people steer.
    pub fn read(&mut self, state: GamepadState, seats: usize) -> Vec<Vec<Signal>> {
        // A gamepad that comes back takes the seat that was left empty.
        let place = self
            .place_of(state.index)
            .or(self.0.iter().position(Option::is_none));
        let place = place.unwrap_or_else(|| {
            self.0.push(None);
            self.0.len() - 1
        });
        let pad = self.0[place].get_or_insert(Gamepad {
            index: state.index,
            ..Gamepad::default()
        });
        let seat = if seats == 1 { 0 } else { place };
        let for_seat = |signal: &Signal| match *signal {
            Signal::Steer { direction, .. } => Signal::Steer { seat, direction },
            other => other,
        };

        let known = if state.has_standard_mapping {
            &BUTTONS[..]
        } else {
            &BUTTONS[..RAW_BUTTONS]
        };
        let new = known
            .iter()
            .filter(|button| state.buttons & !pad.buttons & 1 << button.index != 0);
        let mut presses: Vec<Vec<_>> = new
            .map(|it| it.signals.iter().map(for_seat).collect())
            .collect();
        let stick = state.stick(pad.stick);
        if let Some(direction) = stick.filter(|_| stick != pad.stick) {
            presses.push(vec![Signal::Steer { seat, direction }]);
        }
        if pad.is_stale {
            presses.clear();
        }
        (pad.buttons, pad.stick, pad.is_stale) = (state.buttons, stick, false);
        pad.is_in_use |= !presses.is_empty();
        presses
    }

    /// True if somebody was playing with it.
    pub fn remove(&mut self, index: u32) -> bool {
        self.place_of(index)
            .and_then(|place| self.0[place].take())
            .is_some_and(|pad| pad.is_in_use)
    }

    pub fn seats_taken(&self) -> [bool; MOST_SNAKES] {
        std::array::from_fn(|seat| matches!(self.0.get(seat), Some(Some(_))))
    }

    pub fn ignore_until_released(&mut self) {
        for pad in self.0.iter_mut().flatten() {
            pad.is_stale = true;
        }
    }

    fn place_of(&self, index: u32) -> Option<usize> {
        self.0
            .iter()
            .position(|pad| pad.as_ref().is_some_and(|pad| pad.index == index))
    }
}
