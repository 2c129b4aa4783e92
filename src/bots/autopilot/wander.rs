//! What to do while there is no safe route to a food.

use super::cost::FATAL;
use super::streets::Spot;
use super::trial::{Scene, Trial};

/// The open exit that the head has stayed away from longest; a safe one, if `is_careful` and there
/// is one. Such steps spread the snake over the whole field, so it never settles in a small loop.
pub fn step(scene: &Scene, is_careful: bool) -> Option<Spot> {
    let exits = scene.streets.exits(scene.ghost.head()).iter().copied();
    exits
        .filter(|&exit| scene.ghost.can_enter(exit))
        .max_by_key(|&exit| (is_careful && is_safe(scene, exit), scene.ghost.age(exit)))
}

fn is_safe(scene: &Scene, exit: Spot) -> bool {
    let mut trial = Trial::new(scene);
    trial.follow(&[exit]);
    trial.finish().cost != FATAL
}
