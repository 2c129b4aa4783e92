//! What lies on the field, and how the snake moves over it.

use super::{Cell, Direction, Outcome, Rules, Treat, Walls, maze};
use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

/// What covers a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    Free,
    /// A part of the snake.
    Snake,
    /// A food that grows the snake.
    Food,
    /// The [`Treat`].
    Treat,
    /// A wall of the maze.
    Obstacle,
}

/// All that a player can see of a game. It holds nothing that tells where food will land.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    rules: Rules,
    /// Row after row. It repeats `body` and `foods`, so that a step costs the same at any length.
    tiles: Vec<Tile>,
    /// Head first.
    body: VecDeque<Cell>,
    heading: Direction,
    foods: Vec<Cell>,
    treat: Option<Treat>,
    /// The number of cells that are no obstacle.
    room: usize,
}

impl Field {
    /// The start of a game, before any food has landed.
    pub(crate) fn new(rules: Rules) -> Self {
        let edition = rules.edition.rules();
        let head = Cell::new(
            // On a narrow field the snake starts further left, to have room ahead.
            edition.head.x.min(rules.width - rules.width / 5 * 2 - 2),
            maze::start_row(&rules).unwrap_or(edition.head.y),
        );
        Self::with_snake(rules, head, edition.length)
    }

    /// A field with a straight snake that heads right.
    pub(crate) fn with_snake(rules: Rules, head: Cell, length: u8) -> Self {
        let cells = usize::from(rules.width) * usize::from(rules.height);
        let mut field = Self {
            rules,
            tiles: vec![Tile::Free; cells],
            body: VecDeque::new(),
            heading: Direction::Right,
            foods: Vec::new(),
            treat: None,
            room: cells,
        };
        maze::build(&rules, |cell| {
            field.room -= usize::from(field.tile(cell) == Tile::Free);
            field.cover(cell, Tile::Obstacle);
        });
        for behind in (0..length).rev() {
            field.push_head(Cell::new(head.x - behind, head.y));
        }
        field
    }

    /// The rules that shaped it.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What covers `cell`. Everything outside the field is an obstacle.
    pub fn tile(&self, cell: Cell) -> Tile {
        match self.tiles.get(self.index(cell)) {
            Some(&tile) if cell.x < self.rules.width => tile,
            _ => Tile::Obstacle,
        }
    }

    /// The snake's cells, head first.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.body.iter().copied()
    }

    /// The snake's first cell.
    pub fn head(&self) -> Cell {
        self.body[0]
    }

    /// The snake's last cell.
    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    /// The direction of the last step.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// The foods that grow the snake, oldest first.
    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// The treat, while there is one.
    pub fn treat(&self) -> Option<Treat> {
        self.treat
    }

    /// Every cell, row after row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = usize::from(self.rules.width);
        (0..self.tiles.len()).map(move |at| Cell::new((at % width) as u8, (at / width) as u8))
    }

    /// The cell one step from `cell`, or `None` across a solid edge.
    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (width, height) = (self.rules.width, self.rules.height);
        let Cell { x, y } = cell;
        let (next, across_edge) = match direction {
            Direction::Up if y == 0 => (Cell::new(x, height - 1), true),
            Direction::Up => (Cell::new(x, y - 1), false),
            Direction::Right if x >= width - 1 => (Cell::new(0, y), true),
            Direction::Right => (Cell::new(x + 1, y), false),
            Direction::Down if y >= height - 1 => (Cell::new(x, 0), true),
            Direction::Down => (Cell::new(x, y + 1), false),
            Direction::Left if x == 0 => (Cell::new(width - 1, y), true),
            Direction::Left => (Cell::new(x - 1, y), false),
        };
        (!across_edge || self.rules.walls == Walls::Wrap).then_some(next)
    }

    /// The number of cells that the snake has yet to fill.
    pub(crate) fn unfilled(&self) -> usize {
        self.room - self.body.len()
    }

    /// Moves the snake one cell and tells what lay there. After a crash it stays where it was.
    pub(crate) fn advance(&mut self, direction: Direction) -> Result<Tile, Outcome> {
        self.heading = direction;
        let next = self.neighbour(self.head(), direction);
        let next = next.ok_or(Outcome::Wall)?;
        let found = self.tile(next);
        match found {
            Tile::Obstacle => return Err(Outcome::Wall),
            Tile::Snake if next != self.tail() => return Err(Outcome::Bitten),
            Tile::Food => self.foods.retain(|&food| food != next),
            _ => {
                if let Some(tail) = self.body.pop_back() {
                    self.cover(tail, Tile::Free);
                }
            }
        }
        if found == Tile::Treat {
            self.treat = None;
        }
        self.push_head(next);
        Ok(found)
    }

    pub(crate) fn put_food(&mut self, cell: Cell) {
        self.cover(cell, Tile::Food);
        self.foods.push(cell);
    }

    /// Replaces the treat, or with `None` takes it away.
    pub(super) fn set_treat(&mut self, treat: Option<Treat>) {
        if let Some(old) = self.treat {
            self.cover(old.cell, Tile::Free);
        }
        if let Some(new) = treat {
            self.cover(new.cell, Tile::Treat);
        }
        self.treat = treat;
    }

    #[cfg(feature = "internals")]
    pub(super) fn clear_foods(&mut self) {
        while let Some(food) = self.foods.pop() {
            self.cover(food, Tile::Free);
        }
    }

    fn push_head(&mut self, cell: Cell) {
        self.body.push_front(cell);
        self.cover(cell, Tile::Snake);
    }

    fn cover(&mut self, cell: Cell, tile: Tile) {
        let at = self.index(cell);
        self.tiles[at] = tile;
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.rules.width) + usize::from(cell.x)
    }
}
