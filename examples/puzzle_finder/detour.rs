//! How much of a puzzle comes from the snake's growing long.

use crate::search;
use snake::{Cell, Direction, Level, Tile};
use std::collections::HashSet;

/// Too long to turn round in a room of four cells, and short enough for any other loop.
const LONGEST: usize = 5;

#[derive(Clone, PartialEq, Eq, Hash)]
struct ShortSnake {
    /// Head first.
    body: Vec<Cell>,
    /// A bit for each food that it has eaten.
    eaten: u64,
    has_key: bool,
}

/// The fewest steps for a snake that stops growing early. The level has at most one key, and can be won.
pub fn steps_of_a_short_snake(level: &Level) -> usize {
    let world = search::start(level);
    let field = world.field();
    let step = |snake: &ShortSnake, direction: Direction| {
        let head = field.neighbour(snake.body[0], direction)?;
        let tile = field.tile(head);
        let food = field.foods().iter().position(|&it| it == head);
        let eaten = snake.eaten | food.map_or(0, |nth| 1 << nth);
        let length = LONGEST.min(3 + eaten.count_ones() as usize);
        let body = Vec::from_iter([head].iter().chain(&snake.body).take(length).copied());
        let is_shut = tile == Tile::Obstacle || tile == Tile::Gate && !snake.has_key;
        let has_key = snake.has_key || tile == Tile::Key;
        (!is_shut && !body[1..].contains(&head)).then_some(ShortSnake {
            body,
            eaten,
            has_key,
        })
    };
    let mut snakes = vec![ShortSnake {
        body: vec![field.head()],
        eaten: 0,
        has_key: false,
    }];
    let (mut seen, mut steps) = (HashSet::new(), 0);
    while !snakes
        .iter()
        .any(|it| it.eaten.count_ones() as usize == field.foods().len())
    {
        let next = snakes
            .iter()
            .flat_map(|snake| Direction::ALL.map(|it| step(snake, it)));
        snakes = next
            .flatten()
            .filter(|it| seen.insert(it.clone()))
            .collect();
        steps += 1;
    }
    steps
}
