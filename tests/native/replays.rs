//! The replay code.

use crate::cases::{any_rules, cases};
use crate::support::{ALPHABET, body, crc32, greedy, playing, seal};
use proptest::collection::vec;
use proptest::prelude::*;
use snake::*;

fn verify(text: &str) -> Result<World, ReplayError> {
    Replay::parse(text)?.play()
}

prop_compose! {
    fn any_game()(rules in any_rules(), seed: u32, rolls in vec(0..400_usize, 0..600)) -> Simulation {
        let mut simulation = Simulation::new(Setup::new(rules, seed)).unwrap();
        for roll in rolls {
            match roll {
                0..355 => _ = simulation.step(&[Some(greedy(simulation.world().field()))]),
                355..375 => _ = simulation.faster(),
                375..395 => _ = simulation.slower(),
                395..399 => _ = simulation.step(&[Some(Direction::ALL[roll % 4])]),
                _ => simulation.quit(),
            }
        }
        simulation
    }
}

fn sample() -> String {
    let mut tab = playing("seed=5");
    tab.eat(4);
    tab.replay_code().unwrap()
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn any_game_comes_back_from_its_code(mut simulation in any_game()) {
        let code = simulation.replay().code();
        assert!(code.bytes().all(|byte| ALPHABET.contains(&byte)));
        assert_eq!(verify(&code).as_ref(), Ok(simulation.world()));

        let mut resumed = Simulation::resume(Replay::parse(&code).unwrap()).unwrap();
        for simulation in [&mut simulation, &mut resumed] {
            simulation.step(&[Some(simulation.world().field().heading().clockwise())]);
        }
        assert_eq!(resumed.replay(), simulation.replay());
    }
}

#[test]
fn the_code_is_laid_out_as_documented() {
    let mut rules = Rules::default();
    rules.walls = Walls::Wrap;
    let mut simulation = Simulation::new(Setup::new(rules, 7)).unwrap();
    simulation.faster();
    simulation.step(&[Some(Direction::Down)]);
    (0..40).for_each(|_| _ = simulation.step(&[Some(Direction::Right)]));
    simulation.slower();
    assert_eq!(crc32(b"123456789"), 0xCBF4_3926);
    assert_eq!(
        Replay::parse(&seal(&body(41, &[2, 1, 4, 0xA3, 1]))).as_ref(),
        Ok(simulation.replay())
    );
    let rules = [0, 7, 0, 27, 25, 1, 0, 1, 0];
    let parts = [
        &[2, 2][..],
        &rules,
        &[1, 1, 7],
        &[2, 1, 41],
        &[8, 5, 2, 1, 4, 0xA3, 1],
    ];
    assert_eq!(simulation.replay().code(), seal(&parts.concat()));
}

#[test]
fn pilot_and_date_travel_in_the_code() {
    let replay = |options| Replay::parse(&playing(options).replay_code().unwrap()).unwrap();
    assert_eq!(
        (replay("").setup().pilot, replay("").setup().date),
        (Pilot::Human, None)
    );
    let daily = replay("daily=2026-12-25&pilot=auto");
    assert_eq!(
        (daily.setup().pilot, daily.setup().date),
        (Pilot::Auto, Date::from_number(20261225))
    );
}

#[test]
fn two_thousand_steps_and_four_hundred_turns_take_under_a_thousand_characters() {
    // The dearest such game has as many gaps as can be that need a second byte.
    let mut rules = Rules::default();
    (rules.width, rules.height, rules.walls) = (64, 64, Walls::Wrap);
    let mut simulation = Simulation::new(Setup::new(rules, 1)).unwrap();
    for turn in 0..400 {
        let direction = [Direction::Down, Direction::Right][turn % 2];
        (0..if turn < 50 { 33 } else { 1 }).for_each(|_| _ = simulation.step(&[Some(direction)]));
    }
    assert_eq!(
        (simulation.world().steps(), simulation.world().outcome()),
        (2000, None)
    );
    assert_eq!(simulation.replay().code().len(), 642);
}

#[test]
fn a_code_opens_as_people_pass_it_on() {
    let code = sample();
    let link = format!("https://example.org/snake/?lang=en#replay={code}");
    let wrapped = |width| {
        link.as_bytes()
            .chunks(width)
            .map(|it| str::from_utf8(it).unwrap())
            .collect::<Vec<_>>()
    };
    for text in [
        format!("Look ({link}). Good, isn't it?"),
        format!("\u{FEFF}{code}\r\n\r\nSent from my phone"),
        format!("看：{link}。666"),
        format!("<{link}>"),
        format!("_{code}_"),
        wrapped(20).join("\r\n"),
        wrapped(1).join(" "),
        wrapped(7).join("%20"),
        wrapped(9).join("\u{200B}"),
    ] {
        assert_eq!(
            Replay::parse(&text).map(|it| it.code()),
            Ok(code.clone()),
            "{text}"
        );
    }
}

