//! A rival's own model of the match, on which it tries moves out. No new food lands in it.

use super::board::{Board, Place};
use crate::rules::{Cell, Direction, Field, MOST_SNAKES, Snake, Tile, Walls};
use alloc::vec::Vec;

/// The rival's own index among the contenders.
pub const ME: usize = 0;
/// A snake whose head is this near can get in the way at once.
const NEAR: u8 = 4;

/// A direction for each contender.
pub type Moves = [Direction; MOST_SNAKES];

/// What the model knows of a cell.
#[derive(Clone, Copy)]
pub struct Spot {
    /// The first step in which a head may enter, if the snake that lies here eats no more.
    pub free_at: u16,
    /// The contender that lies here, or did last.
    owner: Option<u8>,
    pub has_food: bool,
}

impl Spot {
    pub const WALL: Self = Self {
        free_at: u16::MAX,
        owner: None,
        has_food: false,
    };
}

#[derive(Clone, Copy)]
pub struct Contender {
    pub head: Place,
    pub heading: Direction,
    pub length: u16,
    pub is_alive: bool,
    /// Whether a search tries all its moves, as it does for the nearest and for any that is near.
    pub is_threat: bool,
}

#[derive(Clone)]
pub struct Position<'a> {
    pub board: &'a Board,
    /// One for each place.
    pub spots: Vec<Spot>,
    /// The rival, then the others, nearest first. Seats play no part, so none can be favoured.
    pub contenders: Vec<Contender>,
    /// The steps that have been tried out since the real field.
    pub step: u16,
}

impl<'a> Position<'a> {
    /// The field as `me`, which is alive, sees it.
    pub fn of(field: &Field, board: &'a Board, me: &Snake) -> Self {
        let spot = |cell| match field.tile(cell) {
            tile if tile.is_solid() => Spot::WALL,
            tile => Spot {
                free_at: 0,
                owner: None,
                has_food: tile == Tile::Food,
            },
        };
        let mut spots = Vec::from_iter(field.cells().map(spot));
        spots.push(Spot::WALL);

        let distance = |snake: &Snake| steps_apart(field, me.head(), snake.head());
        let rank = |snake: &Snake| (distance(snake), field.index(snake.head()));
        let mut snakes: Vec<&Snake> = Vec::new();
        for snake in field.snakes().iter().filter(|it| it.is_alive()) {
            snakes.insert(snakes.partition_point(|it| rank(it) < rank(snake)), snake);
        }
        let mut contenders = Vec::new();
        for snake in snakes {
            for (steps, cell) in (1..).zip(snake.body().rev()) {
                let spot = &mut spots[field.index(cell)];
                spot.free_at = steps + u16::from(snake.growth());
                spot.owner = Some(contenders.len() as u8);
            }
            contenders.push(Contender {
                head: field.index(snake.head()) as Place,
                heading: snake.heading(),
                length: snake.length() as u16,
                is_alive: true,
                is_threat: contenders.len() == ME + 1 || distance(snake) <= NEAR,
            });
        }
        Self {
            board,
            spots,
            contenders,
            step: 0,
        }
    }

    /// Leaves the others' bodies in the way, but forgets that their heads will move.
    pub fn ignore_other_heads(&mut self) {
        self.contenders.truncate(ME + 1);
    }

    /// The ways in which a contender meets no wall or body in the next step, straight on first.
    pub fn open_ways(&self, who: usize) -> impl Iterator<Item = Direction> {
        let Contender { head, heading, .. } = self.contenders[who];
        let ways = [heading, heading.anticlockwise(), heading.clockwise()];
        ways.into_iter().filter(move |&way| {
            self.spots[usize::from(self.board.next(head, way))].free_at <= self.step + 1
        })
    }

    /// The position one step later, by the rules of a match.
    pub fn after(&self, moves: &Moves) -> Self {
        let mut next = self.clone();
        next.step += 1;
        let alive = || (0..self.contenders.len()).filter(|&who| self.contenders[who].is_alive);
        let target = |who: usize| self.board.next(self.contenders[who].head, moves[who]);
        for who in alive().filter(|&who| self.spots[usize::from(target(who))].has_food) {
            next.contenders[who].length += 1;
            next.body(who, self.step).for_each(|spot| spot.free_at += 1);
        }
        for who in alive() {
            let length = self.contenders[who].length;
            let loses_to = |other: usize| {
                other != who
                    && target(other) == target(who)
                    && self.contenders[other].length >= length
            };
            let is_free = next.spots[usize::from(target(who))].free_at <= next.step;
            next.contenders[who].is_alive = is_free && !alive().any(loses_to);
        }
        for who in alive() {
            match next.contenders[who].is_alive {
                true => next.move_head(who, target(who), moves[who]),
                false => next.body(who, self.step).for_each(|spot| spot.free_at = 0),
            }
        }
        next
    }

    fn move_head(&mut self, who: usize, head: Place, heading: Direction) {
        let contender = &mut self.contenders[who];
        (contender.head, contender.heading) = (head, heading);
        self.spots[usize::from(head)] = Spot {
            free_at: self.step + contender.length,
            owner: Some(who as u8),
            has_food: false,
        };
    }

    /// The spots that a contender has not left by `step`.
    fn body(&mut self, who: usize, step: u16) -> impl Iterator<Item = &mut Spot> {
        let spots = self.spots.iter_mut();
        spots.filter(move |spot| spot.free_at > step && spot.owner == Some(who as u8))
    }
}

/// As if nothing stood in the way.
fn steps_apart(field: &Field, one: Cell, other: Cell) -> u8 {
    let rules = field.rules();
    let along = |direct: u8, side: u8| match rules.walls {
        Walls::Solid => direct,
        Walls::Wrap => direct.min(side - direct),
    };
    along(one.x.abs_diff(other.x), rules.width) + along(one.y.abs_diff(other.y), rules.height)
}
