//! A plain bot that plays a level as a careful person would: the short way to each food,
//! unless that would shut it in. It shares nothing with the autopilot, which may change.

use snake::{Cell, Direction, Field, Outcome, Setup, Simulation, Tile};
use std::collections::VecDeque;

/// One way to play. Those with different habits take different routes.
#[derive(Clone, Copy)]
pub struct Habits {
    /// Whether it fetches every key that it can before any food, or steers clear of keys.
    pub takes_keys: bool,
    /// Whether it turns as soon as it can, or makes as few turns as will do.
    pub zigzags: bool,
    /// Its bits decide, step by step, between left and right.
    pub taste: u32,
}

pub struct Bot {
    habits: Habits,
    /// The moves to come, last first.
    plan: Vec<Direction>,
    /// For each cell and direction, where a step leads if there is no wall.
    exits: Vec<[Option<Cell>; 4]>,
    /// How many keys were left when `exits` was made.
    keys_left: Option<usize>,
}

/// A snake, as it is or as it would be.
struct Body {
    cells: VecDeque<Cell>,
    heading: Direction,
    growth: usize,
}

/// A game won in at most `most_steps`, by the first habits that manage it.
pub fn win_within(setup: &Setup, most_steps: u32) -> Option<Simulation> {
    let habits = |nth: u32| Habits {
        takes_keys: nth % 4 != 3,
        zigzags: nth % 3 == 2,
        taste: nth.wrapping_mul(0x9e37_79b9),
    };
    (0..300).find_map(|nth| Bot::new(habits(nth)).win(setup, most_steps))
}

impl Bot {
    pub fn new(habits: Habits) -> Self {
        Self {
            habits,
            plan: Vec::new(),
            exits: Vec::new(),
            keys_left: None,
        }
    }

    /// The game, if the bot wins it in at most `most_steps`.
    pub fn win(mut self, setup: &Setup, most_steps: u32) -> Option<Simulation> {
        let mut simulation = Simulation::new(setup.clone()).unwrap();
        while !simulation.world().is_over() && simulation.world().steps() < most_steps {
            let direction = self.steer(simulation.world().field());
            if !simulation.step(&[Some(direction)]).is_empty() {
                self.forget();
            }
        }
        (simulation.world().outcome() == Some(Outcome::Won)).then_some(simulation)
    }

    /// Call this when the field has changed, or the snake did not go as it was steered.
    pub fn forget(&mut self) {
        self.plan.clear();
    }

    pub fn steer(&mut self, field: &Field) -> Direction {
        self.survey(field);
        if self.plan.is_empty() {
            let keys = field.keys().iter().map(|key| key.cell);
            let mut wanted: Vec<Cell> = keys.filter(|&it| field.is_in_reach(it)).collect();
            if wanted.is_empty() || !self.habits.takes_keys {
                wanted = field.foods().into();
            }
            let way = self.way(field, &Body::of(field), |cell| wanted.contains(&cell));
            self.plan = way.filter(|it| self.is_safe(field, it)).unwrap_or_default();
        }
        self.plan.pop().unwrap_or_else(|| self.bide(field))
    }

    /// A move that only keeps it alive.
    pub fn bide(&mut self, field: &Field) -> Direction {
        self.survey(field);
        let body = Body::of(field);
        let is_clear =
            |cell| field.tile(cell) != Tile::Snake || cell == field.tail() && body.growth == 0;
        let exits = self.exits[index(field, field.head())];
        let mut ways = self.ways(body.heading, field.steps()).to_vec();
        ways.retain(|&it| field.snakes()[0].can_go(it) && exits[it as usize].is_some_and(is_clear));
        let safe_way = ways.iter().find(|&&it| self.is_safe(field, &[it]));
        *safe_way.or(ways.first()).unwrap_or(&body.heading)
    }

    /// Walls change only when a key is taken.
    fn survey(&mut self, field: &Field) {
        if self.keys_left.replace(field.keys().len()) == Some(field.keys().len()) {
            return;
        }
        let is_open = |&cell: &Cell| match field.tile(cell) {
            Tile::Key => self.habits.takes_keys,
            tile => !tile.is_solid(),
        };
        let exits = |cell| Direction::ALL.map(|it| field.neighbour(cell, it).filter(is_open));
        self.exits = field.cells().map(exits).collect();
    }

    /// Whether, after `plan`, the snake can follow its own tail or has room to wait for it.
    fn is_safe(&self, field: &Field, plan: &[Direction]) -> bool {
        let mut body = Body::of(field);
        for &direction in plan.iter().rev() {
            body.advance(field, direction);
        }
        let mut room = 0;
        let is_way_out = |cell| {
            room += 1;
            room > 2 * body.cells.len() || body.cells.contains(&cell)
        };
        self.way(field, &body, is_way_out).is_some()
    }

    /// The shortest way, last move first, to a cell that `is_end` accepts.
    fn way(
        &self,
        field: &Field,
        body: &Body,
        mut is_end: impl FnMut(Cell) -> bool,
    ) -> Option<Vec<Direction>> {
        let mut free_after = vec![0; self.exits.len()];
        for (from_tail, &cell) in body.cells.iter().rev().enumerate() {
            free_after[index(field, cell)] = from_tail + 1 + body.growth;
        }
        let head = body.cells[0];
        let mut came_from = vec![None; self.exits.len()];
        let mut pending = VecDeque::from([(head, body.heading, 0)]);
        while let Some((mut cell, heading, steps)) = pending.pop_front() {
            if steps > 0 && is_end(cell) {
                let mut plan = Vec::new();
                while let Some((before, direction)) = came_from[index(field, cell)] {
                    plan.push(direction);
                    cell = before;
                }
                return Some(plan);
            }
            for direction in self.ways(heading, field.steps()) {
                if let Some(next) = self.exits[index(field, cell)][direction as usize]
                    && next != head
                    && came_from[index(field, next)].is_none()
                    && free_after[index(field, next)] <= steps + 1
                {
                    came_from[index(field, next)] = Some((cell, direction));
                    pending.push_back((next, direction, steps + 1));
                }
            }
        }
        None
    }

    /// The directions, in the order that it likes them.
    fn ways(&self, heading: Direction, step: u32) -> [Direction; 4] {
        let turn = match self.habits.taste.rotate_right(step) & 1 {
            0 => heading.clockwise(),
            _ => heading.anticlockwise(),
        };
        match self.habits.zigzags {
            true => [turn, turn.opposite(), heading, heading.opposite()],
            false => [heading, turn, turn.opposite(), heading.opposite()],
        }
    }
}

impl Body {
    fn of(field: &Field) -> Self {
        Self {
            cells: field.body().collect(),
            heading: field.heading(),
            growth: field.snakes()[0].growth().into(),
        }
    }

    fn advance(&mut self, field: &Field, direction: Direction) {
        let head = field.neighbour(self.cells[0], direction).unwrap();
        self.cells.push_front(head);
        self.heading = direction;
        match (field.tile(head), self.growth) {
            (Tile::Food, _) => {}
            (_, 0) => _ = self.cells.pop_back(),
            _ => self.growth -= 1,
        }
    }
}

fn index(field: &Field, cell: Cell) -> usize {
    usize::from(cell.y) * usize::from(field.rules().width) + usize::from(cell.x)
}
