//! A player that fills the field.
//!
//! # Why it cannot lose on a bare field
//!
//! A field is *bare* if it has no obstacle, portal, key or gate. On a bare field the autopilot
//! always wins, at every size, with solid or wrapping edges:
//!
//! - It never crashes. The snake keeps to one-way *streets*, and [`blocks`] shows why its head
//!   always has an open exit on them. It leaves them only in the [`endgame`], on a safe ring.
//! - It always reaches the food. The [`planner`] gives up a safe route only for a cheaper one, and
//!   time is part of the [`cost`]. With no safe route, the snake [wanders](wander) by the exit that
//!   it has avoided longest. The streets connect all the cells, so it cannot circle for ever.
//!
//! The tests check the streets at every size. They also try every sequence of foods on fields up
//! to 6×5, and the slow tests do so up to 6×6 and 7×5.
//!
//! # Mazes and levels
//!
//! Obstacles break up the streets, so among them there is no guarantee. A route then counts as safe
//! if it leaves the head a free way to the tail. A long snake prefers to keep walls on its right,
//! which leaves a lane for the way back. If no safe route turns up for many laps, the snake takes
//! an unsafe one, so that the game ends.
//!
//! The autopilot finishes every level of the campaign. It fills at least 98.7% of each maze at
//! 27×25 and 40×32, by `cargo run --release --example autopilot_steps mazes`, which plays seeds
//! 1000 and 1001.
//!
//! # Steps to fill the field
//!
//! `cargo run --release --example autopilot_steps` plays `classic` on seeds 1000 to 1099, which
//! were not used for tuning. The autopilot wins them all.
//!
//! | field | mean | standard deviation | for comparison |
//! |---|---|---|---|
//! | 30×30 | 37,877 | 1,362 | 47,918: the best published by twanvl/snake, with no guarantee |
//! | 27×25 | 25,657 | 1,274 | 61,788: a fixed ring with safe short cuts |
//!
//! Both of the others start at length 1. Ours starts at 5, which saves four short trips.
//! twanvl/snake also forbids the cell that the tail is leaving. The idea of two-lane streets comes
//! from its strategy, which needs even sides.

mod blocks;
mod cost;
mod endgame;
mod forecast;
mod planner;
mod search;
mod streets;
#[cfg(test)]
mod tests;
mod trial;
mod wander;

use super::Bot;
use crate::rules::{Direction, Field, Rules};
use alloc::vec;
use alloc::vec::Vec;
use forecast::Forecast;
use planner::Planner;
use streets::{Node, Streets, Traffic};
use trial::Situation;

/// Among obstacles, the laps that the snake waits for a safe route before it takes an unsafe one.
/// A lap is one step for each cell of the field.
const MOST_WAITING_LAPS: usize = 12;

/// Steers a snake, seeing no more than a player does. The same fields get the same answers.
///
/// It fills a field without obstacles every time, provided that it steers from the first step and
/// is always obeyed. In a maze or a level it eats what it can, and the game still comes to an end.
///
/// ```
/// use snake::{Autopilot, Outcome, Rules, Setup, World};
///
/// let mut rules = Rules::default();
/// (rules.width, rules.height) = (11, 9);
/// let mut world = World::new(&Setup::new(rules, 7))?;
/// let mut autopilot = Autopilot::new(world.field());
/// while world.outcome().is_none() {
///     world.step(&[autopilot.steer(world.field())]);
/// }
/// assert_eq!(world.outcome(), Some(Outcome::Won));
/// # Ok::<(), snake::RulesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Autopilot {
    rules: Rules,
    is_bare: bool,
    one_way: Streets,
    two_way: Streets,
    /// The snake as it will be if the last answer is obeyed and it picks nothing up.
    snake: Forecast,
    keys_left: usize,
    planner: Planner,
    /// The steps that `endgame` has chosen, and that are still to be taken.
    endgame: Vec<Node>,
}

