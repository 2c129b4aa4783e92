//! Shares the field out: each cell goes to the snake that can get there first.

use super::board::Place;
use super::position::{Contender, Position, Spot};
use crate::rules::MOST_SNAKES;
use alloc::vec::Vec;

/// What one snake can get to before any other.
#[derive(Clone, Copy)]
pub struct Territory {
    pub cells: u16,
    /// To the nearest food in it.
    pub steps_to_food: Option<u16>,
    /// Until a body on its border first makes way. A snake with fewer cells than this is shut in.
    pub steps_to_opening: u16,
}

/// A cell that a snake gets to.
#[derive(Clone, Copy, Default)]
struct Claim {
    place: Place,
    who: u8,
    steps: u16,
}

/// A territory for each of `claimants`, by a breadth-first search from all their heads at once.
///
/// Nearly all of a rival's time goes here. The loops count by hand, since a build for size does
/// not inline iterators.
pub fn share_out(position: &Position, claimants: &[Contender]) -> [Territory; MOST_SNAKES] {
    let mut territories = [Territory {
        cells: 0,
        steps_to_food: None,
        steps_to_opening: u16::MAX,
    }; MOST_SNAKES];
    let mut spots = position.spots.clone();
    let mut claims = heads(claimants);
    let (mut done, mut count) = (0, claims.len());
    claims.resize(count + spots.len(), Claim::default());
    let (spots, claims) = (&mut spots[..], &mut claims[..]);

    while done < count {
        let Claim { place, who, steps } = claims[done];
        done += 1;
        let territory = &mut territories[usize::from(who)];
        let exits = position.board.exits(place);
        let steps = steps + 1;
        let mut way = 0;
        while way < exits.len() {
            let place = exits[way];
            way += 1;
            let spot = &mut spots[usize::from(place)];
            if spot.free_at <= position.step + steps {
                if spot.has_food && territory.steps_to_food.is_none() {
                    territory.steps_to_food = Some(steps);
                }
                territory.cells += 1;
                spot.free_at = Spot::WALL.free_at;
                claims[count] = Claim { place, who, steps };
                count += 1;
            } else if spot.free_at - position.step < territory.steps_to_opening {
                territory.steps_to_opening = spot.free_at - position.step;
            }
        }
    }
    territories
}

/// Longest first, since the longer wins a cell that two reach together. Among equals the rival
/// comes last, and so counts on no such cell.
fn heads(contenders: &[Contender]) -> Vec<Claim> {
    let mut heads: Vec<Claim> = Vec::new();
    for (who, contender) in (0..).zip(contenders).filter(|(_, it)| it.is_alive) {
        let at =
            heads.partition_point(|it| contenders[usize::from(it.who)].length > contender.length);
        let (place, steps) = (contender.head, 0);
        heads.insert(at, Claim { place, who, steps });
    }
    heads
}
