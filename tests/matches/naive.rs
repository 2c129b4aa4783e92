//! A second step for matches, which follows the numbered rules of docs/playing.md word for word.

use crate::support::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use snake::*;
use std::cell::RefCell;
use std::collections::BTreeSet;

type Point = (i32, i32);

fn point(cell: Cell) -> Point {
    (cell.x.into(), cell.y.into())
}

struct Naive {
    rules: Rules,
    obstacles: Vec<Point>,
    /// Head first, and empty once the snake is out.
    bodies: Vec<Vec<Point>>,
    headings: Vec<Point>,
    foods: Vec<Point>,
    /// The rare turns of events that it has met.
    seen: BTreeSet<&'static str>,
}

impl Naive {
    fn new(field: &Field) -> Self {
        let bodies = bodies(field);
        let heading = |body: &Vec<Point>| (body[0].0 - body[1].0, body[0].1 - body[1].1);
        let obstacles = field.cells().filter(|&it| field.tile(it) == Tile::Obstacle);
        Self {
            rules: *field.rules(),
            obstacles: obstacles.map(point).collect(),
            headings: bodies.iter().map(heading).collect(),
            bodies,
            foods: foods(field),
            seen: BTreeSet::new(),
        }
    }

    fn step(&mut self, moves: &[Direction]) {
        let (width, height) = (i32::from(self.rules.width), i32::from(self.rules.height));
        let before = self.bodies.clone();
        let living = self.living();

        // 1. Every head moves, and every tail but that of a snake on food.
        for &seat in &living {
            let wanted = [(0, -1), (1, 0), (0, 1), (-1, 0)][moves[seat] as usize];
            if (-wanted.0, -wanted.1) != self.headings[seat] {
                self.headings[seat] = wanted;
            }
            let ((x, y), (across, down)) = (before[seat][0], self.headings[seat]);
            let mut head = (x + across, y + down);
            if self.rules.walls == Walls::Wrap {
                head = (head.0.rem_euclid(width), head.1.rem_euclid(height));
            }
            self.bodies[seat].insert(0, head);
            if !self.foods.contains(&head) {
                self.bodies[seat].pop();
            }
        }

        let mut out = Vec::new();
        for &seat in &living {
            // 2. Walls and bodies.
            let head = self.bodies[seat][0];
            let is_inside = (0..width).contains(&head.0) && (0..height).contains(&head.1);
            let swaps = |it: usize| before[it][0] == head && self.bodies[it][0] == before[seat][0];
            let others = living.iter().copied().filter(|&it| it != seat);
            let mut bodies = living.iter().filter(|&&it| !swaps(it));
            let is_on_a_body = bodies.any(|&it| self.bodies[it][1..].contains(&head));
            // 3. Heads on one cell, and heads that swap cells.
            let met = Vec::from_iter(
                others
                    .clone()
                    .filter(|&it| self.bodies[it][0] == head || swaps(it)),
            );
            let is_longest = met.iter().all(|&it| before[it].len() < before[seat].len());
            let is_out =
                !is_inside || self.obstacles.contains(&head) || is_on_a_body || !is_longest;
            if is_out {
                out.push(seat);
            }

            let is_on_a_tail = others.clone().any(|it| before[it].last() == Some(&head));
            let happenings = [
                ("won a swap", others.clone().any(swaps) && !is_out),
                ("lost a swap", others.clone().any(swaps) && is_out),
                ("followed a tail", is_on_a_tail && !is_out),
                ("hit a tail that stayed", is_on_a_tail && is_on_a_body),
                ("won a meeting", !met.is_empty() && !is_out),
                (
                    "lost a meeting on food",
                    is_out && self.foods.contains(&head),
                ),
                ("three met", met.len() > 1),
            ];
            let happened = happenings.iter().filter(|(_, happened)| *happened);
            self.seen.extend(happened.map(|(name, _)| name));
        }

        // 4. Those that are out leave, and the others eat.
        for seat in out {
            self.bodies[seat].clear();
        }
        self.foods
            .retain(|food| self.bodies.iter().all(|body| body.first() != Some(food)));
    }

    fn living(&self) -> Vec<usize> {
        Vec::from_iter((0..self.bodies.len()).filter(|&seat| !self.bodies[seat].is_empty()))
    }

    /// Checks the real field against this one, and takes over the foods that have landed.
    fn compare(&mut self, field: &Field) {
        assert_eq!(bodies(field), self.bodies);
        assert!(foods(field).starts_with(&self.foods));
        self.foods = foods(field);
        assert_eq!(self.foods.len(), usize::from(self.rules.foods));
        let snakes = self.bodies.concat();
        let treats = Vec::from_iter(field.treat().map(|treat| point(treat.cell)));
        let layers = [
            (Tile::Obstacle, &self.obstacles),
            (Tile::Snake, &snakes),
            (Tile::Food, &self.foods),
            (Tile::Treat, &treats),
        ];
        for (tile, points) in layers {
            assert_eq!(
                field.cells().filter(|&it| field.tile(it) == tile).count(),
                points.len()
            );
            let tile_at = |&(x, y): &Point| field.tile(Cell::new(x as u8, y as u8));
            assert!(points.iter().all(|it| tile_at(it) == tile));
        }
    }
}

fn bodies(field: &Field) -> Vec<Vec<Point>> {
    let body = |snake: &Snake| snake.body().map(point).collect();
    field.snakes().iter().map(body).collect()
}

fn foods(field: &Field) -> Vec<Point> {
    field.foods().iter().copied().map(point).collect()
}

#[test]
fn the_step_agrees_with_a_naive_one_on_crowded_fields() {
    let seen = RefCell::new(BTreeSet::new());
    let games = (crowded(2..=4u8), vec(any::<[u8; 4]>(), 0..150));
    let verdict = TestRunner::new(cases(3000)).run(&games, |(setup, rolls)| {
        let mut world = World::new(&setup).unwrap();
        let mut naive = Naive::new(world.field());
        for rolls in rolls {
            let moves = careless_moves(world.field(), rolls);
            world.step(&moves);
            naive.step(&moves);
            naive.compare(world.field());
            let living = naive.living();
            prop_assert_eq!(world.is_over(), living.len() < 2);
            let last_one = living.first().copied().filter(|_| living.len() == 1);
            prop_assert_eq!(world.winner(), last_one);
            if world.is_over() {
                break;
            }
        }
        seen.borrow_mut().extend(naive.seen);
        Ok(())
    });
    verdict.unwrap();
    assert_eq!(seen.borrow().len(), 7, "the games met only {seen:?}");
}