impl Autopilot {
    /// An autopilot for the game that starts on `field`.
    pub fn new(field: &Field) -> Self {
        Self {
            rules: *field.rules(),
            is_bare: streets::is_bare(field),
            one_way: Streets::one_way(field),
            two_way: Streets::new(field, Traffic::TwoWay),
            snake: Forecast::new(field),
            keys_left: field.keys().len(),
            planner: Planner::default(),
            endgame: Vec::new(),
        }
    }

    /// The direction for the next step. Call it once before every
    /// [`World::step`](crate::World::step).
    pub fn steer(&mut self, field: &Field) -> Direction {
        self.follow_field(field);
        let next = self
            .endgame_step(field)
            .or_else(|| self.planned_step(field));
        for direction in Direction::ALL {
            if let Some(cell) = field.neighbour(field.head(), direction)
                && next == Some(field.index(cell))
            {
                self.snake.advance(field.index(cell));
                return direction;
            }
        }
        field.heading()
    }

    /// Catches up with the field. The route is dropped after a food or a key. If the snake is not
    /// where it was sent, the autopilot starts afresh.
    fn follow_field(&mut self, field: &Field) {
        if self.rules != *field.rules() || self.snake.head() != field.index(field.head()) {
            *self = Self::new(field);
        } else if self.snake.length() != Forecast::length_on(field)
            || self.keys_left != field.keys().len()
        {
            self.snake = Forecast::new(field);
            self.keys_left = field.keys().len();
            self.planner = Planner::default();
        }
    }

    fn endgame_step(&mut self, field: &Field) -> Option<Node> {
        if self.is_bare && self.endgame.is_empty() {
            self.endgame = endgame::steps(field, &self.two_way)?;
        }
        (!self.endgame.is_empty()).then(|| self.endgame.remove(0))
    }

    /// A step along the route to a key or a food, or a wandering one if no route will do.
    fn planned_step(&mut self, field: &Field) -> Option<Node> {
        let keys = Vec::from_iter(field.keys().iter().map(|key| field.index(key.cell)));
        let foods = Vec::from_iter(field.foods().iter().map(|&food| field.index(food)));
        let pickups = [&keys[..], &foods[..]].concat();
        let situation_on = |streets| Situation {
            field,
            streets,
            all_moves: &self.two_way,
            snake: &self.snake,
            pickups: &pickups,
        };
        // The streets on which to look for a route, best first.
        let networks = if self.one_way.has_roundabouts() {
            vec![&self.one_way]
        } else if self.is_short() {
            vec![&self.two_way, &self.one_way]
        } else {
            vec![&self.one_way, &self.two_way]
        };
        let laps = self.laps_since_pickup();
        // Obstacles may never allow a safe route. Taking an unsafe route then lets the game end.
        let has_waited_enough = !self.one_way.has_roundabouts() && laps >= MOST_WAITING_LAPS;
        let is_usable = |it: &Planner| it.has_safe_route() || (has_waited_enough && it.has_route());

        // Keys come first: they are easiest to fetch while the snake is short.
        for goals in [&keys, &foods] {
            for &streets in &networks {
                if !is_usable(&self.planner) && !goals.is_empty() {
                    self.planner = Planner::new(&situation_on(streets), goals);
                }
            }
        }
        if is_usable(&self.planner) {
            self.planner.improve(&situation_on(networks[0]));
            return self.planner.next_step();
        }
        self.planner = Planner::default();
        // The snake wanders on each network in turn, for a lap. Keeping right clears blocked
        // passages, and the two-way streets lead to the cells that keeping right misses.
        wander::step(&situation_on(networks[laps % networks.len()]))
    }

    /// A short snake need not keep right, since it blocks no passage for long.
    fn is_short(&self) -> bool {
        self.snake.length() <= u32::from(self.rules.width + self.rules.height)
    }

    fn laps_since_pickup(&self) -> usize {
        (self.snake.clock() - self.snake.length()) as usize / self.one_way.nodes()
    }
}

impl Bot for Autopilot {
    /// The autopilot plays alone, so its seat is the first.
    fn choose(&mut self, field: &Field, _seat: usize) -> Direction {
        self.steer(field)
    }
}
