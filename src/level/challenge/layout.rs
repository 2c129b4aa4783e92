//! The field of a challenge: a grid of rooms, with a symmetric choice of walls between them.
//!
//! A room is three cells wide, so a snake can turn round anywhere. A post is a cell where four
//! rooms meet, and a wall runs from one post to the next.

use crate::rules::{Cell, Level, LevelTile, Random, Walls};
use alloc::vec::Vec;

/// The steps from one post to the next.
const PITCH: u8 = 4;
// The middle cells of the top left room and of its two inner walls, and the post where those walls
// meet. Each of these repeats every `PITCH` cells, across and down.
const ROOM: Cell = Cell::new(1, 1);
const WALL_BELOW: Cell = Cell::new(1, 3);
const WALL_BESIDE: Cell = Cell::new(3, 1);
const POST: Cell = Cell::new(3, 3);

const GATE_CELLS: usize = 16;

/// What a day has besides walls.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Twist {
    Pillars,
    Wrap,
    Portals,
    Gates,
}

const TWISTS: [Twist; 4] = [Twist::Pillars, Twist::Wrap, Twist::Portals, Twist::Gates];

/// The size of a field, in rooms.
struct Size {
    across: u8,
    down: u8,
}

const SIZES: [Size; 7] = [
    Size { across: 5, down: 5 },
    Size { across: 7, down: 4 },
    Size { across: 6, down: 6 },
    Size { across: 6, down: 5 },
    Size { across: 5, down: 6 },
    Size { across: 7, down: 5 },
    Size { across: 7, down: 6 },
];

struct Layout {
    level: Level,
    random: Random,
}

/// A level with its tiles and edges, and no goal yet.
/// Twists and sizes take turns by `day`, so a twist and a size do not meet again for weeks.
pub(super) fn draw(day: usize, random: Random) -> Level {
    let (twist, size) = (TWISTS[day % TWISTS.len()], &SIZES[day % SIZES.len()]);
    let mut layout = Layout {
        level: Level::blank(size.across * PITCH - 1, size.down * PITCH - 1),
        random,
    };
    layout.level.set_tile(ROOM, LevelTile::Start);
    if twist == Twist::Gates {
        layout.add_walls(LevelTile::Gate('a'), GATE_CELLS);
    }
    let cells_per_wall = 8 + usize::from(layout.random.below(4));
    layout.add_walls(LevelTile::Wall, layout.level.tiles.len() / cells_per_wall);
    match twist {
        Twist::Pillars => layout.add_pillars(),
        Twist::Wrap => layout.level.walls = Walls::Wrap,
        Twist::Portals => layout.add_portals(),
        Twist::Gates => layout.add_key(),
    }
    layout.level
}

impl Layout {
    /// Adds walls made of `tile` until they cover `cells`, or no more will fit.
    fn add_walls(&mut self, tile: LevelTile, cells: usize) {
        let mut middles = self.places(&[WALL_BELOW, WALL_BESIDE]);
        while !middles.is_empty() && self.level.cells_with(tile).len() < cells {
            let middle = middles.swap_remove(self.random.below(middles.len() as u8).into());
            if self.level.tile(middle) != Some(LevelTile::Free) {
                continue;
            }
            let before = self.level.clone();
            for offset in -2..=2 {
                let (dx, dy) = match middle.x % PITCH == WALL_BELOW.x {
                    true => (offset, 0),
                    false => (0, offset),
                };
                if let Some(cell) = self.shifted(middle, dx, dy) {
                    self.put(cell, tile);
                }
            }
            if !self.is_open_enough() {
                self.level = before;
            }
        }
    }

    fn add_pillars(&mut self) {
        for post in self.places(&[POST]) {
            self.level.set_tile(post, LevelTile::Wall);
        }
    }

    /// Adds two pairs of portals, each of which leads diagonally across the field.
    fn add_portals(&mut self) {
        let mut rooms = self.places(&[ROOM]);
        let (middle_x, middle_y) = (self.level.width / 2, self.level.height / 2);
        rooms.retain(|room| room.x < middle_x && room.y < middle_y && room.x != ROOM.x);
        let room = rooms[usize::from(self.random.below(rooms.len() as u8))];
        let ends = self.images(room);
        for (end, digit) in ends.into_iter().zip(['1', '1', '2', '2']) {
            self.level.set_tile(end, LevelTile::Portal(digit));
        }
    }

    /// The gates are shortcuts, with their key across the field from the start.
    fn add_key(&mut self) {
        self.level
            .set_tile(self.opposite(ROOM), LevelTile::Key('a'));
    }

    /// Whether every room can be reached, and none is a dead end.
    fn is_open_enough(&self) -> bool {
        let field = self.level.field();
        let rooms = self.places(&[ROOM]);
        rooms.into_iter().all(|room| {
            let sides = [(0, -2), (2, 0), (0, 2), (-2, 0)].into_iter();
            let sides = sides.filter_map(|(dx, dy)| self.shifted(room, dx, dy));
            field.is_in_reach(room) && sides.filter(|&it| field.is_in_reach(it)).count() >= 2
        })
    }

    /// Every cell of the field that repeats one of `firsts`, which lie in or by the top left room.
    fn places(&self, firsts: &[Cell]) -> Vec<Cell> {
        let is_repeat = |cell: &Cell| firsts.contains(&Cell::new(cell.x % PITCH, cell.y % PITCH));
        Cell::all(self.level.width, self.level.height)
            .filter(is_repeat)
            .collect()
    }

    fn shifted(&self, cell: Cell, dx: i8, dy: i8) -> Option<Cell> {
        let cell = Cell::new(
            cell.x.checked_add_signed(dx)?,
            cell.y.checked_add_signed(dy)?,
        );
        self.level.tile(cell).map(|_| cell)
    }

    /// `cell` and its opposite, then their mirror images.
    /// Quarter turns are avoided, since they make swastikas of walls.
    fn images(&self, cell: Cell) -> [Cell; 4] {
        let far = self.opposite(cell);
        [
            cell,
            far,
            Cell::new(far.x, cell.y),
            Cell::new(cell.x, far.y),
        ]
    }

    fn opposite(&self, Cell { x, y }: Cell) -> Cell {
        Cell::new(self.level.width - 1 - x, self.level.height - 1 - y)
    }

    /// Puts `tile` on `cell` and its images.
    fn put(&mut self, cell: Cell, tile: LevelTile) {
        for image in self.images(cell) {
            self.level.set_tile(image, tile);
        }
    }
}
