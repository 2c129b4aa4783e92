//! From keys and gamepad buttons to commands.

use super::command::Knob;
use super::command::Setting;
use super::knobs::cycle;
use super::{Change, Command, Deed, Driver, GameChoice, Order, Page, Phase, Play, Session};
use crate::ascii::parse_decimal;
use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::store::is_bindable;
use crate::style::Style;

/// A key as the browser reports it. A gamepad's buttons are `Gamepad0` and so on.
#[derive(Clone, Copy, Debug)]
pub struct Key<'a> {
    /// Its position, as `KeyboardEvent.code`.
    pub code: &'a str,
    /// What it types, as `KeyboardEvent.key`; empty if that is unknown.
    pub typed: &'a str,
}

/// What a key means, whatever the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    Arrow(Direction),
    Space,
    Faster,
    Slower,
    Enter,
    Escape,
    /// A gamepad's B, which backs out like Esc but never ends a game.
    Cancel,
    Letter(u8),
    /// It stays the browser's, even where any key will do.
    Browsers,
    Other,
}

use Meaning::*;

/// In the order of `Settings::keys`.
const OWN_KEYS: [Meaning; 7] = [
    Arrow(Up),
    Arrow(Right),
    Arrow(Down),
    Arrow(Left),
    Space,
    Faster,
    Slower,
];

/// The standard mapping: face buttons, shoulders, triggers, Select, Start, sticks, direction pad.
#[rustfmt::skip]
const GAMEPAD: [Meaning; 16] = [
    Enter, Cancel, Letter(b'r'), Letter(b'f'), Slower, Faster, Other, Other,
    Escape, Space, Other, Other, Arrow(Up), Arrow(Down), Arrow(Left), Arrow(Right),
];

fn by_position(code: &str) -> Option<Meaning> {
    Some(match code {
        "ArrowUp" | "KeyW" | "Numpad8" => Arrow(Up),
        "ArrowRight" | "KeyD" | "Numpad6" => Arrow(Right),
        "ArrowDown" | "KeyS" | "Numpad2" => Arrow(Down),
        "ArrowLeft" | "KeyA" | "Numpad4" => Arrow(Left),
        "Space" => Space,
        "Enter" | "NumpadEnter" => Enter,
        "Escape" => Escape,
        "NumpadAdd" => Faster,
        "NumpadSubtract" => Slower,
        _ => *GAMEPAD.get(parse_decimal(code.strip_prefix("Gamepad")?)? as usize)?,
    })
}

/// The Latin character that the key types; or, for want of one, what its position types in the US.
fn character(key: Key) -> u8 {
    match (key.typed.as_bytes(), key.code.as_bytes()) {
        (&[ascii], _) => ascii.to_ascii_lowercase(),
        // In UTF-8, the accented Latin letters.
        ([0xC2..=0xC9, _] | b"Dead", _) => 0,
        (_, &[b'K', b'e', b'y', letter]) => letter.to_ascii_lowercase(),
        (_, b"Equal") => b'+',
        (_, b"Minus") => b'-',
        _ => 0,
    }
}

fn is_browsers(code: &str) -> bool {
    let kept = [
        "Tab", "Shift", "Control", "Alt", "Meta", "Audio", "Media", "Browser",
    ];
    matches!(code.as_bytes(), [b'F', b'1'..=b'9', ..]) || kept.iter().any(|it| code.starts_with(it))
}

impl Session {
    /// One key press. True if the game used it.
    pub fn key(&mut self, key: Key) -> bool {
        if let Some(Page::Keys(Some(action))) = self.page()
            && key.code != "Tab"
        {
            self.answer_with_key(action, key.code);
            return true;
        }
        let meaning = self.meaning(key);
        if self.is_ended_by(meaning) {
            self.perform(Command::Field(Order::Go));
            if let Arrow(_) | Faster | Slower = meaning {
                self.key(key);
            }
            return true;
        }
        let command = self.command(meaning);
        command.inspect(|&command| self.perform(command)).is_some()
    }

    /// A key from the page, where it may be held down, or be late for a snake that has just died.
    pub fn press(&mut self, key: Key, is_repeat: bool) -> bool {
        let meaning = self.meaning(key);
        let repeats = matches!(meaning, Arrow(_))
            && self.play().is_none_or(Play::is_replay)
            && !matches!(self.page(), Some(Page::Keys(Some(_))));
        match is_repeat && !repeats || self.is_guarded() {
            true => self.command(meaning).is_some(),
            false => self.key(key),
        }
    }

    fn answer_with_key(&mut self, action: u8, code: &str) {
        if is_bindable(code) {
            self.bind_key(action, code);
        }
        self.ask_for_key(None);
        self.change = Change::Anything;
        self.report_troubles();
    }

