//! Prints how often a bot with a person's reaction delay and slips finishes each level.
//!
//!     cargo run --release --example level_difficulty [FILE...]
//!
//! With no files, it measures the campaign. Every run gives the same table.

#[allow(dead_code)]
#[path = "../tests/levels/bot.rs"]
mod bot;

use bot::{Bot, Habits};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use snake::{Edition, Level, Outcome, Setup, World};
use std::error::Error;

const GAMES: u32 = 1000;
const MOST_STEPS: u32 = 5000;
/// How long it takes to see where a new food is.
const REACTION_MS: u32 = 300;
/// The standard deviation of the moment at which a key is pressed.
const JITTER_MS: f64 = 36.0;

fn main() -> Result<(), Box<dyn Error>> {
    let mut levels = Vec::new();
    for path in std::env::args().skip(1) {
        levels.push(Level::read(&std::fs::read_to_string(path)?).map_err(|it| it.to_string())?);
    }
    if levels.is_empty() {
        levels.extend((1..).map_while(Level::campaign));
    }
    println!("| | level | ms a step | finishes | median steps | seconds |");
    println!("|---|---|---|---|---|---|");
    for (number, level) in (1..).zip(levels) {
        let name = level.name().to_owned();
        let setup = Setup::for_level(level, Edition::Classic);
        let (world, takes_keys) = (World::new(&setup)?, are_keys_worth_it(&setup));
        let mut finishes: Vec<u32> = (0..GAMES)
            .filter_map(|it| play(world.clone(), takes_keys, it))
            .collect();
        finishes.sort();
        let percent = finishes.len() as u32 * 100 / GAMES;
        let steps = finishes.get(finishes.len() / 2).unwrap_or(&0);
        let interval = world.interval_ms();
        let seconds = steps * interval / 1000;
        println!("| {number} | {name} | {interval} | {percent}% | {steps} | {seconds} |");
    }
    Ok(())
}

/// Whether a bot that makes no slips is at least as quick with the keys as without.
fn are_keys_worth_it(setup: &Setup) -> bool {
    let steps = |takes_keys| {
        let game = Bot::new(Habits {
            takes_keys,
            zigzags: false,
            taste: 0,
        })
        .win(setup, MOST_STEPS);
        game.map_or(MOST_STEPS, |it| it.world().steps())
    };
    steps(true) <= steps(false)
}

/// The steps of one game, if it was won.
fn play(mut world: World, takes_keys: bool, seed: u32) -> Option<u32> {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let mut bot = Bot::new(Habits {
        takes_keys,
        zigzags: false,
        taste: chance.random(),
    });
    let interval = world.interval_ms();
    let (mut blind_steps, mut late_turn) = (0, None);
    while !world.is_over() && world.field().steps() < MOST_STEPS {
        let field = world.field();
        let mut direction = match late_turn {
            Some(turn) => turn,
            None if blind_steps > 0 => bot.bide(field),
            None => bot.steer(field),
        };
        // A press is aimed at the middle of a step. One that misses it turns a cell too late.
        let is_new_turn = late_turn.take().is_none() && direction != field.heading();
        if is_new_turn && jitter_ms(&mut chance).abs() > f64::from(interval) / 2.0 {
            late_turn = Some(direction);
            direction = field.heading();
            bot.forget();
        }
        blind_steps = u32::saturating_sub(blind_steps, 1);
        if !world.step(&[direction]).is_empty() {
            blind_steps = REACTION_MS / interval;
            bot.forget();
        }
    }
    let is_won = world.field().snakes()[0].outcome() == Some(Outcome::Won);
    is_won.then(|| world.field().steps())
}

/// The sum of twelve uniform numbers is close to a normal one.
fn jitter_ms(chance: &mut Xoshiro256PlusPlus) -> f64 {
    ((0..12).map(|_| chance.random::<f64>()).sum::<f64>() - 6.0) * JITTER_MS
}
