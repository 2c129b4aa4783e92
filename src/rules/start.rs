//! Where the snakes begin.

use super::{Cell, Direction, Field, MOST_SNAKES, Rules, RulesError, Snake, Tile, maze};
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
    // Two start near the sides and head inwards. More start back to back about the middle.
    let tail_x = match count {
        2 => (width - MATCH_LENGTH - RUN_UP) / 5,
        _ => width.div_ceil(2) + u8::from(width >= 16),
    };
    let images = |y| {
        let head = Cell::new(tail_x + MATCH_LENGTH - 1, y);
        Vec::from_iter(MIRRORS[..count].iter().map(|it| it.snake(head, field)))
    };
    // Of the rows with room, the nearest to the middle of the upper half.
    let clear_rows = (0..height / 2).filter(|&y| images(y).iter().all(|it| has_room(field, it)));
    clear_rows
        .min_by_key(|y| y.abs_diff(height / 4))
        .map(images)
}

/// How the first place of a match becomes another.
struct Mirror {
    swaps_sides: bool,
    is_upside_down: bool,
}

#[rustfmt::skip]
const MIRRORS: [Mirror; MOST_SNAKES] = [
    Mirror { swaps_sides: false, is_upside_down: false },
    Mirror { swaps_sides: true, is_upside_down: true },
    Mirror { swaps_sides: true, is_upside_down: false },
    Mirror { swaps_sides: false, is_upside_down: true },
];

impl Mirror {
    /// The image of a snake that heads right from `head`.
    fn snake(&self, head: Cell, field: &Field) -> Snake {
        let mut snake = heading_right(head, MATCH_LENGTH);
        for cell in &mut snake.cells {
            if self.swaps_sides {
                cell.x = field.rules().width - 1 - cell.x;
                snake.heading = Direction::Left;
            }
            if self.is_upside_down {
                cell.y = field.rules().height - 1 - cell.y;
            }
        }
        snake
    }
}

fn has_room(field: &Field, snake: &Snake) -> bool {
    let head = snake.head();
    // Half of a narrow field is too short for a snake and a whole run-up.
    let run_up = RUN_UP - u8::from(field.rules().width < 2 * (MATCH_LENGTH + RUN_UP));
    let ahead = (1..=run_up).map(|steps| match snake.heading {
        Direction::Right => Cell::new(head.x + steps, head.y),
        _ => Cell::new(head.x.wrapping_sub(steps), head.y),
    });
    snake
        .body()
        .chain(ahead)
        .all(|cell| field.tile(cell) == Tile::Free)
}
