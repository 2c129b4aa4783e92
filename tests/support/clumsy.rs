//! A player who does anything at all, and must never lose a game by it.

use super::{Browser, GAMEPAD_BUTTONS, Tab, Window, gamepad, point};
use arbitrary::Arbitrary;
use snake::internals::*;
use snake::{Level, Setup};

const KEYS: [&str; 29] = [
    "ArrowUp",
    "ArrowRight",
    "ArrowDown",
    "ArrowDown",
    "ArrowLeft",
    "Enter",
    "Enter",
    "Enter",
    "Space",
    "Escape",
    "Backspace",
    "NumpadAdd",
    "NumpadSubtract",
    "End",
    "KeyY",
    "KeyN",
    "KeyN",
    "KeyR",
    "KeyF",
    "KeyM",
    "KeyQ",
    "KeyS",
    "KeyT",
    "KeyO",
    "KeyV",
    "KeyZ",
    "F3",
    "Tab",
    "",
];
const OPTIONS: [&str; 14] = [
    "seed=1",
    "edition=record&walls=wrap&lang=zh-TW",
    "edition=block&pace=arcade&foods=5&theme=legacy",
    "edition=plain&width=8&height=8&pilot=auto",
    "edition=star&width=64&height=8&maze=1",
    "width=8&height=9&walls=wrap&pace=steady&lang=zh",
    "daily=2026-12-25",
    "challenge=2026-12-24",
    "level=1",
    "level=15&edition=plain",
    "players=2&rounds=2",
    "players=4&width=16&height=16",
    "rivals=2&skill=easy&walls=wrap",
    "maze=9",
];
const VALUES: [&str; 6] = ["", "0", "1", "12", "4294967296", "蛇, José"];
const WINDOWS: [Window; 6] = [
    Window::PHONE,
    Window::TABLET,
    Window::LAPTOP,
    Window::touch(360, 640, 2.0),
    Window::touch(844, 390, 3.0),
    Window::desktop(640, 480, 1.25),
];

/// A number picks from a list, round and round.
#[derive(Arbitrary, Debug)]
pub enum Mishap {
    Key(u8),
    Keys(u8, u8),
    HeldKey(u8),
    ScriptKey(u8),
    PadButton {
        pad: bool,
        button: u8,
    },
    Stick {
        pad: bool,
        x: i8,
        y: i8,
    },
    Unplug {
        pad: bool,
    },
    TapButton(u8),
    TapButtons(u8, u8),
    ScreenReader(u8),
    /// The value of a list, a text field or the seek bar.
    Change(u8, u8),
    Pointer {
        phase: u8,
        id: bool,
        x: u8,
        y: u8,
        is_touch: bool,
    },
    Ticks(u8),
    Play(u8),
    Start(u8),
    Resize(u8),
    Wait(u8),
    Midnight,
    HearOtherTabs,
    Suspend,
    Back,
    Reload,
    Paste(Pasted),
    /// So many bytes, or no limit.
    Quota(u8),
}

#[derive(Arbitrary, Debug)]
pub enum Pasted {
    Replay,
    Backup,
    Link(u8),
    Level(u8),
    Pack,
    Nonsense(u8),
}

fn pick<T: Copy>(choices: &[T], number: u8) -> T {
    choices[usize::from(number) % choices.len()]
}

/// The steps of each unfinished game that is stored.
fn unfinished(tab: &Tab) -> Vec<(Setup, u32)> {
    let games = tab.context().unfinished(None).into_iter();
    let games = games.map(|it| tab.context().resume(&it.record.id).unwrap().simulation);
    games
        .map(|it| (it.setup().clone(), it.replay().steps()))
        .collect()
}

fn is_erasure(notice: &str, tab: &Tab) -> bool {
    [Text::Erased, Text::AllErased]
        .iter()
        .any(|&it| tab.language().text(it) == notice)
}

pub fn suffer(mishaps: &[Mishap]) {
    let browser = Browser::new();
    let mut tab = browser.open("").in_window(Window::PHONE);
    // Until storage is full or the player erases something.
    let mut is_whole = true;
    let mut scores = Vec::new();
    for (nth, mishap) in mishaps.iter().enumerate() {
        let before = Some(unfinished(&tab)).filter(|_| !mishap.may_move_or_end_game(&tab));
        mishap.befall(&mut tab);
        is_whole &=
            !browser.shared().is_full && !tab.notices().iter().any(|it| is_erasure(it, &tab));
        for (setup, steps) in before.filter(|_| is_whole).unwrap_or_default() {
            let is_it = |(now, now_steps): &(Setup, u32)| *now == setup && *now_steps >= steps;
            assert!(unfinished(&tab).iter().any(is_it), "after {mishap:?}");
        }
        if let Some(play) = tab.play() {
            let needs_timer = tab.phase() == "playing" && !play.is_by_turns();
            assert_eq!(tab.interval_ms() > 0, needs_timer, "after {mishap:?}");
        }
        // Drawing is most of the cost. Another input ends where this one does not look.
        if (mishaps.len() - nth) % 8 == 1 {
            tab.assert_legible();
        }
        if let Some(play) = tab
            .play()
            .filter(|it| it.is_recorded() && !it.replay().setup().lineup.is_match())
            // Undo takes points back with the steps.
            .filter(|it| !it.has_undo())
        {
            scores.push((play.replay().setup().clone(), play.world().score()));
        }
    }
    if let Some(play) = tab.play() {
        assert_eq!(play.replay().play().as_ref(), Ok(play.world()));
    }
    let store = browser.store();
    for (setup, score) in scores.into_iter().filter(|_| is_whole) {
        assert!(
            store.best(&setup, None) >= score,
            "{score} is lost from {setup:?}"
        );
    }
}

