//! The field of a lone snake before its first step.

use super::{
    Cell, Direction, Edition, Field, LetteredCell, Level, LevelTile, Portal, Rules, Snake, Tile,
    maze,
};
use alloc::vec;

impl Level {
    /// The field at the start, for finding ways on it. Those are the same in every edition.
    pub(crate) fn field(&self) -> Field {
        Field::for_level(self, self.rules(Edition::Classic))
    }
}

impl Field {
    /// The start of a game for one snake, before any food has landed.
    pub(crate) fn new(rules: Rules) -> Self {
        let edition = rules.edition.rules();
        let head = Cell::new(
            // On a narrow field the snake starts further left, to have room ahead.
            edition.head.x.min(rules.width - rules.width / 5 * 2 - 2),
            maze::start_row(rules.maze, rules.height).unwrap_or(edition.head.y),
        );
        Self::with_snake(rules, head, edition.length)
    }

    /// The start of a level, before any food has landed.
    pub(crate) fn for_level(level: &Level, rules: Rules) -> Self {
        let mut field = Self::empty(rules);
        let mut head = Cell::new(0, 0);
        for (cell, tile) in level.tiles_where(&|it| it != LevelTile::Free) {
            let tile = match tile {
                LevelTile::Free => Tile::Free,
                LevelTile::Wall => Tile::Obstacle,
                LevelTile::Start => {
                    head = cell;
                    Tile::Free
                }
                LevelTile::Food => {
                    field.foods.push(cell);
                    Tile::Food
                }
                LevelTile::Portal(digit) => {
                    match field.portals.iter_mut().find(|it| it.digit == digit) {
                        Some(portal) => portal.ends[1] = cell,
                        None => field.portals.push(Portal {
                            digit,
                            ends: [cell; 2],
                        }),
                    }
                    Tile::Portal
                }
                LevelTile::Key(letter) => {
                    field.keys.push(LetteredCell { letter, cell });
                    Tile::Key
                }
                LevelTile::Gate(letter) => {
                    field.gates.push(LetteredCell { letter, cell });
                    Tile::Gate
                }
            };
            field.cover(cell, tile);
        }
        // The snake is one cell, and grows to three as it leaves.
        let mut snake = Snake::straight(head, Direction::Right, 1);
        snake.growth = 2;
        let mut field = field.with_snakes(vec![snake]);
        field.measure_reach();
        field
    }

    /// A field with a straight snake that heads right.
    pub(crate) fn with_snake(rules: Rules, head: Cell, length: u8) -> Self {
        Self::empty(rules).with_snakes(vec![Snake::straight(head, Direction::Right, length)])
    }
}
