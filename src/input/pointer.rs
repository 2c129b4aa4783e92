//! Swipes, strokes and the direction pad. Each finger is followed by itself.

use super::bindings::steering_seats;
use super::pinch::{Finger, Pinch};
use super::state::Zoom;
use super::surface::{DrawingGrid, Surface};
use crate::app::{Action, Actor, App, EditAction, Play, PlayAction};
use crate::pixels::{Point, Viewport};
use crate::rules::{Cell, Direction};

/// These distances are in CSS pixels. A finger that moves this far is swiping, not tapping.
const SWIPE: usize = 18;
/// On the direction pad it takes more, since a thumb rolls as it presses.
const SWIPE_FROM_DPAD: usize = 36;
/// A second finger makes a pinch only if the first has drawn less than this.
const LONGEST_STROKE_BEFORE_PINCH: usize = 36;
/// A tap this near to the last one, and this soon after it, is the second half of a double tap.
const SAME_SPOT: usize = 24;
const DOUBLE_TAP_MS: u64 = 450;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug)]
pub struct PointerEvent {
    pub phase: PointerPhase,
    pub id: i32,
    /// In the canvas's pixels.
    pub at: Point,
    /// In CSS pixels from the window's corner, which unlike the canvas stays put between screens.
    pub in_window: Point,
    pub on: Surface,
    pub is_touch: bool,
    /// Whether the finger, or the mouse's main button, is down.
    pub is_held: bool,
}

/// A finger or a mouse button that is down.
struct Contact {
    id: i32,
    /// Where it went down, or made its last turn.
    anchor: Point,
    at: Point,
    /// What it went down on, until it turns out to be a swipe.
    on: Surface,
    /// The seat that its swipes steer.
    seat: Option<usize>,
    /// Whether a second finger has come down on the field beside it.
    had_partner: bool,
}

/// A tap that must not happen twice by accident.
#[derive(Clone, Copy)]
struct Tap {
    at: Point,
    at_ms: u64,
}

#[derive(Default)]
pub struct Pointers {
    contacts: Vec<Contact>,
    last_tap: Option<Tap>,
    /// Whether the last pointer came down on the direction pad. The pad steers on pointer events,
    /// so the click that follows is ignored.
    has_pressed_pad: bool,
    pinch: Option<Pinch>,
}

impl Pointers {
    pub fn follow(
        &mut self,
        app: &mut App,
        event: PointerEvent,
        viewport: Viewport,
        zoom: &mut Option<Zoom>,
    ) {
        if let Some(pinch) = self.pinch.as_mut().filter(|it| it.has_finger(event.id)) {
            if event.phase != PointerPhase::Move {
                self.pinch = None;
            } else if pinch.follow(event.id, event.at, viewport, zoom) {
                // The first finger was starting a pinch, so what it drew is taken back.
                if std::mem::take(&mut self.contacts)
                    .iter()
                    .any(Contact::is_drawing)
                {
                    perform(app, Action::Edit(EditAction::Cancel));
                }
                return;
            }
        }

        let place = self
            .contacts
            .iter()
            .position(|contact| contact.id == event.id);
        let contact = place.map(|place| self.contacts.remove(place));
        match (event.phase, contact) {
            (PointerPhase::Down, _) if event.is_held => {
                self.begin_pinch(event, viewport, *zoom);
                self.begin(app, event);
            }
            (PointerPhase::Move, Some(mut contact)) if event.is_held => {
                contact.drag(app, event.at, viewport);
                self.contacts.push(contact);
            }
            // While a second mouse button is down, releasing the main one is reported as a move.
            (_, Some(contact)) => contact.end(app, event, viewport),
            (_, None) => {}
        }
    }

    /// False for a click that the pad has acted on already, that is the second half of a double
    /// tap, or that comes during a stroke.
    pub fn admit_click(&mut self, at: Point, action: &Action, app: &App) -> bool {
        let is_on_pad = matches!(action, Action::Play(PlayAction::Steer { .. }));
        // While a finger draws, any other touch is taken for the palm.
        if std::mem::take(&mut self.has_pressed_pad) && is_on_pad
            || self.is_double_tap(at, app)
            || self.is_drawing()
        {
            return false;
        }
        let at_ms = app.context().host.now_ms();
        self.last_tap = (!is_on_pad && !action.is_repeatable()).then_some(Tap { at, at_ms });
        true
    }

    fn is_drawing(&self) -> bool {
        self.pinch.is_some() || self.contacts.iter().any(Contact::is_drawing)
    }

    fn begin_pinch(&mut self, second: PointerEvent, viewport: Viewport, zoom: Option<Zoom>) {
        if let Some(first) = self.contacts.iter_mut().find(|it| it.is_drawing())
            && first.anchor.distance(first.at) < viewport.css(LONGEST_STROKE_BEFORE_PINCH)
            && let Surface::Grid(grid) = second.on
        {
            first.had_partner = true;
            let fingers = [
                Finger {
                    id: first.id,
                    at: first.at,
                },
                Finger {
                    id: second.id,
                    at: second.at,
                },
            ];
            self.pinch = Some(Pinch::new(fingers, grid, zoom));
        }
    }

