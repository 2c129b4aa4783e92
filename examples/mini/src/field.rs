//! The field that the snake moves on.

pub const WIDTH: i32 = 27;
pub const HEIGHT: i32 = 25;

/// A square of the field. (0, 0) is the top left one inside the wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub fn is_wall(self) -> bool {
        self.x < 0 || self.x >= WIDTH || self.y < 0 || self.y >= HEIGHT
    }

    pub fn neighbour(self, direction: Direction) -> Cell {
        let Cell { x, y } = self;
        match direction {
            Direction::Up => Cell { x, y: y - 1 },
            Direction::Down => Cell { x, y: y + 1 },
            Direction::Left => Cell { x: x - 1, y },
            Direction::Right => Cell { x: x + 1, y },
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}
