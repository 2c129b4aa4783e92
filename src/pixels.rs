//! Places and sizes on the canvas, in its own pixels.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// The greater of the distances across and down.
    pub fn distance(self, other: Self) -> usize {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y)) as usize
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Area {
    pub fn moved(self, right: usize, down: usize) -> Self {
        Self {
            x: self.x + right,
            y: self.y + down,
            ..self
        }
    }

    /// The first row of pixels below it.
    pub fn bottom(&self) -> usize {
        self.y + self.height
    }

    pub fn contains(&self, point: Point) -> bool {
        let holds =
            |start: usize, length: usize, at: i32| (start..start + length).contains(&(at as usize));
        holds(self.x, self.width, point.x) && holds(self.y, self.height, point.y)
    }
}

/// The canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub width: usize,
    pub height: usize,
    /// The canvas's pixels to 100 CSS pixels.
    pub density: usize,
}

impl Default for Viewport {
    /// Where there is no window, any console fits.
    fn default() -> Self {
        Self {
            width: 4096,
            height: 4096,
            density: 100,
        }
    }
}

impl Viewport {
    /// So many CSS pixels, in the canvas's own.
    pub fn css(&self, pixels: usize) -> usize {
        (pixels * self.density).div_ceil(100)
    }

    pub fn area(&self) -> Area {
        Area {
            width: self.width,
            height: self.height,
            ..Area::default()
        }
    }

    pub fn is_landscape(&self) -> bool {
        self.width * 4 > self.height * 5
    }
}

/// The size of a field in cells, without its wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldSize {
    pub width: u8,
    pub height: u8,
}

impl Viewport {
    /// The largest field whose cells are at least 20 CSS pixels here, with the score and the
    /// controls around it. There are only a few sizes, since each has records of its own.
    pub fn lively_field(&self, is_touch: bool) -> FieldSize {
        const fn size(width: u8, height: u8) -> FieldSize {
            FieldSize { width, height }
        }
        const WIDE: [FieldSize; 3] = [size(26, 20), size(18, 16), size(14, 14)];
        const TALL: [FieldSize; 4] = [size(24, 26), size(16, 24), size(16, 18), size(14, 14)];
        const LEAST_CELL: usize = 20;
        // In CSS pixels, what the view needs beside the field and above and below it.
        let (sizes, beside, around) = match (self.is_landscape(), is_touch) {
            (true, true) => (&WIDE[..], 430, 8),
            (true, false) => (&WIDE[..], 260, 8),
            (false, _) => (&TALL[..], 0, 240),
        };
        let fits = |cells: u8, others: usize, room: usize| {
            self.css((usize::from(cells) + 2) * LEAST_CELL + others) <= room + 1
        };
        let suits = |it: &&FieldSize| {
            fits(it.width, beside, self.width) && fits(it.height, around, self.height)
        };
        *sizes.iter().find(suits).unwrap_or(&sizes[sizes.len() - 1])
    }
}
