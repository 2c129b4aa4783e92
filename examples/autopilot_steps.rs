//! Prints how many steps the autopilot takes to fill the field.
//!
//! With the argument `mazes`, it prints how much of each maze it fills instead.

use snake::{Autopilot, Outcome, Rules, RulesError, Setup, Tile, World};
use std::ops::Range;

/// The autopilot is tuned on seeds below 1000, so these are new to it.
const SEEDS: Range<u32> = 1000..1100;
/// Fewer, since a game in a maze takes longer.
const MAZE_SEEDS: Range<u32> = 1000..1002;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match std::env::args().nth(1).as_deref() {
        None => Ok(print_steps()?),
        Some("mazes") => Ok(print_mazes()?),
        Some(other) => Err(format!("the only argument is `mazes`, not `{other}`").into()),
    }
}

fn print_steps() -> Result<(), RulesError> {
    println!("Autopilot: steps to fill the field, seeds {SEEDS:?}");
    println!("field   won    mean  deviation   least    most");
    for (width, height) in [(30, 30), (27, 25)] {
        let mut wins = Vec::new();
        for seed in SEEDS {
            let game = play(width, height, 0, seed)?;
            if game.outcome() == Some(Outcome::Won) {
                wins.push(game.steps().into());
            }
        }
        println!("{width}×{height}  {}", summary(&wins));
    }
    Ok(())
}

fn print_mazes() -> Result<(), RulesError> {
    println!("Autopilot: the least that it fills of mazes 1 to 8, seeds {MAZE_SEEDS:?}");
    for (width, height) in [(27, 25), (40, 32)] {
        print!("{width}×{height}");
        for maze in 1..=8 {
            let mut least: f64 = 100.0;
            for seed in MAZE_SEEDS {
                least = least.min(percent_filled(&play(width, height, maze, seed)?));
            }
            print!("  {least:5.1}%");
        }
        println!();
    }
    Ok(())
}

/// A game of `classic`, played to its end.
fn play(width: u8, height: u8, maze: u8, seed: u32) -> Result<World, RulesError> {
    let mut rules = Rules::default();
    (rules.width, rules.height, rules.maze) = (width, height, maze);
    let mut game = World::new(&Setup::new(rules, seed))?;
    let mut autopilot = Autopilot::new(game.field());
    while game.outcome().is_none() {
        game.step(&[autopilot.steer(game.field())]);
    }
    Ok(game)
}

fn percent_filled(game: &World) -> f64 {
    let field = game.field();
    let room = field
        .cells()
        .filter(|&cell| field.tile(cell) != Tile::Obstacle);
    100.0 * field.body().len() as f64 / room.count() as f64
}

fn summary(wins: &[f64]) -> String {
    let won = wins.len() as f64;
    let mean = wins.iter().sum::<f64>() / won;
    let squares: f64 = wins.iter().map(|steps| (steps - mean).powi(2)).sum();
    let deviation = (squares / (won - 1.0)).sqrt();
    let least = wins.iter().copied().fold(f64::INFINITY, f64::min);
    let most = wins.iter().copied().fold(0.0, f64::max);
    format!("{won:4}  {mean:6.0}  {deviation:9.0}  {least:6}  {most:6}")
}
