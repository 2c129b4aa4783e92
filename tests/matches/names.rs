//! The `names` option, and the rest of what the state tells of seats and levels.

use snake::internals::{OptionError, Options, Plan, State};
use snake::{Replay, Simulation};

fn begin(options: Options) -> Simulation {
    assert_eq!(options.error, None);
    options.plan.unwrap().begin(7).unwrap()
}

/// The state that the game's replay code verifies as.
fn verified(simulation: &Simulation) -> State {
    let replay = Replay::parse(&simulation.replay().code()).unwrap();
    State::unattended(replay.setup(), &replay.play().unwrap(), 0)
}

fn names(options: Options) -> Vec<Option<String>> {
    let snakes = verified(&begin(options)).snakes;
    snakes.into_iter().map(|snake| snake.name).collect()
}

#[test]
fn names_of_any_script_reach_the_state_through_a_replay() {
    let longest = "蛇".repeat(16);
    for (list, expected) in [
        ("Ann,Bo+B,ثعبان", [Some("Ann"), Some("Bo B"), Some("ثعبان")]),
        (&format!(",{longest}"), [None, Some(&longest), None]),
        (
            "Tom%26Jerry , a%3Db,,,",
            [Some("Tom&Jerry"), Some("a=b"), None],
        ),
        (
            "a\u{202e}b,c\u{2028}d,e%0Af%1B",
            [Some("ab"), Some("c d"), Some("e f")],
        ),
        ("", [None; 3]),
    ] {
        let query = format!("?names={list}&players=2&rivals=1");
        let expected = expected.map(|name| name.map(String::from));
        assert_eq!(names(Options::parse(&query)), expected, "{query}");
        assert_eq!(names(Options::from_link(&query)), expected, "{query}");
    }
    for query in [
        "names=Ann",
        "names=Ann&level=3",
        "names=Ann&daily=2026-12-25",
    ] {
        assert_eq!(
            names(Options::parse(query)),
            [Some("Ann".into())],
            "{query}"
        );
    }
}

#[test]
fn too_long_a_name_or_too_many_is_refused_and_the_rest_of_the_link_holds() {
    for list in ["a,b,c", "12345678901234567"] {
        let options = Options::from_link(&format!("players=2&names={list}"));
        assert_eq!(options.error, Some(OptionError::BadNames));
        assert_eq!(options.plan, Options::parse("players=2").plan);
    }
}

#[test]
fn the_state_has_the_first_seats_own_outcome() {
    let mut causes = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let query = format!("players=0&rivals=3&skill=easy&width=10&height=8&seed={seed}");
        let mut simulation = begin(Options::parse(&query));
        while !simulation.world().is_over() {
            simulation.step(&[]);
        }
        let state = verified(&simulation);
        assert_eq!(state.outcome, state.snakes[0].outcome);
        causes.extend(state.outcome);
    }
    assert!(
        causes.contains("snake") && causes.contains("head"),
        "{causes:?}"
    );
}

#[test]
fn the_state_has_a_levels_medals_before_and_in_the_game() {
    let plan = Options::parse("level=1").plan.unwrap();
    let file = plan.setup.level.as_ref().unwrap().medals();
    for state in [State::before(&plan, 0), verified(&plan.begin(0).unwrap())] {
        let medals = state.medals.unwrap();
        assert_eq!(
            (medals.gold, medals.silver, medals.bronze),
            (Some(330), file.silver, None)
        );
    }
    assert_eq!(State::before(&Plan::default(), 0).medals, None);
}
