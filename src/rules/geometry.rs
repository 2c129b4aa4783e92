//! Cells and directions.

/// A place on the field, counted from the top left. The border around the field has no cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The cell that lies `steps` to the left or the right. It may be outside the field.
    pub(super) fn along_row(self, direction: Direction, steps: u8) -> Self {
        match direction {
            Direction::Right => Self::new(self.x + steps, self.y),
            _ => Self::new(self.x.wrapping_sub(steps), self.y),
        }
    }

    /// Every cell of a field of that size, row after row.
    pub(crate) fn all(width: u8, height: u8) -> impl Iterator<Item = Self> {
        let (width, height) = (usize::from(width), usize::from(height));
        (0..width * height).map(move |at| Self::new((at % width) as u8, (at / width) as u8))
    }
}

/// A heading on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from `Up`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Its letter in a level's solution: `U`, `R`, `D` or `L`.
    pub const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    /// The heading after a right turn.
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The heading after a left turn.
    pub const fn anticlockwise(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// Whether `other` is a quarter turn away: it neither repeats nor reverses this heading.
    pub const fn can_turn_to(self, other: Self) -> bool {
        (self as u8 ^ other as u8) & 1 == 1
    }
}
