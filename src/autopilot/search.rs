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
    let mut is_goal = vec![false; streets.spots()];
    for &goal in goals {
        is_goal[goal] = true;
    }
    let mut is_seen = vec![false; streets.spots()];
    is_seen[ghost.head()] = true;

    // The list of visits is also the queue: those from `place` on have yet to be followed up.
    let mut visits = Vec::with_capacity(streets.spots());
    visits.push(Visit {
        spot: ghost.head(),
        steps: 0,
        previous: 0,
    });
    let mut place = 0;
    while let Some(&Visit { spot, steps, .. }) = visits.get(place) {
        if is_goal[spot] {
            return (visits, Some(place));
        }
        for &exit in streets.exits(spot) {
            if !is_seen[exit] && ghost.clears_in(exit) <= steps + 1 {
                is_seen[exit] = true;
                visits.push(Visit {
                    spot: exit,
                    steps: steps + 1,
                    previous: place,
                });
            }
        }
        place += 1;
    }
    (visits, None)
}
