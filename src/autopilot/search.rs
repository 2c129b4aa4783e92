//! Breadth-first search that knows when the tail will leave each spot.

use super::ghost::Ghost;
use super::streets::{Spot, Streets};
use alloc::vec;
use alloc::vec::Vec;

/// The way to the nearest food, last step first; empty if there is none.
pub fn route(streets: &Streets, ghost: &Ghost, foods: &[Spot]) -> Vec<Spot> {
    search(streets, ghost, &|spot| foods.contains(&spot))
}

/// Whether the head can get onto its own trail, which it can then follow for ever.
pub fn reaches_tail(streets: &Streets, ghost: &Ghost) -> bool {
    !search(streets, ghost, &|spot| !ghost.is_clear(spot, 0)).is_empty()
}

fn search(streets: &Streets, ghost: &Ghost, is_goal: &dyn Fn(Spot) -> bool) -> Vec<Spot> {
    let mut came_from = vec![None; streets.spots()];
    let mut queue = vec![(ghost.head(), 0)];
    let mut route = Vec::new();
    let mut done = 0;
    while let Some(&(spot, steps)) = queue.get(done) {
        done += 1;
        if steps > 0 && is_goal(spot) {
            let mut back = spot;
            while let Some(before) = came_from[usize::from(back)] {
                route.push(back);
                back = before;
            }
            break;
        }
        for &exit in streets.exits(spot) {
            let seen = exit == ghost.head() || came_from[usize::from(exit)].is_some();
            if !seen && ghost.is_clear(exit, steps + 1) {
                came_from[usize::from(exit)] = Some(spot);
                queue.push((exit, steps + 1));
            }
        }
    }
    route
}
