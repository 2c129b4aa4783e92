//! The places on the screen that answer a pointer.

use crate::app::{Action, Actor, App, PlayAction, Spot};
use crate::pixels::Area;
use crate::rules::Direction;

#[derive(Clone)]
pub enum Response {
    /// When the finger lifts, since only then will a browser let it copy, share or fill the screen.
    Tap(Action),
    /// A key of the direction pad, which cannot wait for the finger to lift.
    Steer(Direction),
    /// A bar along which a replay of so many steps is sought.
    Seek { steps: u32 },
    /// The editor's field with its wall, which is so many squares across and down.
    Draw { across: usize, down: usize },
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
    /// Does what a tap does. The selection follows, so that the keyboard goes on from there.
    pub fn activate(&self, app: &mut App) {
        if let Some(spot) = self.spot {
            app.perform(Action::Select(spot), Actor::Person);
        }
        let action = match &self.response {
            Response::Tap(action) => action.clone(),
            &Response::Steer(direction) => Action::Play(PlayAction::Steer { seat: 0, direction }),
            Response::Seek { .. } | Response::Draw { .. } => return,
        };
        app.perform(action, Actor::Person);
    }
}
