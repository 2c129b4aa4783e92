//! Games of version 1 open, end and are written exactly as they were.

use crate::corpus::{Ending, Input, Sample, samples};
use crc::{CRC_32_ISO_HDLC, Crc};
use snake::{Cell, Game, Outcome, Recorder, Replay, Tile};

#[test]
fn every_code_tells_what_was_played() {
    for sample in samples() {
        let replay = Replay::parse(&sample.code).expect(&sample.options);
        let game = replay.play().expect(&sample.options);
        assert_eq!(
            ((*game.rules(), game.seed()), replay.daily(), replay.pilot()),
            (sample.rules_and_seed(), sample.daily(), sample.pilot()),
            "{}",
            sample.options
        );
        assert_eq!(replay.code(), sample.code, "{}", sample.options);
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
fn playing_a_game_again_writes_the_same_code() {
    for sample in samples() {
        let recorder = play_again(&sample, |recorder| recorder);
        assert_eq!(ending(recorder.game()), sample.ending, "{}", sample.options);
        assert_eq!(recorder.replay().code(), sample.code, "{}", sample.options);
    }
}

#[test]
fn saving_and_resuming_halfway_changes_nothing() {
    for sample in samples() {
        let recorder = play_again(&sample, |recorder| resume(&recorder.replay().code()));
        assert_eq!(recorder.replay().code(), sample.code, "{}", sample.options);
    }
}

/// Gives a new game the sample's inputs. Its recorder passes through `halfway` between two of them.
fn play_again(sample: &Sample, halfway: fn(Recorder) -> Recorder) -> Recorder {
    let (rules, seed) = sample.rules_and_seed();
    let mut recorder = match &sample.start {
        Some(code) => resume(code),
        None => Recorder::new(rules, seed).unwrap(),
    };
    let inputs = sample.inputs();
    let (early, late) = inputs.split_at(inputs.len() / 2);
    give(&mut recorder, early);
    recorder = halfway(recorder);
    give(&mut recorder, late);
    go_straight(&mut recorder, sample.ending.steps);
    if sample.ending.outcome.as_deref() == Some("quit") {
        recorder.quit();
    }
    recorder
}

fn resume(code: &str) -> Recorder {
    Replay::parse(code).and_then(Recorder::resume).unwrap()
}

fn give(recorder: &mut Recorder, inputs: &[(u32, Input)]) {
    for &(steps, input) in inputs {
        go_straight(recorder, steps);
        let heading = recorder.game().field().heading();
        match input {
            Input::TurnLeft => recorder.step(heading.anticlockwise()),
            Input::TurnRight => recorder.step(heading.clockwise()),
            Input::Faster => assert!(recorder.faster()),
            Input::Slower => assert!(recorder.slower()),
        }
    }
}

fn go_straight(recorder: &mut Recorder, until_steps: u32) {
    for _ in recorder.game().steps()..until_steps {
        recorder.step(recorder.game().field().heading());
    }
}

fn ending(game: &Game) -> Ending {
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
