//! Version 2 of the replay code, against docs/formats.md.

use crate::frozen;
use crate::probe::{is_refused_or_reopens, reopened, seal};
use crate::support::*;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use proptest::collection::vec;
use proptest::prelude::*;
use snake::ReplayError::*;
use snake::*;

fn body(replay: &Replay) -> Vec<u8> {
    let bytes = BASE64.decode(&replay.code()[4..]).unwrap();
    bytes[3..bytes.len() - 4].to_vec()
}

fn open(body: &[u8]) -> Result<World, ReplayError> {
    Replay::parse(&seal(body))?.play()
}

/// Two players on `classic` with seed 7, and these parts after those.
fn duel_with(parts: &[&[u8]]) -> Vec<u8> {
    let head = [2, 2, 0, 7, 0, 27, 25, 0, 0, 1, 0, 1, 1, 7];
    [&head[..], &parts.concat()].concat()
}

const TWO_PLAYERS: &[u8] = &[6, 4, 2, 0, 1, 3];

fn duel(steps: u8, inputs: &[u8]) -> Vec<u8> {
    duel_with(&[
        &[2, 1, steps],
        TWO_PLAYERS,
        &[8, inputs.len() as u8],
        inputs,
    ])
}

#[derive(Clone, Copy, Debug)]
enum Action {
    Step([u8; 4]),
    Faster,
    Slower,
    NextRound,
}

impl Action {
    fn apply(self, simulation: &mut Simulation) {
        match self {
            Self::Step(rolls) => {
                let moves = careless_moves(simulation.world().field(), rolls);
                simulation.step(&Vec::from_iter(moves.into_iter().map(Some)));
            }
            Self::Faster => _ = simulation.faster(),
            Self::Slower => _ = simulation.slower(),
            Self::NextRound => _ = simulation.next_round(),
        }
    }
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![
        12 => any::<[u8; 4]>().prop_map(Action::Step),
        1 => Just(Action::Faster),
        1 => Just(Action::Slower),
        4 => Just(Action::NextRound),
    ];
    vec(action, 0..200)
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_game_reopens_from_every_state_and_goes_on_alike(
        setup in crowded(1..=4u8),
        actions in actions(),
    ) {
        let mut simulation = Simulation::new(setup).unwrap();
        for action in actions {
            let mut resumed = reopened(&simulation);
            let mut given_up = simulation.clone();
            given_up.quit();
            reopened(&given_up);

            action.apply(&mut simulation);
            action.apply(&mut resumed);
            prop_assert_eq!(resumed.replay(), simulation.replay());
        }
    }
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn any_body_is_refused_or_is_a_game(
        bytes in vec(prop_oneof![0..10u8, any::<u8>()], 0..40),
        steps in 0..128u8,
    ) {
        for body in [[&[2, 2][..], &bytes].concat(), duel_with(&[&bytes]), duel(steps, &bytes)] {
            is_refused_or_reopens(&body);
        }
    }

    #[test]
    fn a_changed_body_is_refused_or_is_a_game(
        setup in crowded(2..=4u8),
        actions in actions(),
        changes in vec(any::<(prop::sample::Index, u8)>(), 1..3),
    ) {
        let mut simulation = Simulation::new(setup).unwrap();
        actions.iter().for_each(|action| action.apply(&mut simulation));
        let mut body = body(simulation.replay());
        for (at, byte) in changes {
            *at.get_mut(&mut body) = byte >> (byte % 8);
        }
        is_refused_or_reopens(&body);
    }

    #[test]
    fn a_changed_sample_is_refused_or_is_a_game(
        code in prop::sample::select(frozen::codes()),
        changes in vec(any::<(prop::sample::Index, u8)>(), 1..3),
    ) {
        let mut body = body(&Replay::parse(&code).unwrap());
        for (at, byte) in changes {
            *at.get_mut(&mut body) = byte >> (byte % 8);
        }
        is_refused_or_reopens(&body);
    }
}

#[test]
fn the_bytes_are_those_of_the_manual() {
    let mut simulation = Simulation::new(seating(2, Rules::default(), 7)).unwrap();
    let [first, second] = [0, 1].map(|seat| simulation.world().field().snakes()[seat].heading());
    simulation.faster();
    simulation.step(&[]);
    while !simulation.world().is_over() {
        simulation.step(&[Some(first.anticlockwise()), Some(second.clockwise())]);
    }
    simulation.next_round();
    simulation.quit();
    let inputs = [8, 4, 2, 16, 5, 7 * 16 + 11];
    let expected = duel_with(&[&[2, 1, 8], &[4, 1, 1], TWO_PLAYERS, &[10, 1, 2], &inputs]);
    assert_eq!(body(simulation.replay()), expected);
}

#[test]
fn an_input_that_cannot_take_effect_is_damage() {
    // The first seat turns left, and meets the wall in its seventh step.
    assert!(open(&duel(8, &[0, 7 * 16 + 11])).is_ok());
    for (about, steps, inputs) in [
        ("a seat that is not there", 1, &[6][..]),
        ("two turns in a step", 1, &[0, 1]),
        ("a reversal", 1, &[10]),
        ("a turn with no step", 1, &[16]),
        ("a change of speed after a turn", 1, &[0, 2]),
        ("a next round too soon", 8, &[0, 6 * 16 + 11]),
        ("a next round twice", 8, &[0, 7 * 16 + 11, 11]),
        ("a step with no next round", 8, &[0]),
        ("a change of speed between rounds", 7, &[0, 7 * 16 + 2]),
        ("a kind with no meaning", 1, &[12]),
    ] {
        assert_eq!(open(&duel(steps, inputs)), Err(Damaged), "{about}");
    }
}

#[test]
fn parts_come_in_any_order_and_a_faulty_one_is_refused() {
    let open_with = |parts: &[&[u8]]| open(&duel_with(&[&[8, 0, 2, 1, 0], &parts.concat()]));
    assert_eq!(open_with(&[TWO_PLAYERS]), Ok(open(&duel(0, &[])).unwrap()));
    for (about, parts) in [
        ("a part twice", &[TWO_PLAYERS, TWO_PLAYERS][..]),
        ("a part cut short", &[&TWO_PLAYERS[..5]]),
        ("five snakes", &[&[6, 4, 2, 3, 1, 3]]),
        ("a sixth skill", &[&[6, 4, 1, 1, 5, 3]]),
        ("a match version with no match", &[&[10, 1, 2]]),
        ("more names than seats", &[TWO_PLAYERS, &[9, 2, b',', b',']]),
        (
            "a name that breaks a line",
            &[TWO_PLAYERS, &[9, 3, b'a', b'\n', b'b']],
        ),
        ("no rounds", &[&[6, 4, 2, 0, 1, 0]]),
        ("a pilot other than 1", &[TWO_PLAYERS, &[3, 1, 0]]),
        ("a quit other than 1", &[TWO_PLAYERS, &[4, 1, 2]]),
    ] {
        assert_eq!(open_with(parts), Err(Damaged), "{about}");
    }
    assert_eq!(open_with(&[TWO_PLAYERS, &[99, 0]]), Err(TooNew));
    assert_eq!(open_with(&[TWO_PLAYERS, &[10, 1, 4]]), Err(TooNew));
    assert_eq!(open(&[3, 2]), Err(TooNew));
    assert_eq!(open(&[2, 3]), Err(TooNew));
    let endless = duel_with(&[&[2, 4, 0x81, 0xAD, 0xE2, 0x04], TWO_PLAYERS, &[8, 0]]);
    assert_eq!(open(&endless), Err(TooManySteps));
}
