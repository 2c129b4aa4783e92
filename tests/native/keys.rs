//! The keyboard in a game.

use crate::support::{Browser, Tab, playing};
use snake::internals::{Cue, Effect, Keystroke};

fn heads(tab: &mut Tab, steps: usize) -> Vec<(u8, u8)> {
    let mut step = || {
        tab.tick();
        tab.head()
    };
    (0..steps).map(|_| step()).collect()
}

#[test]
fn quick_turns_each_get_a_step() {
    for (keys, path) in [
        ("ArrowDown ArrowLeft", [(15, 5), (14, 5), (13, 5)]),
        ("ArrowDown ArrowRight", [(15, 5), (16, 5), (17, 5)]),
        ("KeyW KeyD KeyS", [(15, 3), (16, 3), (16, 4)]),
        (
            "ArrowRight ArrowLeft ArrowDown ArrowDown ArrowUp KeyA",
            [(15, 5), (14, 5), (13, 5)],
        ),
    ] {
        let mut tab = playing("seed=1");
        tab.keys(keys);
        assert_eq!(heads(&mut tab, 3), path, "{keys}");
    }
    let mut tab = playing("seed=1&edition=block");
    tab.keys("ArrowDown ArrowLeft ArrowUp");
    assert_eq!(heads(&mut tab, 4), [(7, 6), (6, 6), (6, 5), (6, 4)]);
}

#[test]
fn twenty_keys_steer_for_three_steps() {
    let mut tab = playing("seed=1");
    tab.keys(&["ArrowDown ArrowRight"; 10].join(" "));
    assert_eq!(
        heads(&mut tab, 5),
        [(15, 5), (16, 5), (16, 6), (16, 7), (16, 8)]
    );
}

#[test]
fn each_edition_has_its_speed_keys_and_plus_and_minus() {
    for (edition, faster, slower) in [
        ("classic", "F3", "F4"),
        ("star", "F3", "F4"),
        ("record", "F3", "F4"),
        ("block", "F1", "F2"),
        ("plain", "Equal", "Minus"),
    ] {
        for (faster, slower) in [(faster, slower), ("NumpadAdd", "NumpadSubtract")] {
            let mut tab = playing(&format!("edition={edition}"));
            let first = tab.state().interval_ms;
            assert!(tab.keys(faster) && tab.state().interval_ms < first);
            assert!(tab.keys(slower) && tab.interval_ms() == first);
            tab.push(0, "RB");
            assert!(tab.interval_ms() < first);
            tab.push(0, "LB");
            assert_eq!((tab.interval_ms(), tab.state().steps), (first, 0));
        }
    }
    assert!(!playing("edition=block").keys("F3") && !playing("").keys("F1"));
}

#[test]
fn one_enter_reaches_a_field_that_waits() {
    for (edition, keys) in [
        ("classic", "Enter"),
        ("star", "Enter"),
        ("record", "NumpadEnter"),
        ("block", "Enter"),
        ("plain", "Enter"),
    ] {
        for go in ["Enter", "Space", "ArrowRight", "ArrowLeft", "KeyS"] {
            let mut tab = Browser::new().open(&format!("edition={edition}"));
            tab.keys(keys);
            tab.suspend();
            tab.ticks(3);
            assert_eq!(
                (tab.phase(), tab.state().steps, tab.interval_ms()),
                ("ready", 0, 0)
            );
            tab.keys(go);
            assert_eq!(tab.phase(), "playing");
        }
    }
}

#[test]
fn only_the_player_ends_a_pause() {
    let mut tab = playing("seed=1");
    for pause in [
        |tab: &mut Tab| _ = tab.keys("Space"),
        |tab: &mut Tab| tab.suspend(),
    ] {
        pause(&mut tab);
        tab.keys("ArrowDown KeyQ");
        tab.suspend();
        tab.ticks(3);
        assert_eq!(
            (tab.phase(), tab.interval_ms(), tab.state().interval_ms),
            ("paused", 0, 200)
        );
        tab.keys("Space");
    }
    assert_eq!(heads(&mut tab, 1), [(16, 4)]);
}

#[test]
fn in_record_any_key_ends_a_pause_and_a_direction_steers() {
    let mut tab = playing("edition=record&seed=1");
    for key in ["KeyQ", "Digit5", "Space", "Enter", "F3", "ArrowDown"] {
        assert!(tab.keys(&format!("Space {key}")));
        assert_eq!(tab.phase(), "playing", "{key}");
    }
    assert_eq!(heads(&mut tab, 1), [(15, 5)]);
    tab.keys("Space");
    for key in [
        "Tab",
        "ShiftLeft",
        "ControlLeft",
        "AltRight",
        "MetaLeft",
        "F5",
        "F11",
    ] {
        assert!(!tab.keys(key) && tab.phase() == "paused", "{key}");
    }
    tab.keys("Escape");
    assert_eq!(tab.state().outcome, Some("quit"));
}

#[test]
fn escape_ends_the_game_without_another_step() {
    let mut tab = playing("seed=1");
    tab.keys("Escape");
    tab.tick();
    assert_eq!(
        (tab.state().outcome, tab.head(), tab.interval_ms()),
        (Some("quit"), (15, 4), 0)
    );
}

