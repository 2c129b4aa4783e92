//! Where the snakes begin.

use super::{Cell, Direction, Field, Rules, RulesError, Snake, Tile, maze};
use alloc::vec::Vec;

const MATCH_LENGTH: u8 = 3;
/// The free cells that every snake of a match has in front of it.
const RUN_UP: u8 = 3;

/// The edition's own start.
pub(super) fn lone_snake(rules: &Rules) -> Snake {
    let edition = rules.edition.rules();
    let head = Cell::new(
        // On a narrow field the snake starts further left, to have room ahead.
        edition.head.x.min(rules.width - rules.width / 5 * 2 - 2),
        maze::start_row(rules).unwrap_or(edition.head.y),
    );
    heading_right(head, edition.length)
}

pub(super) fn heading_right(head: Cell, length: u8) -> Snake {
    let cells = (0..length).map(|behind| Cell::new(head.x - behind, head.y));
    Snake::new(cells, Direction::Right)
}

/// One cell, which grows to three as it leaves.
pub(super) fn level_snake(start: Cell) -> Snake {
    Snake {
        growth: 2,
        ..heading_right(start, 1)
    }
}

pub(super) fn check_room(rules: Rules, snakes: usize) -> Result<(), RulesError> {
    match snakes == 1 || match_snakes(&Field::empty(rules), snakes).is_some() {
        true => Ok(()),
        false => Err(RulesError::TooCrowded(snakes as u8)),
    }
}

/// Two snakes are each other turned half way round, as every maze is. Three or four are mirror
/// images, and head outwards so that none runs into another at once.
pub(super) fn match_snakes(field: &Field, count: usize) -> Option<Vec<Snake>> {
    let Rules { width, height, .. } = *field.rules();
    let head_x = match count {
        2 => MATCH_LENGTH - 1 + (width - MATCH_LENGTH - RUN_UP) / 5,
        _ => width - width / 2 + MATCH_LENGTH - 1 + u8::from(width >= 16),
    };
    let images = |y| {
        let image = |is_flipped_across: bool, is_flipped_down: bool| {
            let mut snake = heading_right(Cell::new(head_x, y), MATCH_LENGTH);
            for cell in &mut snake.cells {
                cell.x = if is_flipped_across {
                    width - 1 - cell.x
                } else {
                    cell.x
                };
                cell.y = if is_flipped_down {
                    height - 1 - cell.y
                } else {
                    cell.y
                };
            }
            snake.heading = if is_flipped_across {
                Direction::Left
            } else {
                Direction::Right
            };
            snake
        };
        let flips = [(false, false), (true, true), (true, false), (false, true)];
        Vec::from_iter(
            flips[..count]
                .iter()
                .map(|&(across, down)| image(across, down)),
        )
    };
    let clear_rows = (0..height / 2).filter(|&y| images(y).iter().all(|it| has_room(field, it)));
    clear_rows
        .min_by_key(|y| y.abs_diff(height / 4))
        .map(images)
}

fn has_room(field: &Field, snake: &Snake) -> bool {
    let head = snake.head();
    let ahead = (1..=RUN_UP).map(|steps| match snake.heading {
        Direction::Right => Cell::new(head.x + steps, head.y),
        _ => Cell::new(head.x.wrapping_sub(steps), head.y),
    });
    snake
        .body()
        .chain(ahead)
        .all(|cell| field.tile(cell) == Tile::Free)
}
