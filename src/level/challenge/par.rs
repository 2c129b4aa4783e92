//! The length of a challenge, from which its goal and medals follow.

use crate::rules::{Level, Purpose, Random};

/// At the challenge's speed, these steps take a little over a minute.
const LEAST_STEPS: u32 = 380;

/// The shortest walk from food to food, for a snake whose body is never in its way.
pub(super) struct Par {
    pub foods: u16,
    pub steps: u32,
}

impl Par {
    /// The walk fetches the key, if there is one, and then foods until it is long enough.
    pub fn of(level: &Level, seed: u32) -> Self {
        let mut field = level.field();
        let (mut head, mut foods, mut steps) = (field.head(), 0, 0);
        if let Some(key) = field.keys().first() {
            steps += u32::from(field.distance(head, key.cell));
            head = key.cell;
            field.take_keys_in_reach();
        }
        while steps < LEAST_STEPS {
            let food = field.draw_free_cell(Random::new(seed, Purpose::Food, foods));
            let food = food.expect("a challenge has free cells");
            steps += u32::from(field.distance(head, food));
            head = food;
            foods += 1;
        }
        Self { foods, steps }
    }
}