    fn style(&self) -> &'static Style {
        Style::of(
            self.play()
                .map_or(&self.plan.rules, |play| play.game().rules())
                .edition,
        )
    }

    fn meaning(&self, key: Key) -> Meaning {
        let own = self.settings.control_of(key.code).map(|it| it as usize);
        // `typed` names a key that the system has remapped, such as Caps Lock made into Esc.
        let standard = by_position(key.code).or(by_position(key.typed));
        match (own, standard, self.style().speed_keys) {
            (Some(action), ..) if self.takes_own_key(action, standard) => OWN_KEYS[action],
            (_, Some(meaning), _) => meaning,
            (.., Some([faster, _])) if key.code == faster => Faster,
            (.., Some([_, slower])) if key.code == slower => Slower,
            _ if is_browsers(key.code) => Browsers,
            _ => match character(key) {
                // Most layouts have = under +, and nobody holds Shift in a hurry.
                b'+' | b'=' => Faster,
                b'-' => Slower,
                letter @ b'a'..=b'z' => Letter(letter),
                _ => Other,
            },
        }
    }

    /// A player's own keys leave a menu its arrows. After a game they leave the prompt its letters,
    /// unless they steer, since steering must dismiss nothing.
    fn takes_own_key(&self, action: usize, standard: Option<Meaning>) -> bool {
        match self.play() {
            Some(play) => play.phase() != Phase::Over || matches!(OWN_KEYS[action], Arrow(_)),
            None => standard.is_none(),
        }
    }

    /// Whether the pause is one that any key ends, and this key is one of those.
    fn is_ended_by(&self, meaning: Meaning) -> bool {
        let is_own_pause = |play: &Play| play.phase() == Phase::Paused && play.player().is_some();
        self.play().is_some_and(is_own_pause)
            && self.style().any_key_resumes
            && !matches!(meaning, Escape | Cancel | Browsers)
    }

    fn command(&self, meaning: Meaning) -> Option<Command> {
        let on_this_screen = match self.play() {
            None => self.menu_command(meaning),
            Some(play) if play.is_replay() => viewer_command(play, meaning),
            Some(play) => game_command(play, meaning),
        };
        on_this_screen.or(match meaning {
            Letter(b'm') => Some(Command::Turn(Knob::Setting(Setting::Sound), 1)),
            Letter(_) | Browsers | Other => None,
            // The game's keys never scroll the page or open Find.
            _ => Some(Command::Nothing),
        })
    }

    fn menu_command(&self, meaning: Meaning) -> Option<Command> {
        let menu = self.menu()?;
        let select = |by| Command::Select(cycle(menu.selected, by, menu.items.len()) as u8);
        Some(match (meaning, menu.items.get(menu.selected)?.command) {
            (Arrow(Up), _) => select(-1),
            (Arrow(Down), _) => select(1),
            (Arrow(Left), Command::Turn(knob, _)) => Command::Turn(knob, -1),
            (Arrow(Right), turn @ Command::Turn(..)) => turn,
            (Enter | Space, command) => command,
            (Escape | Cancel, _) => Command::Back,
            _ => return None,
        })
    }
}

fn game_command(play: &Play, meaning: Meaning) -> Option<Command> {
    let is_demo = matches!(play.driver, Driver::Autopilot(..));
    Some(Command::Field(match (play.phase(), meaning) {
        (Phase::Over, Enter | Space | Letter(b'y')) => {
            return Some(Command::Begin(GameChoice::Again));
        }
        (Phase::Over, Letter(b'r')) => return Some(Command::Share(Deed::AboutGame)),
        (Phase::Over, Escape)
        | (Phase::Over | Phase::Paused | Phase::Ready, Cancel | Letter(b'n')) => {
            return Some(Command::Home);
        }
        (Phase::Over, _) => return None,
        (Phase::Playing, Space | Cancel) => Order::Pause,
        (Phase::Ready | Phase::Paused, Space | Enter) => Order::Go,
        (_, Arrow(direction)) => Order::Steer(direction),
        (_, Faster) => Order::Faster,
        (_, Slower) => Order::Slower,
        (_, Escape) => Order::Quit,
        (_, Letter(b'f')) if is_demo => Order::Haste,
        _ => return None,
    }))
}

fn viewer_command(play: &Play, meaning: Meaning) -> Option<Command> {
    let (step, leap) = (play.game().steps(), play.replay().steps() / 20 + 1);
    Some(Command::Field(match meaning {
        Space | Enter if play.phase() == Phase::Playing => Order::Pause,
        Space | Enter => Order::Go,
        Arrow(Left) => Order::Step(-1),
        Arrow(Right) => Order::Step(1),
        Arrow(Up) => Order::Seek(step.saturating_sub(leap)),
        Arrow(Down) => Order::Seek(step + leap),
        Faster => Order::Faster,
        Slower => Order::Slower,
        Letter(b'r') => return Some(Command::Share(Deed::AboutGame)),
        Escape | Cancel | Letter(b'n') => return Some(Command::Back),
        _ => return None,
    }))
}
