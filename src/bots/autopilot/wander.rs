//! What to do while there is no safe route to a food.

use super::draft::{Draft, Present};
use super::streets::Node;

/// The open exit that the head has stayed away from longest. Such steps spread the snake over the
/// whole field, so it does not settle in a small loop.
///
/// A safe step comes before any other, and then one that keeps to the streets.
pub fn step(present: &Present) -> Option<Node> {
    let snake = present.snake;
    let exits = match present.streets.has_roundabouts() {
        true => snake.open_exits(present.streets),
        false => snake.open_exits(present.all_moves),
    };
    exits.into_iter().min_by_key(|&exit| {
        let mut draft = Draft::new(present);
        draft.follow(&[exit]);
        let is_street = present.streets.exits(snake.head()).contains(&exit);
        (!draft.is_safe(), !is_street, snake.last_visit(exit))
    })
}
