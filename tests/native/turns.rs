//! Play by turns, and a puzzle's undo and restart.

use crate::support::{Browser, Tab, Window, arrow, playing, point, puzzle_count, site, under_way};
use snake::internals::*;

/// The snake is stuck after three steps to the right.
const DEAD_END: &str =
    "pace = turns\nstart\n##########\n#* @  *###\n# ########\n#*       #\n##########\nend";
pub const FIRST_PUZZLE: &str = "RRRRRRRDDLLLLLL";

pub fn walk(tab: &mut Tab, letters: &str) {
    for letter in letters.chars() {
        tab.press(arrow(snake::Direction::ALL["URDL".find(letter).unwrap()]));
    }
}

#[test]
fn each_key_is_one_step_and_time_is_none() {
    for options in [
        "pace=turns",
        "level=1&pace=turns",
        "challenge=2026-12-25&pace=turns",
    ] {
        let mut tab = playing(options);
        tab.ticks(3);
        assert_eq!((tab.interval_ms(), tab.world().steps()), (0, 0));
        tab.step_greedily();
        tab.suspend();
        tab.step_greedily();
        tab.reload();
        tab.step_greedily();
        tab.press("Space");
        tab.browser.wait(5000);
        tab.press("Space");
        tab.press("KeyZ KeyR");
        let state = (tab.phase(), tab.interval_ms(), tab.world().steps());
        assert_eq!(state, ("playing", 0, 3), "{options}");
    }
}

#[test]
fn a_held_key_makes_one_step_and_a_fatal_one_makes_none() {
    let mut tab = playing("puzzle=1");
    for is_repeat in [false, true, true] {
        tab.press_key(Keystroke {
            is_repeat,
            ..Keystroke::new("ArrowRight", "")
        });
    }
    walk(&mut tab, "U");
    tab.assert_shows("A wall is in the way.");
    walk(&mut tab, "L");
    tab.assert_shows("Your own body is in the way.");
    assert_eq!((tab.phase(), tab.world().steps()), ("playing", 1));
    walk(&mut tab, "R");
    tab.assert_hides("in the way");
}

#[test]
fn a_puzzle_with_no_move_left_offers_undo() {
    let mut tab = Browser::new().open("");
    tab.paste(DEAD_END);
    tab.keys("Enter");
    walk(&mut tab, "RRRRUDL");
    tab.assert_shows("No move is left.");
    assert!(
        tab.heard()
            .contains("No move is left. Z: Undo. R: Restart.")
    );
    assert_eq!((tab.phase(), tab.world().steps()), ("playing", 3));
    tab.press("Enter");
    assert_eq!(tab.world().steps(), 2);
}

#[test]
fn without_undo_the_step_after_the_last_free_one_is_fatal() {
    let mut tab = Browser::new().open("");
    let level = snake::Level::parse(&DEAD_END.replace("pace = turns", "")).unwrap();
    tab.start(&format!("pace=turns&level={}", level.code()))
        .unwrap();
    walk(&mut tab, "RRRR");
    tab.assert_shows("You hit the wall.");
}

#[test]
fn only_the_steps_that_stand_count_and_all_tries_are_one_game() {
    let browser = Browser::new();
    let mut tab = under_way(&browser, "puzzle=1", 0);
    for keys in ["KeyZ KeyZ KeyZ KeyZ KeyZ", "KeyR", "KeyR KeyR"] {
        walk(&mut tab, "RRRR");
        tab.press(keys);
    }
    assert_eq!(browser.stored().matches("unfinished").count(), 1);
    walk(&mut tab, FIRST_PUZZLE);
    tab.assert_shows("Gold in 15 steps");
    assert_eq!(browser.totals(), [1, 6, 1, 9]);
    tab.reload();
    assert!(tab.play().is_none());
}

#[test]
fn a_puzzle_stands_as_it_stood_after_a_reload() {
    let mut tab = playing("puzzle=1");
    walk(&mut tab, "RRRRR");
    for (keys, steps) in [
        ("KeyZ KeyZ", 3),
        ("KeyZ", 2),
        ("KeyZ ArrowRight", 2),
        ("ArrowRight KeyR KeyZ", 3),
        ("KeyR", 0),
        ("ArrowRight", 1),
    ] {
        tab.press(keys);
        let before = tab.world().clone();
        // A page may be closed with no warning.
        tab = tab.browser.open("puzzle=1");
        assert_eq!((tab.world(), tab.phase()), (&before, "playing"), "{keys}");
        assert_eq!(before.steps(), steps);
    }
    walk(&mut tab, &FIRST_PUZZLE[1..]);
    assert_eq!(tab.browser.totals()[0], 1);
    assert!(tab.browser.open("").play().is_none());
}

#[test]
fn an_older_backup_does_not_bring_undone_steps_back() {
    let mut tab = playing("puzzle=1");
    walk(&mut tab, "RRRRR");
    let backup = tab.browser.backup();
    tab.press("KeyZ KeyZ");
    tab.reload();
    tab.press("KeyZ");
    tab.paste(&backup);
    assert_eq!(tab.waiting().unwrap().world().steps(), 2);
}

