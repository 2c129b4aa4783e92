//! Packs: their files, their codes and their options.

use crate::probes::{self, sealed};
use crate::{BACK_DOOR, file, seeded};
use proptest::prelude::*;
use snake::internals::{OptionError, Options};
use snake::{Campaign, Level, LevelFault, Pack};

fn puzzle() -> String {
    let settings = "name = Snack\npace = turns\nsolution = RRR";
    file(settings, &["@ **    ", "        ", "        "])
}

/// Its blocks begin on lines 2, 19 and 29.
fn trio() -> String {
    format!("pack = Trio 三\n{BACK_DOOR}{}{BACK_DOOR}", puzzle())
}

fn refusal(text: &str) -> (LevelFault, Option<u32>) {
    let error = Pack::read(text).unwrap_err();
    (error.cause, error.line)
}

#[test]
fn each_level_has_its_own_settings_and_comes_back_from_a_file_and_a_link() {
    let pack = Pack::read(&trio()).unwrap();
    let levels = [BACK_DOOR, &puzzle(), BACK_DOOR].map(|it| Level::parse(it).unwrap());
    assert_eq!((pack.name(), pack.levels()), ("Trio 三", &levels[..]));
    for text in [
        pack.text(),
        trio().replace('\n', "\r\n") + "\nSent from my phone",
        format!("Look: https://example.org/#level={}!", pack.code()),
    ] {
        assert_eq!(Pack::read(&text).as_ref(), Ok(&pack));
    }
}

#[test]
fn one_level_keeps_its_own_code_unless_it_names_a_pack() {
    let code = Level::parse(BACK_DOOR).unwrap().code();
    assert_eq!(Pack::read(BACK_DOOR).unwrap().code(), code);
    let named = Pack::read(&format!("pack = One\n{BACK_DOOR}")).unwrap();
    assert_eq!(Pack::read(&named.code()).unwrap().name(), "One");
}

#[test]
fn a_bad_pack_is_refused_with_its_line_and_cause() {
    let without_line = |number: usize| {
        let mut lines = Vec::from_iter(trio().lines().map(String::from));
        lines[number - 1].clear();
        lines.join("\n")
    };
    let first_lines = |count| Vec::from_iter(trio().lines().take(count)).join("\n");
    for (text, cause, line) in [
        (trio().replace("@ **", "  **"), LevelFault::NoStart, 23),
        (
            trio().replace("= turns", "= slow"),
            LevelFault::UnknownPace,
            20,
        ),
        (
            trio().replace("Trio", &"o".repeat(40)),
            LevelFault::BadText("pack"),
            1,
        ),
        (without_line(22), LevelFault::MissingLine("start"), 28),
        (without_line(28), LevelFault::MissingLine("end"), 39),
        (without_line(39), LevelFault::MissingLine("start"), 45),
        (first_lines(31), LevelFault::MissingLine("start"), 31),
        (first_lines(42), LevelFault::MissingLine("end"), 42),
    ] {
        assert_eq!(refusal(&text), (cause, Some(line)));
    }
}

#[test]
fn a_pack_over_its_limits_is_refused_before_any_level_is_read() {
    assert_eq!(
        Pack::read(&puzzle().repeat(100)).unwrap().levels().len(),
        100
    );
    let unplayable = puzzle().replace('@', " ");
    assert_eq!(
        refusal(&unplayable.repeat(101)),
        (LevelFault::TooManyLevels, Some(1004))
    );
    let empty_levels = sealed("SnkL", &[&[2][..], &[0; 102]].concat());
    assert_eq!(refusal(&empty_levels), (LevelFault::TooManyLevels, None));

    let padded = |bytes: usize| trio() + &"\n".repeat(bytes - trio().len());
    assert_eq!(Pack::read(&padded(1 << 20)), Pack::read(&trio()));
    assert_eq!(
        refusal(&padded((1 << 20) + 1)),
        (LevelFault::TooLarge, None)
    );
}

#[test]
fn stage_chooses_a_level_of_the_pack() {
    let pack = Pack::read(&trio()).unwrap();
    let options = |stage| Options::parse(&format!("level={}{stage}", pack.code()));
    for (stage, at) in [("", 0), ("&stage=2", 1), ("&stage=3", 2)] {
        let options = options(stage);
        assert_eq!((options.error, options.pack.as_ref()), (None, Some(&pack)));
        assert_eq!(
            options.plan.unwrap().setup.level.as_ref(),
            Some(&pack.levels()[at])
        );
    }
    for bad in [
        options("&stage=4"),
        options("&stage=0"),
        Options::parse("level=3&stage=2"),
    ] {
        assert!(matches!(
            bad.error,
            Some(OptionError::BadValue { name: "stage", .. })
        ));
    }
}

#[test]
fn the_campaigns_are_packs_like_any_other() {
    for campaign in [Campaign::Levels, Campaign::Puzzles] {
        let pack = campaign.pack();
        assert_eq!(Pack::read(&pack.code()), Ok(pack));
    }
    let count = Campaign::Puzzles.pack().levels().len();
    let last = Options::parse(&format!("puzzle={count}"))
        .plan
        .unwrap()
        .setup
        .level;
    assert_eq!(last.as_ref(), Campaign::Puzzles.pack().levels().last());
    for bad in [&format!("puzzle={}", count + 1), "puzzle=1&level=1"] {
        assert!(Options::parse(bad).error.is_some());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_pack_with_a_byte_changed_opens_sound_or_is_refused(at: usize, byte in 9u8..127) {
        let mut text = trio().into_bytes();
        let at = at % text.len();
        text[at] = byte;
        probes::file(&text);
    }
}
