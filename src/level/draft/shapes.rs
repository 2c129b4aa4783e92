//! The cells of a line and of a box.

use crate::rules::Cell;

/// Both ends, and the cells nearest to the straight line between them.
/// Some of the cells touch only at their corners, but a snake cannot slip between those.
pub(super) fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let steps = u16::from(from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1));
    let between = |start: u8, end: u8, step: u16| {
        let weighted = u16::from(start) * (steps - step) + u16::from(end) * step;
        ((weighted + steps / 2) / steps) as u8
    };
    let cell = |step| Cell::new(between(from.x, to.x, step), between(from.y, to.y, step));
    (0..=steps).map(cell).collect()
}

/// The outline of the rectangle with these opposite corners.
pub(super) fn outline(one: Cell, other: Cell) -> Vec<Cell> {
    let other_corners = [Cell::new(one.x, other.y), Cell::new(other.x, one.y)];
    let sides = other_corners.map(|corner| [line(one, corner), line(corner, other)]);
    sides.as_flattened().concat()
}