impl Mishap {
    fn may_move_or_end_game(&self, tab: &Tab) -> bool {
        // By turns, any key may be a step.
        if tab.play().is_some_and(Play::is_by_turns) {
            return true;
        }
        let is_escape = |key| pick(&KEYS, key) == "Escape";
        match *self {
            Self::Key(key) | Self::ScriptKey(key) => is_escape(key),
            Self::Keys(one, other) => is_escape(one) || is_escape(other),
            Self::PadButton { button, .. } => pick(&GAMEPAD_BUTTONS, button) == "Select",
            Self::TapButton(_) | Self::ScreenReader(_) | Self::Pointer { .. } => {
                tab.button(tab.language().text(Text::Quit)).is_some()
            }
            Self::TapButtons(..) | Self::Ticks(_) | Self::Play(_) | Self::Start(_) => true,
            _ => false,
        }
    }

    fn befall(&self, tab: &mut Tab) {
        let browser = tab.browser.clone();
        let target = |tab: &Tab, number: u8| {
            let items = tab.items();
            items
                .get(usize::from(number) % items.len().max(1))
                .map(|it| it.1)
        };
        match *self {
            Self::Key(key) => _ = tab.press(pick(&KEYS, key)),
            Self::Keys(one, other) => [one, other]
                .map(Self::Key)
                .iter()
                .for_each(|it| it.befall(tab)),
            Self::HeldKey(key) => {
                _ = tab.press_key(Keystroke {
                    is_repeat: true,
                    ..Keystroke::new(pick(&KEYS, key), "")
                })
            }
            Self::ScriptKey(key) => _ = tab.keys(pick(&KEYS, key)),
            Self::PadButton { pad, button } => tab.push(pad.into(), pick(&GAMEPAD_BUTTONS, button)),
            Self::Stick { pad, x, y } => {
                let [x, y] = [x, y].map(|it| f32::from(it) / 128.0);
                tab.read_gamepad(GamepadState {
                    x,
                    y,
                    ..gamepad(pad.into())
                });
            }
            Self::Unplug { pad } => tab.unplug(pad.into()),
            Self::TapButton(number) => {
                if let Some(target) = target(tab, number) {
                    tab.press_at(Some(target), point(0, number.into()), true);
                }
            }
            Self::TapButtons(one, other) => {
                for number in [one, other] {
                    browser.wait(1000);
                    Self::TapButton(number).befall(tab);
                }
            }
            Self::ScreenReader(number) => {
                if let Some(target) = target(tab, number) {
                    tab.call(|it| it.click(Some(target), None));
                }
            }
            Self::Change(number, value) => {
                let has_value = |&spot: &Spot| {
                    matches!(
                        tab.model().content.item(spot).unwrap().widget,
                        Widget::Choice { .. } | Widget::Text(_) | Widget::Seek { .. }
                    )
                };
                if let Some(target) = target(tab, number).filter(has_value) {
                    tab.call(|it| it.change(target, pick(&VALUES, value)));
                }
            }
            Self::Pointer {
                phase,
                id,
                x,
                y,
                is_touch,
            } => {
                use PointerPhase::{Cancel, Down, Move, Up};
                let phase = pick(&[Down, Move, Up, Cancel], phase);
                // A little beyond the canvas too.
                let along = |share: u8, side: usize| (i32::from(share) - 8) * side as i32 / 240;
                let Viewport { width, height, .. } = tab.window.viewport();
                let at = point(along(x, width), along(y, height));
                tab.point(PointerEvent {
                    phase,
                    id: id.into(),
                    at,
                    in_window: at,
                    on: Surface::Canvas,
                    is_touch,
                    is_held: is_touch || phase != Up,
                });
            }
            Self::Ticks(count) => tab.ticks(usize::from(count % 8)),
            Self::Play(steps) => {
                if tab.play().is_none_or(|play| !play.is_steerable()) {
                    tab.keys("Enter");
                }
                for _ in 0..steps % 64 {
                    if tab.play().is_some_and(|play| {
                        play.is_steerable() && play.world().field().snakes()[0].is_alive()
                    }) {
                        tab.step_greedily();
                    }
                }
            }
            Self::Start(options) => _ = tab.start(pick(&OPTIONS, options)),
            Self::Resize(window) => tab.resize(pick(&WINDOWS, window)),
            Self::Wait(time) => browser.wait(u64::from(time) * 10),
            Self::Midnight => browser.shared().today = 20261226,
            Self::HearOtherTabs => tab.hear_other_tabs(),
            Self::Suspend => tab.suspend(),
            Self::Back => tab.go_back(),
            Self::Reload => tab.reload(),
            Self::Paste(ref pasted) => tab.paste(&pasted.text(tab)),
            // Mostly there is room, or little else would be checked.
            Self::Quota(room) => browser.shared().is_full = room < 32,
        }
    }
}

impl Pasted {
    fn text(&self, tab: &Tab) -> String {
        match *self {
            Self::Replay => tab.replay_code().unwrap_or_default(),
            Self::Backup => tab.browser.backup(),
            Self::Link(options) => format!("https://example.org/?{}", pick(&OPTIONS, options)),
            Self::Level(number) => Level::campaign(1 + number % Level::CAMPAIGN_LENGTH)
                .unwrap()
                .text(),
            Self::Pack => snake::Campaign::Puzzles.pack().code(),
            Self::Nonsense(number) => pick(
                &["", "why?", "SnkRAAA", "SnkL", "start", "snake-backup 1"],
                number,
            )
            .into(),
        }
    }
}
