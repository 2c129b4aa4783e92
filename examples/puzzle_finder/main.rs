//! Grades puzzles, and looks for better ones.
//!
//!     cargo run --release --example puzzle_finder [FILE...]
//!     cargo run --release --example puzzle_finder -- --vary '*a#' FILE...
//!     cargo run --release --example puzzle_finder -- --daily FILE
//!
//! The first prints a table of the files, or of our own puzzles. The second moves those characters
//! about in each file's drawing, and prints the best drawing that it comes to. The third writes
//! the choice of daily puzzles that `src/level/daily_puzzle/choices.bin` was made from.
//! Every run gives the same result.

mod daily;
mod detour;
mod player;
#[path = "../../tests/puzzles/search.rs"]
mod search;
mod variation;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use snake::{Direction, Level, LevelTile, Solver, Verdict};
use std::error::Error;

const TRIES_TO_GRADE: u32 = 3000;
const TRIES_TO_COMPARE: u32 = 150;
/// A longer solution is more toil than thought.
const MOST_STEPS: usize = 45;
const PENALTY_PER_UNUSED_CELL: f64 = 0.25;
const VARIATIONS: u32 = 1500;
/// A candidate that takes the solver more positions than this is too open to be a good puzzle.
const MOST_POSITIONS: u32 = 10_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    if let [flag, path] = &arguments[..]
        && flag == "--daily"
    {
        return Ok(std::fs::write(path, daily::choices())?);
    }
    let (movable, paths) = match &arguments[..] {
        [flag, movable, paths @ ..] if flag == "--vary" => (Some(movable), paths),
        paths => (None, paths),
    };
    let mut levels = Vec::new();
    for path in paths {
        let text = std::fs::read_to_string(path)?;
        let mut level = Level::read(&text).map_err(|it| format!("{path}: {it}"))?;
        if let Some(movable) = movable {
            level = best_variation(level, movable);
            println!("{}", level.text());
        }
        levels.push(level);
    }
    if paths.is_empty() {
        levels.extend((1..).map_while(Level::puzzle));
    }
    println!("| | puzzle | fewest steps | by the nearest food | traps for each win | solution |");
    println!("|---|---|---|---|---|---|");
    for (number, level) in (1..).zip(levels) {
        println!("| {number} | {} | {} |", level.name(), grades(&level));
    }
    Ok(())
}

fn grades(level: &Level) -> String {
    let moves = match Solver::new(level).and_then(|mut it| it.search(u32::MAX)) {
        Some(Verdict::Won(moves)) => moves,
        Some(Verdict::Unwinnable) => return "cannot be won".into(),
        Some(Verdict::TooLarge) => return "too large to tell".into(),
        None => return "has no placed foods".into(),
    };
    let by_nearest = search::steps_by_nearest_food(level);
    let by_nearest = by_nearest.map_or("trapped".into(), |steps| steps.to_string());
    let traps = player::traps_per_win(&search::start(level), moves.len(), TRIES_TO_GRADE);
    let letters: String = moves.iter().map(|it| it.letter()).collect();
    format!("{} | {by_nearest} | {traps:.1} | {letters}", moves.len())
}

/// Makes one change at a time, and keeps each that leaves the puzzle no worse.
fn best_variation(mut level: Level, movable: &str) -> Level {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut best = merit(&level);
    for _ in 0..VARIATIONS {
        if let Some(candidate) = variation::of(&level, movable, &mut random) {
            let merit = merit(&candidate);
            if merit >= best {
                (level, best) = (candidate, merit);
            }
        }
    }
    level
}

/// How hard a candidate is, less a penalty for the cells that its solution has no use for.
/// It has none unless it can be won soon enough, and each of its portals and gates matters.
fn merit(level: &Level) -> Option<f64> {
    let moves = solution(level).filter(|it| it.len() <= MOST_STEPS)?;
    let is_as_short = |other: Level| solution(&other).is_some_and(|it| it.len() == moves.len());
    if variation::without_a_device(level).any(is_as_short) {
        return None;
    }
    let traps = player::traps_per_win(&search::start(level), moves.len(), TRIES_TO_COMPARE);
    Some(traps.ln_1p() - unused_cells(level, &moves) as f64 * PENALTY_PER_UNUSED_CELL)
}

/// The free cells that `moves` never lead over.
fn unused_cells(level: &Level, moves: &[Direction]) -> usize {
    let mut world = search::start(level);
    let free = level.tiles().filter(|it| it.1 == LevelTile::Free);
    let mut unused: Vec<_> = free.map(|(cell, _)| cell).collect();
    for &direction in moves {
        world.step(&[direction]);
        unused.retain(|&it| it != world.field().head());
    }
    unused.len()
}

fn solution(level: &Level) -> Option<Vec<Direction>> {
    match Solver::new(level)?.search(MOST_POSITIONS)? {
        Verdict::Won(moves) => Some(moves),
        _ => None,
    }
}
