//! Gamepads and the seats that they steer. They send no events, so presses are found by comparing
//! states.

use super::signal::Signal::{self, Cancel, Confirm, Escape, Faster, Letter, Pause, Slower};
use crate::rules::{Direction, MOST_SNAKES};

/// A stick counts as pushed beyond `PUSHED`, and as released only within `LET_GO`. So a wobble
/// around either limit is one push.
const PUSHED: f32 = 0.55;
const LET_GO: f32 = 0.35;
/// How much further a pushed stick must lean in another direction to turn. This keeps a stick on a
/// diagonal from flickering between two directions.
const TURN_MARGIN: f32 = 0.3;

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

const BUTTONS: [Button; 16] = [
    button(0, "A", &[Confirm]),
    button(1, "B", &[Cancel]),
    button(2, "X", &[Letter('z'), Letter('r')]),
    button(3, "Y", &[Letter('f'), Letter('y')]),
    button(4, "LB", &[Slower]),
    button(5, "RB", &[Faster, Letter('h')]),
    button(6, "LT", &[Letter('p'), Letter('v')]),
    button(7, "RT", &[Signal::End, Letter('o'), Letter('b')]),
    button(8, "Select", &[Escape]),
    button(9, "Start", &[Letter('t'), Pause]),
    button(10, "L3", &[Letter('o')]),
    button(11, "R3", &[Letter('?')]),
    button(12, "↑", &[Signal::arrow(Direction::Up)]),
    button(13, "↓", &[Signal::arrow(Direction::Down)]),
    button(14, "←", &[Signal::arrow(Direction::Left)]),
    button(15, "→", &[Signal::arrow(Direction::Right)]),
];
/// With no known mapping, only the first two buttons are trusted, and neither ends a game.
const RAW_BUTTONS: usize = 2;

/// The name of the button that sends `signal`. A button is skipped if an earlier one of its signals
/// `is_bound`, since that signal would win.
pub fn name_of(signal: Signal, is_bound: &dyn Fn(Signal) -> bool) -> Option<&'static str> {
    let sends_it = |button: &&Button| {
        button
            .signals
            .iter()
            .find(|&&it| it == signal || is_bound(it))
            == Some(&signal)
    };
    Some(BUTTONS.iter().find(sends_it)?.name)
}

#[derive(Clone, Copy, Debug, Default)]
pub struct GamepadState {
    /// The browser's number for it, which may change.
    pub index: u32,
    /// A hash of the name that the browser gives it. Gamepads of one model share it.
    pub model: u32,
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
            Some(before) if self.lean(most) < self.lean(before) + TURN_MARGIN => Some(before),
            _ => (self.lean(most) > PUSHED).then_some(most),
        }
    }
}

#[derive(Default)]
struct Gamepad {
    /// `None` while it is unplugged.
    index: Option<u32>,
    model: u32,
    buttons: u32,
    stick: Option<Direction>,
    /// A gamepad takes a seat only once it is used, so a device that merely poses as one takes
    /// none.
    seat: Option<usize>,
    /// The seed of the game that it was last used in.
    last_game: Option<u32>,
    /// Whether it has been read before.
    is_known: bool,
    /// Whether its state may have changed while the game had no focus.
    is_stale: bool,
}

impl Gamepad {
    /// The signals of each new press, as the first seat would send them.
    fn read(&mut self, state: GamepadState) -> Vec<Vec<Signal>> {
        let trusted = match state.has_standard_mapping {
            true => &BUTTONS[..],
            false => &BUTTONS[..RAW_BUTTONS],
        };
        let is_new = |button: &&Button| state.buttons & !self.buttons & 1 << button.index != 0;
        let mut presses = Vec::from_iter(trusted.iter().filter(is_new).map(|it| it.signals.into()));
        let stick = state.stick(self.stick);
        if let Some(direction) = stick.filter(|_| stick != self.stick) {
            presses.push(vec![Signal::arrow(direction)]);
        }
        if self.is_stale {
            presses.clear();
        }
        (self.buttons, self.stick, self.is_stale) = (state.buttons, stick, false);
        presses
    }
}

