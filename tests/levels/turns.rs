//! Placed foods, play by turns, and taking a step back.

use crate::{file, level, world};
use snake::Direction::{Down, Left, Right, Up};
use snake::internals::{OptionError, Options, Table};
use snake::{Cell, Edition, Level, LevelFault, Medal, Outcome, Pace, Replay, Setup, Simulation};

const PUZZLE: [&str; 3] = [" @*    *", "        ", "        "];

#[test]
fn a_level_with_placed_foods_has_no_other_and_is_won_by_eating_them_all() {
    let mut world = world(&level("goal = 1\nfoods = 3", &PUZZLE));
    assert_eq!(world.field().foods(), [Cell::new(2, 0), Cell::new(7, 0)]);
    for _ in 0..5 {
        world.step(&[Right]);
        assert_eq!(world.field().foods(), [Cell::new(7, 0)]);
    }
    world.step(&[Right]);
    assert_eq!(
        (world.outcome(), world.goal()),
        (Some(Outcome::Won), Some(2))
    );
}

#[test]
fn a_food_that_is_walled_in_is_refused() {
    let error = Level::parse(&file("", &["@ *     ", "      ##", "      #*"])).unwrap_err();
    assert_eq!(
        (error.cause, error.line),
        (LevelFault::FoodOutOfReach, Some(6))
    );
}

#[test]
fn a_step_that_is_taken_back_leaves_no_trace() {
    let setup = Setup::for_level(level("pace = turns", &PUZZLE), Edition::Classic);
    let mut simulation = Simulation::new(setup).unwrap();
    let mut earlier = Vec::new();
    for step in [Left, Down, Right, Right, Up, Up] {
        earlier.push(simulation.clone());
        simulation.step(&[Some(step)]);
    }
    assert_eq!(simulation.world().outcome(), Some(Outcome::Wall));
    while let Some(before) = earlier.pop() {
        assert!(simulation.undo());
        assert_eq!(simulation.world(), before.world());
        assert_eq!(simulation.replay(), before.replay());
    }
    assert!(!simulation.undo());
}

#[test]
fn a_game_by_turns_has_its_own_records_and_replays() {
    for game in ["seed=1", "level=3", "challenge=2027-01-04"] {
        let begin = |pace| {
            let options = Options::parse(&format!("{game}{pace}"));
            assert_eq!(options.error, None);
            options.plan.unwrap().begin(0).unwrap()
        };
        let (timed, mut by_turns) = (begin(""), begin("&pace=turns"));
        assert_ne!(Table::of(timed.setup()), Table::of(by_turns.setup()));
        by_turns.step(&[Some(Down)]);
        let world = Replay::parse(&by_turns.replay().code())
            .unwrap()
            .play()
            .unwrap();
        assert_eq!(
            (&world, world.rules().pace),
            (by_turns.world(), Pace::Turns)
        );
    }
    for (query, one, other) in [
        ("pace=turns&rivals=1", "pace=turns", "rivals"),
        ("pace=turns&speed=2", "speed", "pace"),
        ("pace=turns&daily=2027-01-04", "daily", "pace"),
        ("pace=steady&level=1", "level", "pace"),
    ] {
        assert_eq!(
            Options::parse(query).error,
            Some(OptionError::Conflict(one, other))
        );
    }
}

#[test]
fn turns_earn_only_bronze_in_a_level_that_has_a_clock() {
    for (pace, medal) in [("manual", Medal::Bronze), ("turns", Medal::Gold)] {
        let level = level(&format!("pace = {pace}\ngold = 6"), &PUZZLE);
        let mut setup = Setup::for_level(level, Edition::Classic);
        setup.rules.pace = Pace::Turns;
        let mut simulation = Simulation::new(setup.clone()).unwrap();
        for _ in 0..6 {
            simulation.step(&[]);
        }
        assert_eq!(setup.medal(simulation.world()), Some(medal));
    }
}
