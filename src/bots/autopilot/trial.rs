//! Builds a route by walking a forecast along it, so that every step of it is known to be legal.

use super::cost;
use super::forecast::Forecast;
use super::search::{Search, Tail};
use super::streets::{Node, Streets};
use crate::rules::Field;
use alloc::vec::Vec;

/// The game as it stands, from which every trial sets out.
pub struct Situation<'a> {
    pub field: &'a Field,
    /// The streets that routes keep to.
    pub streets: &'a Streets,
    /// Every move that the rules allow, which the snake may need to stay alive.
    pub all_moves: &'a Streets,
    pub snake: &'a Forecast,
    /// The foods and the keys.
    pub pickups: &'a [Node],
}

/// A route that is being tried. It ends at the first food or key, since those change the field.
#[derive(Clone)]
pub struct Trial<'a> {
    situation: &'a Situation<'a>,
    snake: Forecast,
    pub steps: Vec<Node>,
    has_arrived: bool,
}

impl<'a> Trial<'a> {
    pub fn new(situation: &'a Situation) -> Self {
        Self {
            situation,
            snake: situation.snake.clone(),
            steps: Vec::new(),
            has_arrived: false,
        }
    }

    pub fn head(&self) -> Node {
        self.snake.head()
    }

    pub fn open_exits(&self) -> Vec<Node> {
        self.snake.open_exits(self.situation.streets)
    }

    /// Whether the route has got to a food or a key.
    pub fn has_arrived(&self) -> bool {
        self.has_arrived
    }

    /// Walks along `way`, and stops early at a food or a key, or where the body is in the way.
    pub fn follow(&mut self, way: &[Node]) {
        for &node in way {
            if self.has_arrived || !self.snake.can_enter(node) {
                return;
            }
            self.snake.advance(node);
            self.steps.push(node);
            if self.situation.pickups.contains(&node) {
                self.pick_up(node);
            }
        }
    }

    /// Walks to the nearest of `goals`, unless the route has arrived already.
    pub fn seek(&mut self, goals: &[Node]) {
        if !self.has_arrived {
            self.follow(&Search::way_to_nearest(
                self.situation.streets,
                &self.snake,
                goals,
            ));
        }
    }

    fn pick_up(&mut self, node: Node) {
        let field = self.situation.field;
        self.has_arrived = true;
        match field
            .keys()
            .iter()
            .find(|key| field.index(key.cell) == node)
        {
            None => self.snake.grow(),
            Some(key) => {
                for gate in field
                    .gates()
                    .iter()
                    .filter(|gate| gate.letter == key.letter)
                {
                    self.snake.open_gate(field.index(gate.cell));
                }
            }
        }
    }

    pub fn cost(&self) -> u32 {
        cost::of(self.situation.streets, &self.snake, self.free_cells())
    }

    /// Whether the snake has won at the end of this route, or can live on from there.
    pub fn is_safe(&self) -> bool {
        if self.free_cells() == 0 {
            true
        } else if self.situation.streets.has_roundabouts() {
            !self.open_exits().is_empty()
        } else {
            self.can_reach_tail()
        }
    }

    /// A head that has a free way to its tail can follow it for ever, whatever it eats on the way.
    fn can_reach_tail(&self) -> bool {
        let moves = self.situation.all_moves;
        let room = Search::everywhere(moves, &self.snake, Tail::Stays);
        let is_tail = |&node: &Node| self.snake.clears_in(node) == 1;
        room.reached
            .iter()
            .any(|&node| moves.exits(node).iter().any(is_tail))
    }

    fn free_cells(&self) -> u32 {
        let meals = self.snake.length() - self.situation.snake.length();
        self.situation.field.unfilled() as u32 - meals
    }
}
