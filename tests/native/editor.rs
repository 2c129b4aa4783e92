//! The editor, by mouse, finger, keyboard and gamepad.

use crate::support::{Browser, Tab, Window, middle, under_way};
use crate::tour::CORRIDOR;
use snake::internals::PointerPhase::{Cancel, Down, Move, Up};
use snake::internals::*;
use snake::{Level, LevelTile};

/// On a copy of [`CORRIDOR`], with the cursor at (5, 1).
fn editing(window: Window) -> Tab {
    let mut tab = Browser::new().open("").in_window(window);
    tab.paste(CORRIDOR);
    tab.choose("Edit a copy");
    tab
}

fn rows(tab: &Tab) -> Vec<String> {
    let draft = tab.editor().draft();
    let signs = Vec::from_iter(draft.tiles().map(|(_, square)| match square {
        LevelTile::Free => '.',
        LevelTile::Wall => '#',
        LevelTile::Start => '@',
        LevelTile::Portal(sign) | LevelTile::Key(sign) => sign,
        LevelTile::Gate(letter) => letter.to_ascii_uppercase(),
        _ => unreachable!("no tool draws {square:?}"),
    }));
    signs
        .chunks(draft.width().into())
        .map(String::from_iter)
        .collect()
}

fn on(tab: &Tab, x: u8, y: u8) -> snake::internals::Point {
    middle(tab.square(x, y))
}

fn reopen(tab: &mut Tab) {
    tab.reload();
    tab.edit_latest();
}

#[test]
fn a_mouse_or_a_finger_draws_with_every_tool() {
    for window in [Window::LAPTOP, Window::PHONE, Window::touch(844, 390, 3.0)] {
        let mut tab = editing(window);
        let is_touch = window.device == Device::Touch;
        for (tool, [x, y], [to_x, to_y]) in [
            ("Box", [7, 0], [9, 2]),
            ("Line", [2, 0], [5, 0]),
            ("Wall", [2, 2], [5, 2]),
            ("Erase", [3, 2], [4, 2]),
            ("Start", [0, 1], [0, 1]),
            ("Portal", [0, 0], [0, 0]),
            ("Portal", [6, 2], [6, 2]),
            ("Key a", [3, 1], [3, 1]),
            ("Gate A", [7, 1], [7, 1]),
        ] {
            tab.tap(tool);
            let (from, to) = (on(&tab, x, y), on(&tab, to_x, to_y));
            for (phase, at) in [(Down, from), (Move, to), (Up, to)] {
                tab.point(PointerEvent {
                    phase,
                    id: 1,
                    at,
                    in_window: at,
                    on: Surface::Canvas,
                    is_touch,
                    is_held: is_touch || phase != Up,
                });
            }
        }
        assert_eq!(
            rows(&tab),
            ["1.####.###", "@..a...A.#", "..#..#1###"],
            "{window:?}"
        );
    }
}

#[test]
fn keys_and_a_gamepad_draw_the_same() {
    let (mut by_keys, mut by_pad) = (editing(Window::LAPTOP), editing(Window::LAPTOP));
    by_keys.press(
        "ArrowUp Enter ArrowRight ArrowRight Enter Equal Enter Enter Minus ArrowDown Enter Escape",
    );
    by_pad.push(0, "↑ A → → A RB A A LB ↓ A B");
    for tab in [&by_keys, &by_pad] {
        assert_eq!(rows(tab), [".....##...", ".@........", ".........."]);
    }
    by_keys.press_key(Keystroke {
        has_control: true,
        ..Keystroke::new("KeyZ", "z")
    });
    by_pad.push(0, "X");
    assert_eq!([&rows(&by_keys)[0], &rows(&by_pad)[0]], [".....###.."; 2]);
    by_keys.press("KeyY");
    by_pad.push(0, "Y");
    assert_eq!([&rows(&by_keys)[0], &rows(&by_pad)[0]], [".....##..."; 2]);
}

#[test]
fn control_z_undoes_under_caps_lock_too_and_redoes_with_shift() {
    let mut tab = editing(Window::LAPTOP);
    tab.press("Enter Enter");
    for (has_shift, row) in [(false, ".@........"), (true, ".@...#....")] {
        tab.press_key(Keystroke {
            has_control: true,
            has_shift,
            ..Keystroke::new("KeyZ", "Z")
        });
        assert_eq!(rows(&tab)[1], row);
    }
}

#[test]
fn a_cancelled_touch_or_a_second_finger_draws_nothing() {
    let mut tab = editing(Window::PHONE);
    let [start, end, palm] = [[4, 0], [6, 0], [9, 2]].map(|[x, y]| on(&tab, x, y));
    tab.finger(
        1,
        &[(Down, palm), (Move, end), (Cancel, end), (Down, start)],
    );
    tab.finger(2, &[(Down, palm), (Move, palm), (Up, palm)]);
    tab.finger(1, &[(Move, end), (Up, end)]);
    assert_eq!(rows(&tab), ["....###...", ".@........", ".........."]);
}

