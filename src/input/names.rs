//! What the screen calls the keys and buttons. A key is named only after it has been tried.

use super::bindings::resolve;
use super::keyboard::{SEAT_KEYS, own_control, signals};
use super::{Binding, Device, Input, Key, Signal, gamepad};
use crate::app::{App, Screen};
use crate::rules::Direction;
use crate::store::Control;
use crate::style::Style;
use crate::text::Text;
use strum::VariantArray;

const ARROWS: [&str; 4] = ["↑", "→", "↓", "←"];
/// As the letters of "W A S D" are always given.
const READING_ORDER: [Direction; 4] = [
    Direction::Up,
    Direction::Left,
    Direction::Down,
    Direction::Right,
];

impl Input {
    /// A key or button of the device in use that works `binding`.
    pub fn name_of(&self, binding: &Binding, app: &App) -> Option<String> {
        binding
            .signals
            .iter()
            .find_map(|&signal| self.name_of_signal(signal, app))
    }

    pub fn name_of_signal(&self, signal: Signal, app: &App) -> Option<String> {
        match (self.usage.device, signal) {
            (Device::Touch, _) => None,
            (_, Signal::Steer { direction, .. }) => Some(ARROWS[direction as usize].into()),
            (Device::Gamepad, _) => gamepad::name_of(signal).map(String::from),
            (Device::Keyboard, _) => self.name_of_key(signal, app),
        }
    }

    /// The keys that steer a seat, such as `W A S D`. A lone player has several sets.
    pub fn steering_keys(&self, seat: usize, seats: usize, app: &App) -> Vec<String> {
        let settings = app.context().settings();
        let is_free = |code: &&str| own_control(code, app).is_none();
        let name_set = |set: usize| {
            let codes = READING_ORDER.map(|direction| SEAT_KEYS[set][direction as usize]);
            codes.iter().all(is_free).then(|| match set {
                0 => "↑↓←→".into(),
                _ => codes.map(|code| self.key_name(code)).join(" "),
            })
        };
        let own = [Control::Up, Control::Left, Control::Down, Control::Right]
            .map(|it| settings.own_key(it));
        let own = Vec::from_iter(own.into_iter().flatten());
        let is_in_force = !own.is_empty() && own.iter().all(|key| !is_free(&&*key.code));
        let own = (seat == 0 && is_in_force)
            .then(|| Vec::from_iter(own.iter().map(|key| key.name())).join(" "));
        let spare = if seats == 1 && own.is_none() {
            name_set(1)
        } else {
            None
        };
        [name_set(seat), own, spare].into_iter().flatten().collect()
    }

    fn key_name(&self, code: &str) -> String {
        match self.layout.key(code).label() {
            label if label.is_empty() => code.trim_start_matches("Key").into(),
            label => label,
        }
    }

    fn name_of_key(&self, signal: Signal, app: &App) -> Option<String> {
        let is_editing = matches!(app.screen(), Screen::Editor(_));
        let speed_keys = Style::of(app.edition()).speed_keys.filter(|_| !is_editing);
        let works = |key: Key| match resolve(app, &signals(key, app)) {
            Some((heard, _)) => heard == signal,
            // The instructions name keys that only the game will have a use for.
            None => app.play().is_none(),
        };
        let named = |code: &str, name: &str| works(Key::new(code, "")).then(|| String::from(name));
        let settings = app.context().settings();
        let is_free = |code: &str| own_control(code, app).is_none();
        // An own key's label tells where a character is, though the layout may be unknown.
        let own_place = |label: &str| {
            let mut keys = Control::VARIANTS
                .iter()
                .filter_map(|&it| settings.own_key(it));
            Some(keys.find(|key| key.label == label)?.code.clone())
        };
        let speed = |code: Option<&str>, sign: &str, place: &str, control| {
            let function_key = code
                .filter(|code| is_free(code))
                .and_then(|code| named(code, code));
            let place = own_place(sign).unwrap_or(place.into());
            let own = settings
                .own_key(control)
                .filter(|key| works(Key::new(&key.code, &key.label)));
            function_key
                .or_else(|| (is_free(&place) && works(Key::new(&place, sign))).then(|| sign.into()))
                .or_else(|| own.map(|key| key.name().into()))
        };
        match signal {
            Signal::Pause => named("Space", app.context().language().text(Text::SpaceKey)),
            Signal::Confirm => named("Enter", "Enter"),
            Signal::Escape => named("Escape", "Esc").filter(|_| !self.usage.is_full_screen),
            Signal::Cancel => named("Backspace", "Backspace"),
            Signal::End => named("End", "End"),
            Signal::Faster => speed(
                speed_keys.map(|keys| keys.faster),
                "+",
                "Equal",
                Control::Faster,
            ),
            Signal::Slower => speed(
                speed_keys.map(|keys| keys.slower),
                "-",
                "Minus",
                Control::Slower,
            ),
            Signal::Letter(letter) => {
                let (name, letter) = (
                    String::from(letter.to_ascii_uppercase()),
                    String::from(letter),
                );
                let place = own_place(&name).unwrap_or_else(|| self.layout.code_of(&letter));
                works(Key::new(&place, &letter)).then_some(name)
            }
            Signal::Steer { .. } => None,
        }
    }
}
