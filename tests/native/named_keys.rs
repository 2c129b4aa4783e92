//! Whatever a screen names works there: every screen, every key that it names, on real layouts.

use crate::support::{Browser, Tab, playing};
use crate::tour::{GAME, Stop, every_stop};
use snake::Direction::{self, Down, Left, Right, Up};
use snake::internals::*;
use std::collections::HashSet;

/// The places that the layouts below tell of.
#[rustfmt::skip]
const CODES: [&str; 36] = [
    "Digit6", "Minus", "Equal",
    "KeyQ", "KeyW", "KeyE", "KeyR", "KeyT", "KeyY", "KeyU", "KeyI", "KeyO", "KeyP", "BracketLeft", "BracketRight",
    "KeyA", "KeyS", "KeyD", "KeyF", "KeyG", "KeyH", "KeyJ", "KeyK", "KeyL", "Semicolon", "Quote",
    "KeyZ", "KeyX", "KeyC", "KeyV", "KeyB", "KeyN", "KeyM", "Comma", "Period", "Slash",
];

/// What each of [`CODES`] types.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Layout(&'static str);

const US: Layout = Layout("6-=qwertyuiop[]asdfghjkl;'zxcvbnm,./");
const AZERTY: Layout = Layout("-)=azertyuiop^$qsdfghjklmùwxcvbn,;:!");
const QWERTZ: Layout = Layout("6ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-");
const DVORAK: Layout = Layout("6[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz");
const COLEMAK: Layout = Layout("6-=qwfpgjluy;[]arstdhneio'zxcvbkm,./");
const RUSSIAN: Layout = Layout("6-=йцукенгшщзхъфывапролджэячсмитьбю.");