#[test]
fn the_draft_survives_a_reload_even_in_mid_stroke_and_with_a_fault() {
    let mut tab = editing(Window::LAPTOP);
    tab.tap("Portal");
    tab.click_at(on(&tab, 8, 2));
    tab.tap("Wall");
    tab.press("ArrowUp Enter ArrowLeft");
    let drawn = rows(&tab);
    reopen(&mut tab);
    assert_eq!(rows(&tab), drawn);
    tab.assert_shows("portal 1 must have two ends (8, 2)");
}

#[test]
fn it_says_what_is_wrong_and_tries_no_such_level() {
    for (strokes, fault) in [
        (&[("Erase", 1, 1)][..], "there is no start"),
        (
            &[
                ("Gate A", 5, 0),
                ("Gate A", 5, 1),
                ("Gate A", 5, 2),
                ("Key a", 8, 1),
            ],
            "key a is behind its own gate",
        ),
        (
            &[
                ("Wall", 1, 0),
                ("Wall", 1, 2),
                ("Wall", 2, 1),
                ("Wall", 0, 0),
            ],
            "there is room for a goal of only",
        ),
    ] {
        let mut tab = editing(Window::LAPTOP);
        for &(tool, x, y) in strokes {
            tab.tap(tool);
            tab.click_at(on(&tab, x, y));
        }
        tab.press("KeyT");
        assert_eq!(tab.phase(), "menu");
        tab.assert_shows(fault);
    }
}

#[test]
fn a_trial_comes_back_to_the_editor_and_sets_no_record() {
    let mut tab = under_way(&Browser::new(), "seed=1", 1);
    tab.paste(CORRIDOR);
    tab.choose("Edit a copy");
    tab.keys("KeyT");
    let totals = tab.browser.totals();
    tab.assert_hides("unfinished game");
    tab.keys("Enter");
    tab.win();
    tab.keys("Enter Enter");
    tab.tick();
    tab.keys("Escape Escape");
    tab.assert_shows("Proven");
    assert_eq!(
        (tab.browser.totals(), tab.waiting().unwrap().world().score()),
        (totals, 10)
    );
}

#[test]
fn a_level_is_named_resized_and_passed_on() {
    let mut tab = editing(Window::LAPTOP);
    tab.press("Enter ArrowRight KeyO");
    tab.assert_shows("Name: Corridor");
    tab.fill("Name", &"x".repeat(500));
    tab.assert_shows("name must be one line");
    tab.fill("Name", "走廊");
    for number in ["Goal", "Width", "Height"] {
        tab.select(number);
        tab.keys("ArrowRight");
    }
    tab.choose("Walls > Copy the link > Back");
    let (link, level) = (tab.copied(), tab.editor().level().unwrap().clone());
    assert_eq!(
        rows(&tab),
        ["...........", ".@...##....", "...........", "..........."]
    );
    assert_eq!((level.name(), level.goal()), ("走廊", Some(3)));
    assert!(Browser::new().follow(&link).plan().setup.level.as_ref() == Some(&level));
    tab.press("KeyO");
    tab.choose("Save as a file");
    assert!(
        matches!(&tab.effects()[..], [Effect::SaveFile { text, .. }] if Level::parse(text) == Ok(level))
    );
}

#[test]
fn a_level_is_tried_with_the_speed_and_the_foods_that_were_set() {
    let mut tab = Browser::new().open("");
    tab.edit_latest();
    tab.press("KeyO");
    tab.choose("Speed > Speed > Foods");
    reopen(&mut tab);
    tab.press("KeyT");
    let state = tab.state();
    assert_eq!((state.interval_ms, state.foods.len()), (140, 2));
}

#[test]
fn what_is_passed_on_has_the_stroke_that_was_still_in_hand() {
    let mut tab = editing(Window::LAPTOP);
    tab.press("Enter ArrowRight KeyO");
    tab.choose("Copy the link");
    let level = Level::read(&tab.copied()).unwrap();
    assert_eq!(
        level
            .tiles()
            .filter(|(_, it)| *it == LevelTile::Wall)
            .count(),
        2
    );
}

#[test]
fn a_mere_look_at_a_copy_adds_no_level() {
    let mut tab = editing(Window::LAPTOP);
    tab.press("Enter Enter");
    let drawn = rows(&tab);
    tab.paste("?level=1");
    tab.choose("Edit a copy");
    tab.press("Equal ArrowUp KeyT");
    reopen(&mut tab);
    assert_eq!(rows(&tab), drawn);
}
