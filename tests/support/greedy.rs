//! A player who looks one step ahead.

use snake::{Cell, Direction, Field, Tile};

/// The safe step that comes nearest to `goal`.
pub fn toward(field: &Field, goal: Cell) -> Direction {
    let distance = |direction: &Direction| match field.neighbour(field.head(), *direction) {
        Some(cell) if !matches!(field.tile(cell), Tile::Snake | Tile::Obstacle) => {
            cell.x.abs_diff(goal.x) + cell.y.abs_diff(goal.y)
        }
        _ => u8::MAX,
    };
    Direction::ALL.into_iter().min_by_key(distance).unwrap()
}

/// A greedy player, who goes for a treat first.
pub fn greedy(field: &Field) -> Direction {
    let treat = field.treat().map(|treat| treat.cell);
    toward(
        field,
        treat
            .or(field.foods().first().copied())
            .unwrap_or(field.head()),
    )
}
