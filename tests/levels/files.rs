//! The text format.

use crate::{BACK_DOOR, file, level, probes, seeded, world};
use proptest::prelude::*;
use snake::{Cell, Edition, Level, LevelFault, LevelTile, Walls};

const ROOM: [&str; 3] = ["@       ", "        ", "        "];

fn message(text: &str) -> String {
    Level::parse(text).unwrap_err().to_string()
}

#[test]
fn every_setting_and_square_is_read_and_written_back() {
    let level = Level::parse(BACK_DOOR).unwrap();
    let (rules, medals) = (level.rules(Edition::Classic), level.medals());
    assert_eq!(
        (level.name(), level.author()),
        ("Back door 后门", "A. N. Other")
    );
    assert_eq!(
        (rules.width, rules.height, rules.walls, rules.foods),
        (12, 3, Walls::Wrap, 2)
    );
    assert_eq!((level.goal(), level.seed()), (Some(12), Some(7)));
    assert_eq!(
        [medals.gold, medals.silver, medals.bronze],
        [90, 120, 200].map(Some)
    );
    assert_eq!(world(&level).interval_ms(), 230);
    let squares: Vec<_> = level.tiles().filter(|it| it.1 != LevelTile::Free).collect();
    let expected = [
        (1, 0, LevelTile::Start),
        (6, 0, LevelTile::Wall),
        (10, 0, LevelTile::Portal('1')),
        (6, 1, LevelTile::Gate('a')),
        (1, 2, LevelTile::Portal('1')),
        (4, 2, LevelTile::Key('a')),
        (6, 2, LevelTile::Wall),
    ];
    assert_eq!(squares, expected.map(|(x, y, it)| (Cell::new(x, y), it)));
    assert_eq!(level.text(), BACK_DOOR);
}

#[test]
fn the_way_that_a_file_is_saved_makes_no_difference() {
    let clean = BACK_DOOR.replace(" 后门", "");
    let each_line = |change: fn(usize, &str) -> String| -> String {
        let lines = clean.lines().enumerate();
        lines.map(|(at, line)| change(at, line) + "\n").collect()
    };
    for variant in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "\n\n \n"),
        clean.replace('\n', "\n; a comment\n"),
        clean.replace(" = ", "="),
        clean.replace(" = ", "\t=  "),
        clean.replace("  ", "\u{a0} "),
        clean.replace("     ", "....."),
        clean.replace("goal", "GOAL").replace("wrap", "Wrap"),
        clean.replace("start", "Start").replace("end", "END"),
        clean.trim_end().into(),
        format!("\u{feff}{clean}\u{1a}"),
        format!("# a comment\n##########\ndate = today\ngoal = 3\n{clean}Anything at all."),
        each_line(|at, line| format!("{}{line} \t", " ".repeat(at % 3))),
        each_line(|_, line| format!("\t{line}")),
        clean
            .replace('\n', "\r\n")
            .chars()
            .flat_map(|it| [it, '\0'])
            .collect(),
        clean.chars().flat_map(|it| ['\0', it]).collect(),
    ] {
        assert!(Level::is_in(&variant), "{variant:?}");
        assert_eq!(
            Level::read(&variant).map(|it| it.text()).as_ref(),
            Ok(&clean),
            "{variant:?}"
        );
    }
}

#[test]
fn a_file_in_the_manner_of_nsnake_opens() {
    let rows = ["   #    @#  ", "   #     ###", "####        "];
    let level = level("name    = Rooms\ndate    = Jul 1\ncomment = a=b; c", &rows);
    assert_eq!(
        (level.name(), level.goal(), level.seed()),
        ("Rooms", None, None)
    );
}

#[test]
fn a_faulty_field_is_refused_with_line_cell_and_cause() {
    let cases = [
        (
            ["        ", "        ", "        "],
            "line 3: there is no start, `@`",
        ),
        (
            ["@       ", "        ", "   @    "],
            "line 6: there is a second start, `@` (cell 3, 2)",
        ),
        (
            ["@#      ", "#       ", "        "],
            "line 4: the snake cannot leave its start (cell 0, 0)",
        ),
        (
            ["@A     a", "#       ", "        "],
            "line 4: the snake cannot leave its start (cell 0, 0)",
        ),
        (
            ["1@1     ", "###     ", "        "],
            "line 4: the snake cannot leave its start (cell 1, 0)",
        ),
        (
            ["@       ", "  7     ", "        "],
            "line 5: portal `7` must have two ends (cell 2, 1)",
        ),
        (
            ["@ 7     ", "  7     ", " 7      "],
            "line 6: portal `7` must have two ends (cell 1, 2)",
        ),
        (
            ["@   a   ", "  B     ", "        "],
            "line 5: gate `B` has no key (cell 2, 1)",
        ),
        (
            ["@   #   ", "    A a ", "    #   "],
            "line 5: key `a` is behind its own gate, or walled in (cell 6, 1)",
        ),
        (
            ["@   Ab  ", "    ####", "    Ba  "],
            "line 4: key `b` is behind its own gate, or walled in (cell 5, 0)",
        ),
        (
            ["@       ", "  ★     ", "        "],
            "line 5: `★` stands for nothing",
        ),
        (
            ["@       ", "\t", "        "],
            "line 5: a row has a tab in place of spaces",
        ),
        (
            ["@       ", "       ", "        "],
            "line 5: the outer ring of `#` must be a closed rectangle",
        ),
    ];
    for (rows, expected) in cases {
        assert_eq!(message(&file("", &rows)), expected);
        assert_eq!(message(&file("", &rows).replace('\n', "\r\n")), expected);
    }
}

