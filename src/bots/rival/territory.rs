//! A Voronoi partition of the field: each cell goes to the snake that can get there first.

use super::board::CellIndex;
use super::model::{Model, ModelCell, ModelSnake};
use crate::rules::MOST_SNAKES;
use alloc::vec::Vec;

/// What one snake can get to before any other.
#[derive(Clone, Copy)]
pub struct Territory {
    pub cells: u16,
    /// The steps to the nearest food in it.
    pub steps_to_food: Option<u16>,
    /// The steps until a body on the territory's border makes way. A snake whose territory has too
    /// few cells to spend those steps in is shut in.
    pub steps_to_opening: u16,
}

/// A cell that a snake gets to.
#[derive(Clone, Copy, Default)]
struct Claim {
    index: CellIndex,
    who: u8,
    steps: u16,
}

/// A territory for each of `snakes`, by a breadth-first search from all their heads at once.
///
/// Nearly all of a rival's time goes here. The loops count by hand, since a build for size does
/// not inline iterators.
pub fn voronoi(model: &Model, snakes: &[ModelSnake]) -> [Territory; MOST_SNAKES] {
    let mut territories = [Territory {
        cells: 0,
        steps_to_food: None,
        steps_to_opening: u16::MAX,
    }; MOST_SNAKES];
    let mut cells = model.cells.clone();
    let mut claims = heads(snakes);
    let (mut done, mut count) = (0, claims.len());
    claims.resize(count + cells.len(), Claim::default());
    let (cells, claims) = (&mut cells[..], &mut claims[..]);

    while done < count {
        let Claim { index, who, steps } = claims[done];
        done += 1;
        let territory = &mut territories[usize::from(who)];
        let exits = model.board.exits(index);
        let steps = steps + 1;
        let mut way = 0;
        while way < exits.len() {
            let index = exits[way];
            way += 1;
            let cell = &mut cells[usize::from(index)];
            if cell.free_at <= model.step + steps {
                if cell.has_food && territory.steps_to_food.is_none() {
                    territory.steps_to_food = Some(steps);
                }
                territory.cells += 1;
                cell.free_at = ModelCell::WALL.free_at;
                claims[count] = Claim { index, who, steps };
                count += 1;
            } else if cell.free_at - model.step < territory.steps_to_opening {
                territory.steps_to_opening = cell.free_at - model.step;
            }
        }
    }
    territories
}

/// The heads, longest snake first, since the longer of two snakes wins a cell that both reach at
/// once. The rival comes after the snakes of its own length, so it does not count on winning a tie.
fn heads(snakes: &[ModelSnake]) -> Vec<Claim> {
    let mut heads: Vec<Claim> = Vec::new();
    for (who, snake) in (0..).zip(snakes).filter(|(_, it)| it.is_alive) {
        let at = heads.partition_point(|it| snakes[usize::from(it.who)].length > snake.length);
        let (index, steps) = (snake.head, 0);
        heads.insert(at, Claim { index, who, steps });
    }
    heads
}
