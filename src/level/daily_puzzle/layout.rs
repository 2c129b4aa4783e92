//! The field of a daily puzzle: a symmetric net of narrow loops, with foods strewn over it.
//!
//! A snake cannot turn round in a corridor, and soon outgrows the small loops. So it matters in
//! which order, and from which side, the foods are eaten.

use crate::rules::{Cell, Level, LevelTile, Purpose, Random, Walls};
use alloc::vec::Vec;

/// What a day has besides walls. They take turns.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Twist {
    None,
    Wrap,
    Portals,
    Key,
}

const TWISTS: [Twist; 4] = [Twist::None, Twist::Wrap, Twist::Portals, Twist::Key];

struct Layout<'a> {
    level: Level,
    random: &'a mut Random,
    /// Whether its halves match by a half turn, and not by a reflection.
    is_turned: bool,
}

/// One of the puzzles that a day of the cycle could have. It is sound, but it may not be winnable.
/// Day 0 is a Monday.
pub fn candidate(day: usize, number: u16) -> Level {
    let mut random = Random::new(day as u32, Purpose::Puzzle, number);
    let (twist, weekday) = (TWISTS[day % TWISTS.len()], (day % 7) as u8);
    loop {
        if let Some(level) = Layout::draw(&mut random, twist, 6 + (weekday + 1) * 2 / 3) {
            return level;
        }
    }
}

impl<'a> Layout<'a> {
    fn draw(random: &'a mut Random, twist: Twist, least_foods: u8) -> Option<Level> {
        let mut level = Level::blank(8 + random.below(3), 4 + random.below(4));
        level.tiles.fill(LevelTile::Wall);
        level.is_by_turns = true;
        if twist == Twist::Wrap {
            level.walls = Walls::Wrap;
        }
        let (is_turned, foods) = (random.below(3) == 0, least_foods + random.below(2));
        let mut layout = Self {
            level,
            random,
            is_turned,
        };
        for _ in 0..2 + layout.random.below(3) {
            layout.dig_loop();
        }
        // With much room to spare, any order of the foods would do.
        let room = layout.level.cells_with(LevelTile::Free).len();
        let least_room = 12 + usize::from(foods);
        if !(least_room..=least_room + 10).contains(&room)
            || layout.has_hall()
            || layout.has_margin()
        {
            return None;
        }
        match twist {
            Twist::None | Twist::Wrap => {}
            Twist::Portals => layout.put_pair(LevelTile::Portal('1'))?,
            Twist::Key => {
                layout.put_pair(LevelTile::Gate('a'))?;
                layout.put(LevelTile::Key('a'));
            }
        }
        layout.put(LevelTile::Start);
        for _ in 0..foods {
            layout.put(LevelTile::Food);
        }
        layout.is_all_in_reach().then_some(layout.level)
    }

    /// Digs the outline of a rectangle, and its image. The thinnest rectangle is a straight corridor.
    fn dig_loop(&mut self) {
        let (width, height) = (self.level.width, self.level.height);
        let (across, down) = (
            1 + self.random.below(5),
            1 + self.random.below(height.min(5)),
        );
        let (left, top) = match self.level.walls {
            Walls::Wrap => (self.random.below(width), self.random.below(height)),
            Walls::Solid => (
                self.random.below(width + 1 - across),
                self.random.below(height + 1 - down),
            ),
        };
        for Cell { x, y } in Cell::all(across, down) {
            if x == 0 || y == 0 || x == across - 1 || y == down - 1 {
                let cell = Cell::new((left + x) % width, (top + y) % height);
                self.level.set_tile(cell, LevelTile::Free);
                self.level.set_tile(self.image(cell), LevelTile::Free);
            }
        }
    }

    /// Whether it has a free block of three cells by two, in which a snake could dawdle.
    fn has_hall(&self) -> bool {
        let (width, height) = (self.level.width, self.level.height);
        let is_free =
            |x, y| self.level.tile(Cell::new(x % width, y % height)) == Some(LevelTile::Free);
        Cell::all(width, height).any(|corner| {
            let is_hall = |across, down| {
                Cell::all(across, down).all(|it| is_free(corner.x + it.x, corner.y + it.y))
            };
            is_hall(3, 2) || is_hall(2, 3)
        })
    }

    /// Whether a whole row is wall.
    fn has_margin(&self) -> bool {
        let mut rows = self.level.tiles.chunks(self.level.width.into());
        rows.any(|row| !row.contains(&LevelTile::Free))
    }

    /// Puts `tile` on a free cell.
    fn put(&mut self, tile: LevelTile) -> Cell {
        let free = self.level.cells_with(LevelTile::Free);
        let cell = free[usize::from(self.random.below(free.len() as u8))];
        self.level.set_tile(cell, tile);
        cell
    }

    /// Puts `tile` on a free cell and on its image. `None` if those are one cell, or side by side.
    fn put_pair(&mut self, tile: LevelTile) -> Option<()> {
        let cell = self.put(tile);
        let image = self.image(cell);
        self.level.set_tile(image, tile);
        (cell.x.abs_diff(image.x) + cell.y.abs_diff(image.y) > 1).then_some(())
    }

    fn is_all_in_reach(&self) -> bool {
        let mut field = self.level.field();
        field.take_keys_in_reach();
        let floor: Vec<_> = self
            .level
            .tiles_where(&|it| !matches!(it, LevelTile::Wall | LevelTile::Portal(_)));
        floor.into_iter().all(|(cell, _)| field.is_in_reach(cell))
    }

    fn image(&self, Cell { x, y }: Cell) -> Cell {
        let y = if self.is_turned {
            self.level.height - 1 - y
        } else {
            y
        };
        Cell::new(self.level.width - 1 - x, y)
    }
}