    fn begin(&mut self, app: &mut App, event: PointerEvent) {
        // The second tap of a double tap on a button must not draw in the editor that it opened.
        let is_accidental = self.is_drawing() || self.is_double_tap(event.in_window, app);
        let on = match event.on {
            Surface::Grid(_) if is_accidental => Surface::Other,
            on => on,
        };
        self.has_pressed_pad = matches!(on, Surface::Pad(_));
        match on {
            Surface::Pad(direction) if !is_by_turns(app) => steer(app, 0, direction),
            Surface::Grid(grid) => perform(
                app,
                Action::Edit(EditAction::Press(cell_at(event.at, grid))),
            ),
            _ => {}
        }
        self.contacts.push(Contact {
            id: event.id,
            anchor: event.at,
            at: event.at,
            on,
            seat: match on {
                Surface::Half { seat } => Some(seat),
                _ => (steering_seats(app) == 1 || !event.is_touch).then_some(0),
            },
            had_partner: false,
        });
    }

    fn is_double_tap(&self, at: Point, app: &App) -> bool {
        self.last_tap.is_some_and(|tap| {
            app.context().host.now_ms().wrapping_sub(tap.at_ms) < DOUBLE_TAP_MS
                && tap.at.distance(at) < SAME_SPOT
        })
    }
}

impl Contact {
    fn is_drawing(&self) -> bool {
        matches!(self.on, Surface::Grid(_))
    }

    fn drag(&mut self, app: &mut App, to: Point, viewport: Viewport) {
        self.at = to;
        let least = match self.on {
            Surface::Grid(grid) => {
                return perform(app, Action::Edit(EditAction::Drag(cell_at(to, grid))));
            }
            Surface::Pad(_) => SWIPE_FROM_DPAD,
            _ => SWIPE,
        };
        if self.anchor.distance(to) < viewport.css(least) {
            return;
        }
        if let Surface::Pad(direction) = std::mem::take(&mut self.on) {
            perform(app, Action::Play(PlayAction::TakeBack(direction)));
        }
        let from = std::mem::replace(&mut self.anchor, to);
        if let (Some(seat), Some(direction)) = (self.seat, swipe(from, to))
            && app.play().is_some_and(Play::is_steerable)
        {
            steer(app, seat, direction);
            // In a game by turns, a swipe of any length makes one step.
            self.seat.take_if(|_| is_by_turns(app));
        }
    }

    fn end(self, app: &mut App, event: PointerEvent, viewport: Viewport) {
        let has_stayed = self.anchor.distance(event.at) < viewport.css(SWIPE);
        let is_accidental = event.phase == PointerPhase::Cancel || self.had_partner && has_stayed;
        match self.on {
            Surface::Grid(_) if is_accidental => perform(app, Action::Edit(EditAction::Cancel)),
            Surface::Grid(_) => perform(app, Action::Edit(EditAction::Release)),
            // In a game by turns a step cannot be cancelled, so the pad steers only on release,
            // when the press can no longer become a swipe.
            Surface::Pad(direction) if event.phase == PointerPhase::Up && is_by_turns(app) => {
                steer(app, 0, direction)
            }
            _ => {}
        }
    }
}

fn swipe(from: Point, to: Point) -> Option<Direction> {
    let (across, down) = (to.x.abs_diff(from.x), to.y.abs_diff(from.y));
    // A swipe near the diagonal is ignored, since it would steer in a staircase.
    (across.abs_diff(down) > across.max(down) / 5).then_some(match across > down {
        true if to.x > from.x => Direction::Right,
        true => Direction::Left,
        false if to.y > from.y => Direction::Down,
        false => Direction::Up,
    })
}

/// The nearest cell in view. The wall counts as the cell beside it.
fn cell_at(at: Point, grid: DrawingGrid) -> Cell {
    let area = grid.area;
    let cell = |pixel: i32, start: usize, length: usize, hidden: usize, squares: usize| {
        let within = ((pixel - start as i32).max(0) as usize).min(length - 1);
        (hidden + within / grid.square).clamp(1, squares - 2) as u8 - 1
    };
    Cell::new(
        cell(at.x, area.x, area.width, grid.left, grid.across),
        cell(at.y, area.y, area.height, grid.top, grid.down),
    )
}

fn steer(app: &mut App, seat: usize, direction: Direction) {
    perform(app, Action::Play(PlayAction::Steer { seat, direction }));
}

fn is_by_turns(app: &App) -> bool {
    app.play().is_some_and(Play::is_by_turns)
}

fn perform(app: &mut App, action: Action) {
    app.perform(action, Actor::Person);
}
