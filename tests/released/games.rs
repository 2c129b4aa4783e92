//! Games of version 1 open and end as they did, and can be played again and written anew.

use crate::corpus::{Ending, Input, Sample, samples};
use crc::{CRC_32_ISO_HDLC, Crc};
use snake::{Cell, Outcome, Replay, Setup, Simulation, Tile, World};

#[test]
fn every_code_tells_what_was_played() {
    for sample in samples() {
        let replay = Replay::parse(&sample.code).expect(&sample.options);
        let game = replay.play().expect(&sample.options);
        assert_eq!(
            (
                (*game.rules(), game.seed()),
                replay.setup().date,
                replay.setup().pilot
            ),
            (sample.rules_and_seed(), sample.daily(), sample.pilot()),
            "{}",
            sample.options
        );
        assert_eq!(
            Replay::parse(&replay.code()),
            Ok(replay),
            "{}",
            sample.options
        );
    }
}

#[test]
fn every_game_ends_as_it_did() {
    for sample in samples() {
        let game = Replay::parse(&sample.code).and_then(|replay| replay.play());
        let game = game.expect(&sample.options);
        assert_eq!(ending(&game), sample.ending, "{}", sample.options);
    }
}

#[test]
fn the_same_inputs_make_the_same_game_though_it_is_saved_and_resumed_halfway() {
    for sample in samples() {
        let simulation = play_again(&sample);
        assert_eq!(
            ending(simulation.world()),
            sample.ending,
            "{}",
            sample.options
        );
        assert_eq!(
            resume(&simulation.replay().code()).world(),
            simulation.world(),
            "{}",
            sample.options
        );
    }
}

/// Gives the sample's inputs to a new game, as a player would.
fn play_again(sample: &Sample) -> Simulation {
    let (rules, seed) = sample.rules_and_seed();
    let mut simulation = Simulation::new(Setup::new(rules, seed)).unwrap();
    let inputs = sample.inputs();
    let (early, late) = inputs.split_at(inputs.len() / 2);
    give(&mut simulation, early);
    simulation = resume(&simulation.replay().code());
    give(&mut simulation, late);
    go_straight(&mut simulation, sample.ending.steps);
    if sample.ending.outcome.as_deref() == Some("quit") {
        simulation.quit();
    }
    simulation
}

fn resume(code: &str) -> Simulation {
    Replay::parse(code).and_then(Simulation::resume).unwrap()
}

fn give(simulation: &mut Simulation, inputs: &[(u32, Input)]) {
    for &(steps, input) in inputs {
        go_straight(simulation, steps);
        let heading = simulation.world().field().heading();
        match input {
            Input::TurnLeft => _ = simulation.step(&[Some(heading.anticlockwise())]),
            Input::TurnRight => _ = simulation.step(&[Some(heading.clockwise())]),
            Input::Faster => assert!(simulation.faster()),
            Input::Slower => assert!(simulation.slower()),
        }
    }
}

fn go_straight(simulation: &mut Simulation, until_steps: u32) {
    for _ in simulation.world().steps()..until_steps {
        simulation.step(&[Some(simulation.world().field().heading())]);
    }
}

fn ending(game: &World) -> Ending {
    let field = game.field();
    let is_obstacle = |cell: &Cell| field.tile(*cell) == Tile::Obstacle;
    let cells = [
        list(field.body()),
        list(field.foods().iter().copied()),
        list(field.cells().filter(is_obstacle)),
    ];
    Ending {
        steps: game.steps(),
        score: game.score(),
        food_value: game.food_value(),
        interval_ms: game.interval_ms(),
        outcome: game.outcome().map(|outcome| name(outcome).to_owned()),
        cells: Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(cells.join(";").as_bytes()),
    }
}

fn list(cells: impl Iterator<Item = Cell>) -> String {
    Vec::from_iter(cells.map(|Cell { x, y }| format!("{x},{y}"))).join(" ")
}

fn name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Wall => "wall",
        Outcome::Bitten => "self",
        Outcome::Quit => "quit",
        Outcome::Won => "won",
        _ => panic!("no game of version 1 ends in {outcome:?}"),
    }
}
