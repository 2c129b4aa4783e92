//! Keys, gamepads and pointers become actions here, and nowhere else.
//!
//! A key or a gamepad's button sends [`Signal`]s, and each screen has [`Binding`]s from signals to
//! actions. The page makes its buttons and its help from the same bindings, so every key that it
//! names works.

mod bindings;
mod gamepad;
mod keyboard;
mod keymap;
mod names;
mod pinch;
mod pointer;
mod signal;
mod state;
mod surface;

pub use bindings::{Binding, Shown, bindings};
pub use gamepad::GamepadState;
pub use keyboard::{Focus, Keystroke};
pub use names::ARROWS;
pub use pointer::{PointerEvent, PointerPhase};
pub use signal::Signal;
pub use state::{Device, InputState};
pub use surface::{DrawingGrid, Surface};

use crate::app::{Action, Actor, App, Menu, Page, Play, PlayAction, Screen};
use crate::pixels::{Point, Viewport};
use crate::store::{Control, OwnKey, Setting};
use crate::text::Text;
use bindings::{is_guarded, steering_seats};
use gamepad::Gamepads;
use keyboard::KeyboardLayout;
use pointer::Pointers;

#[derive(Default)]
pub struct Input {
    pub state: InputState,
    layout: KeyboardLayout,
    gamepads: Gamepads,
    pointers: Pointers,
}

impl Input {
    /// A script's key press. True if the game used it.
    pub fn script_key(&mut self, app: &mut App, code: &str) -> bool {
        self.press(app, Keystroke::new(code, ""), Actor::Script)
    }

    /// A real key press. True if the game used it.
    pub fn key(&mut self, app: &mut App, key: Keystroke) -> bool {
        self.learn_key(key.code, key.typed);
        let is_used = self.press(app, key, Actor::Person);
        if is_used || key.code == "Tab" {
            self.switch_to(Device::Keyboard);
        }
        is_used
    }

    /// Notes what the key in one place types.
    pub fn learn_key(&mut self, code: &str, typed: &str) {
        self.state.keys_renamed += u32::from(self.layout.learn(code, typed));
    }

    /// All the gamepads that the browser lists, in its order and as they stand now.
    pub fn gamepads(&mut self, app: &mut App, listed: &[GamepadState]) {
        if self.gamepads.follow_list(listed) {
            app.suspend();
        }
        for &state in listed {
            let game = app.world().map(|world| world.seed());
            for signals in self.gamepads.read(state, steering_seats(app), game) {
                self.switch_to(Device::Gamepad);
                // A gamepad's button cannot be chosen as a key, so any press cancels the wait for
                // one.
                match control_waiting_for_key(app) {
                    Some(_) => stop_waiting_for_key(app),
                    None => _ = send(app, &signals, Actor::Person, true),
                }
            }
        }
        self.state.has_gamepad = self.gamepads.seats_served();
    }

    pub fn point(&mut self, app: &mut App, event: PointerEvent, viewport: Viewport) {
        if event.phase == PointerPhase::Down && !is_guarded(app) {
            skip_celebration(app);
        }
        self.pointers
            .follow(app, event, viewport, &mut self.state.zoom);
        if !matches!(app.screen(), Screen::Editor(_)) {
            self.state.zoom = None;
        }
        // A change of device changes the buttons, so it normally waits until the click is over. A
        // swipe ends in no click, so it changes the device at once.
        let is_swipe = event.phase == PointerPhase::Move && event.is_touch;
        if is_swipe && app.play().is_some_and(Play::is_steerable) {
            self.note_pointer(true);
        }
    }

    /// A finger or a mouse has been used.
    pub fn note_pointer(&mut self, is_touch: bool) {
        match is_touch {
            true => (self.state.device, self.state.has_touched) = (Device::Touch, true),
            false => self.state.has_clicked = true,
        }
    }

    /// A button is pressed. `at` is the pointer's place in the window, and `None` if a key or a
    /// screen reader pressed it.
    pub fn click(&mut self, app: &mut App, action: Action, at: Option<Point>) {
        let is_meant =
            !is_guarded(app) && at.is_none_or(|at| self.pointers.admit_click(at, &action, app));
        if is_meant {
            skip_celebration(app);
            app.perform(action, Actor::Person);
        }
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

    /// Notes the device in use. That ends a zoom, which could hide the editor's cursor.
    fn switch_to(&mut self, device: Device) {
        (self.state.device, self.state.has_clicked, self.state.zoom) = (device, false, None);
    }

    fn press(&mut self, app: &mut App, key: Keystroke, actor: Actor) -> bool {
        if let Some(control) =
            control_waiting_for_key(app).filter(|_| key.code != "Tab" && !key.has_control)
        {
            if !key.is_repeat {
                match OwnKey::new(key.code, key.label()) {
                    own @ Some(_) => app.perform(Action::Set(Setting::OwnKey(control, own)), actor),
                    None if key.code == "Escape" => {}
                    None => app.say(Text::KeyIsReserved),
                }
                stop_waiting_for_key(app);
            }
            return true;
        }
        if key.is_for_element() {
            return false;
        }
        let signals = keymap::signals(key, app);
        // A held key repeats only to move the selection or the editor's cursor, to step through a
        // replay, or to undo.
        let repeats = match bindings::resolve(app, &signals) {
            Some((Signal::Steer { .. }, _)) => app.play().is_none(),
            Some((Signal::Letter(_), Action::Play(PlayAction::Undo))) => true,
            _ => false,
        };
        if key.is_repeat && !repeats {
            return is_ours(app, &signals);
        }
        send(
            app,
            &signals,
            actor,
            !signals.is_empty() || !key.is_left_to_browser(),
        )
    }
}

/// Performs the action of the first of `signals` that this screen has a binding for. True if the
/// signals belong to the game, even if they do nothing at the moment.
fn send(app: &mut App, signals: &[Signal], actor: Actor, counts_as_any_key: bool) -> bool {
    let mut is_used = is_ours(app, signals);
    let is_too_soon = actor == Actor::Person && is_guarded(app);
    let is_late_turn = is_too_soon && signals.iter().any(|it| matches!(it, Signal::Steer { .. }));
    if !is_late_turn {
        skip_celebration(app);
    }
    if is_too_soon {
        return is_used;
    }
    let (heard, bound) = bindings::resolve(app, signals).unzip();
    // Esc and its like never mean "go on".
    let backs_out = matches!(
        heard.or(signals.first().copied()),
        Some(Signal::Escape | Signal::Cancel)
    );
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

/// Whether the browser must be kept from acting on the key too, as by scrolling the page.
fn is_ours(app: &App, signals: &[Signal]) -> bool {
    signals.iter().any(|signal| signal.is_always_ours())
        || bindings::resolve(app, signals).is_some()
}

fn skip_celebration(app: &mut App) {
    if app.play().is_some_and(Play::has_triumph) {
        app.perform(Action::Play(PlayAction::SkipCelebration), Actor::Person);
    }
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
