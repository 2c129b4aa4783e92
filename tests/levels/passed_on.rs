//! Levels and replays among other text: in a shared line, in a long file, and beside each other.

use crate::probes::sealed;
use crate::{BACK_DOOR, level};
use snake::{Edition, Level, LevelFault, Replay, ReplayError, Setup, Simulation};

const ROOM: [&str; 3] = ["@       ", "        ", "        "];
const SITE: &str = "https://example.org/snake/";

fn replay_of(level: &Level) -> Replay {
    let setup = Setup::for_level(level.clone(), Edition::Classic);
    Simulation::new(setup).unwrap().replay().clone()
}

#[test]
fn a_name_that_would_turn_or_break_a_line_opens_as_plain_text() {
    for (given, plain) in [
        ("a\u{202e}b", "ab"),
        ("\u{2067}a\u{2069} \u{200f}", "a"),
        ("a\u{2028}b\u{2029}", "a b"),
        ("\u{202e}", ""),
    ] {
        let expected = level(&format!("name = {plain}\nauthor = {plain}"), &ROOM);
        assert_eq!((expected.name(), expected.author()), (plain, plain));
        assert_eq!(
            level(&format!("name = {given}\nauthor = {given}"), &ROOM),
            expected
        );

        // The release wrote such names into its codes.
        let field = [1, 0, 5, 8, 3, 0, 0, 0, 1, 3, 0, 0, b'@'];
        let text = |tag| [&[tag, given.len() as u8], given.as_bytes()].concat();
        let code = sealed("SnkL", &[&field[..], &text(10), &text(11)].concat());
        assert_eq!(Level::read(&code), Ok(expected));
    }
}

#[test]
fn a_line_opens_its_link_whatever_the_name_before_it_spells() {
    let whole_code = level("", &ROOM).code();
    for name in [
        "SnkL",
        "SnkR",
        "Snk L or Snk R",
        "#level=SnkL #replay=SnkR",
        &"SnkL".repeat(10),
        &whole_code,
    ] {
        let level = level(&format!("name = {name}"), &ROOM);
        let replay = replay_of(&level);

        let line = format!("Snake, {name}: gold! {SITE}#replay={}", replay.code());
        assert!(!Level::is_in(&line), "{line}");
        assert_eq!(Replay::parse(&line), Ok(replay), "{line}");

        let line = format!("Snake, {name}: gold! {SITE}#level={}", level.code());
        assert!(Level::is_in(&line), "{line}");
        assert_eq!(Level::read(&line), Ok(level), "{line}");
    }
}

#[test]
fn a_prefix_in_a_name_hides_neither_a_link_with_no_code_nor_what_is_wrong_with_a_code() {
    for line in [
        format!("SnkL beat SnkR: {SITE}?challenge=2027-01-04"),
        format!("{SITE}?players=2&names=SnkL,SnkR"),
    ] {
        assert!(!Level::is_in(&line), "{line}");
        assert_eq!(Replay::parse(&line), Err(ReplayError::NotAReplay), "{line}");
    }
    let code = replay_of(&level("", &ROOM)).code();
    let line = format!("SnkL beat SnkR: {SITE}#replay={}", &code[..20]);
    assert!(!Level::is_in(&line));
    assert_eq!(Replay::parse(&line), Err(ReplayError::CutShort));
}

#[test]
fn a_long_text_is_too_large_only_if_it_holds_what_was_looked_for() {
    for bytes in [100 << 10, 16 << 20] {
        for line in ["a\n", "start\n", "############\nwords\n", "100% Snake\r\n"] {
            let text = line.repeat(bytes / line.len());
            assert!(!Level::is_in(&text), "{line}");
            assert_eq!(Level::read(&text).unwrap_err().cause, LevelFault::NotALevel);
            assert_eq!(Replay::parse(&text), Err(ReplayError::NotAReplay));
        }
        for ending in [BACK_DOOR, &level("", &ROOM).code()] {
            let text = ";\n".repeat(bytes / 2) + ending;
            assert!(Level::is_in(&text), "{ending}");
            assert_eq!(Level::read(&text).unwrap_err().cause, LevelFault::TooLarge);
        }
    }
}

#[test]
fn a_pack_is_not_read_as_its_first_level() {
    let error = Level::read(&BACK_DOOR.repeat(5)).unwrap_err();
    assert_eq!(
        (error.cause, error.line),
        (LevelFault::SecondLevel, Some(28))
    );
    assert!(Level::read(&format!("{BACK_DOOR}\nSent from my phone")).is_ok());
}
