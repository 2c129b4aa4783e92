//! Proving a level in the editor, and what a friend sees of it.

use crate::support::{Browser, Tab};
use crate::tour::CORRIDOR;
use snake::internals::*;
use snake::{Cell, Level, LevelTile};

/// The food on the right must be the last, since it lies in a dead end.
const SNACK: &str =
    "name = Snack\nstart\n##########\n#*@  *####\n#   ######\n#   ######\n##########\nend";

fn editing(file: &str) -> Tab {
    let mut tab = Browser::new().open("");
    tab.paste(file);
    tab.choose("Edit a copy");
    tab
}

fn prove(tab: &mut Tab) {
    tab.keys("KeyP");
    tab.assert_shows("Looking for a win");
    while tab.interval_ms() > 0 {
        tab.tick();
    }
}

fn draw(tab: &mut Tab, tool: Tool, x: u8, y: u8) {
    for action in [
        EditAction::Take(tool),
        EditAction::Press(Cell::new(x, y)),
        EditAction::Release,
    ] {
        tab.act(Action::Edit(action));
    }
}

fn gold(tab: &Tab) -> Option<u32> {
    tab.editor().draft().level().medals().gold
}

#[test]
fn a_trial_proves_a_level_until_its_play_changes() {
    let mut tab = editing(CORRIDOR);
    tab.assert_shows("not yet won");
    tab.keys("KeyT Enter");
    tab.win();
    let steps = tab.state().steps;
    tab.assert_hides("Bronze");
    let verdict = format!("Proven: won in {steps} steps.");
    tab.reload();
    tab.edit_latest();
    tab.act(Action::Edit(EditAction::Set("name", "Renamed".into())));
    tab.assert_shows(&verdict);
    assert_eq!(gold(&tab), Some(steps));

    draw(&mut tab, Tool::Wall, 9, 2);
    tab.assert_shows("not yet won");
    assert_eq!(
        (gold(&tab), tab.editor().level().unwrap().solution()),
        (None, &[][..])
    );
    tab.keys("KeyZ");
    tab.assert_shows(&verdict);
}

#[test]
fn one_step_is_no_plural() {
    let mut tab = editing(&SNACK.replace("#*@  *", "#*@   "));
    prove(&mut tab);
    tab.assert_shows("Proven: 1 step, the fewest.");
}

#[test]
fn a_friend_sees_the_autopilots_proof_and_races_it() {
    let mut author = Browser::new().open("");
    author.edit_latest();
    prove(&mut author);
    let steps = gold(&author).unwrap();
    author.keys("KeyO");
    author.choose("Copy the link");
    let link = author.copied();
    assert!(link.len() < 1000, "{link}");

    let mut friend = Browser::numbered(1).follow(&link);
    friend.assert_shows(&format!("Proven: won in {steps} steps."));
    friend.choose("Race the proof");
    friend.assert_shows(&format!("Steps to beat: {steps}"));
    for (solution, said) in [
        ("", "nobody has shown a win"),
        ("solution = UUU\n", "its solution does not win"),
    ] {
        friend.paste(&format!("{solution}{CORRIDOR}"));
        friend.assert_shows(said);
        friend.assert_hides("Race the proof");
    }
}

#[test]
fn the_solver_finds_the_fewest_steps_and_no_medal_may_ask_for_fewer() {
    let mut tab = editing(SNACK);
    assert_eq!(tab.editor().dead_ends(), [Cell::new(3, 0), Cell::new(4, 0)]);
    prove(&mut tab);
    tab.assert_shows("7 steps, the fewest");
    tab.keys("KeyO");
    tab.fill("Gold", "6");
    tab.assert_shows("gold must allow at least 7 steps");
    tab.fill("Gold", " 8 ");
    tab.keys("ArrowRight Escape");
    draw(&mut tab, Tool::Wall, 0, 2);
    prove(&mut tab);
    assert_eq!(gold(&tab), Some(9));

    for (x, y) in [(0, 1), (1, 2)] {
        draw(&mut tab, Tool::Wall, x, y);
    }
    prove(&mut tab);
    tab.assert_shows("It cannot be won");
}

#[test]
fn an_easier_gold_takes_silver_with_it() {
    let mut tab = editing(SNACK);
    prove(&mut tab);
    tab.act(Action::Edit(EditAction::Set("gold", "20".into())));
    assert_eq!(tab.editor().level().unwrap().medals().silver, Some(20));
}

#[test]
fn a_change_ends_the_search() {
    let mut tab = editing(CORRIDOR);
    tab.keys("KeyP");
    draw(&mut tab, Tool::Wall, 9, 2);
    assert_eq!(
        (tab.interval_ms(), tab.editor().proof()),
        (0, Proof::NotYetWon)
    );
}

#[test]
fn the_editor_makes_all_that_a_file_can_hold() {
    let mut tab = editing(CORRIDOR);
    for (letter, x) in ('a'..='e').zip(0..) {
        assert_eq!(tab.editor().letter(), letter);
        tab.tap(&format!("Key {letter}"));
        let tool = tab.editor().tool();
        draw(&mut tab, tool, x, 0);
        tab.tap(&format!("{letter} →"));
    }
    draw(&mut tab, Tool::Food, 1, 2);
    tab.keys("KeyO");
    tab.choose("Pace > Mirror ←→");
    tab.fill("Author", "Ann");
    tab.fill("Seed", "4294967295");
    tab.fill("Bronze", "50");
    tab.keys("Escape");
    let level = tab.editor().level().unwrap();
    assert_eq!(level, &Level::parse(&level.text()).unwrap());
    assert_eq!(
        (
            level.author(),
            level.is_by_turns(),
            level.seed(),
            level.medals().bronze
        ),
        ("Ann", true, Some(u32::MAX), Some(50))
    );
    for (x, y, tile) in [(4, 0, LevelTile::Key('e')), (8, 2, LevelTile::Food)] {
        assert!(level.tiles().any(|it| it == (Cell::new(x, y), tile)));
    }
}