const CONTROLS: [Control; 7] = [
    Control::Up,
    Control::Left,
    Control::Down,
    Control::Right,
    Control::Pause,
    Control::Faster,
    Control::Slower,
];
/// For each of [`CONTROLS`]. They are chosen to get in the way.
const OWN_KEYS: [&[&str]; 3] = [
    &[],
    &["F", "M", "N", "R", "Y", "-", "Backspace"],
    &["S", "Z", "T", "O", "N", "F", "M"],
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct RealKey {
    code: &'static str,
    typed: String,
}

impl Layout {
    /// The key on which `name` is printed. A Russian keyboard has the US's letters printed too.
    fn key(self, name: &str) -> RealKey {
        let code = match name {
            "↑" => "ArrowUp",
            "→" => "ArrowRight",
            "↓" => "ArrowDown",
            "←" => "ArrowLeft",
            "Esc" => "Escape",
            _ => ["Space", "Enter", "Backspace", "End", "F1", "F2", "F3", "F4"]
                .into_iter()
                .find(|&it| it == name)
                .unwrap_or_default(),
        };
        if !code.is_empty() {
            return RealKey {
                code,
                typed: if code == "Space" { " " } else { code }.into(),
            };
        }
        // It is typed with Shift.
        if name == "?" {
            let code = match self {
                AZERTY => "KeyM",
                QWERTZ => "Minus",
                DVORAK => "BracketLeft",
                RUSSIAN => "Digit7",
                _ => "Slash",
            };
            return RealKey {
                code,
                typed: name.into(),
            };
        }
        let printed: char = name
            .to_lowercase()
            .parse()
            .unwrap_or_else(|_| panic!("no key is called {name}"));
        let place = |layout: Self, printed| layout.0.chars().position(|it| it == printed);
        let place = match printed {
            '+' => place(self, '+').or(place(self, '=')),
            _ => place(self, printed).or(place(US, printed).filter(|_| self == RUSSIAN)),
        };
        let place = place.unwrap_or_else(|| panic!("{self:?} has no {name}"));
        RealKey {
            code: CODES[place],
            typed: self.0.chars().nth(place).unwrap().into(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Keyboard {
    layout: Layout,
    /// Only some browsers tell the page of the layout.
    is_known: bool,
    own_keys: &'static [&'static str],
    is_full_screen: bool,
}

fn every_keyboard() -> Vec<Keyboard> {
    let mut keyboards = Vec::new();
    for layout in [US, AZERTY, QWERTZ, DVORAK, COLEMAK, RUSSIAN] {
        for own_keys in OWN_KEYS {
            for (is_known, is_full_screen) in [(true, false), (false, false), (true, true)] {
                keyboards.push(Keyboard {
                    layout,
                    is_known,
                    own_keys,
                    is_full_screen,
                });
            }
        }
    }
    keyboards
}

impl Keyboard {
    fn plug_into(self, tab: &mut Tab) {
        unplug(tab);
        for (&control, name) in CONTROLS.iter().zip(self.own_keys) {
            let RealKey { code, typed } = self.layout.key(name);
            let label = if typed == code {
                String::new()
            } else {
                typed.to_ascii_uppercase()
            };
            tab.act(Action::Set(Setting::OwnKey(
                control,
                Some(OwnKey {
                    code: code.into(),
                    label,
                }),
            )));
        }
        for (code, typed) in CODES
            .iter()
            .zip(self.layout.0.chars())
            .filter(|_| self.is_known)
        {
            tab.instance.input.learn_key(code, &String::from(typed));
        }
        tab.instance.input.state.is_full_screen = self.is_full_screen;
    }
}

fn unplug(tab: &mut Tab) {
    if CONTROLS
        .iter()
        .any(|&it| tab.settings().own_key(it).is_some())
    {
        tab.act(Action::ClearKeys);
    }
    tab.instance.input = Input::default();
}

/// All that a player could notice of a tab, whatever was plugged into it.
fn upshot(mut tab: Tab) -> impl PartialEq {
    unplug(&mut tab);
    (tab.state(), tab.interval_ms(), tab.effects(), tab.screen())
}

fn after_action(mut tab: Tab, action: &Action) -> Tab {
    let is_speed = matches!(
        action,
        Action::Play(PlayAction::Faster | PlayAction::Slower)
    );
    if is_speed && tab.shows("Any key resumes") {
        tab.act(Action::Play(PlayAction::Go));
    }
    tab.act(action.clone());
    tab
}

/// Every stop, and those of a game in the editions that have other keys.
fn everywhere() -> impl Iterator<Item = (&'static Stop, &'static str)> {
    let editions = [
        "seed=3&edition=record",
        "seed=3&edition=block",
        "seed=3&edition=plain",
    ];
    let games = editions
        .into_iter()
        .flat_map(|query| GAME.iter().map(move |stop| (stop, query)));
    every_stop().map(|stop| (stop, "seed=3")).chain(games)
}

fn shown_bindings(tab: &Tab) -> Vec<Binding> {
    Vec::from_iter(
        bindings(tab)
            .into_iter()
            .filter(|it| it.shown != Shown::Never),
    )
}

#[test]
fn every_key_that_a_screen_names_does_what_it_says() {
    let (mut presses, mut keyless) = (0, Vec::new());
    for (stop, query) in everywhere() {
        let visit = || stop.visit(Language::English, query);
        let (mut tab, mut tried) = (visit(), HashSet::new());
        for (nth, binding) in shown_bindings(&tab).iter().enumerate() {
            let expected = upshot(after_action(visit(), &binding.action));
            for keyboard in every_keyboard() {
                keyboard.plug_into(&mut tab);
                let context = format!(
                    "{:?} at {} ({query}) on {keyboard:?}",
                    binding.label, stop.name
                );
                let Some(name) = tab.instance.input.name_of(binding, &tab) else {
                    let is_escape = keyboard.is_full_screen && binding.signals == [Signal::Escape];
                    if !is_escape && keyboard.own_keys.is_empty() {
                        keyless.push(context);
                    }
                    continue;
                };
                assert!(!keyboard.is_full_screen || name != "Esc", "{context}");
                let key = keyboard.layout.key(&name);
                // On a layout that is not known yet, the key may be one that steers. Its first press corrects the name.
                let is_steerable = tab.play().is_some_and(Play::is_steerable);
                if !keyboard.is_known
                    && is_steerable
                    && ["KeyW", "KeyA", "KeyS", "KeyD"].contains(&key.code)
                    && tab.settings().control_of(key.code).is_none()
                {
                    tab.instance.input.learn_key(key.code, &key.typed);
                    assert_ne!(
                        tab.instance.input.name_of(binding, &tab),
                        Some(name),
                        "{context}"
                    );
                    continue;
                }
                if tried.insert((
                    nth,
                    key.clone(),
                    tab.settings().control_of(key.code).map(|it| it as u8),
                )) {
                    let mut pressed = visit();
                    keyboard.plug_into(&mut pressed);
                    assert!(
                        pressed.type_key(key.code, &key.typed),
                        "{name} for {context}"
                    );
                    assert!(upshot(pressed) == expected, "{name} for {context}");
                    presses += 1;
                }
            }
        }
    }
    assert!(keyless.is_empty(), "no key for {keyless:#?}");
    assert!(presses > 500, "{presses}");
}

#[test]
fn every_button_has_a_gamepad_button_that_does_what_it_says() {
    let mut out_of_reach = Vec::new();
    for (stop, query) in everywhere() {
        let visit = || stop.visit(Language::English, query);
        let mut tab = visit();
        tab.instance.input.state.device = Device::Gamepad;
        for binding in shown_bindings(&tab)
            .iter()
            .filter(|it| it.label != Text::Sound)
        {
            let context = format!("{:?} at {} ({query})", binding.label, stop.name);
            let Some(name) = tab.instance.input.name_of(binding, &tab) else {
                out_of_reach.push(context);
                continue;
            };
            let mut pressed = visit();
            pressed.push(0, &name);
            assert!(
                upshot(pressed) == upshot(after_action(visit(), &binding.action)),
                "{name} for {context}"
            );
        }
    }
    assert!(out_of_reach.is_empty(), "{out_of_reach:?}");
}

#[test]
fn the_keys_in_the_help_work_in_the_game() {
    let jobs = [
        (Signal::Faster, PlayAction::Faster),
        (Signal::Slower, PlayAction::Slower),
        (Signal::Pause, PlayAction::Pause),
        (Signal::Escape, PlayAction::Quit),
    ];
    for edition in ["classic", "block", "plain"] {
        for keyboard in every_keyboard() {
            let mut tab = Browser::new().open(&format!("edition={edition}"));
            tab.act(Action::Open(Page::Help));
            keyboard.plug_into(&mut tab);
            let names = jobs.map(|(signal, _)| tab.instance.input.name_in_game(signal, &tab));
            assert!(names[2].is_some() && names[3].is_some() != keyboard.is_full_screen);
            for (name, (_, action)) in names.into_iter().zip(jobs) {
                let Some(name) = name else { continue };
                let options = format!("edition={edition}&seed=1");
                tab.start(&options).unwrap();
                tab.act(Action::Play(action));
                let expected = tab.state();
                tab.start(&options).unwrap();
                let key = keyboard.layout.key(&name);
                tab.type_key(key.code, &key.typed);
                assert_eq!(tab.state(), expected, "{name} in {edition} on {keyboard:?}");
            }
        }
    }
}

#[test]
fn the_legacy_themes_question_takes_y_and_n() {
    for keyboard in every_keyboard() {
        for (name, phase) in [("Y", "ready"), ("N", "menu")] {
            let mut tab = playing("theme=legacy");
            keyboard.plug_into(&mut tab);
            tab.keys("Escape");
            tab.browser.wait(1000);
            tab.assert_shows("(Y/N)");
            let key = keyboard.layout.key(name);
            tab.type_key(key.code, &key.typed);
            assert_eq!(tab.phase(), phase, "{name} on {keyboard:?}");
        }
    }
}

/// Each key of a set such as `W A S D`, with the way that it should steer.
fn keys_of(set: &str) -> Vec<(String, Direction)> {
    match set {
        _ if !set.contains(' ') => set
            .chars()
            .map(String::from)
            .zip([Up, Down, Left, Right])
            .collect(),
        _ => set
            .split(' ')
            .map(String::from)
            .zip([Up, Left, Down, Right])
            .collect(),
    }
}

#[test]
fn the_keys_that_are_named_for_a_seat_steer_that_seat() {
    // Until they have been typed on, nothing tells these two from the US's.
    let can_be_named = |it: &Keyboard| it.is_known || ![DVORAK, COLEMAK].contains(&it.layout);
    for keyboard in every_keyboard()
        .into_iter()
        .filter(|it| can_be_named(it) && !it.is_full_screen)
    {
        let mut tab = playing("");
        keyboard.plug_into(&mut tab);
        for (seats, seat) in (1..=4).flat_map(|seats| (0..seats).map(move |seat| (seats, seat))) {
            let options = format!("players={seats}&seed=1");
            tab.start(&options).unwrap();
            let sets = tab.instance.input.steering_keys(seat, seats, &tab);
            assert!(
                !sets.is_empty(),
                "seat {seat} of {seats} has no keys on {keyboard:?}"
            );
            for (name, direction) in sets.iter().flat_map(|set| keys_of(set)) {
                let steer = |direction| Action::Play(PlayAction::Steer { seat, direction });
                let mut snakes_after = |press: &dyn Fn(&mut Tab)| {
                    tab.start(&options).unwrap();
                    // Across, so that the key makes a turn.
                    tab.act(steer(direction.clockwise()));
                    press(&mut tab);
                    tab.ticks(2);
                    tab.state().snakes
                };
                let key = keyboard.layout.key(&name);
                let expected = snakes_after(&|tab| tab.act(steer(direction)));
                let pressed = snakes_after(&|tab| _ = tab.type_key(key.code, &key.typed));
                assert_eq!(
                    pressed, expected,
                    "{name} for seat {seat} of {seats} on {keyboard:?}"
                );
            }
        }
    }
}
