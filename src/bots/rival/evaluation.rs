//! How good the state of a model is for the rival.

use super::model::{ME, Model, ModelSnake};
use super::territory::{Territory, voronoi};
use crate::rules::MOST_SNAKES;

/// Higher is better for the rival.
pub type Value = i64;

/// Far more than any model is worth while the round goes on.
pub const VICTORY: Value = 1 << 50;
/// Better than a loss, and worse than playing on.
const DRAW: Value = -VICTORY / 4;

// The weights of an evaluation.
/// For having the whole field as territory.
const SPACE: Value = 900;
/// For being the first that can get to a food.
const FOOD_IN_REACH: Value = 3_000;
/// For each step nearer to that food. It outweighs the space that a step can lose, or a snake
/// would guard its food and never eat it.
const NEARNESS: Value = 400;
/// For each cell of length, on top of what a food is worth just before it is eaten.
const LENGTH: Value = 5_000;
/// The penalty for having no room at all. It fades as the room grows.
const LACK_OF_ROOM: Value = 15_000;
/// The penalty for being shut in. It is up to twice this, the less room the snake has to wait in.
const TRAP: Value = 30_000;

/// What a rival takes into account. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awareness {
    /// The shortest way to a food, round walls and bodies.
    Food,
    /// Other heads, and pockets that it would not get out of.
    Danger,
    /// Who gets to each cell first, and how the others fare.
    Territory,
}

pub struct Evaluator {
    awareness: Awareness,
    /// The steps to a food at which its nearness counts for nothing.
    far: Value,
}

impl Evaluator {
    /// An evaluator for the models that lie at most `steps` after `start`.
    pub fn new(awareness: Awareness, start: &Model, steps: u8) -> Self {
        let territories = territories(awareness, start);
        let farthest = territories.iter().filter_map(|it| it.steps_to_food).max();
        let far = Value::from(farthest.unwrap_or(0)) + Value::from(steps);
        Self { awareness, far }
    }

    pub fn value(&self, model: &Model) -> Value {
        final_value(model).unwrap_or_else(|| self.estimate(model))
    }

    fn estimate(&self, model: &Model) -> Value {
        let territories = territories(self.awareness, model);
        let value_for = |who: usize| {
            let (snake, territory) = (&model.snakes[who], &territories[who]);
            let space = SPACE * Value::from(territory.cells) / model.board.cell_count() as Value;
            match self.awareness {
                Awareness::Food => self.meals_value(snake, territory),
                Awareness::Danger => self.meals_value(snake, territory) - danger(snake, territory),
                Awareness::Territory => {
                    self.meals_value(snake, territory) - danger(snake, territory) + space
                }
            }
        };
        let others = ME + 1..model.snakes.len();
        if self.awareness != Awareness::Territory || others.is_empty() {
            return value_for(ME);
        }
        value_for(ME) - others.clone().map(value_for).sum::<Value>() / others.len() as Value
    }

    /// The value of the foods that a snake has eaten, and of the food that it can eat next.
    fn meals_value(&self, snake: &ModelSnake, territory: &Territory) -> Value {
        let food_at =
            |steps: u16| FOOD_IN_REACH + NEARNESS * (self.far - Value::from(steps)).max(0);
        (food_at(0) + LENGTH) * Value::from(snake.length)
            + territory.steps_to_food.map_or(0, food_at)
    }
}

/// The value of a model in which the round is over for the rival. A win is better sooner, and
/// a loss later.
pub fn final_value(model: &Model) -> Option<Value> {
    let others = &model.snakes[ME + 1..];
    let others_are_out = !others.is_empty() && others.iter().all(|it| !it.is_alive);
    let step = Value::from(model.step);
    match (model.snakes[ME].is_alive, others_are_out) {
        (true, false) => None,
        (true, true) => Some(VICTORY - step),
        (false, true) => Some(DRAW),
        (false, false) => Some(step - VICTORY),
    }
}

/// A rival that is not aware of territory counts every cell that it can get to as its own.
fn territories(awareness: Awareness, model: &Model) -> [Territory; MOST_SNAKES] {
    match awareness {
        Awareness::Food | Awareness::Danger => voronoi(model, &model.snakes[..=ME]),
        Awareness::Territory => voronoi(model, &model.snakes),
    }
}

/// The penalty for how near a snake is to running out of room. A snake that has crashed has no
/// territory, and so gets the full penalty.
fn danger(snake: &ModelSnake, territory: &Territory) -> Value {
    let (length, cells) = (Value::from(snake.length), Value::from(territory.cells));
    let ample_room = 3 * length + 8;
    let lack = (ample_room - cells).max(0);
    let crowding = LACK_OF_ROOM * lack.pow(2) / ample_room.pow(2);
    let wait = Value::from(territory.steps_to_opening).min(length);
    if cells + 1 < wait {
        crowding + TRAP + TRAP * (wait - cells) / wait
    } else {
        crowding
    }
}
