//! The route to the next food, which gets better while the snake is on its way.

use super::cost::FATAL;
use super::streets::Spot;
use super::trial::{Route, Scene, Trial};
use core::ops::Range;

/// A route to a food, or none.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    route: Route,
    /// The step from which to look for the next fork. It sweeps along the route again and again.
    bookmark: usize,
}

impl Plan {
    /// Finds a route if there is none, and then reconsiders two of its forks: the one at the head,
    /// which is about to be passed, and one further on. That bounds the work of a move.
    pub fn improve(&mut self, scene: &Scene) {
        if self.route.spots.is_empty() {
            self.route = Trial::new(scene).dine().unwrap_or_default();
            self.bookmark = 0;
        }
        let length = self.route.spots.len();
        if length == 0 {
            return;
        }
        let ahead = self.bookmark.max(1).min(length)..length;
        self.bookmark = self.reconsider_first_fork(scene, ahead).unwrap_or(0);
        self.reconsider_first_fork(scene, 0..1);
    }

    /// Forgets a route that would shut the snake in.
    pub fn drop_if_fatal(&mut self) {
        if self.route.cost == FATAL {
            self.route.spots.clear();
        }
    }

    /// Takes the first step off the route.
    pub fn next_step(&mut self) -> Option<Spot> {
        (!self.route.spots.is_empty()).then(|| self.route.spots.remove(0))
    }

    /// Finds the first of `steps` that has an alternative, and takes that if it costs less.
    /// Tells which step it was.
    fn reconsider_first_fork(&mut self, scene: &Scene, steps: Range<usize>) -> Option<usize> {
        let spots = self.route.spots.clone();
        let mut trial = Trial::new(scene);
        trial.follow(&spots[..steps.start]);
        for step in steps {
            let mut is_fork = false;
            for &exit in scene.streets.exits(trial.ghost().head()) {
                if exit != spots[step] && trial.ghost().can_enter(exit) {
                    is_fork = true;
                    // Only a strictly lower cost counts, so the meal cannot be put off for ever.
                    if let Some(route) = detour(trial.clone(), exit, &spots[step..])
                        && route.cost < self.route.cost
                    {
                        self.route = route;
                    }
                }
            }
            if is_fork {
                return Some(step);
            }
            trial.follow(&[spots[step]]);
        }
        None
    }
}

/// Turns off by `exit`, and rejoins the `rest` of the route as soon as it can. Rejoining keeps the
/// detours that were found before.
fn detour(mut trial: Trial, exit: Spot, rest: &[Spot]) -> Option<Route> {
    trial.follow(&[exit]);
    trial.seek(rest);
    let rejoined = rest.iter().rposition(|&spot| spot == trial.ghost().head());
    if let Some(step) = rejoined {
        trial.follow(&rest[step + 1..]);
    }
    trial.dine()
}
