//! Places and sizes on the canvas, in its own pixels, and the box around it.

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
    /// The number of canvas pixels in 100 CSS pixels.
    pub density: usize,
}

impl Default for Viewport {
    /// Without a window, the canvas is taken to be large enough for any console.
    fn default() -> Self {
        Self {
            width: 4096,
            height: 4096,
            density: 100,
        }
    }
}

impl Viewport {
    /// Converts CSS pixels to canvas pixels.
    pub fn css(&self, pixels: usize) -> usize {
        (pixels * self.density).div_ceil(100)
    }
}

/// The box that the whole game stands in, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub width: usize,
    pub height: usize,
    /// The visitor's font size.
    pub em: usize,
}

impl Default for Room {
    fn default() -> Self {
        let Viewport { width, height, .. } = Viewport::default();
        Self {
            width,
            height,
            em: 16,
        }
    }
}

impl Room {
    /// Whether a panel stands beside the field, and not below it.
    pub fn is_wide(&self) -> bool {
        self.width * 4 > self.height * 5
    }
}
