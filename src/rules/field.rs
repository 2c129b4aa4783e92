//! What lies on the field.

use super::{Cell, Direction, LetteredCell, Portal, Rules, Snake, Treat, Walls, maze};
use alloc::vec;
use alloc::vec::Vec;

/// What covers a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    Free,
    /// A part of a snake.
    Snake,
    /// A food that grows the snake.
    Food,
    /// The [`Treat`].
    Treat,
    /// A wall of the maze or the level.
    Obstacle,
    /// One end of a [`Portal`]. No snake ever lies on it.
    Portal,
    /// A key, which the head takes by entering the cell.
    Key,
    /// A gate that is still shut.
    Gate,
}

impl Tile {
    /// Whether a head crashes here, wherever the snakes may be.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Obstacle | Self::Gate)
    }
}

/// All that a player can see of a game. It holds nothing that tells where food will land.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    rules: Rules,
    /// Row after row. The tiles repeat what the lists below hold, so that a step need not search
    /// a body, and costs the same at any length.
    tiles: Vec<Tile>,
    pub(super) snakes: Vec<Snake>,
    pub(super) foods: Vec<Cell>,
    pub(super) treat: Option<Treat>,
    pub(super) portals: Vec<Portal>,
    pub(super) keys: Vec<LetteredCell>,
    pub(super) gates: Vec<LetteredCell>,
    /// For each cell of a level, whether the snake can get there. The list is empty in any other
    /// game, where only obstacles are out of reach.
    pub(super) reachable: Vec<bool>,
    /// The number of cells that a snake can get to.
    pub(super) reachable_count: usize,
    pub(super) steps: u32,
}

impl Field {
    /// The maze, with nothing else on it.
    pub(super) fn empty(rules: Rules) -> Self {
        let cells = usize::from(rules.width) * usize::from(rules.height);
        let mut field = Self {
            rules,
            tiles: vec![Tile::Free; cells],
            snakes: Vec::new(),
            foods: Vec::new(),
            treat: None,
            portals: Vec::new(),
            keys: Vec::new(),
            gates: Vec::new(),
            reachable: Vec::new(),
            reachable_count: cells,
            steps: 0,
        };
        maze::build(rules.maze, rules.width, rules.height, |cell| {
            field.reachable_count -= usize::from(field.tile(cell) == Tile::Free);
            field.cover(cell, Tile::Obstacle);
        });
        field
    }

    pub(super) fn with_snakes(mut self, snakes: Vec<Snake>) -> Self {
        for cell in snakes.iter().flat_map(Snake::body) {
            self.cover(cell, Tile::Snake);
        }
        Self { snakes, ..self }
    }

    /// The rules of the game.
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

    /// One snake for each seat.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The first snake's cells, head first.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.snakes[0].body()
    }

    /// The first snake's first cell.
    pub fn head(&self) -> Cell {
        self.snakes[0].head()
    }

    /// The first snake's last cell.
    pub fn tail(&self) -> Cell {
        self.snakes[0].tail()
    }

    /// The direction of the first snake's last step.
    pub fn heading(&self) -> Direction {
        self.snakes[0].heading
    }

    /// The foods that grow a snake, oldest first.
    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// The treat, while there is one.
    pub fn treat(&self) -> Option<Treat> {
        self.treat
    }

    /// A level's portals.
    pub fn portals(&self) -> &[Portal] {
        &self.portals
    }

    /// The keys that are still to be taken.
    pub fn keys(&self) -> &[LetteredCell] {
        &self.keys
    }

    /// The cells of the gates that are still shut.
    pub fn gates(&self) -> &[LetteredCell] {
        &self.gates
    }

    /// The steps of this game or round so far, a fatal one included.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Every cell, row after row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::all(self.rules.width, self.rules.height)
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.tiles.len()
    }

    /// The cell that one step from `cell` leads to, through any portals. `None` if the step
    /// crosses a solid edge.
    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let mut next = self.adjacent(cell, direction)?;
        // One portal may lead into another. No step enters an end twice, which bounds the loop.
        for _ in 0..2 * self.portals.len() {
            match self.other_end(next) {
                Some(exit) => next = self.adjacent(exit, direction)?,
                None => break,
            }
        }
        Some(next)
    }

    /// As [`Field::neighbour`], but it stops at a portal.
    #[inline]
    pub(crate) fn adjacent(&self, Cell { x, y }: Cell, direction: Direction) -> Option<Cell> {
        let (width, height) = (self.rules.width, self.rules.height);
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

    fn other_end(&self, cell: Cell) -> Option<Cell> {
        if self.tile(cell) != Tile::Portal {
            return None;
        }
        let [one, other] = self.portals.iter().find(|it| it.ends.contains(&cell))?.ends;
        Some(if cell == one { other } else { one })
    }

    pub(super) fn cover(&mut self, cell: Cell, tile: Tile) {
        let at = self.index(cell);
        self.tiles[at] = tile;
    }

    /// The index of `cell` in a list that goes row after row.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.rules.width) + usize::from(cell.x)
    }
}
