//! The rules. They know nothing of clocks, keyboards or screens.

use std::collections::VecDeque;

use rand::seq::IndexedRandom;

use crate::field::{Cell, Direction, HEIGHT, WIDTH};

const MOST_WAITING_TURNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    HitWall,
    HitSelf,
    Won,
}

pub struct Game {
    /// The snake, head first.
    pub body: VecDeque<Cell>,
    heading: Direction,
    /// The turns that the player has asked for. Each step takes one.
    turns: VecDeque<Direction>,
    /// There is none once the snake fills the field.
    pub food: Option<Cell>,
    pub phase: Phase,
    pub score: i32,
    speed: i32,
}

impl Default for Game {
    fn default() -> Game {
        let mut body = VecDeque::new();
        for x in 11..=15 {
            body.push_front(Cell { x, y: 4 });
        }
        Game {
            food: random_free_cell(&body),
            body,
            heading: Direction::Right,
            turns: VecDeque::new(),
            phase: Phase::Ready,
            score: 0,
            speed: 5,
        }
    }
}

impl Game {
    pub fn tick(&mut self) {
        if self.phase != Phase::Playing {
            return;
        }
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        let head = self.body[0].neighbour(self.heading);
        // The tail is about to move away, so the head may take its cell.
        let tail = self.body[self.body.len() - 1];
        if head.is_wall() {
            self.phase = Phase::HitWall;
        } else if self.body.contains(&head) && head != tail {
            self.phase = Phase::HitSelf;
        } else {
            self.move_to(head);
        }
    }

    fn move_to(&mut self, head: Cell) {
        self.body.push_front(head);
        if self.food == Some(head) {
            self.score += self.food_value();
            self.food = random_free_cell(&self.body);
        } else {
            self.body.pop_back();
        }
        if self.food.is_none() {
            self.phase = Phase::Won;
        }
    }

    pub fn steer(&mut self, direction: Direction) {
        if self.phase == Phase::Ready || self.phase == Phase::Paused {
            self.phase = Phase::Playing;
        }
        let latest = *self.turns.back().unwrap_or(&self.heading);
        // Two steps in opposite directions end where they began.
        let is_reverse = self.body[0].neighbour(latest).neighbour(direction) == self.body[0];
        if direction != latest && !is_reverse && self.turns.len() < MOST_WAITING_TURNS {
            self.turns.push_back(direction);
        }
    }

    pub fn pause(&mut self) {
        if self.phase == Phase::Playing {
            self.phase = Phase::Paused;
        }
    }

    pub fn pause_or_continue(&mut self) {
        match self.phase {
            Phase::Ready => {}
            Phase::Playing => self.phase = Phase::Paused,
            Phase::Paused => self.phase = Phase::Playing,
            Phase::HitWall | Phase::HitSelf | Phase::Won => *self = Game::default(),
        }
    }

    pub fn change_speed(&mut self, change: i32) {
        self.speed = (self.speed + change).clamp(1, 10);
    }

    /// From 320 at the slowest speed to 50 at the fastest.
    pub fn interval_ms(&self) -> i32 {
        350 - 30 * self.speed
    }

    pub fn food_value(&self) -> i32 {
        2 * self.speed
    }
}

fn random_free_cell(body: &VecDeque<Cell>) -> Option<Cell> {
    let mut free_cells = Vec::new();
    for y in 0..HEIGHT {
        for x in 0..WIDTH {
            let cell = Cell { x, y };
            if !cell.is_wall() && !body.contains(&cell) {
                free_cells.push(cell);
            }
        }
    }
    free_cells.choose(&mut rand::rng()).copied()
}
