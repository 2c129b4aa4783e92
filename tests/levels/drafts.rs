//! The editor's draft.

use crate::{file, seeded};
use proptest::prelude::*;
use snake::internals::{Draft, Mirror, Tool};
use snake::{Cell, Level, LevelFault};

const EMPTY: [&str; 3] = ["........"; 3];

fn draft(rows: &[&str]) -> Draft {
    Draft::from_text(&file("", rows)).unwrap()
}

fn rows(draft: &Draft) -> Vec<String> {
    let squares: Vec<char> = draft.tiles().map(|it| it.1.to_char()).collect();
    let rows = squares.chunks(draft.width().into());
    rows.map(|it| String::from_iter(it).replace(' ', "."))
        .collect()
}

fn stroke(draft: &mut Draft, tool: Tool, cells: &[(u8, u8)]) {
    draft.press(tool, Cell::new(cells[0].0, cells[0].1));
    for &(x, y) in &cells[1..] {
        draft.drag(Cell::new(x, y));
    }
    draft.release();
}

#[test]
fn each_tool_draws_its_own_shape_from_one_drag() {
    for (tool, expected) in [
        (Tool::Wall, [".######.", "......#.", "...####."]),
        (Tool::Gate('b'), [".BBBBBB.", "......B.", "...BBBB."]),
        (Tool::Line, [".#......", "..#.....", "...#...."]),
        (Tool::Box, [".###....", ".#.#....", ".###...."]),
        (Tool::Start, ["........", "........", "...@...."]),
        (Tool::Portal, ["........", "........", "...1...."]),
        (Tool::Key('b'), ["........", "........", "...b...."]),
    ] {
        let mut draft = draft(&EMPTY);
        stroke(&mut draft, tool, &[(1, 0), (6, 0), (6, 2), (3, 2)]);
        assert_eq!(rows(&draft), expected, "{tool:?}");
    }
}

#[test]
fn the_eraser_frees_anything_and_a_stroke_stops_at_the_edge() {
    let mut draft = draft(&["#@1aA###"; 3]);
    stroke(&mut draft, Tool::Erase, &[(1, 1), (200, 1), (200, 200)]);
    assert_eq!(rows(&draft), ["#@1aA###", "#.......", "#@1aA##."]);
}

#[test]
fn the_start_and_a_key_move() {
    let mut draft = draft(&["@.a.b...", "........", "@......."]);
    stroke(&mut draft, Tool::Start, &[(7, 1)]);
    stroke(&mut draft, Tool::Key('a'), &[(6, 1)]);
    assert_eq!(rows(&draft), ["....b...", "......a@", "........"]);
}

#[test]
fn portals_pair_up_until_the_digits_run_out() {
    let mut draft = draft(&["........", "........", ".......3"]);
    for at in 0..23 {
        stroke(&mut draft, Tool::Portal, &[(at % 8, at / 8)]);
        stroke(&mut draft, Tool::Portal, &[(0, 0)]);
    }
    assert_eq!(rows(&draft), ["31122445", "56677889", "900....3"]);
}

#[test]
fn a_resize_keeps_the_top_left() {
    let mut draft = draft(&["@.......#", ".#.......", "..#.....1"]);
    draft.set("width", "8").unwrap();
    draft.set("height", "4").unwrap();
    assert_eq!(
        rows(&draft),
        ["@.......", ".#......", "..#.....", "........"]
    );
    assert!(draft.set("width", "79").is_err() && draft.set("height", "").is_err());
    assert_eq!((draft.width(), draft.height()), (8, 4));
}

#[test]
fn a_mirror_covers_nothing_and_completes_a_portal() {
    let mut draft = draft(&["#A*a...@", "1.....#.", "2.2....."]);
    draft.mirror(Mirror::LeftAndRight);
    assert_eq!(rows(&draft), ["#A*a.*A@", "1#....#1", "2.2....."]);
    draft.mirror(Mirror::TopAndBottom);
    assert_eq!(rows(&draft)[2], "2A2..*A.");
}

#[test]
fn a_bad_name_or_goal_is_refused_and_nothing_changes() {
    let mut draft = Draft::default();
    draft.set("name", "  蛇 <b> ").unwrap();
    for name in ["\u{fffd}", &"x".repeat(41)] {
        assert_eq!(
            draft.set("name", name),
            Err(LevelFault::BadText("name").into())
        );
    }
    assert!(draft.set("goal", "0").is_err() && draft.set("goal", "10000").is_err());
    assert_eq!((draft.name(), draft.level().goal()), ("蛇 <b>", Some(20)));
}

#[test]
fn the_check_says_what_is_wrong_and_where() {
    let fault = |draft: &Draft| draft.check().err().map(|it| (it.cause, it.cell));
    let mut draft = draft(&EMPTY);
    assert_eq!(fault(&draft), Some((LevelFault::NoStart, None)));
    stroke(&mut draft, Tool::Start, &[(0, 0)]);
    stroke(&mut draft, Tool::Portal, &[(2, 1)]);
    let lone = LevelFault::UnpairedPortal('1');
    assert_eq!(fault(&draft), Some((lone, Some(Cell::new(2, 1)))));
    stroke(&mut draft, Tool::Erase, &[(2, 1)]);
    stroke(&mut draft, Tool::Gate('a'), &[(4, 0), (4, 2)]);
    stroke(&mut draft, Tool::Key('a'), &[(6, 1)]);
    let locked_in = LevelFault::KeyOutOfReach('a');
    assert_eq!(fault(&draft), Some((locked_in, Some(Cell::new(6, 1)))));
    stroke(&mut draft, Tool::Key('a'), &[(2, 1)]);
    draft.set("goal", "22").unwrap();
    assert_eq!(
        fault(&draft),
        Some((LevelFault::NoRoomForGoal { most: 21 }, None))
    );
    draft.set("goal", "").unwrap();
    assert_eq!(fault(&draft), None);
}

fn any_tool() -> impl Strategy<Value = Tool> {
    use Tool::*;
    prop::sample::select(
        &[
            Wall,
            Erase,
            Line,
            Box,
            Start,
            Food,
            Portal,
            Key('a'),
            Gate('a'),
        ][..],
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_draft_survives_as_text(
        name in "\\PC{0,40}",
        size in (8..20u8, 3..20u8),
        strokes in prop::collection::vec(
            (any_tool(), prop::collection::vec((0..24u8, 0..24u8), 1..4)),
            0..12,
        ),
    ) {
        let mut draft = Draft::default();
        draft.set("width", &size.0.to_string()).unwrap();
        draft.set("height", &size.1.to_string()).unwrap();
        prop_assume!(draft.set("name", &name).is_ok());
        for (tool, cells) in strokes {
            stroke(&mut draft, tool, &cells);
        }
        let text = draft.level().text();
        let reloaded = Draft::from_text(&text).unwrap();
        prop_assert_eq!((rows(&reloaded), reloaded.name()), (rows(&draft), draft.name()));
        prop_assert_eq!(draft.check().ok(), Level::parse(&text).ok());
    }
}
