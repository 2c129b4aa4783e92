//! Quick, seeded runs of the probes that the fuzzers run at length.

use crate::cases::cases;
use crate::support::{Browser, body, probes};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const BACKUP: &str = include_str!("../fixtures/v1/backup.txt");
const BACKUP_V2: &str = include_str!("../fixtures/v2/backup.txt");

/// Arbitrary bytes, or `sample` with a few of its bytes removed, added or changed.
fn shaken(sample: impl Into<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let sample = sample.into();
    let new_byte = prop_oneof![2 => select(sample.clone()), 1 => any::<u8>()];
    let edits = vec(
        (any::<Index>(), 0..=1_usize, proptest::option::of(new_byte)),
        0..5,
    );
    let edited = edits.prop_map(move |edits| {
        let mut bytes = sample.clone();
        for (place, removed, added) in edits {
            let at = place.index(bytes.len());
            bytes.splice(at..at + removed, added);
        }
        bytes
    });
    prop_oneof![2 => edited, 1 => vec(any::<u8>(), 0..200)]
}

/// A backup's entries in the form that the probes give a checksum.
fn unsealed_entries() -> String {
    let entries = BACKUP
        .lines()
        .filter_map(|line| line.strip_prefix("snake.v1.")?.rsplit_once(','));
    entries
        .map(|(line, _)| line.replacen('=', ":", 1) + "\n")
        .collect()
}

fn rows() -> String {
    let browser = Browser::new();
    browser.import(BACKUP_V2);
    browser.stored()
}

fn any_entries() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![
        1 => shaken(BACKUP),
        1 => shaken(BACKUP_V2),
        2 => shaken(unsealed_entries()),
        2 => shaken(rows()),
    ]
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_options(bytes in prop_oneof![
        shaken("?edition=star&lang=zh-TW&seed=12&width=20&height=%32%31&maze=3&pace=arcade"),
        shaken("players=2&rivals=1&skill=easy&rounds=2&speed=3&theme=light&width=12"),
        shaken("level=12&challenge=2026-12-25&sound=off&pilot=auto"),
    ]) {
        probes::options(&bytes);
    }

    #[test]
    fn any_replay(bytes in shaken(body(300, &[9, 2, 13, 0x80, 1, 3, 4]))) {
        probes::replay(&bytes);
    }
}

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn any_stored_data(bytes in any_entries()) {
        probes::stored(&bytes);
    }

    #[test]
    fn any_import(bytes in any_entries()) {
        probes::import(&bytes);
    }

    #[test]
    fn a_clumsy_player_breaks_nothing_and_loses_no_game(bytes in vec(any::<u8>(), 0..1200)) {
        probes::calls(&bytes);
    }
}

#[test]
fn totals_with_a_text_import_the_same_twice() {
    probes::import(
        unsealed_entries()
            .replace(":0,0,0,0,", ":8,0,0,0,stray")
            .as_bytes(),
    );
}
