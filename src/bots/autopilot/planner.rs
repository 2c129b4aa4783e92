//! The route to the next food or key, which gets better while the snake is on its way.
//!
//! The planner begins with the shortest route. It then tries the other exit at each fork along the
//! route, and keeps the safe route with the lowest [cost](super::cost).

use super::streets::Node;
use super::trial::{Situation, Trial};
use alloc::vec::Vec;

/// The forks that are tried before the first step, while every one of them is still ahead.
const FIRST_FORKS: u32 = 24;
/// The forks that are tried before each later step. The two limits bound the work of a move.
const LATER_FORKS: u32 = 4;

/// The best route so far, and how far the search for a better one has got.
#[derive(Clone, Debug, Default)]
pub struct Planner {
    route: Vec<Node>,
    cost: u32,
    is_safe: bool,
    /// What a route may end on.
    goals: Vec<Node>,
    /// The step of the route at which to look for a fork next. At the route's end it starts again.
    next_fork: usize,
    /// The steps that have not been tried since the route last changed.
    untried: usize,
}

impl Planner {
    /// Sets out for the nearest of `goals`, if one is in reach.
    pub fn new(situation: &Situation, goals: &[Node]) -> Self {
        let mut planner = Self {
            cost: u32::MAX,
            goals: goals.to_vec(),
            ..Self::default()
        };
        let mut shortest = Trial::new(situation);
        shortest.seek(goals);
        planner.consider(shortest);
        if planner.is_safe {
            planner.sweep(situation, FIRST_FORKS);
        }
        planner
    }

    pub fn has_route(&self) -> bool {
        !self.route.is_empty()
    }

    /// Whether there is a route, and the snake can live on after it.
    pub fn has_safe_route(&self) -> bool {
        self.has_route() && self.is_safe
    }

    /// Tries a few more forks, and then the fork at the head, which is about to be passed.
    pub fn improve(&mut self, situation: &Situation) {
        self.sweep(situation, LATER_FORKS);
        if self.untried > 0 {
            self.try_other_exits(&Trial::new(situation));
        }
    }

    /// Takes the first step off the route.
    pub fn next_step(&mut self) -> Option<Node> {
        let step = self.has_route().then(|| self.route.remove(0));
        self.next_fork = self.next_fork.saturating_sub(1);
        self.untried = self.untried.min(self.route.len());
        step
    }

    fn sweep(&mut self, situation: &Situation, mut forks: u32) {
        if self.untried == 0 {
            return;
        }
        let mut trial = Trial::new(situation);
        trial.follow(&self.route[..self.next_fork.min(self.route.len())]);
        while forks > 0 && self.untried > 0 {
            if trial.has_arrived() {
                trial = Trial::new(situation);
            }
            self.untried -= 1;
            forks -= u32::from(self.try_other_exits(&trial));
            trial.follow(&[self.route[trial.steps.len()]]);
        }
        self.next_fork = trial.steps.len();
    }

    /// `start` has walked the first part of the route. This tries leaving the route at the cell
    /// where `start` has stopped, and returns whether that cell is a fork.
    fn try_other_exits(&mut self, start: &Trial) -> bool {
        let rest = self.route[start.steps.len()..].to_vec();
        let exits = start.open_exits();
        for &exit in exits.iter().filter(|&&exit| exit != rest[0]) {
            let mut direct = start.clone();
            direct.follow(&[exit]);
            // Rejoining the route keeps the detours found so far. Going direct drops them.
            let mut rejoining = direct.clone();
            rejoining.seek(&rest);
            if let Some(step) = rest.iter().rposition(|&node| node == rejoining.head()) {
                rejoining.follow(&rest[step + 1..]);
            }
            rejoining.seek(&self.goals);
            direct.seek(&self.goals);
            if direct.steps != rejoining.steps {
                self.consider(direct);
            }
            self.consider(rejoining);
        }
        exits.len() > 1
    }

    /// Makes `trial` the route if it arrives, and is safer or cheaper.
    fn consider(&mut self, trial: Trial) {
        if !trial.has_arrived() {
            return;
        }
        // Only a strictly lower cost counts, so the meal cannot be put off for ever.
        let cost = trial.cost();
        let is_cheaper = cost < self.cost;
        if !is_cheaper && self.is_safe {
            return;
        }
        let is_safe = trial.is_safe();
        if is_safe || (is_cheaper && !self.is_safe) {
            (self.route, self.cost, self.is_safe) = (trial.steps, cost, is_safe);
            self.untried = self.route.len();
        }
    }
}
