//! Hints in a puzzle, and practice from a replay.

use crate::support::{Browser, Tab, arrow, playing, puzzle_count};
use crate::turns::{FIRST_PUZZLE, walk};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use snake::internals::*;
use snake::{Direction, Level, Medal, Replay};

fn hint(tab: &mut Tab) -> HintState {
    tab.keys("KeyH");
    tab.state().hint.unwrap()
}

pub fn follow_hints(tab: &mut Tab) {
    while tab.phase() != "over" {
        match hint(tab) {
            HintState::Move(name) => {
                let way = Direction::ALL
                    .into_iter()
                    .find(|&it| <&str>::from(it) == name);
                tab.keys(arrow(way.unwrap()));
            }
            HintState::Undo(steps) => panic!("a hint has led {steps} steps astray"),
        }
        assert_eq!(tab.state().hint, None);
    }
    assert_eq!(tab.state().outcome, Some("won"));
}

fn medal(tab: &Tab, puzzle: u8) -> Option<Medal> {
    tab.browser
        .store()
        .best_finish(&Level::puzzle(puzzle).unwrap())?
        .medal
}

#[test]
fn from_the_start_hints_win_each_puzzle_in_the_fewest_steps_for_bronze() {
    for number in 1..=puzzle_count() {
        let mut tab = playing(&format!("puzzle={number}"));
        follow_hints(&mut tab);
        assert_eq!(Some(tab.state().steps), tab.state().medals.unwrap().gold);
        assert_eq!(medal(&tab, number), Some(Medal::Bronze));
    }
}

#[test]
fn after_any_wandering_they_undo_no_more_than_is_needed_and_then_win() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for (number, keys) in
        (1..=puzzle_count()).flat_map(|number| [8, 25, 80].map(|keys| (number, keys)))
    {
        let mut tab = playing(&format!("puzzle={number}"));
        for _ in 0..keys {
            tab.keys(arrow(Direction::ALL[dice.next_u32() as usize % 4]));
        }
        if tab.phase() == "over" {
            continue;
        }
        if let HintState::Undo(steps) = hint(&mut tab) {
            (1..steps).for_each(|_| _ = tab.keys("KeyZ"));
            assert_eq!(hint(&mut tab), HintState::Undo(1));
            tab.keys("KeyZ");
        }
        follow_hints(&mut tab);
    }
}

#[test]
fn a_hint_outlasts_undo_and_a_reload_and_the_link_says_so() {
    let mut tab = playing("puzzle=1");
    walk(&mut tab, "RR");
    tab.keys("KeyH");
    tab.assert_shows("Hint: Right.");
    tab.reload();
    tab.keys("KeyZ KeyZ");
    walk(&mut tab, FIRST_PUZZLE);
    assert_eq!(medal(&tab, 1), Some(Medal::Bronze));
    let mut friend = Browser::numbered(1).open("");
    friend.paste(&tab.replay_code().unwrap());
    friend.assert_shows("Bronze in 15 steps, with a hint");
    friend.keys("KeyY");
    walk(&mut friend, FIRST_PUZZLE);
    assert_eq!(medal(&friend, 1), Some(Medal::Gold));
    tab.keys("KeyY");
    walk(&mut tab, FIRST_PUZZLE);
    assert_eq!(medal(&tab, 1), Some(Medal::Gold));
}

#[test]
fn the_map_goes_on_with_a_puzzle_that_had_a_hint() {
    let mut tab = playing("puzzle=1");
    walk(&mut tab, "RR");
    tab.keys("KeyH KeyN");
    tab.choose("Puzzles > 1");
    assert_eq!(tab.state().steps, 2);
}

#[test]
fn a_restart_is_a_run_with_no_hint_unless_it_is_undone() {
    for (keys, rest, earned) in [("KeyR", 0, Medal::Gold), ("KeyR KeyZ", 2, Medal::Bronze)] {
        let mut tab = playing("puzzle=1");
        walk(&mut tab, "RR");
        tab.keys(&format!("KeyH {keys}"));
        walk(&mut tab, &FIRST_PUZZLE[rest..]);
        assert_eq!(medal(&tab, 1), Some(earned));
    }
}

#[test]
fn a_level_too_large_to_search_says_so_and_costs_no_medal() {
    // Two foods lie in dead ends, which the search does not see until it has tried all else.
    let rows = format!("#*#*#{:16}#\n# # #{:16}#\n", "", "")
        + &format!("#{}#\n", " *  ".repeat(5)).repeat(3)
        + &format!("#{:20}#\n", "").repeat(8);
    let (edge, start) = ("#".repeat(22), format!("#@{:19}#", ""));
    let level = Level::parse(&format!(
        "pace = turns\nstart\n{edge}\n{rows}{start}\n{edge}\nend"
    ))
    .unwrap();
    let mut tab = playing(&format!("level={}", level.code()));
    let before = tab.replay_code();
    tab.keys("KeyH");
    tab.assert_shows("This level is too large to search.");
    assert_eq!((tab.state().hint, tab.replay_code()), (None, before));
}

#[test]
fn a_held_undo_repeats() {
    let mut tab = playing("puzzle=1");
    walk(&mut tab, "RRR");
    for _ in 0..2 {
        tab.press_key(Keystroke {
            is_repeat: true,
            ..Keystroke::new("KeyZ", "z")
        });
    }
    assert_eq!(tab.state().steps, 1);
}

#[test]
fn after_a_win_the_shortest_can_be_watched_and_earns_nothing() {
    let mut tab = playing("puzzle=29");
    follow_hints(&mut tab);
    let (stored, gold) = (tab.browser.stored(), tab.state().medals.unwrap().gold);
    tab.browser.wait(1000);
    tab.tap("Watch the shortest");
    tab.run_out();
    assert_eq!(
        (Some(tab.state().steps), tab.state().outcome),
        (gold, Some("won"))
    );
    assert_eq!(tab.browser.stored(), stored);
}

#[test]
fn practice_goes_on_from_a_paused_replay_again_and_again_and_stores_nothing() {
    let mut tab = Browser::new().open("");
    tab.score_foods("seed=1", 2);
    let stored = tab.browser.stored();
    tab.keys("KeyV");
    tab.ticks(12);
    tab.keys("Space");
    let paused = tab.world().clone();
    tab.tap("Practise from here");
    tab.effects();
    for _ in 0..2 {
        assert_eq!((tab.phase(), tab.world()), ("ready", &paused));
        tab.keys("Enter");
        tab.eat(4);
        tab.keys("Escape");
        tab.assert_shows("Practice sets no record.");
        assert_eq!(tab.button("Share"), None);
        tab.keys("Enter");
    }
    tab.suspend();
    assert!(
        !tab.effects()
            .iter()
            .any(|it| matches!(it, Effect::Announce { .. }))
    );
    assert_eq!(tab.browser.stored(), stored);
}

#[test]
fn practice_on_a_friends_win_or_a_demo_earns_no_medal() {
    let mut demo = playing("puzzle=1&pilot=auto");
    demo.run_out();
    let mut friend = playing("puzzle=1");
    walk(&mut friend, FIRST_PUZZLE);
    for code in [demo, friend].map(|it| it.replay_code().unwrap()) {
        assert_eq!(Replay::parse(&code).unwrap().steps(), 15);
        let mut tab = Browser::numbered(1).open("");
        tab.paste(&code);
        tab.keys("Enter End ArrowLeft KeyP ArrowLeft");
        assert_eq!((tab.state().outcome, medal(&tab, 1)), (Some("won"), None));
        assert_eq!(tab.model().content.title, "Level complete!");
    }
}
