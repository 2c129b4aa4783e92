//! Plain bots to measure the rivals against. They share no code with them.

use snake::{Bot, Cell, Direction, Field, Snake, Tile};
use std::collections::VecDeque;

/// Each avoids pockets smaller than twice its length, and cells that a head at least as long can
/// reach. They differ in where they are going.
#[derive(Clone, Copy, Debug)]
pub enum Opponent {
    /// Goes for the nearest food.
    Baseline,
    /// Waits in the middle for the next food, while another snake is nearer to this one.
    Camper,
    /// Goes for the cell in front of a shorter snake, and for food while there is none.
    Hunter,
}

impl Bot for Opponent {
    fn choose(&mut self, field: &Field, seat: usize) -> Direction {
        let me = &field.snakes()[seat];
        let mut others = Vec::from_iter(field.snakes());
        others.remove(seat);
        others.retain(|other| other.is_alive());
        let goals = self.goals(field, me, &others);

        let drawbacks = |way| {
            let next = field
                .neighbour(me.head(), way)
                .filter(|&it| is_open(field, it))?;
            let survey = Survey::from(field, next, &goals);
            let can_be_met = |other: &&Snake| {
                other.length() >= me.length()
                    && neighbours(field, other.head()).any(|it| it == next)
            };
            Some(Drawbacks {
                missing_room: (2 * me.length()).saturating_sub(survey.room),
                risks_a_head: others.iter().any(can_be_met),
                steps_to_goal: survey.steps_to_goal,
            })
        };
        let ahead = me.heading();
        let ways = [ahead, ahead.anticlockwise(), ahead.clockwise()].into_iter();
        let open_ways = ways.filter_map(|way| Some((way, drawbacks(way)?)));
        open_ways
            .min_by_key(|&(_, drawbacks)| drawbacks)
            .map_or(ahead, |(way, _)| way)
    }
}

impl Opponent {
    fn goals(self, field: &Field, me: &Snake, others: &[&Snake]) -> Vec<Cell> {
        let foods = field.foods();
        let steps_to_food = |snake: &Snake| Survey::from(field, snake.head(), foods).steps_to_goal;
        match self {
            Self::Camper
                if others
                    .iter()
                    .any(|it| steps_to_food(it) < steps_to_food(me)) =>
            {
                let middle = Cell::new(field.rules().width / 2, field.rules().height / 2);
                neighbours(field, middle).collect()
            }
            Self::Hunter if others.iter().all(|it| it.length() < me.length()) => {
                let in_front = |other: &&Snake| field.neighbour(other.head(), other.heading());
                others.iter().filter_map(in_front).collect()
            }
            _ => foods.to_vec(),
        }
    }
}

/// The gravest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    missing_room: usize,
    risks_a_head: bool,
    steps_to_goal: u32,
}

/// What can be reached from a cell, with the snakes where they are now.
struct Survey {
    room: usize,
    steps_to_goal: u32,
}

impl Survey {
    fn from(field: &Field, start: Cell, goals: &[Cell]) -> Self {
        let mut is_seen = [[false; 64]; 64];
        let mut is_new =
            |Cell { x, y }| !std::mem::replace(&mut is_seen[y as usize][x as usize], true);
        is_new(start);
        let mut pending = VecDeque::from([(start, 0)]);
        let (mut room, mut steps_to_goal) = (0, u32::MAX);
        while let Some((cell, steps)) = pending.pop_front() {
            room += 1;
            if goals.contains(&cell) {
                steps_to_goal = steps_to_goal.min(steps);
            }
            for next in neighbours(field, cell) {
                if is_new(next) && is_open(field, next) {
                    pending.push_back((next, steps + 1));
                }
            }
        }
        Self {
            room,
            steps_to_goal,
        }
    }
}

fn neighbours(field: &Field, cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL
        .into_iter()
        .filter_map(move |way| field.neighbour(cell, way))
}

fn is_open(field: &Field, cell: Cell) -> bool {
    field.tile(cell) != Tile::Snake && !field.tile(cell).is_solid()
}
