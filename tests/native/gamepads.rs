//! Each gamepad is read by itself, and one push counts once.

use crate::support::{Browser, Tab, gamepad, playing};
use snake::Direction;
use snake::internals::{ARROWS, GamepadState};

fn lean(tab: &mut Tab, path: &[(f32, f32)]) {
    for &(x, y) in path {
        tab.read_gamepad(GamepadState { x, y, ..gamepad(0) });
    }
}

#[test]
fn what_was_pressed_while_the_game_had_no_focus_does_nothing() {
    let mut tab = playing("seed=1");
    tab.read_gamepad(gamepad(0));
    tab.instance.suspend();
    let holding_a = GamepadState {
        buttons: 1,
        ..gamepad(0)
    };
    for state in [holding_a, holding_a, gamepad(0)] {
        tab.read_gamepad(state);
        assert_eq!(tab.phase(), "paused");
    }
    tab.push(0, "A");
    assert_eq!(tab.phase(), "playing");
}

#[test]
fn a_stick_that_wobbles_moves_the_menu_one_row() {
    let mut tab = Browser::new().open("");
    lean(&mut tab, &[(0.0, 0.54), (0.0, 0.56)].repeat(3));
    assert_eq!(tab.menu().selected.row, 1);
    lean(&mut tab, &[(0.0, 0.0), (0.0, 0.9)]);
    assert_eq!(tab.menu().selected.row, 2);
}

#[test]
fn a_stick_on_a_diagonal_turns_once_and_one_that_is_rolled_turns_again() {
    let mut tab = playing("seed=1");
    lean(&mut tab, &[(0.69, 0.72), (0.72, 0.69)].repeat(3));
    lean(&mut tab, &[(0.4, 0.3), (0.0, 0.0)]);
    tab.ticks(3);
    assert_eq!(tab.head(), (15, 7));
    lean(&mut tab, &[(-1.0, 0.0), (-0.7, 0.7), (-0.2, 0.98)]);
    tab.ticks(2);
    assert_eq!(tab.head(), (14, 8));
}

#[test]
fn a_button_that_is_stuck_on_one_pad_does_not_hide_anothers() {
    let mut tab = Browser::new().open("");
    let stuck = GamepadState {
        buttons: 1 << 13,
        ..gamepad(0)
    };
    for _ in 0..2 {
        tab.read_gamepad(stuck);
        tab.push(1, "↓");
    }
    assert_eq!(tab.menu().selected.row, 3);
}

#[test]
fn unplugging_the_pad_in_use_pauses_and_an_idle_one_does_not() {
    let mut tab = playing("seed=1");
    tab.read_gamepad(gamepad(0));
    tab.push(1, "↓");
    tab.unplug(0);
    assert_eq!(tab.phase(), "playing");
    tab.unplug(1);
    assert_eq!(tab.phase(), "paused");
}

#[test]
fn with_no_mapping_no_button_ends_a_game_and_the_stick_steers() {
    let raw = GamepadState {
        has_standard_mapping: false,
        ..gamepad(0)
    };
    for button in 0..32 {
        let mut tab = playing("seed=1");
        for state in [
            GamepadState {
                buttons: 1 << button,
                ..raw
            },
            raw,
        ]
        .repeat(3)
        {
            tab.read_gamepad(state);
        }
        assert!(
            tab.play()
                .map_or(tab.waiting().is_some(), |it| it.is_under_way()),
            "{button}"
        );
    }
    let mut tab = playing("seed=1");
    tab.read_gamepad(GamepadState { y: 1.0, ..raw });
    tab.tick();
    assert_eq!(tab.head(), (15, 5));
}

/// Each of `indexes` turns the snake of its seat, and no other.
#[track_caller]
fn assert_seats(tab: &mut Tab, indexes: [u32; 2]) {
    let headings =
        |tab: &Tab| Vec::from_iter(tab.world().field().snakes().iter().map(|it| it.heading()));
    for (seat, index) in indexes.into_iter().enumerate() {
        let mut expected: Vec<Direction> = headings(tab);
        expected[seat] = expected[seat].clockwise();
        tab.push(index, ARROWS[expected[seat] as usize]);
        tab.tick();
        assert_eq!(headings(tab), expected, "gamepad {index}");
    }
}

#[test]
fn gamepads_are_seated_by_use_and_keep_their_seats_whatever_their_numbers() {
    for models in [[5, 5], [5, 6]] {
        let mut tab = playing("players=2&seed=1");
        // A keyboard that poses as a gamepad, with an axis that is stuck.
        tab.read_gamepad(GamepadState {
            x: -1.0,
            ..gamepad(0)
        });
        for (index, model) in (1..).zip(models) {
            tab.read_gamepad(GamepadState {
                model,
                ..gamepad(index)
            });
        }
        assert_seats(&mut tab, [2, 1]);

        tab.gamepads.remove(0);
        tab.gamepads.iter_mut().for_each(|it| it.index -= 1);
        tab.poll_gamepads();
        assert_seats(&mut tab, [1, 0]);

        tab.unplug(1);
        tab.read_gamepad(GamepadState {
            model: models[1],
            ..gamepad(3)
        });
        tab.keys("Space");
        assert_seats(&mut tab, [3, 0]);
    }
}

#[test]
fn a_gamepad_that_was_put_down_gives_up_its_seat() {
    let mut tab = Browser::new().open("");
    (0..3).for_each(|index| tab.push(index, "↓"));
    tab.start("players=2&seed=1").unwrap();
    assert_seats(&mut tab, [2, 1]);
}