#[test]
fn a_faulty_setting_is_refused_with_line_and_cause() {
    let bad_name = "`name` must be one line of at most 40 characters, in UTF-8";
    for (setting, expected) in [
        ("goal: 3", "expected `key = value`, a comment or `start`"),
        ("goal = 0", "`goal` must be a whole number from 1 to 9999"),
        (
            "goal = 65537",
            "`goal` must be a whole number from 1 to 9999",
        ),
        ("goal = 22", "there is room for a goal of only 21"),
        ("foods = 6", "`foods` must be a whole number from 1 to 5"),
        ("speed = 11", "`speed` must be a whole number from 1 to 10"),
        (
            "seed = -1",
            "`seed` must be a whole number from 0 to 4294967295",
        ),
        (
            "gold = 1,000",
            "`gold` must be a whole number from 1 to 10000000",
        ),
        ("walls = open", "`walls` must be `solid` or `wrap`"),
        ("name = Caf\u{fffd}", bad_name),
        (&format!("name = {}", "蛇".repeat(41)), bad_name),
    ] {
        let text = file(&format!("; first\n{setting}"), &ROOM);
        assert_eq!(message(&text), format!("line 2: {expected}"));
    }
}

#[test]
fn what_is_just_allowed_opens() {
    assert_eq!(level("goal = 21", &ROOM).goal(), Some(21));
    for name in [
        &"蛇".repeat(40),
        "<b>a = b; #1</b>",
        "ثعبان",
        "👩\u{200d}🚀",
    ] {
        let level = level(&format!("name = {name}"), &ROOM);
        assert_eq!(Level::parse(&level.text()).unwrap().name(), name);
    }
    // A key that lies behind another gate, beyond a portal or across the edge can be reached.
    level("goal = 16", &["@ a Ab  ", "    ####", "    B   "]);
    level("", &["@ 1 #1  ", "    A a ", "    #   "]);
    level("walls = wrap", &["@   #   ", "    A a ", "    #   "]);
}

#[test]
fn the_size_is_from_8_by_3_to_78_by_64() {
    let cause = |width: usize, height| {
        let text = file("", &vec![&*" ".repeat(width); height]).replacen("# ", "#@", 1);
        Level::parse(&text).err().map(|error| error.cause)
    };
    assert_eq!([cause(8, 3), cause(78, 64)], [None; 2]);
    for (width, height) in [(7, 3), (8, 2), (79, 3), (8, 65), (256 + 8, 3)] {
        assert_eq!(cause(width, height), Some(LevelFault::WrongSize));
    }
}

#[test]
fn a_cut_or_oversized_file_is_refused() {
    let whole = BACK_DOOR.trim_end();
    for (length, _) in whole.char_indices() {
        let cause = Level::parse(&whole[..length]).unwrap_err().cause;
        assert!(matches!(cause, LevelFault::MissingLine(_)), "{length}");
    }
    assert_eq!(
        message("start\nend"),
        "line 1: the field must be from 8×3 to 78×64"
    );
    assert_eq!(
        message(&whole.replace("end", "")),
        "line 16: the line `end` is missing"
    );
    let padded = |length: usize| format!("{BACK_DOOR}{}", " ".repeat(length - BACK_DOOR.len()));
    assert!(Level::parse(&padded(65_536)).is_ok());
    assert_eq!(
        message(&padded(65_537)),
        "it is too large: a level may have 64 KiB, and a pack 1 MiB"
    );
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn an_altered_file_is_refused_or_comes_back_the_same(
        changes in prop::collection::vec((any::<prop::sample::Index>(), "[ #@1aA=;9\n\r\t\0]|.|"), 1..4),
    ) {
        let mut pieces: Vec<String> = BACK_DOOR.chars().map(String::from).collect();
        for (at, piece) in changes {
            *at.get_mut(&mut pieces) = piece;
        }
        probes::file(pieces.concat().as_bytes());
    }

    #[test]
    fn arbitrary_text_is_no_level(text in "(start\n|end\n|SnkL|#{10}\n|[A-Za-z=%\n]{1,9}|.){0,12}") {
        prop_assert!(Level::parse(&text).is_err() && Level::from_code(&text).is_err());
    }
}
