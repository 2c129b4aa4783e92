//! A player that fills the field.

mod ghost;
mod search;
mod streets;

use crate::rules::{Direction, Field};
use alloc::vec::Vec;
use ghost::Ghost;
use streets::{Spot, Streets};

/// Steers a snake. Without a maze it fills the field every time.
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
    streets: Streets,
    ghost: Ghost,
    /// The way to a food, last step first.
    route: Vec<Spot>,
    hunger: usize,
}

impl Autopilot {
    /// An autopilot for the game that starts on `field`.
    pub fn new(field: &Field) -> Self {
        let streets = Streets::new(field);
        Self {
            ghost: Ghost::new(field, &streets),
            streets,
            route: Vec::new(),
            hunger: 0,
        }
    }

    /// The direction for the next step. Call it once before every [`Game::step`](crate::Game::step).
    pub fn steer(&mut self, field: &Field) -> Direction {
        if self.ghost.head() != self.streets.spot(field.head())
            || self.ghost.length() as usize != field.body().len()
        {
            self.ghost = Ghost::new(field, &self.streets);
            self.route.clear();
            self.hunger = 0;
        }
        self.hunger += 1;
        let foods: Vec<Spot> = field
            .foods()
            .iter()
            .map(|&food| self.streets.spot(food))
            .collect();
        if self.route.is_empty() {
            let route = search::route(&self.streets, &self.ghost, &foods);
            let starving = field.rules().maze != 0 && self.hunger > 4 * self.streets.spots();
            if starving || field.unfilled() == 1 || self.survives(&route, &foods) {
                self.route = route;
            }
        }
        let next = self.route.pop().or_else(|| self.stalest_exit(&foods));
        for direction in Direction::ALL {
            if let Some(cell) = field.neighbour(field.head(), direction)
                && Some(self.streets.spot(cell)) == next
            {
                self.ghost.advance(self.streets.spot(cell));
                return direction;
            }
        }
        field.heading()
    }

    fn survives(&self, route: &[Spot], foods: &[Spot]) -> bool {
        let mut ghost = self.ghost.clone();
        for &spot in route.iter().rev() {
            ghost.advance(spot);
        }
        if foods.contains(&ghost.head()) {
            ghost.grow();
        }
        search::reaches_tail(&self.streets, &ghost)
    }

    fn stalest_exit(&self, foods: &[Spot]) -> Option<Spot> {
        let exits = self.streets.exits(self.ghost.head()).iter().copied();
        exits
            .filter(|&exit| self.ghost.is_clear(exit, 1))
            .max_by_key(|&exit| (self.survives(&[exit], foods), self.ghost.age(exit)))
    }
}
