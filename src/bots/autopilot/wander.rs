//! What to do while there is no safe route to a food.

use super::streets::Node;
use super::trial::{Situation, Trial};

/// The open exit that the head has stayed away from longest. Such steps spread the snake over the
/// whole field, so it does not settle in a small loop.
///
/// Two things count for more than that: first that the step is safe, and then that it keeps to the
/// streets.
pub fn step(situation: &Situation) -> Option<Node> {
    let snake = situation.snake;
    let exits = match situation.streets.has_roundabouts() {
        true => snake.open_exits(situation.streets),
        false => snake.open_exits(situation.all_moves),
    };
    exits.into_iter().min_by_key(|&exit| {
        let mut trial = Trial::new(situation);
        trial.follow(&[exit]);
        let is_street = situation.streets.exits(snake.head()).contains(&exit);
        (!trial.is_safe(), !is_street, snake.last_visit(exit))
    })
}
