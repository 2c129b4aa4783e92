//! How a run that wins a level becomes its proof, and sets its medals.

use super::context::Context;
use crate::replay::Replay;
use crate::rules::{Direction, Level, Medals, Outcome, World};
use crate::store::Origin;
use crate::text::say;

/// The level with `run` as its solution. Medals that the author has not set follow the new run.
pub fn with_proof(level: &Level, run: Vec<Direction>) -> Level {
    let mut proven = level.clone();
    if [Medals::default(), medals_of_run(&level.solution)].contains(&level.medals) {
        proven.medals = medals_of_run(&run);
    }
    proven.solution = run;
    proven
}

/// Gold for as few steps as `run`, and silver for a third more. An empty run gives no medals.
pub fn medals_of_run(run: &[Direction]) -> Medals {
    let gold = Some(run.len() as u32).filter(|&steps| steps > 0);
    Medals {
        gold,
        silver: gold.map(|steps| steps + steps.div_ceil(3)),
        bronze: None,
    }
}

/// A win on a level that the player drew proves it, if nothing has yet.
pub fn prove_own_level(replay: &Replay, end: &World, context: &mut Context) {
    let (setup, steps) = (replay.setup(), replay.steps());
    let is_proof = setup.earns_medals()
        && end.outcome() == Some(Outcome::Won)
        && steps as usize <= Level::LONGEST_SOLUTION;
    if let Some(level) = setup.level.as_ref().filter(|_| is_proof)
        && let Some(own) = context.store.find_level(level)
        && own.origin == Origin::Drawn
        && level.proven_steps().is_none()
    {
        let proven = with_proof(level, replay.directions());
        context
            .store
            .amend_level(&own, &proven, context.host.now_ms());
        context
            .notices
            .add(say!(context.language(), Proven, steps = steps));
    }
}
