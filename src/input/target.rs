//! The places on the screen that answer a pointer.

use crate::app::{Action, Actor, App, PlayAction, Spot};
use crate::pixels::Area;
use crate::rules::Direction;

#[derive(Clone)]
pub enum Response {
    /// When the finger lifts, since only then will a browser let it copy, share or fill the screen.
    Tap(Action),
    /// A button of the direction pad, which cannot wait for the finger to lift.
    Steer(Direction),
    /// A bar along which a replay of so many steps is sought.
    Seek {
        steps: u32,
    },
    /// The half of the screen in which one of two people swipes.
    Swipe {
        seat: usize,
    },
    Draw(DrawingGrid),
}

/// The part of the editor's field that is in view. It counts in squares, with the wall.
#[derive(Clone, Copy)]
pub struct DrawingGrid {
    /// The side of a square, in pixels.
    pub square: usize,
    /// The squares that are out of view to the left and above.
    pub left: usize,
    pub top: usize,
    /// The size of the whole.
    pub across: usize,
    pub down: usize,
}

#[derive(Clone)]
pub struct Target {
    pub area: Area,
    pub response: Response,
    /// For a screen reader; empty if it is of no use to one.
    pub label: String,
    /// The menu item that pointing here selects.
    pub spot: Option<Spot>,
}

impl Target {
    /// One that a screen reader has no use for.
    pub fn unlabelled(area: Area, response: Response) -> Self {
        Self {
            area,
            response,
            label: String::new(),
            spot: None,
        }
    }

    /// Does what a tap does. The selection follows, so that the keyboard goes on from there.
    pub fn activate(&self, app: &mut App) {
        if let Some(spot) = self.spot {
            app.perform(Action::Select(spot), Actor::Person);
        }
        let action = match &self.response {
            Response::Tap(action) => action.clone(),
            &Response::Steer(direction) => Action::Play(PlayAction::Steer { seat: 0, direction }),
            Response::Seek { .. } | Response::Swipe { .. } | Response::Draw(_) => return,
        };
        app.perform(action, Actor::Person);
    }
}
