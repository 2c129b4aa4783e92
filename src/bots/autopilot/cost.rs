//! What a route costs: its steps, and how badly it leaves the snake placed.
//!
//! The shortest route is seldom the best. It walls off free cells, where the next food may land.

use super::forecast::Forecast;
use super::search::{Search, Tail};
use super::streets::Streets;

// The weights come from trials on seeds below 1000.
/// For each step of the route.
const STEP: u32 = 16;
/// For each step to the average free cell, once the route has ended. This outweighs `STEP`, since
/// a cell that is walled off can delay more than one food.
const DISTANCE: u32 = 22;
/// This many steps of the way to a cell count twice. Further steps matter less, since a far cell
/// often comes nearer before food lands on it.
const NEAR_STEPS: u32 = 25;
/// For each unit of [`raggedness`] that the average cell has.
const RAGGEDNESS: u32 = 20;

/// The cost of a route that has brought `snake` here, on a field with `free` cells left.
pub fn of(streets: &Streets, snake: &Forecast, free: u32) -> u32 {
    let time = STEP * snake.clock();
    if free == 0 {
        return time;
    }
    time + DISTANCE * distances(streets, snake, free) / free
        + RAGGEDNESS * raggedness(streets, snake) / (snake.length() + free)
}

/// The sum of the steps to each free cell. A cell out of reach counts as two laps of the field.
fn distances(streets: &Streets, snake: &Forecast, free: u32) -> u32 {
    let search = Search::everywhere(streets, snake, Tail::Moves);
    let (mut sum, mut found) = (0, 0);
    for &node in &search.reached {
        if snake.clears_in(node) == 0 {
            let steps = search.steps[node];
            sum += steps + steps.min(NEAR_STEPS);
            found += 1;
        }
    }
    sum + free.saturating_sub(found) * 2 * streets.nodes() as u32
}

/// The sum of how far apart in time neighbouring cells come free. Where they come free together,
/// the tail leaves open ground behind it rather than alleys.
fn raggedness(streets: &Streets, snake: &Forecast) -> u32 {
    let mut sum = 0;
    for node in 0..streets.nodes() {
        let clears_in = snake.clears_in(node);
        for &exit in streets.exits(node) {
            let gap = clears_in.abs_diff(snake.clears_in(exit));
            // Only a shut gate makes a gap longer than the snake. Like a wall, a gate adds nothing.
            if gap <= snake.length() {
                sum += gap;
            }
        }
    }
    sum
}
