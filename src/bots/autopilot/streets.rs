//! The moves that the autopilot allows itself, as a graph.

use super::blocks::{self, Rotation};
use crate::rules::{Cell, Direction, Field, Tile};
use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

/// A cell as a node of the graph: its number, counted row after row.
pub type Node = usize;

/// The rule that tells which way the streets run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Traffic {
    /// The plan of [`blocks`], on which a snake cannot be trapped.
    Roundabouts(Rotation),
    /// The snake keeps walls on its right, which leaves a lane for the way back.
    KeepRight,
    /// Every move that the rules allow.
    TwoWay,
}

/// Where a step may lead from each cell. Streets run through gates, which may yet open.
#[derive(Clone, Debug)]
pub struct Streets {
    exits: Box<[Box<[Node]>]>,
    traffic: Traffic,
}

impl Streets {
    /// Roundabouts, if the field is bare and the snake lies along them. Otherwise the streets of
    /// [`Traffic::KeepRight`].
    pub fn one_way(field: &Field) -> Self {
        if is_bare(field) {
            for rotation in [Rotation::Clockwise, Rotation::Anticlockwise] {
                let streets = Self::new(field, Traffic::Roundabouts(rotation));
                if streets.carry_the_snake(field) {
                    return streets;
                }
            }
        }
        Self::new(field, Traffic::KeepRight)
    }

    pub fn new(field: &Field, traffic: Traffic) -> Self {
        let rules = field.rules();
        let mut exits = vec![Vec::new(); field.cell_count()];
        for from in field.cells().filter(|&cell| is_ground(field, cell)) {
            for direction in Direction::ALL {
                let Some(to) = ground_beside(field, from, direction) else {
                    continue;
                };
                let is_street = match traffic {
                    Traffic::Roundabouts(it) => blocks::has_street(rules, from, to, direction, it),
                    Traffic::KeepRight => keeps_right(field, from, to, direction),
                    Traffic::TwoWay => true,
                };
                if is_street {
                    exits[field.index(from)].push(field.index(to));
                }
            }
        }
        Self {
            exits: exits.into_iter().map(Box::from).collect(),
            traffic,
        }
    }

    /// Whether the whole body lies along the streets.
    fn carry_the_snake(&self, field: &Field) -> bool {
        let mut links = field.body().zip(field.body().skip(1));
        links.all(|(to, from)| self.exits(field.index(from)).contains(&field.index(to)))
    }

    pub fn has_roundabouts(&self) -> bool {
        matches!(self.traffic, Traffic::Roundabouts(_))
    }

    /// The number of nodes, obstacles included.
    pub fn nodes(&self) -> usize {
        self.exits.len()
    }

    /// Where one step from `node` may lead.
    #[inline(always)]
    pub fn exits(&self, node: Node) -> &[Node] {
        &self.exits[node]
    }
}

/// Whether the field has no obstacle, portal, key or gate.
pub fn is_bare(field: &Field) -> bool {
    let is_plain = |tile| matches!(tile, Tile::Free | Tile::Snake | Tile::Food | Tile::Treat);
    field.cells().all(|cell| is_plain(field.tile(cell)))
}

/// Whether a snake may ever lie on `cell`.
fn is_ground(field: &Field, cell: Cell) -> bool {
    !matches!(field.tile(cell), Tile::Obstacle | Tile::Portal)
}

fn ground_beside(field: &Field, cell: Cell, direction: Direction) -> Option<Cell> {
    let next = field.neighbour(cell, direction)?;
    is_ground(field, next).then_some(next)
}

/// Whether a step has no wall on its left. A passage with a single lane may be taken either way.
fn keeps_right(field: &Field, from: Cell, to: Cell, direction: Direction) -> bool {
    // Looking one cell further keeps the snake from cutting corners.
    let ahead = ground_beside(field, to, direction).unwrap_or(to);
    let has_wall = |side| {
        let is_beside = |cell| ground_beside(field, cell, side).is_none();
        is_beside(from) || is_beside(to) || is_beside(ahead)
    };
    has_wall(direction.clockwise()) || !has_wall(direction.anticlockwise())
}