#[test]
fn escape_ends_a_game_that_is_still_waiting_too() {
    let mut tab = Browser::new().open("");
    tab.keys("Enter Escape");
    assert_eq!((tab.phase(), tab.state().outcome), ("over", Some("quit")));
}

#[test]
fn keys_meant_for_the_dying_snake_dismiss_nothing() {
    for (key, phase) in [
        ("KeyY", "ready"),
        ("Enter", "ready"),
        ("Space", "ready"),
        ("KeyN", "menu"),
    ] {
        let browser = Browser::new();
        let mut tab = browser.open("");
        tab.start("seed=1").unwrap();
        tab.ticks(12);
        browser.wait(399);
        assert!(tab.type_key(key, ""));
        browser.wait(1);
        for steering in ["ArrowDown", "KeyW", "KeyA", "KeyS", "KeyD"] {
            tab.type_key(steering, "");
        }
        assert_eq!(tab.phase(), "over");
        tab.type_key(key, "");
        assert_eq!(tab.phase(), phase);
    }
}

#[test]
fn holding_a_key_changes_nothing_but_still_does_not_scroll() {
    let mut tab = playing("seed=1");
    let before = tab.state();
    for code in ["Space", "F3", "Escape", "ArrowDown"] {
        assert!(tab.press_key(Keystroke {
            is_repeat: true,
            ..Keystroke::new(code, "")
        }));
    }
    assert_eq!(tab.state(), before);
    assert_eq!(heads(&mut tab, 1), [(16, 4)]);
}

#[test]
fn every_layout_has_every_control() {
    // AZERTY, Russian, an input method, Caps Lock, and the keypad.
    for (code, character) in [
        ("KeyW", "z"),
        ("KeyW", "ц"),
        ("KeyW", "Process"),
        ("KeyW", "W"),
        ("Numpad8", "8"),
    ] {
        let mut tab = playing("seed=1");
        tab.type_key(code, character);
        assert_eq!(heads(&mut tab, 1), [(15, 3)], "{character}");
    }
    for (code, character, interval) in [
        ("BracketRight", "+", 170),
        ("Slash", "-", 230),
        ("Digit6", "-", 230),
        ("Minus", "Process", 230),
        ("Equal", "Process", 170),
        ("Minus", "ß", 200),
        ("Equal", "Dead", 200),
        ("Minus", ")", 200),
    ] {
        let mut tab = playing("");
        tab.type_key(code, character);
        assert_eq!(tab.interval_ms(), interval, "{code} {character}");
    }
    for (code, character, phase) in [
        ("KeyZ", "y", "ready"),
        ("KeyY", "z", "over"),
        ("KeyY", "Y", "ready"),
        ("KeyY", "н", "ready"),
        ("KeyN", "Process", "menu"),
        ("KeyL", "n", "menu"),
        ("CapsLock", "Escape", "menu"),
    ] {
        let mut tab = playing("");
        tab.keys("Escape");
        tab.browser.wait(400);
        tab.type_key(code, character);
        assert_eq!(tab.phase(), phase, "{code} {character}");
    }
}

#[test]
fn keys_that_the_game_has_no_use_for_stay_the_browsers() {
    let mut menu = Browser::new().open("");
    menu.choose("Settings");
    for mut tab in [playing(""), menu] {
        for code in ["Tab", "F5", "F12", "KeyQ", "PageDown", "", "Gamepad99"] {
            assert!(!tab.keys(code), "{code}");
        }
    }
}

#[test]
fn the_home_page_leaves_other_keys_to_the_browser() {
    let mut tab = Browser::new().open("");
    for code in ["Tab", "F5", "F12", "ShiftLeft", "KeyQ", ""] {
        assert!(!tab.press(code), "{code}");
    }
    assert!(!tab.press_key(Keystroke {
        has_control: true,
        ..Keystroke::new("KeyL", "l")
    }));
    assert_eq!((tab.phase(), tab.depth()), ("menu", 0));
}

#[test]
fn a_gamepad_backs_out_without_ending_the_game() {
    let mut tab = playing("seed=1");
    tab.push(0, "↓");
    assert_eq!(heads(&mut tab, 1), [(15, 5)]);
    let phases = ["B", "B", "A", "Start", "Select"].map(|button| {
        tab.push(0, button);
        tab.phase()
    });
    assert_eq!(phases, ["paused", "menu", "paused", "playing", "over"]);
}

#[test]
fn food_death_and_a_record_are_heard_and_felt_unless_muted() {
    let both = |cue| [Effect::Sound { cue }, Effect::Vibrate { cue }];
    let mut tab = playing("seed=1");
    tab.effects();
    tab.eat(1);
    assert_eq!(tab.effects(), both(Cue::Food));
    tab.ticks(30);
    assert_eq!(tab.effects(), both(Cue::Record));
    tab.keys("Enter Enter");
    tab.ticks(12);
    assert_eq!(tab.effects(), both(Cue::Death));
    tab.keys("KeyM Enter Enter");
    tab.ticks(12);
    assert_eq!(tab.effects(), [Effect::Vibrate { cue: Cue::Death }]);
}
