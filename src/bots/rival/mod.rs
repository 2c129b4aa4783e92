//! The computer's snakes in a match.

use super::Bot;
use crate::rules::{Direction, Field, Skill, Tile};

/// A computer snake. The same field gets the same answer.
#[derive(Clone, Debug)]
pub struct Rival {
    skill: Skill,
}

impl Rival {
    /// A rival of that skill.
    pub fn new(skill: Skill) -> Self {
        Self { skill }
    }
}

impl Bot for Rival {
    /// The free cell that is nearest to a food.
    fn choose(&mut self, field: &Field, seat: usize) -> Direction {
        let snake = &field.snakes()[seat];
        let distance = |&direction: &Direction| {
            let next = field.neighbour(snake.head(), direction);
            let next = next.filter(|&it| field.tile(it) != Tile::Snake && field.is_in_reach(it));
            let foods = field.foods().iter();
            let distances =
                foods.filter_map(|it| Some(it.x.abs_diff(next?.x) + it.y.abs_diff(next?.y)));
            distances.min().unwrap_or(u8::MAX)
        };
        Direction::ALL
            .into_iter()
            .min_by_key(distance)
            .unwrap_or(snake.heading())
    }
}
