//! Prints how often each rival wins a round. An argument sets the rounds for each figure.

mod opponents;
mod round;

use opponents::Opponent::{self, Baseline, Camper, Hunter};
use snake::{Bot, Rival, Rules, Skill, Walls};
use std::num::ParseIntError;
use std::ops::Range;

/// The rivals are tuned on seeds below this, so these are new to them.
const FIRST_SEED: u32 = 1000;

fn main() -> Result<(), ParseIntError> {
    let rounds: u32 = std::env::args().nth(1).map_or(Ok(200), |it| it.parse())?;
    let seeds = FIRST_SEED..FIRST_SEED + rounds;
    let classic = Rules::default();
    let (mut wrapped, mut rooms, mut spiral) = (classic, classic, classic);
    (wrapped.walls, rooms.maze, spiral.maze) = (Walls::Wrap, 5, 8);

    println!("Rivals: rounds won-drawn-lost, seeds {seeds:?}");
    print!("{:32}", "against");
    for skill in Skill::ALL {
        print!("{:>12}", skill.name());
    }
    println!();
    let row = |name: &str, rules, opponents: &[Opponent]| {
        print!("{name:32}");
        for &skill in Skill::ALL {
            print!("{:>12}", record(skill, rules, opponents, seeds.clone()));
        }
        println!();
    };
    row("the baseline", classic, &[Baseline]);
    row("the camper", classic, &[Camper]);
    row("the hunter", classic, &[Hunter]);
    row("all three at once", classic, &[Baseline, Camper, Hunter]);
    row("the baseline, with wrap", wrapped, &[Baseline]);
    row("the baseline, in the rooms", rooms, &[Baseline]);
    row("the baseline, in the spiral", spiral, &[Baseline]);

    let mut small = classic;
    (small.width, small.height) = (16, 14);
    let seeds = FIRST_SEED..FIRST_SEED + 6 * rounds;
    println!("Rounds won from each place on 16×14, with `normal` in all, seeds {seeds:?}");
    for snakes in 2..=4 {
        println!("{:?}", round::wins_by_place(small, snakes, seeds.clone()));
    }
    Ok(())
}

fn record(skill: Skill, rules: Rules, opponents: &[Opponent], seeds: Range<u32>) -> String {
    let (mut rival, mut opponents) = (Rival::new(skill), opponents.to_vec());
    let mut bots: Vec<&mut dyn Bot> = vec![&mut rival];
    bots.extend(opponents.iter_mut().map(|it| it as &mut dyn Bot));
    let (mut won, mut drawn, mut lost) = (0, 0, 0);
    for seed in seeds {
        match round::play(rules, seed, &mut bots).winner() {
            Some(0) => won += 1,
            None => drawn += 1,
            Some(_) => lost += 1,
        }
    }
    format!("{won}-{drawn}-{lost}")
}
