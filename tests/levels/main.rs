//! Levels: their files and codes, how they play, the campaign and the daily challenge.
#![cfg(not(target_arch = "wasm32"))]

mod bot;
mod campaign;
mod challenges;
mod codes;
mod drafts;
mod files;
mod packs;
mod passed_on;
mod play;
mod probes;
mod proofs;
mod turns;

use proptest::test_runner::{Config, RngSeed};
use snake::internals::Table;
use snake::{Edition, Level, Setup, World};

/// A level file with `settings`, and a ring around `rows`.
fn file(settings: &str, rows: &[&str]) -> String {
    let edge = "#".repeat(rows[0].chars().count() + 2);
    let rows: String = rows.iter().map(|row| format!("#{row}#\n")).collect();
    format!("{settings}\nstart\n{edge}\n{rows}{edge}\nend\n")
}

fn level(settings: &str, rows: &[&str]) -> Level {
    Level::parse(&file(settings, rows)).unwrap()
}

fn world(level: &Level) -> World {
    World::new(&Setup::for_level(level.clone(), Edition::Classic)).unwrap()
}

fn records_of(level: &Level) -> Option<Table> {
    Table::of(&Setup::for_level(level.clone(), Edition::Classic))
}

/// A level with every setting and every kind of tile.
const BACK_DOOR: &str = "\
name = Back door 后门
author = A. N. Other
walls = wrap
goal = 12
foods = 2
speed = 4
seed = 7
gold = 90
silver = 120
bronze = 200
start
##############
# @    #   1 #
#      A     #
# 1  a #     #
##############
end
";

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
