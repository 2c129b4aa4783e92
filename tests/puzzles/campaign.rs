//! Our own puzzles.

use crate::search::steps_by_nearest_food;
use crate::solver::{played, solve};
use snake::{Campaign, Edition, Level, Medal, Setup, Verdict};
use std::collections::HashSet;

const PUZZLES: u8 = 30;

fn puzzles() -> impl Iterator<Item = Level> {
    (1..=PUZZLES).map(|number| Level::puzzle(number).unwrap())
}

#[test]
fn all_are_there_and_each_is_small_and_sound_and_keeps_its_answer() {
    assert_eq!(Level::puzzle(PUZZLES + 1), None);
    for level in puzzles() {
        let (name, rules) = (level.name(), level.rules(Edition::Classic));
        assert_eq!(Level::parse(&level.text()).as_ref(), Ok(&level));
        assert!(level.is_by_turns() && level.solution().is_empty(), "{name}");
        assert!(rules.width <= 12 && rules.height <= 10, "{name}");
    }
}

#[test]
fn each_can_be_won_and_gold_is_the_fewest_steps() {
    for level in puzzles() {
        let (name, medals) = (level.name(), level.medals());
        let Verdict::Won(moves) = solve(&level) else {
            panic!("the solver cannot win {name}");
        };
        let setup = Setup::for_level(level.clone(), Edition::Classic);
        let medal = setup.medal(&played(&level, &moves));
        assert_eq!(medal, Some(Medal::Gold), "{name}");
        assert_eq!(medals.gold, Some(moves.len() as u32), "{name}");
        assert!(medals.silver > medals.gold, "{name}");
    }
}

#[test]
fn going_to_the_nearest_food_earns_gold_in_only_six() {
    let numbers: Vec<_> = (1..)
        .zip(puzzles())
        .filter(|(_, level)| steps_by_nearest_food(level) == level.medals().gold)
        .map(|(number, _)| number)
        .collect();
    assert_eq!(numbers, [1, 8, 11, 17, 19, 23]);
}

#[test]
fn each_has_a_name_of_its_own_in_every_language() {
    for language in ["en", "zh-Hans", "zh-Hant"] {
        let names: HashSet<_> = (1..=PUZZLES.into())
            .filter_map(|number| Campaign::Puzzles.level_name(number, language))
            .filter(|name| name.is_ascii() == (language == "en"))
            .collect();
        assert_eq!(names.len(), PUZZLES.into(), "{language}");
    }
}

#[test]
fn a_demo_wins_each_with_the_steps_of_gold() {
    for level in snake::Campaign::Puzzles.pack().levels() {
        let mut setup = snake::Setup::for_level(level.clone(), snake::Edition::Classic);
        setup.pilot = snake::Pilot::Auto;
        let mut demo = snake::Simulation::new(setup).unwrap();
        (0..level.medals().gold.unwrap()).for_each(|_| _ = demo.step(&[]));
        assert_eq!(
            demo.world().outcome(),
            Some(snake::Outcome::Won),
            "{}",
            level.name()
        );
    }
}
