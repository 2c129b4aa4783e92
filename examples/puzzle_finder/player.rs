//! A player who looks only a few steps ahead. How often it traps itself is our measure of difficulty.

use crate::search::steps_from;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use snake::{Cell, Direction, Field, Tile, World};
use std::collections::VecDeque;
use std::ops::Range;

/// The share of its steps that go any free way, whatever it is heading for.
const WHIMS: f64 = 0.05;
/// It sees a trap that would close within this many steps, and turns aside.
const FORESIGHT: u32 = 3;

/// The tries by which a daily puzzle is graded.
pub const TRIES_FOR_A_DAY: u32 = 1000;

/// The traps for each win that a daily puzzle has, from 0 for Monday. They double from day to day.
pub fn traps_on(weekday: usize) -> Range<f64> {
    let least = 0.75 * f64::from(1 << weekday);
    least..3.0 * least
}

/// How often it is trapped for each win, over so many tries. If it never wins, that is `tries`.
///
/// When it is trapped it begins again, or as often takes back a random number of its steps.
/// It also counts as trapped when it has taken three times the `fewest_steps` that win.
pub fn traps_per_win(start: &World, fewest_steps: usize, tries: u32) -> f64 {
    let mut random = Random::seed_from_u64(0);
    let (mut moves, mut wins) = (Vec::new(), 0);
    for _ in 0..tries {
        let mut world = start.clone();
        for &direction in &moves {
            world.step(&[direction]);
        }
        let mut target = None;
        while !world.is_over() && moves.len() < 3 * fewest_steps {
            let direction = choose(&world, &mut target, &mut random);
            moves.push(direction);
            world.step(&[direction]);
        }
        if world.field().foods().is_empty() {
            wins += 1;
            moves.clear();
        } else {
            let kept = random.random_range(0..moves.len());
            moves.truncate(if random.random_bool(0.5) { 0 } else { kept });
        }
    }
    f64::from(tries - wins) / f64::from(wins.max(1))
}

/// A step toward `target`. If that is gone or cut off it picks another, and prefers a near one.
fn choose(world: &World, target: &mut Option<Cell>, random: &mut Random) -> Direction {
    let field = world.field();
    let mut free = Direction::ALL.to_vec();
    free.retain(|&it| free_neighbour(field, field.head(), it).is_some());
    free.shuffle(random);
    if let [only] = free[..] {
        return only;
    }
    let items = items_in_reach(field, &free);
    let item = items.iter().find(|it| Some(it.cell) == *target);
    let guess = |way: &&Way| random.random_range(0..way.steps * 100);
    let item = item.or_else(|| items.iter().min_by_key(guess));
    let looks_safe = |&direction: &Direction| {
        let mut next = world.clone();
        next.step(&[direction]);
        lasts(&next, FORESIGHT)
    };
    let item = item.filter(|it| !random.random_bool(WHIMS) && looks_safe(&it.first_step));
    *target = item.map(|it| it.cell);
    let step = item.map(|it| it.first_step);
    step.or_else(|| free.into_iter().find(looks_safe))
        .unwrap_or(field.heading())
}

/// Whether the snake can win or stay alive for so many more steps.
fn lasts(world: &World, steps: u32) -> bool {
    steps == 0 || world.is_over() || steps_from(world).any(|next| lasts(&next, steps - 1))
}

/// A shortest way from the head to a cell.
#[derive(Clone, Copy)]
struct Way {
    cell: Cell,
    first_step: Direction,
    steps: u32,
}

/// The way to each food and key that the body does not cut off, by one of the `free` first steps.
fn items_in_reach(field: &Field, free: &[Direction]) -> Vec<Way> {
    let width = usize::from(field.rules().width);
    let mut seen = vec![false; width * usize::from(field.rules().height)];
    let mut pending: VecDeque<_> = (free.iter())
        .map(|&first_step| Way {
            cell: field.neighbour(field.head(), first_step).unwrap(),
            first_step,
            steps: 1,
        })
        .collect();
    let mut items = Vec::new();
    while let Some(way) = pending.pop_front() {
        let at = usize::from(way.cell.y) * width + usize::from(way.cell.x);
        if std::mem::replace(&mut seen[at], true) {
            continue;
        }
        if matches!(field.tile(way.cell), Tile::Food | Tile::Key) {
            items.push(way);
        }
        for direction in Direction::ALL {
            if let Some(cell) = free_neighbour(field, way.cell, direction) {
                let steps = way.steps + 1;
                pending.push_back(Way { cell, steps, ..way });
            }
        }
    }
    items
}

fn free_neighbour(field: &Field, cell: Cell, direction: Direction) -> Option<Cell> {
    let tail_leaves = field.snakes()[0].growth() == 0;
    let is_free = |&next: &Cell| match field.tile(next) {
        Tile::Snake => next == field.tail() && tail_leaves,
        tile => !tile.is_solid(),
    };
    field.neighbour(cell, direction).filter(is_free)
}