#[test]
fn a_cut_code_is_called_cut() {
    let code = sample();
    for length in 0..code.len() {
        let expected = if length < 4 {
            ReplayError::NotAReplay
        } else {
            ReplayError::CutShort
        };
        for ending in ["", "...", ")", "\n"] {
            assert_eq!(
                verify(&format!("{}{ending}", &code[..length])),
                Err(expected)
            );
        }
    }
}

#[test]
fn an_altered_code_is_never_another_game() {
    let code = sample();
    for at in 0..code.len() {
        let (before, after) = (&code[..at], &code[at + 1..]);
        assert!(verify(&format!("{before}{after}")).is_err());
        for other in ALPHABET.iter().filter(|&&it| it != code.as_bytes()[at]) {
            let error = verify(&format!("{before}{}{after}", char::from(*other))).unwrap_err();
            // The mark and the length come first.
            assert!(at < 8 || error == ReplayError::Damaged, "{at}: {error}");
        }
    }
    assert_eq!(verify(&format!("{code}A")), Err(ReplayError::Damaged));
    assert_eq!(
        verify(&format!("{}!{}", &code[..20], &code[21..])),
        Err(ReplayError::Damaged)
    );
}

#[test]
fn a_sound_checksum_does_not_save_an_impossible_game() {
    let changed = |at: usize, byte, steps, inputs: &[u8]| {
        let mut body = body(steps, inputs);
        body[at] = byte;
        verify(&seal(&body))
    };
    assert!(changed(0, 1, 5, &[4]).is_ok());
    for (why, result) in [
        ("version 0", changed(0, 0, 5, &[])),
        ("rules version 0", changed(1, 0, 5, &[])),
        ("no such edition", changed(2, 5, 5, &[])),
        ("too narrow", changed(3, 7, 5, &[])),
        ("no such walls", changed(5, 2, 5, &[])),
        ("no such pilot", changed(9, 2, 5, &[])),
        ("no such ending", changed(10, 2, 5, &[])),
        ("no such date", changed(18, 1, 5, &[])),
        ("steps after the wall", changed(5, 0, 13, &[])),
        ("two turns in a step", changed(0, 1, 5, &[4, 0])),
        ("a turn after the last step", changed(0, 1, 5, &[20])),
        ("past the top of the ladder", changed(0, 1, 5, &[2; 6])),
        ("a speed key at the arcade pace", changed(8, 1, 5, &[2])),
        ("half an input", changed(0, 1, 5, &[0x80])),
        (
            "an input of five bytes",
            changed(0, 1, 5, &[0x80, 0x80, 0x80, 0x80, 0]),
        ),
        ("no header", verify(&seal(&[1, 1, 0]))),
        ("no body", verify(&seal(&[]))),
    ] {
        assert_eq!(result, Err(ReplayError::Damaged), "{why}");
    }
    let mut quit_when_dead = body(12, &[]);
    (quit_when_dead[5], quit_when_dead[10]) = (0, 1);
    let mut false_daily = body(5, &[]);
    false_daily[15..19].copy_from_slice(&20_261_225_u32.to_be_bytes());
    for body in [quit_when_dead, false_daily] {
        assert_eq!(verify(&seal(&body)), Err(ReplayError::Damaged));
    }
}

#[test]
fn a_later_version_is_called_too_new() {
    for versions in [[3, 1], [1, 2], [255, 0]] {
        assert_eq!(verify(&seal(&versions)), Err(ReplayError::TooNew));
    }
}

#[test]
fn the_limits_are_refused_before_any_step_is_played() {
    let code = seal(&body(10_000_000, &[]));
    let padded = |length: usize| format!("{code}{}", " ".repeat(length - code.len()));
    assert!(Replay::parse(&padded(2 << 20)).is_ok());
    assert_eq!(
        Replay::parse(&padded((2 << 20) + 1)),
        Err(ReplayError::TooLarge)
    );
    let error = Replay::parse(&seal(&body(10_000_001, &[]))).unwrap_err();
    assert_eq!(error.to_string(), "the replay is over 10 million steps");
}

#[test]
fn a_game_ends_at_the_limits_so_that_its_code_opens() {
    let mut long =
        Simulation::resume(Replay::parse(&seal(&body(9_999_998, &[]))).unwrap()).unwrap();
    long.step(&[Some(Direction::Right)]);
    assert_eq!(long.world().outcome(), None);
    long.step(&[Some(Direction::Right)]);
    let mut drummed = Simulation::new(Setup::new(Rules::default(), 1)).unwrap();
    while drummed.faster() && drummed.slower() {}
    for simulation in [long, drummed] {
        assert_eq!(
            verify(&simulation.replay().code()).unwrap().outcome(),
            Some(Outcome::Quit)
        );
    }
}
