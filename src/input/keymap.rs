//! The table from keys to signals. It is read forwards for a press, and backwards for a key's name.

use super::bindings::steering_seats;
use super::keyboard::Keystroke;
use super::signal::Signal;
use crate::app::{App, Screen};
use crate::rules::Direction;
use crate::store::Control;
use crate::style::Style;
use strum::VariantArray;

/// The four keys of each seat, as their codes in the order of [`Direction::ALL`].
pub const SEAT_KEYS: [[&str; 4]; 4] = [
    ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"],
    ["KeyW", "KeyD", "KeyS", "KeyA"],
    ["KeyI", "KeyL", "KeyK", "KeyJ"],
    ["KeyT", "KeyH", "KeyG", "KeyF"],
];
const NUMPAD: [&str; 4] = ["Numpad8", "Numpad6", "Numpad2", "Numpad4"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trigger<'a> {
    /// The key with this `KeyboardEvent.code`, whatever it types.
    Place(&'a str),
    /// The key that types this, wherever it is.
    Character(char),
}

/// Of the keys that send one signal, the help names the one that comes first in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// The player chose it.
    Own,
    /// The edition's original had it.
    Original,
    Usual,
    /// It works, but is never named.
    Alias,
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub trigger: Trigger<'a>,
    pub signal: Signal,
    pub rank: Rank,
}

impl Entry<'_> {
    /// Whether the key's other meanings are ignored. During a person's game, a key that they chose
    /// does only the job that they gave it, even when that has no effect.
    pub fn is_exclusive(&self, app: &App) -> bool {
        self.rank == Rank::Own
            && app
                .play()
                .is_some_and(|it| it.players() > 0 && !it.world().is_over())
    }

    pub fn is_for(&self, key: Keystroke) -> bool {
        match self.trigger {
            // `typed` names a key that the system has remapped, such as Caps Lock made into Esc.
            Trigger::Place(code) => code == key.code || code == key.typed,
            Trigger::Character(character) => key.character() == Some(character),
        }
    }
}

/// Every signal that a key can send. The screen takes the first that it has a binding for.
pub fn signals(key: Keystroke, app: &App) -> Vec<Signal> {
    if !key.has_control {
        let mut entries = Vec::from_iter(keymap(app).into_iter().filter(|it| it.is_for(key)));
        if entries.first().is_some_and(|it| it.is_exclusive(app)) {
            entries.truncate(1);
        }
        return entries.iter().map(|it| it.signal).collect();
    }
    // Only undo and redo are taken from the browser. A Mac has ⇧⌘Z for redo.
    match (app.screen(), key.character()) {
        (Screen::Editor(_), Some('z')) if key.has_shift => vec![Signal::Letter('y')],
        (Screen::Editor(_), Some(letter @ ('z' | 'y'))) => vec![Signal::Letter(letter)],
        (Screen::Play(play), Some('z')) if play.has_undo() => vec![Signal::Letter('z')],
        _ => Vec::new(),
    }
}

/// The keymap of the screen that is up. Where two entries are for one key, the earlier wins.
pub fn keymap(app: &App) -> Vec<Entry<'_>> {
    match app.play() {
        Some(play) if play.is_steerable() => keymap_for_steering(app),
        Some(play) if !play.world().is_over() => {
            [own(app), typed(), placed(app), steering_letters(app)].concat()
        }
        _ => [typed(), placed(app), own(app), steering_letters(app)].concat(),
    }
}

/// While a snake is steered, a key's place counts for more than its letter.
pub fn keymap_for_steering(app: &App) -> Vec<Entry<'_>> {
    [own(app), placed(app), typed(), steering_letters(app)].concat()
}

fn entry(trigger: Trigger, signal: Signal, rank: Rank) -> Entry {
    Entry {
        trigger,
        signal,
        rank,
    }
}

/// The keys that the player chose, except for those that another seat steers with.
fn own(app: &App) -> Vec<Entry<'_>> {
    let steering = steering(app);
    let own_entry = |&control: &Control| {
        let trigger = Trigger::Place(&app.context().settings().own_key(control)?.code);
        let is_taken = steering.iter().any(|it| {
            it.trigger == trigger && matches!(it.signal, Signal::Steer { seat: 1.., .. })
        });
        (!is_taken).then(|| entry(trigger, Signal::of_own_key(control), Rank::Own))
    };
    Control::VARIANTS.iter().filter_map(own_entry).collect()
}

fn placed(app: &App) -> Vec<Entry<'static>> {
    let mut entries = steering(app);
    let mut add = |code, signal, rank| entries.push(entry(Trigger::Place(code), signal, rank));
    add("Space", Signal::Pause, Rank::Usual);
    add("Enter", Signal::Confirm, Rank::Usual);
    add("NumpadEnter", Signal::Confirm, Rank::Alias);
    add("Escape", Signal::Escape, Rank::Usual);
    add("Backspace", Signal::Cancel, Rank::Usual);
    add("End", Signal::End, Rank::Usual);
    add("NumpadAdd", Signal::Faster, Rank::Alias);
    add("NumpadSubtract", Signal::Slower, Rank::Alias);
    if let Some(keys) = Style::of(app.edition()).speed_keys {
        let rank = match app.screen() {
            Screen::Editor(_) => Rank::Alias,
            _ => Rank::Original,
        };
        add(keys.faster, Signal::Faster, rank);
        add(keys.slower, Signal::Slower, rank);
    }
    entries
}

fn typed() -> Vec<Entry<'static>> {
    let mut entries = Vec::new();
    let mut add =
        |typed, signal, rank| entries.push(entry(Trigger::Character(typed), signal, rank));
    add('+', Signal::Faster, Rank::Usual);
    // Most layouts have = under +, and nobody holds Shift in a hurry.
    add('=', Signal::Faster, Rank::Alias);
    add('-', Signal::Slower, Rank::Usual);
    for letter in ('a'..='z').chain(['?']) {
        add(letter, Signal::Letter(letter), Rank::Usual);
    }
    entries
}

/// A lone player has W A S D as well as the arrows. The numpad is the fourth player's, if any.
fn steering(app: &App) -> Vec<Entry<'static>> {
    let (seats, mut entries) = (steering_seats(app), Vec::new());
    let mut add = |codes: [&'static str; 4], seat| {
        for (code, direction) in codes.into_iter().zip(Direction::ALL) {
            let signal = Signal::Steer { seat, direction };
            entries.push(entry(Trigger::Place(code), signal, Rank::Usual));
        }
    };
    add(NUMPAD, if seats == 4 { 3 } else { 0 });
    for (set, &codes) in SEAT_KEYS[..seats.max(2)].iter().enumerate() {
        add(codes, set % seats);
    }
    entries
}

/// Until the layout is known, the help says W A S D. So the keys that type those letters steer too,
/// wherever they are.
fn steering_letters(app: &App) -> Vec<Entry<'static>> {
    let by_letter = |placed: Entry| match placed.trigger {
        Trigger::Place(code) => {
            let letter = Keystroke::new(code, "").character()?;
            Some(entry(
                Trigger::Character(letter),
                placed.signal,
                Rank::Alias,
            ))
        }
        Trigger::Character(_) => None,
    };
    steering(app).into_iter().filter_map(by_letter).collect()
}
