//! A player that fills the field. docs/autopilot.md tells why it cannot lose.
//!
//! The streets that `blocks` lays out keep the snake alive. The rest is about getting to the food
//! in few steps.

mod blocks;
mod cost;
mod ghost;
mod plan;
mod search;
mod streets;
#[cfg(test)]
mod tests;
mod trial;
mod wander;

use crate::rules::{Direction, Field, Rules};
use alloc::vec::Vec;
use ghost::Ghost;
use plan::Plan;
use streets::{Spot, Streets};
use trial::Scene;

/// In a maze, the steps for each cell of the field that the snake waits for a safe route.
const PATIENCE: u32 = 4;

/// Steers a snake, seeing no more than a player does. The same fields get the same answers.
///
/// Without a maze it fills the field every time, provided that it steers from the first step and
/// is always obeyed. In a maze it eats what it can, and the game still comes to an end.
///
/// ```
/// use snake::{Autopilot, Game, Outcome, Rules};
///
/// let mut rules = Rules::default();
/// (rules.width, rules.height) = (11, 9);
/// let mut game = Game::new(rules, 7)?;
/// let mut autopilot = Autopilot::new(game.field());
/// while game.outcome().is_none() {
///     game.step(autopilot.steer(game.field()));
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Won));
/// # Ok::<(), snake::RulesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Autopilot {
    rules: Rules,
    streets: Streets,
    /// The snake as it will be if the last answer is obeyed and it finds no food.
    ghost: Ghost,
    plan: Plan,
}

impl Autopilot {
    /// An autopilot for the game that starts on `field`.
    pub fn new(field: &Field) -> Self {
        let streets = Streets::new(field);
        Self {
            rules: *field.rules(),
            ghost: Ghost::new(field, &streets),
            streets,
            plan: Plan::default(),
        }
    }

    /// The direction for the next step. Call it once before every [`Game::step`](crate::Game::step).
    pub fn steer(&mut self, field: &Field) -> Direction {
        self.catch_up(field);
        let next = self.choose_step(field);
        for direction in Direction::ALL {
            if let Some(cell) = field.neighbour(field.head(), direction)
                && next == Some(self.streets.spot(cell))
            {
                self.ghost.advance(self.streets.spot(cell));
                return direction;
            }
        }
        field.heading()
    }

    /// Starts afresh after a meal, or after any other surprise.
    fn catch_up(&mut self, field: &Field) {
        if self.rules != *field.rules() {
            *self = Self::new(field);
        } else if self.ghost.length() as usize != field.body().len()
            || self.ghost.head() != self.streets.spot(field.head())
        {
            self.ghost = Ghost::new(field, &self.streets);
            self.plan = Plan::default();
        }
    }

    fn choose_step(&mut self, field: &Field) -> Option<Spot> {
        let mut foods = Vec::new();
        for &food in field.foods() {
            foods.push(self.streets.spot(food));
        }
        let scene = Scene {
            streets: &self.streets,
            ghost: &self.ghost,
            foods: &foods,
            unfilled: field.unfilled() as u32,
        };
        let is_careful = !self.is_starving();
        self.plan.improve(&scene);
        if is_careful {
            self.plan.drop_if_fatal();
        }
        self.plan
            .next_step()
            .or_else(|| wander::step(&scene, is_careful))
    }

    /// A maze may never offer a safe route. A last meal is better than a game without end.
    fn is_starving(&self) -> bool {
        let steps_since_meal = self.ghost.clock() - self.ghost.length();
        self.rules.maze != 0 && steps_since_meal > PATIENCE * self.streets.spots() as u32
    }
}
