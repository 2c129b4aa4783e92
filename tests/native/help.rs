//! What the screens offer and explain fits the device, the settings and the game.

use crate::support::{Browser, Tab, Window, playing, site};
use snake::internals::*;

fn with_own_keys(keys: &[(&str, &str, &str)]) -> Tab {
    let mut tab = Browser::new().open("");
    tab.choose("Settings > Your own keys");
    for (control, code, typed) in keys {
        tab.choose(control);
        tab.type_key(code, typed);
    }
    tab
}

#[test]
fn in_a_pause_of_record_n_and_m_keep_their_jobs() {
    let mut tab = playing("edition=record");
    tab.press("Space KeyM");
    assert_eq!((tab.phase(), tab.settings().sound), ("paused", false));
    tab.press("KeyN");
    assert_eq!(tab.labels()[0], "Continue");
}

#[test]
fn f_m_and_n_as_own_keys_have_their_usual_jobs_outside_the_players_game() {
    let mut tab = with_own_keys(&[
        ("Up", "KeyF", "f"),
        ("Left", "KeyM", "m"),
        ("Down", "KeyN", "n"),
    ]);
    tab.start("seed=1").unwrap();
    tab.assert_shows("F M N → / ↑↓←→: Steer");
    tab.assert_hides("M: Sound");
    tab.press("KeyN KeyM");
    tab.ticks(2);
    assert_eq!((tab.head(), tab.settings().sound), ((14, 5), true));
    tab.press("Space Backspace KeyM");
    assert_eq!((tab.phase(), tab.settings().sound), ("menu", false));
    tab.start("pilot=auto").unwrap();
    tab.press("KeyF");
    assert_eq!(tab.interval_ms(), 50);
}

#[test]
fn own_keys_are_shown_as_they_are_printed_also_after_a_reload() {
    let mut tab = with_own_keys(&[
        ("Up", "KeyQ", "a"),
        ("Right", "Semicolon", "m"),
        ("Down", "Numpad5", "5"),
    ]);
    tab.reload();
    tab.choose("Settings > Your own keys");
    assert_eq!(tab.labels()[..3], ["Up A", "Right M", "Down Numpad5"]);
}

#[test]
fn the_help_names_the_keys_of_a_layout_that_it_has_heard_of() {
    let mut tab = playing("");
    tab.assert_shows("W A S D");
    tab.type_key("KeyW", "z");
    tab.type_key("KeyA", "q");
    tab.assert_shows("Z Q S D");
}

#[test]
fn what_the_browser_cannot_do_is_not_offered() {
    for can in [false, true] {
        let site = Site {
            can_share: can,
            can_vibrate: can,
            can_fill_screen: can,
            ..site()
        };
        let mut tab = Browser::new().open_site(site, Language::English, "");
        tab.choose("Settings");
        assert_eq!([tab.shows("Vibration"), tab.shows("Full screen")], [can; 2]);
        tab.score_foods("seed=1", 1);
        tab.about_game();
        assert_eq!(tab.shows("Share"), can);
    }
}

#[test]
fn in_full_screen_the_way_back_is_not_esc() {
    let mut tab = Browser::new().open("");
    tab.edit_latest();
    tab.assert_shows("Esc: Back");
    tab.instance.input.state.is_full_screen = true;
    tab.assert_shows("Backspace: Back");
    tab.assert_hides("Esc");
}

#[test]
fn a_phone_is_told_of_no_key_and_a_gamepad_of_its_own_buttons() {
    for stop in crate::tour::every_stop() {
        let mut tab = stop
            .visit(Language::English, "seed=3")
            .in_window(Window::PHONE);
        for device in [Device::Touch, Device::Gamepad] {
            tab.instance.input.state.device = device;
            let screen = tab.screen();
            for key in ["F3", "Esc", "Enter", "Space", "Backspace"] {
                assert!(
                    !screen.contains(key),
                    "{key} at {} for {device:?}",
                    stop.name
                );
            }
        }
    }
    let mut tab = playing("");
    tab.push(0, "RB");
    tab.assert_shows("Start: Pause");
}

#[test]
fn the_console_explains_the_treats_of_its_pace() {
    for (pace, treats) in [("manual", ""), ("arcade", "◆◎"), ("steady", "◆◎✦")] {
        let tab = playing(&format!("pace={pace}"));
        assert_eq!(
            String::from_iter(tab.screen().chars().filter(|&it| "◆◎✦".contains(it))),
            treats
        );
    }
}

#[test]
fn the_instructions_are_on_the_ready_field_and_under_help() {
    let mut tab = Browser::new().open("");
    tab.press("Enter");
    tab.assert_shows("Eat ▲ to grow");
    tab.press("Enter");
    tab.assert_hides("Eat ▲ to grow");
    tab.press("Space Backspace");
    tab.choose("Help");
    for text in ["Eat ▲ to grow", "Pause  Space", "◆", "◎", "✦"] {
        tab.assert_shows(text);
    }
}

#[test]
fn every_end_screen_has_the_score() {
    for theme in ["default", "legacy"] {
        for size in ["", "&width=8&height=8", "&width=19"] {
            let mut tab = Browser::new().open("");
            tab.score_foods(&format!("edition=plain&seed=1&theme={theme}{size}"), 2);
            tab.assert_shows("Score: 2");
        }
    }
}

#[test]
fn a_race_against_the_best_is_offered_only_if_there_is_one() {
    let mut tab = Browser::new().open("");
    tab.choose("Scores");
    tab.assert_hides("Race your best");
    tab.score_foods("seed=1", 1);
    tab.keys("KeyN");
    tab.choose("Scores > Race your best");
    assert_eq!(tab.phase(), "ready");
}

#[test]
fn muting_and_exporting_give_a_sign() {
    let mut tab = Browser::new().open("");
    for notice in ["Sound is off.", "Sound is on."] {
        tab.press("KeyM");
        assert_eq!(tab.notices(), [notice]);
        tab.assert_shows(notice);
    }
    tab.choose("Settings > Export everything");
    tab.assert_shows("on its way to your downloads");
    assert!(
        matches!(&tab.effects()[..], [Effect::SaveFile { name, .. }] if name == "snake-backup-2026-12-25.txt")
    );
}

#[test]
fn in_a_legacy_maze_of_squares_the_food_can_be_told_apart() {
    for edition in ["block", "plain"] {
        let tab = playing(&format!("edition={edition}&theme=legacy&maze=2&seed=1"));
        let State {
            foods,
            obstacles,
            body,
            ..
        } = tab.state();
        let [food, wall, body] =
            [foods[0], obstacles[0], body[1]].map(|[x, y]| tab.glyph(x, y).character);
        assert!(food != wall && food != body, "{edition}");
    }
}

#[test]
fn the_help_names_own_keys_for_pause_and_speed_and_swapped_arrows() {
    let mut tab = with_own_keys(&[
        ("Up", "ArrowDown", "ArrowDown"),
        ("Down", "ArrowUp", "ArrowUp"),
        ("Pause", "KeyP", "p"),
        ("Faster", "KeyQ", "q"),
        ("Slower", "KeyE", "e"),
    ]);
    tab.start("seed=1").unwrap();
    for line in ["↓↑←→ / W A S D: Steer", "P: Pause", "Q: Faster  E: Slower"] {
        tab.assert_shows(line);
    }
}
