//! Clicks, taps and swipes.

use super::Display;
use super::controls::is_steerable;
use crate::rules::Direction;
use crate::session::{Command, Order, Session};

/// How far a finger must move for a turn, in CSS pixels.
const SWIPE: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerEvent {
    Down,
    Move,
    Up,
    Cancel,
}

/// A finger or mouse button that is down.
#[derive(Clone, Copy)]
pub struct Touch {
    /// Where it went down, or made its last turn.
    anchor: (i32, i32),
    /// What it will do if it lifts where it went down.
    command: Option<Command>,
    /// It began on the pad or the seek bar, so it works those as it moves, and is no swipe.
    slides: bool,
}

impl Display {
    /// One event at a device pixel. True if something there can be pressed.
    pub fn point(
        &mut self,
        session: &mut Session,
        event: PointerEvent,
        at: (i32, i32),
        is_touch: bool,
    ) -> bool {
        let hotspot = self
            .frame
            .hit(at.0 as usize % (1 << 16), at.1 as usize % (1 << 16));
        let (command, item) = (hotspot.map(|it| it.command), hotspot.and_then(|it| it.item));
        // Steering can't wait for the finger to lift. All else does, since only then will a browser
        // let a tap copy, share or fill the screen.
        let at_once =
            command.filter(|it| matches!(it, Command::Field(Order::Steer(_) | Order::Seek(_))));
        match (event, self.touch) {
            (PointerEvent::Down, _) => {
                let slides = at_once.is_some();
                self.touch = Some(Touch {
                    anchor: at,
                    command: command.filter(|_| !slides && !session.is_guarded()),
                    slides,
                });
                perform(session, None, at_once);
            }
            (PointerEvent::Move, Some(touch)) if touch.slides => perform(session, None, at_once),
            (PointerEvent::Move, Some(touch)) => self.swipe(session, touch.anchor, at),
            (PointerEvent::Move, None) => {
                self.viewport.pointing = true;
                perform(session, item, None);
            }
            (PointerEvent::Up | PointerEvent::Cancel, touch) => {
                let is_same = |touch: Touch| touch.command == command;
                if event == PointerEvent::Up && touch.is_some_and(is_same) && !session.is_guarded()
                {
                    perform(session, item, command);
                }
                // These change the layout, which must not happen under a finger.
                self.viewport.touch |= is_touch;
                (self.viewport.pointing, self.viewport.pressed, self.touch) = (true, true, None);
            }
        }
        command.is_some()
    }

    /// Presses the n-th of [`Display::labels`], for a screen reader.
    pub fn activate(&self, session: &mut Session, nth: usize) {
        if let Some(hotspot) = self.frame.labelled().get(nth) {
            perform(session, hotspot.item, Some(hotspot.command));
        }
    }

    fn swipe(&mut self, session: &mut Session, anchor: (i32, i32), at: (i32, i32)) {
        let (across, down) = (at.0.abs_diff(anchor.0), at.1.abs_diff(anchor.1));
        if (across.max(down) as usize) < self.viewport.device_pixels(SWIPE)
            || !session.play().is_some_and(is_steerable)
        {
            return;
        }
        self.touch = Some(Touch {
            anchor: at,
            command: None,
            slides: false,
        });
        // A stroke near the diagonal would be read as a staircase.
        if across.abs_diff(down) > across.max(down) / 5 {
            let direction = match (across > down, at.0 > anchor.0, at.1 > anchor.1) {
                (true, true, _) => Direction::Right,
                (true, false, _) => Direction::Left,
                (false, _, true) => Direction::Down,
                (false, _, false) => Direction::Up,
            };
            session.perform(Command::Field(Order::Steer(direction)));
        }
    }
}

/// The selection follows the pointer, so that the keyboard goes on from there.
fn perform(session: &mut Session, item: Option<u8>, command: Option<Command>) {
    if let Some(item) = item.filter(|&item| usize::from(item) != session.selected()) {
        session.perform(Command::Select(item));
    }
    if let Some(command) = command {
        session.perform(command);
    }
}
