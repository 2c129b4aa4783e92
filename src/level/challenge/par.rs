//! The length of a challenge, from which its goal and medals follow.

use crate::rules::{Cell, Direction, Edition, Field, Level, Purpose, Random};
use alloc::collections::VecDeque;
use alloc::vec;

/// A little over a minute.
const LEAST_STEPS: u32 = 380;

/// The shortest walk from food to food, for a snake whose body is never in its way.
pub(super) struct Par {
    pub foods: u16,
    pub steps: u32,
}

impl Par {
    /// The walk fetches the key, if there is one, and then foods until it is long enough.
    pub fn of(level: &Level, seed: u32) -> Self {
        let mut field = Field::for_level(level, level.rules(Edition::Classic));
        let (mut head, mut foods, mut steps) = (field.head(), 0, 0);
        if let Some(key) = field.keys().first() {
            steps += distance(&field, head, key.cell);
            head = key.cell;
            field.take_keys_in_reach();
        }
        while steps < LEAST_STEPS {
            let food = field.draw_free_cell(Random::new(seed, Purpose::Food, foods));
            let food = food.expect("a challenge has free cells");
            steps += distance(&field, head, food);
            head = food;
            foods += 1;
        }
        Self { foods, steps }
    }
}

fn distance(field: &Field, from: Cell, to: Cell) -> u32 {
    let mut is_seen = vec![false; field.cells().count()];
    let mut pending = VecDeque::from([(from, 0)]);
    loop {
        let (cell, steps) = pending.pop_front().expect("every free cell is in reach");
        if cell == to {
            return steps;
        }
        for direction in Direction::ALL {
            if let Some(next) = field.neighbour(cell, direction)
                && !field.tile(next).is_solid()
                && !is_seen[field.index(next)]
            {
                is_seen[field.index(next)] = true;
                pending.push_back((next, steps + 1));
            }
        }
    }
}
