//! Quick, seeded runs of the probes that the fuzzers run at length.

use crate::support::{Dice, body, probes};

const BACKUP: &str = include_str!("../fixtures/v1/backup.txt");

/// Feeds `probe` arbitrary bytes, and `sample` with a few of its bytes changed.
fn shake(probe: fn(&[u8]), sample: &[u8], rounds: u64) {
    probe(sample);
    for seed in 0..rounds {
        let mut dice = Dice::new(seed);
        probe(&dice.bytes(200));
        let mut changed = sample.to_vec();
        for _ in 0..=dice.below(4) {
            let (at, other) = (dice.below(changed.len()), dice.pick(sample));
            match dice.below(4) {
                0 => _ = changed.remove(at),
                1 => changed.insert(at, other),
                2 => changed[at] = other,
                _ => changed[at] = dice.word() as u8,
            }
        }
        probe(&changed);
    }
}

/// The backup's entries in the form that the probes give a checksum.
fn unsealed_entries() -> String {
    let entries = BACKUP
        .lines()
        .filter_map(|line| line.strip_prefix("snake.v1.")?.rsplit_once(','));
    entries
        .map(|(line, _)| line.replacen('=', ":", 1) + "\n")
        .collect()
}

#[test]
fn any_options() {
    let sample = b"?edition=star&lang=zh-TW&seed=12&width=20&height=%32%31&maze=3&pace=arcade";
    shake(probes::options, sample, 500);
}

#[test]
fn any_replay() {
    shake(probes::replay, &body(300, &[9, 2, 13, 0x80, 1, 3, 4]), 500);
}

#[test]
fn any_stored_data() {
    shake(probes::stored, BACKUP.as_bytes(), 50);
    shake(probes::stored, unsealed_entries().as_bytes(), 150);
}

#[test]
fn any_import() {
    shake(probes::import, BACKUP.as_bytes(), 30);
    shake(probes::import, unsealed_entries().as_bytes(), 80);
}

#[test]
fn totals_with_a_text_import_the_same_twice() {
    probes::import(
        unsealed_entries()
            .replace(":0,0,0,0,", ":8,0,0,0,stray")
            .as_bytes(),
    );
}

#[test]
fn any_calls() {
    for seed in 0..200 {
        probes::calls(&Dice::new(seed).bytes(800));
    }
}
