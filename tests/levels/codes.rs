//! Level codes.

use crate::probes::{self, sealed};
use crate::{BACK_DOOR, level, seeded};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use proptest::prelude::*;
use snake::{Edition, Level, LevelFault, Replay, Setup, Simulation};

fn back_door() -> Level {
    Level::parse(BACK_DOOR).unwrap()
}

fn cause(text: &str) -> LevelFault {
    Level::from_code(text).unwrap_err().cause
}

fn body_of(code: &str) -> Vec<u8> {
    let bytes = URL_SAFE_NO_PAD.decode(&code[4..]).unwrap();
    bytes[3..bytes.len() - 4].to_vec()
}

fn replay_code() -> String {
    let setup = Setup::for_level(back_door(), Edition::Classic);
    Simulation::new(setup).unwrap().replay().code()
}

#[test]
fn the_bytes_are_as_documented() {
    let level = level("name = Hi\ngoal = 3", &["#@      ", "        ", "       #"]);
    let walls = [0, 5, 8, 3, 0x80, 0, 1];
    let (marks, goal, name) = ([1, 3, 1, 0, b'@'], [4, 1, 3], [10, 2, b'H', b'i']);
    let body = [&[1][..], &walls, &marks, &goal, &name].concat();
    assert_eq!(level.code(), sealed("SnkL", &body));
}

#[test]
fn a_code_opens_as_people_pass_it_on() {
    let code = back_door().code();
    let (front, back) = code.split_at(30);
    for text in [
        code.clone(),
        format!("https://example.org/snake/#level={code}"),
        format!("Try this (https://example.org/#level={code}), it is hard."),
        format!("> {front}\r\n> {back}\r\n"),
        format!("https://example.org/?to=https%3A%2F%2Fexample.org%2F%23level%3D{code}&from=mail"),
    ] {
        assert!(Level::is_in(&text), "{text}");
        assert_eq!(Level::read(&text), Ok(back_door()), "{text}");
    }
}

#[test]
fn a_cut_altered_or_later_code_is_refused() {
    let code = back_door().code();
    for length in 4..code.trim_end_matches(['-', '_']).len() {
        assert_eq!(cause(&code[..length]), LevelFault::CutShort);
    }
    for at in 8..code.len() {
        let other = if &code[at..=at] == "x" { "y" } else { "x" };
        let altered = [&code[..at], other, &code[at + 1..]].concat();
        assert_eq!(cause(&altered), LevelFault::Damaged, "{at}");
    }
    let body = body_of(&code);
    let (later_version, later_part) = ([&[3], &body[1..]].concat(), [&body[..], &[14, 0]].concat());
    assert_eq!(cause(&sealed("SnkL", &later_version)), LevelFault::TooNew);
    assert_eq!(cause(&sealed("SnkL", &later_part)), LevelFault::TooNew);
    assert_eq!(cause("hello"), LevelFault::NotALevel);
    assert_eq!(cause(&(code + &" ".repeat(65_536))), LevelFault::TooLarge);
}

#[test]
fn codes_and_replays_pass_the_same_check_as_files() {
    let with = |mark, code: &str, from: u8, to| {
        let mut body = body_of(code);
        let at = body.iter().position(|&byte| byte == from).unwrap();
        body[at] = to;
        sealed(mark, &body)
    };
    for (from, to) in [(b'@', b'z'), (b'1', b'2'), (b'a', b'b'), (b'B', 0xFF)] {
        let code = with("SnkL", &back_door().code(), from, to);
        assert_eq!(cause(&code), LevelFault::Damaged);
        assert!(Replay::parse(&with("SnkR", &replay_code(), from, from)).is_ok());
        assert!(Replay::parse(&with("SnkR", &replay_code(), from, to)).is_err());
    }
}

#[test]
fn a_replay_is_not_taken_for_a_level() {
    assert!(!Level::is_in(&replay_code()));
    assert!(!Level::is_in("SnkRAAAASnkLAAAA"));
    assert!(Level::is_in("SnkLAAAASnkRAAAA"));
}

#[test]
fn a_busy_level_of_the_usual_size_is_a_short_link() {
    let mut rows = vec![" # # # # # # # # # # # # # "; 25];
    rows[0] = "@ 1 1 2 2 3 3 4 4 a b c    ";
    rows[24] = "AAAAAA BBBBBB CCCCCC       ";
    let settings = BACK_DOOR.split("start").next().unwrap();
    let link = format!(
        "https://example.org/snake/#level={}",
        level(settings, &rows).code()
    );
    assert!(link.len() < 500, "{}", link.len());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_body_is_refused_or_is_a_sound_level(
        changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let mut body = body_of(&back_door().code());
        for (at, byte) in changes {
            *at.get_mut(&mut body) = byte;
        }
        probes::code(&body);
    }
}
