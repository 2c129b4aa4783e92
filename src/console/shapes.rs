//! Plane shapes, each as the distance from a point to its edge: negative inside, positive outside.
//!
//! The nearer of two distances is the union of their shapes, and a distance tells how much of a
//! pixel on the edge is covered, so a shape is smooth at any size.

/// A point in a square whose middle is (0, 0) and whose side is 1. `y` goes down.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// This point in the frame of a shape that has been turned clockwise from pointing up.
    pub fn turned(self, quarter_turns: u8) -> Self {
        (0..quarter_turns).fold(self, |it, _| point(it.y, -it.x))
    }

    /// This point in the frame of a shape that is centred on `middle`.
    pub fn relative_to(self, middle: Self) -> Self {
        point(self.x - middle.x, self.y - middle.y)
    }

    /// This point folded onto the right half, which makes a shape symmetric left and right.
    pub fn mirrored(self) -> Self {
        point(self.x.abs(), self.y)
    }

    pub fn disc(self, radius: f32) -> f32 {
        self.dot(self).sqrt() - radius
    }

    pub fn rectangle(self, half_width: f32, half_height: f32) -> f32 {
        (self.x.abs() - half_width).max(self.y.abs() - half_height)
    }

    pub fn diamond(self, radius: f32) -> f32 {
        (self.x.abs() + self.y.abs() - radius) * std::f32::consts::FRAC_1_SQRT_2
    }

    pub fn line(self, from: Self, to: Self, half_width: f32) -> f32 {
        let (offset, along) = (self.relative_to(from), to.relative_to(from));
        let share = (offset.dot(along) / along.dot(along)).clamp(0.0, 1.0);
        offset
            .relative_to(point(along.x * share, along.y * share))
            .disc(half_width)
    }

    /// A polygon that is the same left and right, from the `corners` of its right half, top first.
    pub fn symmetric_polygon(self, corners: &[Self]) -> f32 {
        let place = self.mirrored();
        let (mut distance, mut is_inside) = (f32::MAX, false);
        for (&from, &to) in corners.iter().zip(&corners[1..]) {
            distance = distance.min(place.line(from, to, 0.0));
            // A ray from inside crosses the outline an odd number of times.
            let crossing = from.x + (place.y - from.y) / (to.y - from.y) * (to.x - from.x);
            is_inside ^= (from.y > place.y) != (to.y > place.y) && place.x < crossing;
        }
        if is_inside { -distance } else { distance }
    }

    fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }
}

/// A band of that `width` just inside a shape's edge.
pub fn outline(distance: f32, width: f32) -> f32 {
    distance.max(-distance - width)
}