/// Every gamepad that has been seen on this visit.
#[derive(Default)]
pub struct Gamepads(Vec<Gamepad>);

impl Gamepads {
    /// Matches the browser's list with the gamepads that are known. True if one in use has gone.
    pub fn follow_list(&mut self, listed: &[GamepadState]) -> bool {
        let before = Vec::from_iter(self.0.iter().filter_map(|it| Some((it.model, it.index?))));
        let mut has_lost_one = false;
        for gamepad in &mut self.0 {
            let Some(index) = gamepad.index else { continue };
            let were = || before.iter().filter(|(model, _)| *model == gamepad.model);
            let mut are = listed.iter().filter(|it| it.model == gamepad.model);
            // If no gamepad of this model has come or gone, they keep their order, even if the
            // browser has renumbered them.
            let same = match were().count() == are.clone().count() {
                true => are.nth(were().filter(|(_, other)| *other < index).count()),
                false => are.find(|it| it.index == index),
            };
            gamepad.index = same.map(|it| it.index);
            has_lost_one |= same.is_none() && gamepad.seat.is_some();
        }
        for state in listed {
            if self.0.iter().all(|it| it.index != Some(state.index)) {
                // A gamepad that is plugged in again gets its old seat back.
                let is_back = |it: &Gamepad| it.index.is_none() && it.model == state.model;
                let earlier = self.0.iter().position(is_back).map(|at| self.0.remove(at));
                self.0.push(Gamepad {
                    index: Some(state.index),
                    model: state.model,
                    ..earlier.unwrap_or_default()
                });
            }
        }
        has_lost_one
    }

    /// The signals of each new press, where `seats` people steer in the game with the seed `game`.
    pub fn read(
        &mut self,
        state: GamepadState,
        seats: usize,
        game: Option<u32>,
    ) -> Vec<Vec<Signal>> {
        let Some(at) = self.0.iter().position(|it| it.index == Some(state.index)) else {
            return Vec::new();
        };
        let mut presses = self.0[at].read(state);
        // A button that is down when a gamepad is first read may be stuck, so it claims no seat.
        if std::mem::replace(&mut self.0[at].is_known, true) && !presses.is_empty() {
            self.give_seat(at, if seats > 1 { seats } else { MOST_SNAKES }, game);
        }
        let own_seat = self.0[at].seat.unwrap_or(MOST_SNAKES);
        for signal in presses.iter_mut().flatten() {
            if let (Signal::Steer { seat, .. }, 2..) = (signal, seats) {
                *seat = own_seat;
            }
        }
        presses
    }

    /// Whether each seat has a gamepad, or will have once the idle ones are pressed.
    pub fn seats_served(&self) -> [bool; MOST_SNAKES] {
        let mut idle = self
            .0
            .iter()
            .filter(|it| it.index.is_some() && it.seat.is_none());
        std::array::from_fn(|seat| self.holder(seat).is_some() || idle.next().is_some())
    }

    pub fn ignore_until_released(&mut self) {
        for gamepad in &mut self.0 {
            gamepad.is_stale = true;
        }
    }

    /// The gamepad keeps its seat, or takes an empty one, or else takes the seat of a gamepad that
    /// has not been used in this game.
    fn give_seat(&mut self, at: usize, seats: usize, game: Option<u32>) {
        let is_idle = |&seat: &usize| self.holder(seat).is_some_and(|it| it.last_game != game);
        let seat = (self.0[at].seat.filter(|&seat| seat < seats))
            .or((0..seats).find(|&seat| self.holder(seat).is_none()))
            .or((0..seats).find(is_idle));
        for gamepad in &mut self.0 {
            gamepad.seat.take_if(|held| Some(*held) == seat);
        }
        (self.0[at].seat, self.0[at].last_game) = (seat, game);
    }

    fn holder(&self, seat: usize) -> Option<&Gamepad> {
        self.0
            .iter()
            .find(|it| it.index.is_some() && it.seat == Some(seat))
    }
}
