//! Two fingers on the editor's field.

use crate::support::{Browser, Tab, Window, middle, point};
use snake::internals::PointerPhase::{Down, Move, Up};
use snake::internals::*;
use snake::{Cell, LevelTile};

fn editing() -> Tab {
    let mut tab = Browser::new().open("").in_window(Window::PHONE);
    tab.act(Action::OpenEditor(Subject::Blank));
    tab
}

fn walls(tab: &Tab) -> Vec<Cell> {
    let tiles = tab.editor().draft().tiles();
    tiles
        .filter(|it| it.1 == LevelTile::Wall)
        .map(|it| it.0)
        .collect()
}

/// Each finger goes so far to the right, from 20 pixels either side of `at`.
fn move_two_fingers(tab: &mut Tab, at: Point, by: [i32; 2]) {
    let place =
        |finger: usize, tenths| point(at.x + [-20, 20][finger] + by[finger] * tenths / 10, at.y);
    let events = (1..=10).map(|tenths| (Move, tenths));
    for (phase, tenths) in [(Down, 0)].into_iter().chain(events).chain([(Up, 10)]) {
        for finger in 0..2 {
            tab.finger(finger as i32, &[(phase, place(finger, tenths))]);
        }
    }
}

#[test]
fn two_fingers_zoom_about_their_middle_and_pan_and_draw_nothing() {
    let mut tab = editing();
    let (side, at) = (tab.square(0, 0).width, middle(tab.square(10, 8)));
    move_two_fingers(&mut tab, at, [-40, 40]);
    assert_eq!(tab.square(0, 0).width, 3 * side);
    tab.assert_legible();
    assert_eq!(walls(&tab), []);
    tab.tap_at(at);
    assert_eq!(walls(&tab), [Cell::new(10, 8)]);

    move_two_fingers(&mut tab, at, [-6 * side as i32; 2]);
    tab.tap_at(at);
    assert_eq!(walls(&tab), [Cell::new(10, 8), Cell::new(12, 8)]);

    move_two_fingers(&mut tab, at, [15, -15]);
    assert_eq!((tab.square(0, 0).width, walls(&tab).len()), (side, 2));
}

#[test]
fn a_tap_of_two_fingers_draws_nothing() {
    let mut tab = editing();
    let at = middle(tab.square(10, 8));
    move_two_fingers(&mut tab, at, [0, 0]);
    assert_eq!(walls(&tab), []);
}
