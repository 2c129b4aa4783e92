//! Where the snakes of a match begin.
//!
//! The places mirror each other, so that none is better than another. To check that,
//! `cargo run --release --example rival_strength` counts the wins from each place. It puts a
//! `normal` rival in every seat, on a field of 16×14, and plays seeds 1000 to 2199:
//!
//! | snakes | wins from each place |
//! |---|---|
//! | 2 | 586, 546 |
//! | 3 | 329, 289, 303, 266 |
//! | 4 | 294, 305, 293, 301 |
//!
//! Chance alone gives these counts a standard deviation of 15 to 17.

use super::{
    Cell, Direction, Field, MatchVersion, Purpose, Random, Rules, RulesError, Snake, Tile,
};
use alloc::vec::Vec;

const START_LENGTH: u8 = 3;
/// The free cells that every snake has in front of it.
const CLEAR_AHEAD: u8 = 3;

pub(super) fn check_room(rules: Rules, snakes: usize) -> Result<(), RulesError> {
    match snakes == 1 || mirrored_snakes(&Field::empty(rules), snakes).is_some() {
        true => Ok(()),
        false => Err(RulesError::TooCrowded(snakes as u8)),
    }
}

/// The start of a round, before any food has landed. The seed deals the places out to the seats.
pub(super) fn field(rules: Rules, count: usize, version: MatchVersion, seed: u32) -> Field {
    let field = Field::empty(rules);
    let mut random = Random::new(seed, Purpose::Places, 0);
    let first = random.below(count as u8);
    let mut snakes = match (count, version) {
        // No three places on a rectangle are alike, so the seed leaves one of four empty.
        (3, MatchVersion::Two | MatchVersion::Battlesnake) => {
            let mut snakes = mirrored_snakes(&field, 4).expect("the setup was checked");
            put_heads_on_one_colour(&field, &mut snakes);
            snakes.remove(random.below(4).into());
            snakes
        }
        _ => mirrored_snakes(&field, count).expect("the setup was checked"),
    };
    snakes.rotate_left(first.into());
    field.with_snakes(snakes)
}

/// A move of a whole snake, in cells: along its heading, and toward the middle row.
struct Shift {
    forward: i8,
    inward: i8,
}

/// The shifts that take a head to the other colour of a chessboard, best first. Only a tight maze
/// needs the shifts by three cells.
#[rustfmt::skip]
const SHIFTS: [Shift; 6] = [
    Shift { forward: -1, inward: 0 }, Shift { forward: 1, inward: 0 },
    Shift { forward: 0, inward: 1 }, Shift { forward: 0, inward: -1 },
    Shift { forward: 0, inward: 3 }, Shift { forward: 0, inward: -3 },
];

/// Shifts snakes so that all heads would be on one colour of a chessboard.
///
/// Every step changes a head's colour, so heads of different colours never land on one cell.
/// If one of three snakes were alone on its colour, it would be spared that risk, and win most.
fn put_heads_on_one_colour(field: &Field, snakes: &mut [Snake]) {
    let colour = |snake: &Snake| (snake.head().x + snake.head().y) % 2;
    for at in 1..snakes.len() {
        if colour(&snakes[at]) == colour(&snakes[0]) {
            continue;
        }
        let (head, heading) = (snakes[at].head(), snakes[at].heading);
        let ahead = if heading == Direction::Right { 1 } else { -1 };
        let inwards = if head.y < field.rules().height / 2 {
            1
        } else {
            -1
        };
        let shifted = |&Shift { forward, inward }| {
            let x = head.x.wrapping_add_signed(forward * ahead);
            let y = head.y.wrapping_add_signed(inward * inwards);
            Snake::straight(Cell::new(x, y), heading, START_LENGTH)
        };
        let is_clear_of_others = |moved: &Snake| {
            let others = snakes.iter().filter(|other| other.head() != head);
            others
                .flat_map(Snake::body)
                .all(|cell| !moved.cells.contains(&cell))
        };
        let mut places = SHIFTS.iter().map(shifted);
        let moved = places.find(|moved| has_room(field, moved) && is_clear_of_others(moved));
        if let Some(moved) = moved {
            snakes[at] = moved;
        }
    }
}

/// Snakes in places that are alike, or `None` if no row has room for them.
///
/// The second snake is the first one turned half way round the field, a turn that leaves every
/// maze as it is. The third and the fourth are mirror images of those two.
fn mirrored_snakes(field: &Field, count: usize) -> Option<Vec<Snake>> {
    let Rules { width, height, .. } = *field.rules();
    // Two snakes start near the sides and head inwards. Three or four start back to back about
    // the middle and head outwards, so that none runs into another at once.
    let tail_x = match count {
        2 => (width - START_LENGTH - CLEAR_AHEAD) / 5,
        _ => width.div_ceil(2) + u8::from(width >= 16),
    };
    let images = |top| {
        let (x, bottom) = (tail_x + START_LENGTH - 1, height - 1 - top);
        let mirrored_x = width - 1 - x;
        let places = [
            (Cell::new(x, top), Direction::Right),
            (Cell::new(mirrored_x, bottom), Direction::Left),
            (Cell::new(mirrored_x, top), Direction::Left),
            (Cell::new(x, bottom), Direction::Right),
        ];
        let snake = |&(head, heading)| Snake::straight(head, heading, START_LENGTH);
        Vec::from_iter(places[..count].iter().map(snake))
    };
    // Of the rows with room, the one nearest to the middle of the upper half is taken.
    let clear_rows = (0..height / 2).filter(|&y| images(y).iter().all(|it| has_room(field, it)));
    clear_rows
        .min_by_key(|y| y.abs_diff(height / 4))
        .map(images)
}

fn has_room(field: &Field, snake: &Snake) -> bool {
    // Half of a narrow field cannot hold a snake and `CLEAR_AHEAD` cells, so one cell fewer does.
    let clear_ahead =
        CLEAR_AHEAD - u8::from(field.rules().width < 2 * (START_LENGTH + CLEAR_AHEAD));
    let ahead = (1..=clear_ahead).map(|steps| snake.head().along_row(snake.heading, steps));
    snake
        .body()
        .chain(ahead)
        .all(|cell| field.tile(cell) == Tile::Free)
}
