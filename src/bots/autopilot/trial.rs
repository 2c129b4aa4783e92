//! Builds a route by walking a ghost along it, so that every step of it is known to be legal.

use super::cost;
use super::ghost::Ghost;
use super::search;
use super::streets::{Spot, Streets};
use alloc::vec::Vec;

/// The present moment, from which every trial sets out.
pub struct Scene<'a> {
    pub streets: &'a Streets,
    pub ghost: &'a Ghost,
    pub foods: &'a [Spot],
    /// The cells that the snake has yet to fill.
    pub unfilled: u32,
}

/// Steps for the snake to take, and what they cost.
#[derive(Clone, Debug, Default)]
pub struct Route {
    pub spots: Vec<Spot>,
    pub cost: u32,
}

/// A route in the making. It ends at the first food, since nobody knows where the next will land.
#[derive(Clone)]
pub struct Trial<'a> {
    scene: &'a Scene<'a>,
    ghost: Ghost,
    spots: Vec<Spot>,
    has_eaten: bool,
}

impl<'a> Trial<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        Self {
            scene,
            ghost: scene.ghost.clone(),
            spots: Vec::new(),
            has_eaten: false,
        }
    }

    pub fn ghost(&self) -> &Ghost {
        &self.ghost
    }

    /// Walks along `way`, until it eats or the body blocks it.
    pub fn follow(&mut self, way: &[Spot]) {
        for &spot in way {
            if self.has_eaten || !self.ghost.can_enter(spot) {
                return;
            }
            self.ghost.advance(spot);
            self.spots.push(spot);
            if self.scene.foods.contains(&spot) {
                self.ghost.grow();
                self.has_eaten = true;
            }
        }
    }

    /// Walks to the nearest of `goals`.
    pub fn seek(&mut self, goals: &[Spot]) {
        self.follow(&search::way(self.scene.streets, &self.ghost, goals));
    }

    /// Walks on to the nearest food, if it has not eaten yet and can find one.
    pub fn dine(mut self) -> Option<Route> {
        if !self.has_eaten {
            self.seek(self.scene.foods);
        }
        self.has_eaten.then(|| self.finish())
    }

    /// Stops here.
    pub fn finish(self) -> Route {
        let free = self.scene.unfilled - u32::from(self.has_eaten);
        Route {
            cost: cost::of(self.scene.streets, &self.ghost, free),
            spots: self.spots,
        }
    }
}
