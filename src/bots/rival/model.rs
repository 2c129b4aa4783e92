//! A rival's own model of the match, on which it tries moves out. No new food lands in it.

use super::board::{Board, CellIndex};
use crate::rules::{Cell, Direction, Field, MOST_SNAKES, Snake, Tile, Walls};
use alloc::vec::Vec;

/// The rival's own index among the snakes.
pub const ME: usize = 0;
/// A snake whose head is within this many steps of the rival's can get in its way at once.
const NEAR: u8 = 4;

/// A direction for each snake.
pub type Moves = [Direction; MOST_SNAKES];

/// What the model knows of a cell.
#[derive(Clone, Copy)]
pub struct ModelCell {
    /// The first step in which a head may enter, if the snake that lies here eats no more.
    pub free_at: u16,
    /// The snake that lies here, or did last.
    owner: Option<u8>,
    pub has_food: bool,
}

impl ModelCell {
    pub const WALL: Self = Self {
        free_at: u16::MAX,
        owner: None,
        has_food: false,
    };
}

#[derive(Clone, Copy)]
pub struct ModelSnake {
    pub head: CellIndex,
    pub heading: Direction,
    pub length: u16,
    pub is_alive: bool,
    /// Whether the search tries all this snake's moves. That holds for the snake nearest to the
    /// rival, and for any other within [`NEAR`] steps.
    pub is_threat: bool,
}

#[derive(Clone)]
pub struct Model<'a> {
    pub board: &'a Board,
    /// One for each [`CellIndex`].
    pub cells: Vec<ModelCell>,
    /// The rival, then the others, nearest first. The order ignores seats, so no seat is favoured.
    pub snakes: Vec<ModelSnake>,
    /// The steps that have been tried out since the real field.
    pub step: u16,
}

impl<'a> Model<'a> {
    /// The field as `me`, which is alive, sees it.
    pub fn of(field: &Field, board: &'a Board, me: &Snake) -> Self {
        let model_cell = |cell| match field.tile(cell) {
            tile if tile.is_solid() => ModelCell::WALL,
            tile => ModelCell {
                free_at: 0,
                owner: None,
                has_food: tile == Tile::Food,
            },
        };
        let mut cells = Vec::from_iter(field.cells().map(model_cell));
        cells.push(ModelCell::WALL);

        let distance = |snake: &Snake| steps_apart(field, me.head(), snake.head());
        let rank = |snake: &Snake| (distance(snake), field.index(snake.head()));
        let mut nearest_first: Vec<&Snake> = Vec::new();
        for snake in field.snakes().iter().filter(|it| it.is_alive()) {
            nearest_first.insert(
                nearest_first.partition_point(|it| rank(it) < rank(snake)),
                snake,
            );
        }
        let mut snakes = Vec::new();
        for snake in nearest_first {
            for (steps, cell) in (1..).zip(snake.body().rev()) {
                let cell = &mut cells[field.index(cell)];
                cell.free_at = steps + u16::from(snake.growth());
                cell.owner = Some(snakes.len() as u8);
            }
            snakes.push(ModelSnake {
                head: field.index(snake.head()) as CellIndex,
                heading: snake.heading(),
                length: snake.length() as u16,
                is_alive: true,
                is_threat: snakes.len() == ME + 1 || distance(snake) <= NEAR,
            });
        }
        Self {
            board,
            cells,
            snakes,
            step: 0,
        }
    }

    /// Leaves the others' bodies in the way, but forgets that their heads will move.
    pub fn ignore_other_heads(&mut self) {
        self.snakes.truncate(ME + 1);
    }

    /// Blocks, for one step, each cell where the rival could meet another head, but never the
    /// rival's last open way. Returns whether such a meeting was possible.
    pub fn shun_other_heads(&mut self) -> bool {
        let (board, me) = (self.board, self.snakes[ME]);
        let mut could_meet = false;
        for way in Direction::ALL {
            let target = board.next(me.head, way);
            let meets = |other: usize| {
                let head = self.snakes[other].head;
                let mut ways = self.open_moves(other);
                head == target || ways.any(|way| board.next(head, way) == target)
            };
            if (ME + 1..self.snakes.len()).any(meets) {
                could_meet = true;
                if self.open_moves(ME).any(|other| other != way) {
                    let cell = &mut self.cells[usize::from(target)];
                    cell.free_at = cell.free_at.max(self.step + 2);
                }
            }
        }
        could_meet
    }

    /// The ways in which a snake meets no wall or body in the next step, straight on first.
    pub fn open_moves(&self, who: usize) -> impl Iterator<Item = Direction> {
        let ModelSnake { head, heading, .. } = self.snakes[who];
        let ways = [heading, heading.anticlockwise(), heading.clockwise()];
        ways.into_iter().filter(move |&way| {
            self.cells[usize::from(self.board.next(head, way))].free_at <= self.step + 1
        })
    }

    /// The model one step later. Unlike the game, it puts both snakes out when their heads swap
    /// cells, so no rival swaps cells with a shorter snake on purpose. This must stay, since a
    /// change would alter the moves of every skill.
    pub fn after(&self, moves: &Moves) -> Self {
        let mut next = self.clone();
        next.step += 1;
        let alive = || (0..self.snakes.len()).filter(|&who| self.snakes[who].is_alive);
        let target = |who: usize| self.board.next(self.snakes[who].head, moves[who]);
        for who in alive().filter(|&who| self.cells[usize::from(target(who))].has_food) {
            next.snakes[who].length += 1;
            next.body(who, self.step).for_each(|cell| cell.free_at += 1);
        }
        for who in alive() {
            let length = self.snakes[who].length;
            let loses_to = |other: usize| {
                other != who && target(other) == target(who) && self.snakes[other].length >= length
            };
            let is_free = next.cells[usize::from(target(who))].free_at <= next.step;
            next.snakes[who].is_alive = is_free && !alive().any(loses_to);
        }
        for who in alive() {
            match next.snakes[who].is_alive {
                true => next.move_head(who, target(who), moves[who]),
                false => next.body(who, self.step).for_each(|cell| cell.free_at = 0),
            }
        }
        next
    }

    fn move_head(&mut self, who: usize, head: CellIndex, heading: Direction) {
        let snake = &mut self.snakes[who];
        (snake.head, snake.heading) = (head, heading);
        self.cells[usize::from(head)] = ModelCell {
            free_at: self.step + snake.length,
            owner: Some(who as u8),
            has_food: false,
        };
    }

    /// The cells that a snake has not left by `step`.
    fn body(&mut self, who: usize, step: u16) -> impl Iterator<Item = &mut ModelCell> {
        let cells = self.cells.iter_mut();
        cells.filter(move |cell| cell.free_at > step && cell.owner == Some(who as u8))
    }
}

/// The steps between two cells, if nothing stands in the way.
fn steps_apart(field: &Field, one: Cell, other: Cell) -> u8 {
    let rules = field.rules();
    let along = |direct: u8, side: u8| match rules.walls {
        Walls::Solid => direct,
        Walls::Wrap => direct.min(side - direct),
    };
    along(one.x.abs_diff(other.x), rules.width) + along(one.y.abs_diff(other.y), rules.height)
}
