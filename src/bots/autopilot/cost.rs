//! How good a place a route leaves the snake in.
//!
//! The shortest route is seldom the best: it walls off free cells, and the next food may land there.

use super::ghost::Ghost;
use super::search;
use super::streets::Streets;

/// The cost of a route that leaves the snake no way out.
pub const FATAL: u32 = u32::MAX;

// The weights come from trials on seeds below 1000.
/// For each step of the route.
const STEP: u32 = 16;
/// For each step to the average free cell. It outweighs `STEP`, as a hole outlasts one food.
const DISTANCE: u32 = 32;
/// For each unit of [`raggedness`].
const RAGGEDNESS: u32 = 6;

/// The cost of a route that has brought `ghost` here, on a field with `free` cells left.
pub fn of(streets: &Streets, ghost: &Ghost, free: u32) -> u32 {
    let time = STEP * ghost.clock();
    if free == 0 {
        return time;
    }
    let (mut distances, mut out_of_reach, mut finds_trail) = (0, free, false);
    for visit in &search::explore(streets, ghost)[1..] {
        if ghost.clears_in(visit.spot) == 0 {
            distances += visit.steps;
            out_of_reach -= 1;
        } else {
            finds_trail = true;
        }
    }
    // A head that can get onto its own trail can follow it for ever. One that cannot is shut in,
    // and lives only if it has room to wait for the tail to go by.
    if !finds_trail && free - out_of_reach < 2 * ghost.length() {
        return FATAL;
    }
    distances += out_of_reach * streets.spots() as u32;
    time + DISTANCE * distances / free + RAGGEDNESS * raggedness(streets, ghost) / ghost.length()
}

/// How far apart in time neighbours come free, in sum. Where they come free together, the tail
/// leaves open ground behind it rather than alleys.
fn raggedness(streets: &Streets, ghost: &Ghost) -> u32 {
    let mut sum = 0;
    for spot in 0..streets.spots() {
        let clears_in = ghost.clears_in(spot);
        for &exit in streets.exits(spot) {
            sum += clears_in.abs_diff(ghost.clears_in(exit));
        }
    }
    sum
}
