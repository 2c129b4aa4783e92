//! Two fingers that zoom and pan the editor's field.

use super::state::Zoom;
use super::surface::DrawingGrid;
use crate::pixels::{Point, Viewport};

const MOST_PERCENT: usize = 800;
/// In CSS pixels. Until a finger has moved this far, the second touch may be a resting palm.
const LEAST_MOVE: usize = 8;

#[derive(Clone, Copy)]
pub struct Finger {
    pub id: i32,
    pub at: Point,
}

pub struct Pinch {
    fingers: [Finger; 2],
    first_span: usize,
    first_percent: usize,
    held: Point,
    has_begun: bool,
}

impl Pinch {
    /// `zoom` is the field's zoom as the pinch begins.
    pub fn new(fingers: [Finger; 2], grid: DrawingGrid, zoom: Option<Zoom>) -> Self {
        let (middle, span) = middle_and_span(fingers);
        let hundredths = |pixel: i32, start: usize, hidden: usize| {
            (pixel - start as i32) * 100 / grid.square as i32 + hidden as i32 * 100
        };
        Self {
            fingers,
            first_span: span,
            first_percent: zoom.map_or(100, |zoom| zoom.percent),
            held: Point {
                x: hundredths(middle.x, grid.area.x, grid.left),
                y: hundredths(middle.y, grid.area.y, grid.top),
            },
            has_begun: false,
        }
    }

    pub fn has_finger(&self, id: i32) -> bool {
        self.fingers.iter().any(|finger| finger.id == id)
    }

    /// Updates `zoom` for a finger that has moved. False while neither finger has moved far enough
    /// to begin the pinch.
    pub fn follow(
        &mut self,
        id: i32,
        to: Point,
        viewport: Viewport,
        zoom: &mut Option<Zoom>,
    ) -> bool {
        let moved = usize::from(self.fingers[0].id != id);
        let place = &mut self.fingers[moved].at;
        self.has_begun |= place.distance(to) >= viewport.css(LEAST_MOVE);
        if self.has_begun {
            *place = to;
            let (at, span) = middle_and_span(self.fingers);
            *zoom = Some(Zoom {
                percent: (self.first_percent * span / self.first_span).clamp(100, MOST_PERCENT),
                held: self.held,
                at,
            });
        }
        self.has_begun
    }
}

fn middle_and_span(fingers: [Finger; 2]) -> (Point, usize) {
    let [one, other] = fingers.map(|it| it.at);
    let middle = Point {
        x: one.x.midpoint(other.x),
        y: one.y.midpoint(other.y),
    };
    (middle, one.distance(other).max(1))
}