#[test]
fn a_gamepad_and_a_finger_step_undo_and_restart() {
    let mut tab = playing("puzzle=1");
    tab.push(0, "→ → → X");
    assert_eq!(tab.world().steps(), 2);
    tab.assert_shows("X: Undo");
    tab.assert_shows("Y: Restart");
    tab.push(0, "Y");

    tab.resize(Window::PHONE);
    let stroke = [100, 140, 180, 220].map(|x| (PointerPhase::Move, point(x, 300)));
    tab.finger(1, &[(PointerPhase::Down, point(60, 300))]);
    tab.finger(1, &stroke);
    tab.finger(1, &[(PointerPhase::Up, point(220, 300))]);
    assert_eq!(tab.world().steps(), 1);
    for label in ["Right", "Right", "Undo", "Undo"] {
        tab.tap_hastily(label);
    }
    assert_eq!(tab.world().steps(), 1);
}

#[test]
fn a_demo_and_a_replay_have_a_clock_and_a_ghost_takes_turns() {
    let mut demo = playing("level=1&pace=turns&pilot=auto");
    demo.run_out();
    demo.assert_shows("Level complete!");

    let mut tab = playing("puzzle=1");
    walk(&mut tab, FIRST_PUZZLE);
    let code = tab.replay_code().unwrap();
    tab.paste(&code);
    tab.run_out();
    assert_eq!(tab.world().steps(), 15);
    tab.keys("KeyY");
    walk(&mut tab, "RRR");
    tab.press("KeyZ");
    assert_eq!(tab.play().unwrap().ghost().unwrap().step_number(), 2);
    walk(&mut tab, &FIRST_PUZZLE[2..]);
    tab.assert_shows("The race is a tie.");
}

#[test]
fn a_key_that_the_help_names_reads_out_the_field() {
    let mut tab = playing("level=12&pace=turns");
    assert!(tab.heard().contains("L: Read out the field"));
    tab.press("KeyL");
    for words in [
        "Goal: 0/30",
        "Column 9 of 23, row 10 of 19.",
        "Key A: Right 3.",
        "Gate A: Left 1.",
    ] {
        assert!(tab.heard().contains(words), "{}", tab.heard());
    }
}

#[test]
fn the_rules_offer_turns() {
    let mut tab = Browser::new().open("");
    tab.choose("Custom game > Pace > Pace > Pace");
    tab.choose("Start");
    tab.keys("Enter ArrowUp ArrowUp");
    assert_eq!((tab.interval_ms(), tab.world().steps()), (0, 2));
    // A match has a clock, whatever the rules say.
    tab.keys("KeyN");
    tab.choose("Back > Versus > Next rival");
    tab.keys("Enter");
    assert!(tab.play().unwrap().is_match());
}

#[test]
fn the_daily_challenge_is_offered_by_turns_and_the_next_days_follows_so() {
    let mut tab = Browser::new().open("");
    tab.choose("Today > Play the challenge by turns");
    tab.step_greedily();
    assert_eq!((tab.interval_ms(), tab.world().steps()), (0, 1));
    tab.browser.shared().today += 1;
    tab.keys("Escape Enter");
    tab.assert_shows("2026-12-26");
    assert!(tab.play().unwrap().is_by_turns());
}

#[test]
fn a_bare_puzzle_with_no_move_left_offers_undo() {
    let site = Site {
        is_bare: true,
        ..site()
    };
    let tab = Browser::new().open_site(site, Language::English, "puzzle=2");
    let mut tab = tab.in_window(Window::desktop(300, 250, 1.0));
    walk(&mut tab, "LLL");
    tab.assert_shows("No move is left. [Z: Undo]");
    tab.tap_at(point(150, 100));
    assert_eq!(tab.world().steps(), 2);
}

#[test]
fn every_puzzle_is_legible_on_a_phone_and_a_laptop() {
    for (number, language) in (1..=puzzle_count()).zip(Language::ALL.into_iter().cycle()) {
        let mut tab = playing(&format!("puzzle={number}&lang={}", language.tag()));
        for window in [Window::PHONE, Window::LAPTOP] {
            tab.resize(window);
            tab.assert_legible();
        }
    }
}

#[test]
fn a_finish_by_turns_says_so_in_the_shared_line_and_in_a_friends_table() {
    let query = "level=1&pace=turns";
    let mut tab = playing(query);
    let mut pilot = snake::Autopilot::new(tab.world().field());
    while !tab.world().is_over() {
        tab.keys(arrow(pilot.steer(tab.world().field())));
    }
    let steps = tab.state().steps;
    tab.about_game();
    tab.choose("Copy the result");
    let line = tab.copied();
    assert!(line.contains(&format!("Bronze in {steps} steps, by turns")));

    let mut friend = playing("level=1").in_window(Window::touch(360, 640, 2.0));
    friend.win();
    friend.paste(&line);
    friend.keys("Escape");
    friend.assert_shows(&format!("Steps: {steps}, by turns"));
    friend.assert_legible();
}
