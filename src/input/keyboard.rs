//! From a key to its signals, on any layout.

use super::{Signal, steering_seats};
use crate::app::{App, Screen};
use crate::rules::Direction;
use crate::store::Control;
use crate::style::Style;

/// A key as the browser reports it.
#[derive(Clone, Copy, Debug)]
pub struct Key<'a> {
    /// Its place, as `KeyboardEvent.code`.
    pub code: &'a str,
    /// What it types, as `KeyboardEvent.key`; empty if that is unknown.
    pub typed: &'a str,
    pub is_repeat: bool,
    /// Whether Ctrl or ⌘ is held.
    pub has_control: bool,
    pub has_shift: bool,
}

/// Four keys that steer, as their codes in the order of [`Direction::ALL`].
pub type SteeringKeys = [&'static str; 4];

/// One set for each seat.
pub const SEAT_KEYS: [SteeringKeys; 4] = [
    ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"],
    ["KeyW", "KeyD", "KeyS", "KeyA"],
    ["KeyI", "KeyL", "KeyK", "KeyJ"],
    ["KeyT", "KeyH", "KeyG", "KeyF"],
];
const KEYPAD: SteeringKeys = ["Numpad8", "Numpad6", "Numpad2", "Numpad4"];

impl<'a> Key<'a> {
    pub fn new(code: &'a str, typed: &'a str) -> Self {
        Self {
            code,
            typed,
            is_repeat: false,
            has_control: false,
            has_shift: false,
        }
    }

    /// Whether it stays the browser's, even where any key will do.
    pub(super) fn is_browsers(&self) -> bool {
        const KEPT: [&str; 8] = [
            "Tab", "Shift", "Control", "Alt", "Meta", "Audio", "Media", "Browser",
        ];
        let is_function_key = matches!(self.code.as_bytes(), [b'F', b'1'..=b'9', ..]);
        let is_unknown = self.code.is_empty() && self.typed.is_empty();
        self.has_control
            || is_function_key
            || is_unknown
            || KEPT.iter().any(|it| self.code.starts_with(it))
    }

    /// What is printed on it, if it types one character.
    pub(super) fn label(&self) -> String {
        let character = self
            .typed
            .parse::<char>()
            .ok()
            .filter(|_| !self.code.starts_with("Numpad"));
        character
            .map(|it| it.to_ascii_uppercase().into())
            .unwrap_or_default()
    }

    /// The ASCII character that it types; or, on a keyboard that is not Latin, what its place
    /// types in the US.
    fn character(&self) -> Option<char> {
        match self.typed.parse::<char>() {
            Ok(typed @ ' '..='~') => Some(typed.to_ascii_lowercase()),
            Ok('\u{A0}'..='\u{24F}') => None,
            _ if self.typed == "Dead" => None,
            _ => us_character(self.code),
        }
    }
}

fn us_character(code: &str) -> Option<char> {
    match code {
        "Equal" => Some('+'),
        "Minus" => Some('-'),
        _ => code.strip_prefix("Key")?.to_ascii_lowercase().parse().ok(),
    }
}

/// All that a key can mean. The screen takes the first that it has a use for.
pub fn signals(key: Key, app: &App) -> Vec<Signal> {
    let character = key.character();
    if key.has_control {
        // Only undo and redo are taken from the browser. A Mac has ⇧⌘Z for redo.
        return match (app.screen(), character) {
            (Screen::Editor(_), Some('z')) if key.has_shift => vec![Signal::Letter('y')],
            (Screen::Editor(_), Some(letter @ ('z' | 'y'))) => vec![Signal::Letter(letter)],
            _ => Vec::new(),
        };
    }
    let own = own_control(key.code, app).map(Signal::of_own_key);
    // `typed` names a key that the system has remapped, such as Caps Lock made into Esc.
    let placed = by_place(key.code, app).or(by_place(key.typed, app));
    let typed = character.and_then(|character| match character {
        // Most layouts have = under +, and nobody holds Shift in a hurry.
        '+' | '=' => Some(Signal::Faster),
        '-' => Some(Signal::Slower),
        'a'..='z' => Some(Signal::Letter(character)),
        _ => None,
    });
    // Until the layout is known the help says W A S D, so those letters steer too, wherever they are.
    let lettered =
        character.and_then(|it| steering(&format!("Key{}", it.to_ascii_uppercase()), app));
    let in_order = match app.play() {
        Some(play) if play.is_steerable() => [own, placed, typed, lettered],
        Some(play) if !play.world().is_over() => [own, typed, placed, lettered],
        _ => [typed, placed, own, lettered],
    };
    in_order.into_iter().flatten().collect()
}

/// The job that the player has given to a key, unless that key is now another seat's.
pub fn own_control(code: &str, app: &App) -> Option<Control> {
    let is_taken = matches!(steering(code, app), Some(Signal::Steer { seat: 1.., .. }));
    app.context()
        .settings()
        .control_of(code)
        .filter(|_| !is_taken)
}

fn by_place(code: &str, app: &App) -> Option<Signal> {
    let speed_keys = Style::of(app.edition()).speed_keys;
    Some(match code {
        "Space" => Signal::Pause,
        "Enter" | "NumpadEnter" => Signal::Confirm,
        "Escape" => Signal::Escape,
        "Backspace" => Signal::Cancel,
        "End" => Signal::End,
        "NumpadAdd" => Signal::Faster,
        "NumpadSubtract" => Signal::Slower,
        _ if speed_keys.is_some_and(|keys| code == keys.faster) => Signal::Faster,
        _ if speed_keys.is_some_and(|keys| code == keys.slower) => Signal::Slower,
        _ => return steering(code, app),
    })
}

fn steering(code: &str, app: &App) -> Option<Signal> {
    let seats = steering_seats(app);
    let steer = |keys: &SteeringKeys, seat| {
        let direction = Direction::ALL[keys.iter().position(|&it| it == code)?];
        Some(Signal::Steer { seat, direction })
    };
    // A lone player has W A S D as well. The keypad is the fourth player's, if there is one.
    let mut sets = SEAT_KEYS.iter().take(seats.max(2)).enumerate();
    let signal = sets.find_map(|(seat, keys)| steer(keys, seat % seats));
    signal.or_else(|| {
        steer(
            &KEYPAD,
            if seats == SEAT_KEYS.len() {
                seats - 1
            } else {
                0
            },
        )
    })
}

/// What the keys of this keyboard type, as far as that is known.
#[derive(Default)]
pub struct Layout(Vec<KnownKey>);

struct KnownKey {
    code: String,
    typed: String,
}

impl Layout {
    /// True if that was not what was assumed.
    pub fn learn(&mut self, code: &str, typed: &str) -> bool {
        let typed = typed.to_ascii_lowercase();
        let is_letter = typed
            .parse::<char>()
            .is_ok_and(|it| code.starts_with("Key") || it.is_ascii_alphabetic());
        let is_news = is_letter && Key::new(code, &typed).character() != self.key(code).character();
        if is_news {
            self.0.retain(|key| key.code != code && key.typed != typed);
            self.0.push(KnownKey {
                code: code.into(),
                typed,
            });
        }
        is_news
    }

    /// The key in a place.
    pub fn key<'a>(&'a self, code: &'a str) -> Key<'a> {
        Key::new(
            code,
            self.0
                .iter()
                .find(|key| key.code == code)
                .map_or("", |key| &key.typed),
        )
    }

    /// The place of the key that types a letter.
    pub fn code_of(&self, letter: &str) -> String {
        let known = self.0.iter().find(|key| key.typed == letter);
        known.map_or(format!("Key{}", letter.to_ascii_uppercase()), |key| {
            key.code.clone()
        })
    }
}
