//! Whether a level can be won, whether its medals can be earned, and where it traps the snake.

use super::{LevelError, LevelFault};
use crate::rules::{Cell, Direction, Edition, Field, Level, Outcome, Setup, Tile, World};
use alloc::vec;
use alloc::vec::Vec;

impl Level {
    /// The steps in which its [solution](Level::solution) wins it; `None` if it is not proven.
    pub fn proven_steps(&self) -> Option<u32> {
        // The editions differ in speed and score, but a level's steps are the same in all.
        let mut world = World::new(&Setup::for_level(self.clone(), Edition::Classic)).ok()?;
        for &step in &self.solution {
            world.step(&[step]);
        }
        (world.outcome() == Some(Outcome::Won)).then(|| world.steps())
    }

    /// The cells from which a snake cannot return, since it has no room to turn round there even
    /// with the gates open. To eat a food on such a cell is fatal, unless that food wins the level.
    pub fn dead_ends(&self) -> Vec<Cell> {
        let field = self.unlocked_field();
        let mut is_dead = vec![false; self.tiles.len()];
        let mut pending = Vec::from_iter(field.cells().filter(|&it| is_open(&field, it)));
        while let Some(cell) = pending.pop() {
            let mut ways = exits(&field, cell).filter(|&it| !is_dead[field.index(it)]);
            if let (way, None, false) = (ways.next(), ways.next(), is_dead[field.index(cell)]) {
                is_dead[field.index(cell)] = true;
                pending.extend(way);
            }
        }
        field
            .cells()
            .filter(|&it| is_dead[field.index(it)])
            .collect()
    }

    /// The first medal that no game can earn.
    pub(crate) fn medal_fault(&self) -> Option<LevelError> {
        let medals = self.medals;
        let mut least = self.least_steps();
        for (key, steps) in [
            ("gold", medals.gold),
            ("silver", medals.silver),
            ("bronze", medals.bronze),
        ] {
            match steps {
                Some(steps) if steps < least => {
                    return Some(LevelFault::ImpossibleMedal { key, least }.into());
                }
                _ => least = steps.unwrap_or(least),
            }
        }
        None
    }

    /// A lower bound on the steps of a win. Each food takes a step, and the snake must walk to
    /// every placed food.
    fn least_steps(&self) -> u32 {
        let mut foods_left = self.goal().map_or(0, u32::from);
        let mut least = foods_left;
        if !self.has_placed_foods() {
            return least;
        }
        let field = self.unlocked_field();
        // A draft may have a portal with a third end, which leads nowhere.
        let flood = field.flood(field.head(), |tile| tile.is_solid() || tile == Tile::Portal);
        for &cell in &flood.reached {
            if field.tile(cell) == Tile::Food {
                // None of the foods that are left lies nearer than this one.
                foods_left -= 1;
                least = least.max(u32::from(flood.steps[field.index(cell)]) + foods_left);
            }
        }
        least
    }

    /// Its field, with every gate open whose key the snake can get to.
    fn unlocked_field(&self) -> Field {
        let mut field = self.field();
        field.take_keys_in_reach();
        field
    }
}

fn is_open(field: &Field, cell: Cell) -> bool {
    field.is_in_reach(cell) && field.tile(cell) != Tile::Portal
}

fn exits(field: &Field, cell: Cell) -> impl Iterator<Item = Cell> {
    let neighbours = Direction::ALL
        .into_iter()
        .filter_map(move |it| field.neighbour(cell, it));
    neighbours.filter(move |&it| it != cell && is_open(field, it))
}
