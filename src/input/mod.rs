//! Keys, gamepads and pointers become actions here, and nowhere else.
//!
//! A key or a gamepad's button sends [`Signal`]s, and each screen has [`Binding`]s from signals to
//! actions. The view makes its buttons and its help from the same bindings, so what it names works.

mod bindings;
mod gamepad;
mod keyboard;
mod names;
mod pointer;
mod signal;
mod target;

pub use bindings::{Binding, Shown, bindings};
pub use gamepad::GamepadState;
pub use keyboard::Key;
pub use pointer::{PointerEvent, PointerPhase};
pub use signal::Signal;
pub use target::{Response, Target};

use crate::app::{Action, Actor, App, Menu, Page, PlayAction, Screen};
use crate::pixels::Viewport;
use crate::rules::MOST_SNAKES;
use crate::store::{Control, OwnKey, Setting};
use gamepad::Gamepads;
use keyboard::Layout;
use pointer::Pointers;

/// What the player is holding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

/// How the player is using the devices, which is all that the view needs to know of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub device: Device,
    /// Whether a mouse has moved since the last key.
    pub is_hovering: bool,
    /// Whether a mouse or a finger has pressed anything on this visit.
    pub has_pointed: bool,
    /// There the browser keeps Esc for itself.
    pub is_full_screen: bool,
    /// For each seat.
    pub has_gamepad: [bool; MOST_SNAKES],
    /// It grows whenever a key is found to have another name than was thought.
    keys_renamed: u32,
}

#[derive(Default)]
pub struct Input {
    pub usage: Usage,
    layout: Layout,
    gamepads: Gamepads,
    pointers: Pointers,
}

impl Input {
    /// A script's key press. True if the game used it.
    pub fn script_key(&mut self, app: &mut App, code: &str) -> bool {
        self.press(app, Key::new(code, ""), Actor::Script)
    }

    /// A real key press. True if the game used it.
    pub fn key(&mut self, app: &mut App, key: Key) -> bool {
        self.learn_key(key.code, key.typed);
        let is_used = self.press(app, key, Actor::Person);
        if is_used {
            (self.usage.device, self.usage.is_hovering) = (Device::Keyboard, false);
        }
        is_used
    }

    /// Notes what the key in one place types.
    pub fn learn_key(&mut self, code: &str, typed: &str) {
        self.usage.keys_renamed += u32::from(self.layout.learn(code, typed));
    }

    /// One gamepad, as it stands now.
    pub fn gamepad(&mut self, app: &mut App, state: GamepadState) {
        let presses = self.gamepads.read(state, steering_seats(app));
        self.usage.has_gamepad = self.gamepads.seats_taken();
        for signals in presses {
            (self.usage.device, self.usage.is_hovering) = (Device::Gamepad, false);
            // No button can be an own key, so any ends the wait for one.
            match control_waiting_for_key(app) {
                Some(_) => stop_waiting_for_key(app),
                None => _ = send(app, &signals, Actor::Person, true),
            }
        }
    }

    pub fn gamepad_left(&mut self, app: &mut App, index: u32) {
        if self.gamepads.remove(index) {
            app.suspend();
        }
        self.usage.has_gamepad = self.gamepads.seats_taken();
    }

    /// True if there is something to press under the pointer.
    pub fn point(
        &mut self,
        app: &mut App,
        event: PointerEvent,
        targets: &[Target],
        viewport: Viewport,
    ) -> bool {
        match event.phase {
            PointerPhase::Move => self.usage.is_hovering |= !event.is_touch && !event.is_held,
            // These change the layout, which must not happen under a finger.
            PointerPhase::Up if event.is_touch => {
                (self.usage.device, self.usage.has_pointed) = (Device::Touch, true)
            }
            PointerPhase::Up => (self.usage.is_hovering, self.usage.has_pointed) = (true, true),
            PointerPhase::Down | PointerPhase::Cancel => {}
        }
        self.pointers.follow(app, event, targets, viewport);
        targets.iter().any(|target| target.area.contains(event.at))
    }

    /// The browser's or the phone's Back.
    pub fn go_back(&mut self, app: &mut App) {
        send(app, &[Signal::Cancel], Actor::Script, false);
    }

    /// The game has lost the focus, and will not hear of what is released meanwhile.
    pub fn lose_focus(&mut self) {
        self.gamepads.ignore_until_released();
        self.pointers = Pointers::default();
    }

    fn press(&mut self, app: &mut App, key: Key, actor: Actor) -> bool {
        if let Some(control) =
            control_waiting_for_key(app).filter(|_| key.code != "Tab" && !key.has_control)
        {
            if !key.is_repeat {
                if let own @ Some(_) = OwnKey::new(key.code, key.label()) {
                    app.perform(Action::Set(Setting::OwnKey(control, own)), actor);
                }
                stop_waiting_for_key(app);
            }
            return true;
        }
        let signals = keyboard::signals(key, app);
        // Only the selection, the cursor and a replay move on while a key is held.
        let repeats = app.play().is_none()
            && matches!(
                bindings::resolve(app, &signals),
                Some((Signal::Steer { .. }, _))
            );
        if key.is_repeat && !repeats {
            return is_ours(app, &signals);
        }
        send(
            app,
            &signals,
            actor,
            !signals.is_empty() || !key.is_browsers(),
        )
    }
}

/// Does what the first of `signals` that means something on this screen is bound to.
/// True if they are the game's, even should they do nothing just now.
fn send(app: &mut App, signals: &[Signal], actor: Actor, counts_as_any_key: bool) -> bool {
    let mut is_used = is_ours(app, signals);
    if actor == Actor::Person && is_guarded(app) {
        return is_used;
    }
    let bound = bindings::resolve(app, signals).map(|(_, action)| action);
    // Esc and its like never mean "go on".
    let backs_out = signals
        .iter()
        .any(|it| matches!(it, Signal::Escape | Signal::Cancel));
    if counts_as_any_key
        && !backs_out
        && let Some(action) = bindings::any_key(app, bound.as_ref())
    {
        app.perform(action, actor);
        is_used = true;
        // In a game, a key that steers or changes the speed goes on to do that too.
        if let Some((
            _,
            action @ Action::Play(
                PlayAction::Steer { .. } | PlayAction::Faster | PlayAction::Slower,
            ),
        )) = bindings::resolve(app, signals).filter(|_| app.interval_ms() > 0)
        {
            app.perform(action, actor);
        }
    } else if let Some(action) = bound {
        app.perform(action, actor);
    }
    is_used
}

/// The game's keys never scroll the page or open Find.
fn is_ours(app: &App, signals: &[Signal]) -> bool {
    signals.iter().any(|signal| signal.is_always_ours())
        || bindings::resolve(app, signals).is_some()
}

fn is_guarded(app: &App) -> bool {
    app.play()
        .is_some_and(|play| play.has_just_ended(app.context().host.now_ms()))
}

/// How many people steer apart. Outside a match, all keys and gamepads are the first seat's.
fn steering_seats(app: &App) -> usize {
    app.play().map_or(1, |play| play.players().max(1))
}

fn control_waiting_for_key(app: &App) -> Option<Control> {
    match app.screen() {
        Screen::Menu(Menu {
            page: Page::Keys { waiting },
            ..
        }) => *waiting,
        _ => None,
    }
}

fn stop_waiting_for_key(app: &mut App) {
    app.perform(Action::TurnTo(Page::Keys { waiting: None }), Actor::Person);
}
