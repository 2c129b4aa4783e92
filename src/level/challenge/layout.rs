//! The field of a challenge: a grid of rooms, with a symmetric choice of walls between them.
//!
//! A room is three cells wide, so a snake can turn round anywhere. A post is a cell where four
//! rooms meet, and a wall runs from one post to the next.

use super::symmetry::{Symmetry, opposite};
use crate::rules::{Cell, Chance, Edition, Field, Level, Square, Walls};
use alloc::vec::Vec;

/// From one post to the next.
const PITCH: u8 = 4;
/// The middle of the top left room.
const FIRST_ROOM: Cell = Cell::new(1, 1);

/// What a day has besides walls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Twist {
    Pillars,
    Wrap,
    Portals,
    Gates,
}

impl Twist {
    pub const ALL: [Self; 4] = [Self::Pillars, Self::Wrap, Self::Portals, Self::Gates];
}

struct Plan {
    rooms_across: u8,
    rooms_down: u8,
    symmetry: Symmetry,
}

#[rustfmt::skip]
const PLANS: [Plan; 7] = [
    Plan { rooms_across: 5, rooms_down: 5, symmetry: Symmetry::Pinwheel },
    Plan { rooms_across: 6, rooms_down: 6, symmetry: Symmetry::Pinwheel },
    Plan { rooms_across: 6, rooms_down: 6, symmetry: Symmetry::Mirrors },
    Plan { rooms_across: 6, rooms_down: 5, symmetry: Symmetry::Mirrors },
    Plan { rooms_across: 5, rooms_down: 6, symmetry: Symmetry::Mirrors },
    Plan { rooms_across: 7, rooms_down: 5, symmetry: Symmetry::Mirrors },
    Plan { rooms_across: 7, rooms_down: 6, symmetry: Symmetry::Mirrors },
];

struct Layout {
    level: Level,
    symmetry: Symmetry,
    chance: Chance,
}

/// A level with its squares and edges, and no goal yet.
pub(super) fn draw(twist: Twist, mut chance: Chance) -> Level {
    let plan = &PLANS[usize::from(chance.below(PLANS.len() as u8))];
    let mut layout = Layout {
        level: Level::blank(plan.rooms_across * PITCH - 1, plan.rooms_down * PITCH - 1),
        symmetry: plan.symmetry,
        chance,
    };
    layout.level.set_square(FIRST_ROOM, Square::Start);
    let share_of_cells = 8 + usize::from(layout.chance.below(4));
    layout.add_walls(Square::Wall, layout.level.squares.len() / share_of_cells);
    match twist {
        Twist::Pillars => layout.add_pillars(),
        Twist::Wrap => layout.level.walls = Walls::Wrap,
        Twist::Portals => layout.add_portals(),
        Twist::Gates => layout.add_gates(),
    }
    layout.level
}

impl Layout {
    /// Adds walls made of `square` until they cover `cells`, or no more will fit.
    fn add_walls(&mut self, square: Square, cells: usize) {
        let mut middles = self.cells_where(|x, y| matches!((x, y), (1, 3) | (3, 1)));
        while !middles.is_empty() && self.level.cells_with(square).len() < cells {
            let middle = middles.swap_remove(self.chance.below(middles.len() as u8).into());
            let before = self.level.clone();
            for offset in -2..=2 {
                let (dx, dy) = match middle.x % PITCH {
                    1 => (offset, 0),
                    _ => (0, offset),
                };
                if let Some(cell) = self.shifted(middle, dx, dy) {
                    self.put(cell, square);
                }
            }
            if !self.is_open_enough() {
                self.level = before;
            }
        }
    }

    fn add_pillars(&mut self) {
        for post in self.cells_where(|x, y| (x, y) == (3, 3)) {
            self.put(post, Square::Wall);
        }
    }

    /// Two pairs, which lead across the field.
    fn add_portals(&mut self) {
        let mut rooms = self.cells_where(|x, y| (x, y) == (1, 1));
        let (middle_x, middle_y) = (self.level.width / 2, self.level.height / 2);
        rooms.retain(|room| room.x < middle_x && room.y < middle_y && room.x != FIRST_ROOM.x);
        let room = rooms[usize::from(self.chance.below(rooms.len() as u8))];
        let ends = self.symmetry.images(room, &self.level);
        for (end, digit) in ends.into_iter().zip(['1', '1', '2', '2']) {
            self.level.set_square(end, Square::Portal(digit));
        }
    }

    /// The gates are shortcuts, with their key across the field from the start.
    fn add_gates(&mut self) {
        self.add_walls(Square::Gate('a'), 20);
        let far_room = opposite(FIRST_ROOM, &self.level);
        self.level.set_square(far_room, Square::Key('a'));
    }

    /// Whether every room can be reached, and none is a dead end.
    fn is_open_enough(&self) -> bool {
        let field = Field::for_level(&self.level, self.level.rules(Edition::Classic));
        let rooms = self.cells_where(|x, y| (x, y) == (1, 1));
        rooms.into_iter().all(|room| {
            let sides = [(0, -2), (2, 0), (0, 2), (-2, 0)].into_iter();
            let sides = sides.filter_map(|(dx, dy)| self.shifted(room, dx, dy));
            field.is_in_reach(room) && sides.filter(|&it| field.is_in_reach(it)).count() >= 2
        })
    }

    /// The cells whose column and row within their own square of the grid pass the test.
    fn cells_where(&self, is_wanted: impl Fn(u8, u8) -> bool) -> Vec<Cell> {
        let cells = Cell::all(self.level.width, self.level.height);
        cells
            .filter(|it| is_wanted(it.x % PITCH, it.y % PITCH))
            .collect()
    }

    fn shifted(&self, cell: Cell, dx: i8, dy: i8) -> Option<Cell> {
        let cell = Cell::new(
            cell.x.checked_add_signed(dx)?,
            cell.y.checked_add_signed(dy)?,
        );
        self.level.square(cell).map(|_| cell)
    }

    /// Puts `square` on `cell` and its images, where they are free.
    fn put(&mut self, cell: Cell, square: Square) {
        for image in self.symmetry.images(cell, &self.level) {
            if self.level.square(image) == Some(Square::Free) {
                self.level.set_square(image, square);
            }
        }
    }
}
