//! Prints how many steps the autopilot takes to fill the field.

use snake::{Autopilot, Game, Outcome, Rules, RulesError};
use std::ops::Range;

/// The autopilot is tuned on seeds below 1000, so these are new to it.
const SEEDS: Range<u32> = 1000..1100;

fn main() -> Result<(), RulesError> {
    println!("Autopilot: steps to fill the field, seeds {SEEDS:?}");
    println!("field   won    mean  deviation   least    most");
    for (width, height) in [(30, 30), (27, 25)] {
        let mut rules = Rules::default();
        (rules.width, rules.height) = (width, height);
        let mut wins = Vec::new();
        for seed in SEEDS {
            wins.extend(steps_to_win(Game::new(rules, seed)?));
        }
        println!("{width}×{height}  {}", summary(&wins));
    }
    Ok(())
}

fn steps_to_win(mut game: Game) -> Option<f64> {
    let mut autopilot = Autopilot::new(game.field());
    while game.outcome().is_none() {
        game.step(autopilot.steer(game.field()));
    }
    (game.outcome() == Some(Outcome::Won)).then(|| game.steps().into())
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
