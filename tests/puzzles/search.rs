//! Searches that play by [`World::step`] alone, and so owe nothing to the solver.

use snake::{Cell, Direction, Edition, Level, Setup, World};
use std::collections::HashSet;

pub fn start(level: &Level) -> World {
    World::new(&Setup::for_level(level.clone(), Edition::Classic)).unwrap()
}

/// The game after each step that is not fatal.
pub fn steps_from(world: &World) -> impl Iterator<Item = World> {
    let snake = &world.field().snakes()[0];
    let directions = Direction::ALL.into_iter().filter(|&it| snake.can_go(it));
    directions.filter_map(|direction| {
        let mut next = world.clone();
        next.step(&[direction]);
        next.field().snakes()[0].is_alive().then_some(next)
    })
}

/// The games that first meet `is_goal`, which are all as few steps from `world` as any can be.
pub fn nearest(world: World, is_goal: impl Fn(&World) -> bool) -> Vec<World> {
    let mut seen = HashSet::new();
    let mut worlds = vec![world];
    while !worlds.is_empty() && !worlds.iter().any(&is_goal) {
        let next = worlds.iter().flat_map(steps_from);
        worlds = next.filter(|it| seen.insert(position(it))).collect();
    }
    worlds.retain(is_goal);
    worlds
}

/// The fewest steps in which a snake wins that always takes a shortest way to a nearest food.
/// Every tie is tried, so no such player does better.
pub fn steps_by_nearest_food(level: &Level) -> Option<u32> {
    let mut worlds = vec![start(level)];
    while !worlds.first()?.is_over() {
        let mut seen = HashSet::new();
        let meals = worlds.into_iter().flat_map(|world| {
            let eaten = world.eaten();
            nearest(world, move |it| it.eaten() > eaten)
        });
        worlds = (meals.filter(|it| seen.insert((it.steps(), position(it))))).collect();
    }
    worlds.iter().map(World::steps).min()
}

/// The body, the foods and the keys.
fn position(world: &World) -> [Vec<Cell>; 3] {
    let field = world.field();
    let keys = field.keys().iter().map(|key| key.cell).collect();
    [field.body().collect(), field.foods().to_vec(), keys]
}
