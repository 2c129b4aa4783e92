//! The version 2 replays in tests/fixtures open, end and are written as they always were.

use crc::{CRC_32_ISO_HDLC, Crc};
use serde_json::{Value, json};
use snake::internals::{Options, Plan, State};
use snake::*;

struct Sample {
    about: String,
    code: String,
    ending: Value,
}

fn samples() -> impl Iterator<Item = Sample> {
    include_str!("../fixtures/v2/replays.jsonl")
        .lines()
        .map(|line| {
            let sample: Value = serde_json::from_str(line).unwrap();
            Sample {
                about: sample["about"].as_str().unwrap().into(),
                code: sample["code"].as_str().unwrap().into(),
                ending: sample["ending"].clone(),
            }
        })
}

pub fn codes() -> Vec<String> {
    samples().map(|sample| sample.code).collect()
}

fn ending(world: &World) -> Value {
    let field = world.field();
    let snakes = field.snakes().iter().enumerate().map(|(seat, snake)| {
        json!({
            "score": snake.score(),
            "length": snake.length(),
            "outcome": snake.outcome().map(|it| format!("{it:?}")),
            "wins": world.standings().map(|it| it.wins(seat)),
        })
    });
    let cells = (field.snakes().iter().flat_map(Snake::last_body))
        .chain(field.foods().iter().copied())
        .chain(field.treat().map(|it| it.cell))
        .chain(field.keys().iter().chain(field.gates()).map(|it| it.cell));
    let cells = Vec::from_iter(cells.flat_map(|Cell { x, y }| [x, y]));
    json!({
        "steps": world.total_steps(),
        "interval_ms": world.interval_ms(),
        "snakes": Vec::from_iter(snakes),
        "cells": Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&cells),
    })
}

#[test]
fn every_code_ends_as_it_did_and_is_written_the_same() {
    assert_eq!(samples().count(), 30);
    for sample in samples() {
        let replay = Replay::parse(&sample.code).expect(&sample.about);
        let game = replay.play().expect(&sample.about);
        assert_eq!(ending(&game), sample.ending, "{}", sample.about);
        assert_eq!(replay.code(), sample.code, "{}", sample.about);
    }
}

/// The moves of each skill are a promise.
#[test]
fn rivals_play_as_they_did() {
    let mut matches = 0;
    for sample in samples() {
        let replay = Replay::parse(&sample.code).unwrap();
        if replay.setup().lineup.players == 0 {
            let mut simulation = Simulation::new(replay.setup().clone()).unwrap();
            for _ in 0..replay.steps() {
                simulation.next_round();
                simulation.step(&[]);
            }
            assert_eq!(simulation.replay(), &replay, "{}", sample.about);
            matches += 1;
        }
    }
    assert_eq!(matches, 12);
}

/// In each of these, heads of different lengths swap cells, and three snakes start more than once.
#[test]
fn a_released_match_is_played_on_by_its_own_rules_and_its_rematch_by_the_newest() {
    let samples = Vec::from_iter(include_str!("../fixtures/v2/swaps.jsonl").lines());
    assert_eq!(samples.len(), 4);
    for line in samples {
        let sample: Value = serde_json::from_str(line).unwrap();
        let text = |name: &str| sample[name].as_str().unwrap();
        let resume = |code: &str| Simulation::resume(Replay::parse(code).unwrap()).unwrap();
        let mut simulation = resume(text("saved"));
        while !simulation.world().is_finished() {
            if simulation.next_round() {
                simulation = resume(&simulation.replay().code());
            }
            simulation.step(&[]);
        }
        assert_eq!(simulation.replay().code(), text("code"));
        let state = State::unattended(simulation.setup(), simulation.world(), 0);
        let snakes = state.snakes.iter();
        let snakes =
            snakes.map(|it| json!({ "body": it.body, "score": it.score, "outcome": it.outcome }));
        assert_eq!(json!(Vec::from_iter(snakes)), sample["snakes"]);
        assert_eq!(json!(state.winner), sample["winner"]);

        let plan = Options::parse(text("options")).plan.unwrap();
        let rematch = Plan::exactly(simulation.setup().clone()).begin(0).unwrap();
        assert!(plan.makes(simulation.setup()) && simulation.setup() != &plan.setup);
        assert_eq!(rematch.setup(), &plan.setup);
    }
}
