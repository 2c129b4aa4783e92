//! The eight mazes, drawn on a lattice of 13×13 lines that is stretched over the field.
//!
//! No maze has a dead end, but a snake cannot fill every maze at every size.

use super::Cell;

const LAST_LINE: u8 = 12;

struct Maze {
    /// On a smaller field, passages would close or become dead ends.
    least_side: u8,
    /// A lattice row with no obstacle on it.
    start_row: u8,
    /// Straight walls as `[left, top, right, bottom]`. Each is built a second time, turned half way
    /// round the middle of the field.
    walls: &'static [[u8; 4]],
}

#[rustfmt::skip]
static MAZES: [Maze; 8] = [
    // Bars
    Maze { least_side: 8, start_row: 2, walls: &[[4, 4, 8, 4]] },
    // Cross
    Maze { least_side: 8, start_row: 1, walls: &[[6, 3, 6, 9], [3, 6, 9, 6]] },
    // Corners
    Maze { least_side: 12, start_row: 6, walls: &[
        [2, 2, 4, 2], [2, 2, 2, 4], [8, 2, 10, 2], [10, 2, 10, 4], [5, 4, 7, 4],
    ] },
    // Windmill
    Maze { least_side: 13, start_row: 6, walls: &[
        [0, 4, 5, 4], [8, 0, 8, 4], [2, 2, 5, 2], [10, 2, 10, 4],
    ] },
    // Rooms
    Maze { least_side: 13, start_row: 3, walls: &[
        [6, 0, 6, 2], [6, 4, 6, 6], [0, 6, 2, 6], [4, 6, 6, 6],
        [2, 2, 4, 2], [8, 2, 10, 2], [2, 4, 4, 4], [8, 4, 10, 4],
    ] },
    // Rings
    Maze { least_side: 13, start_row: 1, walls: &[
        [2, 2, 5, 2], [7, 2, 10, 2], [2, 2, 2, 10], [4, 4, 8, 4], [4, 4, 4, 5], [8, 4, 8, 5],
    ] },
    // Slalom
    Maze { least_side: 18, start_row: 1, walls: &[
        [0, 2, 10, 2], [2, 4, 12, 4], [3, 6, 9, 6],
    ] },
    // Spiral
    Maze { least_side: 20, start_row: 1, walls: &[
        [0, 2, 10, 2], [10, 2, 10, 8], [4, 8, 10, 8], [4, 6, 4, 8], [4, 6, 5, 6],
    ] },
];

fn numbered(maze: u8) -> Option<&'static Maze> {
    MAZES.get(usize::from(maze).wrapping_sub(1))
}

/// The row or column nearest to a lattice line.
fn stretch(line: u8, side: u8) -> u8 {
    let last = u16::from(LAST_LINE);
    ((u16::from(line) * u16::from(side - 1) + last / 2) / last) as u8
}

pub(super) fn least_side(maze: u8) -> u8 {
    numbered(maze).map_or(0, |maze| maze.least_side)
}

pub(super) fn start_row(maze: u8, height: u8) -> Option<u8> {
    numbered(maze).map(|maze| stretch(maze.start_row, height))
}

/// Calls `block` for every obstacle. A cell where walls meet is passed more than once.
pub(super) fn build(maze: u8, width: u8, height: u8, mut block: impl FnMut(Cell)) {
    for &[left, top, right, bottom] in numbered(maze).map_or(&[][..], |maze| maze.walls) {
        for y in stretch(top, height)..stretch(bottom, height) + 1 {
            for x in stretch(left, width)..stretch(right, width) + 1 {
                block(Cell::new(x, y));
                block(Cell::new(width - 1 - x, height - 1 - y));
            }
        }
    }
}
