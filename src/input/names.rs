//! The names of keys and buttons for the screen, found by reading the keymap backwards.

use super::bindings::{Binding, resolve};
use super::keyboard::{Keystroke, KnownKey};
use super::keymap::{Entry, Rank, SEAT_KEYS, Trigger, keymap, keymap_for_steering};
use super::signal::Signal;
use super::state::Device;
use super::{Input, gamepad};
use crate::app::App;
use crate::rules::Direction::{Down, Left, Right, Up};
use crate::store::{Control, OwnKey};
use crate::text::Text;
use strum::VariantArray;

/// In the order of `Direction::ALL`.
pub const ARROWS: [&str; 4] = ["↑", "→", "↓", "←"];

impl Input {
    /// The name of a key or button that triggers `binding` on the device in use.
    pub fn name_of(&self, binding: &Binding, app: &App) -> Option<String> {
        let (keymap, is_bound) = (keymap(app), |signal| resolve(app, &[signal]).is_some());
        let name = |&signal| self.name_in(&keymap, signal, &is_bound, app);
        binding.signals.iter().find_map(name)
    }

    /// The name of the key or button that would send `signal` during a game, for the Help page.
    pub fn name_in_game(&self, signal: Signal, app: &App) -> Option<String> {
        self.name_in(
            &keymap_for_steering(app),
            signal,
            &|it| !matches!(it, Signal::Letter(_)),
            app,
        )
    }

    /// The sets of keys that steer a seat, such as `W A S D`. A lone player has two.
    pub fn steering_keys(&self, seat: usize, seats: usize, app: &App) -> Vec<String> {
        let keymap = keymap_for_steering(app);
        let own_keys = || keymap.iter().filter(|it| it.rank == Rank::Own);
        let usual_key = |set: usize, direction| {
            let trigger = Trigger::Place(SEAT_KEYS[set][direction as usize]);
            let is_free = own_keys().all(|it| it.trigger != trigger);
            is_free.then(|| self.trigger_name(trigger, app))
        };
        let own_key = |direction| {
            let entry = own_keys().find(|it| it.signal == Signal::Steer { seat, direction })?;
            Some(self.trigger_name(entry.trigger, app))
        };
        let usual_set = |set| name_of_set(&|direction| usual_key(set, direction));
        let own_set = name_of_set(&|direction| own_key(direction).or(usual_key(seat, direction)));
        let first = own_set.or_else(|| usual_set(seat));
        let second = usual_set(seat)
            .filter(|set| Some(set) != first.as_ref())
            .or_else(|| usual_set(1).filter(|_| seats == 1));
        first.into_iter().chain(second).collect()
    }

    /// A key is skipped if an earlier entry gives it another signal that `is_bound`, since that
    /// signal would win.
    fn name_in(
        &self,
        keymap: &[Entry],
        signal: Signal,
        is_bound: &dyn Fn(Signal) -> bool,
        app: &App,
    ) -> Option<String> {
        match (self.state.device, signal) {
            (Device::Touch, _) => return None,
            (_, Signal::Steer { direction, .. }) => return Some(ARROWS[direction as usize].into()),
            (Device::Gamepad, _) => return gamepad::name_of(signal, is_bound).map(String::from),
            (Device::Keyboard, _) => {}
        }
        let is_reachable = |&(index, entry): &(usize, &Entry)| {
            let KnownKey { code, typed } = self.key_of(entry.trigger, app);
            let takes_key = |earlier: &Entry| {
                earlier.signal != signal
                    && earlier.is_for(Keystroke::new(&code, &typed))
                    && (is_bound(earlier.signal) || earlier.is_exclusive(app))
            };
            let is_left_to_browser = code == "Escape" && self.state.is_full_screen;
            !is_left_to_browser && !keymap[..index].iter().any(takes_key)
        };
        let (_, entry) = (keymap.iter().enumerate())
            .filter(|(_, it)| it.signal == signal && it.rank != Rank::Alias)
            .filter(is_reachable)
            .min_by_key(|(_, it)| it.rank)?;
        Some(self.trigger_name(entry.trigger, app))
    }

    /// The key that a trigger stands for. The label of a key that the player chose tells what it
    /// types, even where the layout is unknown.
    fn key_of(&self, trigger: Trigger, app: &App) -> KnownKey {
        let own = |is_it: &dyn Fn(&OwnKey) -> bool| {
            let settings = app.context().settings();
            let mut keys = Control::VARIANTS
                .iter()
                .filter_map(|&it| settings.own_key(it));
            keys.find(|key| is_it(key))
        };
        match trigger {
            Trigger::Place(code) => {
                let label = own(&|key| key.code == code).map(|key| &*key.label);
                KnownKey {
                    code: code.into(),
                    typed: label.unwrap_or(self.layout.key(code).typed).into(),
                }
            }
            Trigger::Character(character) => {
                let typed = String::from(character);
                let code = match own(&|key| key.label.eq_ignore_ascii_case(&typed)) {
                    Some(key) => key.code.clone(),
                    None if character == '+' => "Equal".into(),
                    None if character == '-' => "Minus".into(),
                    None if character == '?' => "Slash".into(),
                    None => self.layout.code_of(&typed),
                };
                KnownKey { code, typed }
            }
        }
    }

    /// What is printed on the key.
    fn trigger_name(&self, trigger: Trigger, app: &App) -> String {
        let KnownKey { code, typed } = self.key_of(trigger, app);
        let label = Keystroke::new(&code, &typed).label();
        let arrow = SEAT_KEYS[0].iter().position(|&it| it == code);
        String::from(match (&*code, arrow) {
            (_, Some(arrow)) => ARROWS[arrow],
            ("Space", _) => app.context().language().text(Text::SpaceKey),
            ("Escape", _) => "Esc",
            _ if label.is_empty() => code.trim_start_matches("Key").trim_start_matches("Digit"),
            _ => &label,
        })
    }
}

/// Arrows are given as up, down, left and right, and other keys in the order of W A S D.
fn name_of_set(name: &dyn Fn(crate::rules::Direction) -> Option<String>) -> Option<String> {
    let (up, left, down, right) = (name(Up)?, name(Left)?, name(Down)?, name(Right)?);
    let is_arrow = |name: &&String| ARROWS.contains(&name.as_str());
    Some(match [&up, &left, &down, &right].iter().all(is_arrow) {
        true => format!("{up}{down}{left}{right}"),
        false => format!("{up} {left} {down} {right}"),
    })
}
