//! Two fingers that zoom and pan the editor's field.

use super::state::Zoom;
use super::surface::DrawingGrid;
use crate::pixels::{Point, Viewport};

const MOST_PERCENT: usize = 800;
/// In CSS pixels. Until a finger has moved so far, the second may be a resting palm.
const LEAST_MOVE: usize = 8;

pub struct Pinch {
    /// Each finger's id, and where it is.
    fingers: [(i32, Point); 2],
    first_span: usize,
    first_percent: usize,
    held: Point,
    has_begun: bool,
}

impl Pinch {
    /// The field is shown at `zoom`.
    pub fn new(fingers: [(i32, Point); 2], grid: DrawingGrid, zoom: Option<Zoom>) -> Self {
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
        self.fingers.iter().any(|&(own, _)| own == id)
    }

    /// One of its fingers has moved. False while the two have hardly moved at all.
    pub fn follow(
        &mut self,
        id: i32,
        to: Point,
        viewport: Viewport,
        zoom: &mut Option<Zoom>,
    ) -> bool {
        let moved = usize::from(self.fingers[0].0 != id);
        let (_, place) = &mut self.fingers[moved];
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

fn middle_and_span([(_, one), (_, other)]: [(i32, Point); 2]) -> (Point, usize) {
    let middle = Point {
        x: one.x.midpoint(other.x),
        y: one.y.midpoint(other.y),
    };
    (middle, one.distance(other).max(1))
}
