//! Breadth-first search that knows when the tail will leave each spot.

use super::ghost::Ghost;
use super::streets::{Spot, Streets};
use alloc::vec;
use alloc::vec::Vec;

/// A spot that the search has reached.
#[derive(Clone, Copy)]
pub struct Visit {
    pub spot: Spot,
    /// How far it is from the head.
    pub steps: u32,
    /// The place of the visit before it, in the list of all visits.
    previous: usize,
}

/// Every spot that the head can reach, nearest first: the head's own, then the others.
pub fn explore(streets: &Streets, ghost: &Ghost) -> Vec<Visit> {
    explore_until(streets, ghost, &[]).0
}

/// The way to the nearest of `goals`. Empty if the head is on one, or finds none.
pub fn way(streets: &Streets, ghost: &Ghost, goals: &[Spot]) -> Vec<Spot> {
    let (visits, goal) = explore_until(streets, ghost, goals);
    let mut way = Vec::new();
    let mut place = goal.unwrap_or(0);
    while place > 0 {
        way.push(visits[place].spot);
        place = visits[place].previous;
    }
    way.reverse();
    way
}

/// The visits, and the place among them of the goal that ended the search.
fn explore_until(streets: &Streets, ghost: &Ghost, goals: &[Spot]) -> (Vec<Visit>, Option<usize>) {
    // Plain slices, since a build for size does not inline a `Vec`'s indexing or `push`.
    let is_goal = &mut vec![false; streets.spots()][..];
    let is_seen = &mut vec![false; streets.spots()][..];
    for &goal in goals {
        is_goal[goal] = true;
    }
    is_seen[ghost.head()] = true;

    let start = Visit {
        spot: ghost.head(),
        steps: 0,
        previous: 0,
    };
    let mut visits = vec![start; streets.spots()];
    // The list of visits is also the queue: those in `place..end` have yet to be followed up.
    let queue = &mut visits[..];
    let (mut place, mut end) = (0, 1);
    while place < end && !is_goal[queue[place].spot] {
        let steps = queue[place].steps + 1;
        for &spot in streets.exits(queue[place].spot) {
            if !is_seen[spot] && ghost.clears_in(spot) <= steps {
                is_seen[spot] = true;
                queue[end] = Visit {
                    spot,
                    steps,
                    previous: place,
                };
                end += 1;
            }
        }
        place += 1;
    }
    visits.truncate(end);
    (visits, (place < end).then_some(place))
}
