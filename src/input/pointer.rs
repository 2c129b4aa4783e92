//! Clicks, taps, swipes and strokes. Each finger is followed by itself.

use super::bindings::{is_guarded, steering_seats};
use super::pinch::Pinch;
use super::state::Zoom;
use super::target::{DrawingGrid, Response, Target};
use crate::app::{Action, Actor, App, EditAction, Play, PlayAction, Screen, WatchAction};
use crate::pixels::{Area, Point, Viewport};
use crate::rules::{Cell, Direction};

/// In CSS pixels: a finger that moves so far is swiping or dragging, and no longer tapping.
const SWIPE: usize = 18;
/// On the direction pad it takes more, since a thumb rolls as it presses.
const SWIPE_FROM_DPAD: usize = 36;
/// A second finger makes a pinch only if the first has drawn less than this.
const YOUNG_STROKE: usize = 36;
/// A second tap so near, in CSS pixels, and so soon is the rest of a double tap.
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
    pub at: Point,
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
    target: Option<Target>,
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
    pinch: Option<Pinch>,
}

impl Pointers {
    pub fn follow(
        &mut self,
        app: &mut App,
        event: PointerEvent,
        targets: &[Target],
        viewport: Viewport,
        zoom: &mut Option<Zoom>,
    ) {
        if let Some(pinch) = self.pinch.as_mut().filter(|it| it.has_finger(event.id)) {
            if event.phase != PointerPhase::Move {
                self.pinch = None;
            } else if pinch.follow(event.id, event.at, viewport, zoom) {
                // What the first finger drew before the second came down was not meant.
                if std::mem::take(&mut self.contacts)
                    .iter()
                    .any(Contact::is_drawing)
                {
                    perform(app, Action::Edit(EditAction::Cancel));
                }
                return;
            }
        }
        let under = targets.iter().find(|target| target.area.contains(event.at));
        let place = self
            .contacts
            .iter()
            .position(|contact| contact.id == event.id);
        let contact = place.map(|place| self.contacts.remove(place));
        match (event.phase, contact) {
            (PointerPhase::Down, _) if event.is_held => {
                self.begin_pinch(event, under, viewport, *zoom);
                self.begin(app, event, under, viewport);
            }
            (PointerPhase::Move, Some(mut contact)) if event.is_held => {
                contact.drag(app, event.at, viewport);
                self.contacts.push(contact);
            }
            (PointerPhase::Move, None) if !event.is_touch => hover(app, under),
            // A move with the button up is its release, which a second button had hidden.
            (_, Some(contact)) => self.end(app, contact, event, under, viewport),
            (_, None) => {}
        }
    }

    fn begin_pinch(
        &mut self,
        second: PointerEvent,
        under: Option<&Target>,
        viewport: Viewport,
        zoom: Option<Zoom>,
    ) {
        if let Some(first) = self.contacts.iter_mut().find(|it| it.is_drawing())
            && first.anchor.distance(first.at) < viewport.css(YOUNG_STROKE)
            && let Some(&Target {
                area,
                response: Response::Draw(grid),
                ..
            }) = under
        {
            first.had_partner = true;
            let fingers = [(first.id, first.at), (second.id, second.at)];
            self.pinch = Some(Pinch::new(fingers, area, grid, zoom));
        }
    }

    fn begin(
        &mut self,
        app: &mut App,
        event: PointerEvent,
        under: Option<&Target>,
        viewport: Viewport,
    ) {
        let now_ms = app.context().host.now_ms();
        let is_echo = self.last_tap.is_some_and(|tap| {
            now_ms.wrapping_sub(tap.at_ms) < DOUBLE_TAP_MS
                && tap.at.distance(event.at) < viewport.css(SAME_SPOT)
        });
        // Beside a finger that draws, another is the rest of the hand.
        let is_palm = self.pinch.is_some() || self.contacts.iter().any(Contact::is_drawing);
        let target = under
            .filter(|_| !is_echo && !is_palm && !is_guarded(app))
            .cloned();
        if let Some(target) = &target {
            match target.response {
                Response::Steer(_) if !is_by_turns(app) => target.activate(app),
                Response::Draw(grid) => {
                    let cell = cell_at(event.at, target.area, grid);
                    perform(app, Action::Edit(EditAction::Press(cell)));
                }
                _ => slide(app, target, event.at),
            }
        }
        self.contacts.push(Contact {
            id: event.id,
            anchor: event.at,
            at: event.at,
            target,
            seat: match under.map(|target| &target.response) {
                Some(&Response::Swipe { seat }) => Some(seat),
                _ => (steering_seats(app) == 1 || !event.is_touch).then_some(0),
            },
            had_partner: false,
        });
    }

    fn end(
        &mut self,
        app: &mut App,
        contact: Contact,
        event: PointerEvent,
        under: Option<&Target>,
        viewport: Viewport,
    ) {
        let Some(target) = contact.target else { return };
        let has_lifted = event.phase == PointerPhase::Up;
        let has_stayed = contact.anchor.distance(event.at) < viewport.css(SWIPE);
        let is_slip = event.phase == PointerPhase::Cancel || contact.had_partner && has_stayed;
        match &target.response {
            Response::Draw(_) if is_slip => perform(app, Action::Edit(EditAction::Cancel)),
            Response::Draw(_) => perform(app, Action::Edit(EditAction::Release)),
            // A step cannot be unmade, so it waits until the press cannot become a swipe.
            Response::Steer(_) if has_lifted && is_by_turns(app) => target.activate(app),
            Response::Tap(action) if has_lifted && has_stayed => {
                // It is no tap if the screen has changed under the finger.
                let same =
                    under.filter(|under| under.area == target.area && under.label == target.label);
                if let Some(same) = same.filter(|_| !is_guarded(app)) {
                    let tap = Tap {
                        at: event.at,
                        at_ms: app.context().host.now_ms(),
                    };
                    self.last_tap = (!action.is_repeatable()).then_some(tap);
                    same.activate(app);
                }
            }
            _ => {}
        }
    }
}

impl Contact {
    fn is_drawing(&self) -> bool {
        self.target
            .as_ref()
            .is_some_and(|it| matches!(it.response, Response::Draw(_)))
    }

    fn drag(&mut self, app: &mut App, to: Point, viewport: Viewport) {
        self.at = to;
        if let Some(
            target @ Target {
                response: Response::Seek { .. } | Response::Draw(_),
                ..
            },
        ) = &self.target
        {
            return slide(app, target, to);
        }
        let dpad_turn = match self.target.as_ref().map(|target| &target.response) {
            Some(&Response::Steer(direction)) => Some(direction),
            _ => None,
        };
        let least = dpad_turn.map_or(SWIPE, |_| SWIPE_FROM_DPAD);
        if self.anchor.distance(to) < viewport.css(least) {
            return;
        }
        self.target = None;
        if let Some(direction) = dpad_turn {
            perform(app, Action::Play(PlayAction::TakeBack(direction)));
        }
        let from = std::mem::replace(&mut self.anchor, to);
        if let (Some(seat), Some(direction)) = (self.seat, swipe(from, to))
            && app.play().is_some_and(Play::is_steerable)
        {
            perform(app, Action::Play(PlayAction::Steer { seat, direction }));
            // However long the swipe, it is one step.
            self.seat.take_if(|_| is_by_turns(app));
        }
    }
}

fn swipe(from: Point, to: Point) -> Option<Direction> {
    let (across, down) = (to.x.abs_diff(from.x), to.y.abs_diff(from.y));
    // A stroke near the diagonal would be read as a staircase.
    (across.abs_diff(down) > across.max(down) / 5).then_some(match across > down {
        true if to.x > from.x => Direction::Right,
        true => Direction::Left,
        false if to.y > from.y => Direction::Down,
        false => Direction::Up,
    })
}

fn slide(app: &mut App, target: &Target, to: Point) {
    let area = target.area;
    match target.response {
        Response::Seek { steps } => {
            let along = (to.x - area.x as i32).max(0) as u64;
            let step = (along * u64::from(steps)).div_ceil(area.width as u64 - 1);
            perform(
                app,
                Action::Watch(WatchAction::Seek(step.min(steps.into()) as u32)),
            );
        }
        Response::Draw(grid) => {
            perform(app, Action::Edit(EditAction::Drag(cell_at(to, area, grid))))
        }
        Response::Tap(_) | Response::Steer(_) | Response::Swipe { .. } => {}
    }
}

/// The nearest cell in view. The wall counts as the cell beside it.
fn cell_at(at: Point, area: Area, grid: DrawingGrid) -> Cell {
    let cell = |pixel: i32, start: usize, length: usize, hidden: usize, squares: usize| {
        let within = ((pixel - start as i32).max(0) as usize).min(length - 1);
        (hidden + within / grid.square).clamp(1, squares - 2) as u8 - 1
    };
    Cell::new(
        cell(at.x, area.x, area.width, grid.left, grid.across),
        cell(at.y, area.y, area.height, grid.top, grid.down),
    )
}

fn hover(app: &mut App, under: Option<&Target>) {
    if let (Screen::Menu(menu), Some(spot)) = (app.screen(), under.and_then(|target| target.spot))
        && menu.content.selected != spot
    {
        perform(app, Action::Select(spot));
    }
}

fn is_by_turns(app: &App) -> bool {
    app.play().is_some_and(Play::is_by_turns)
}

fn perform(app: &mut App, action: Action) {
    app.perform(action, Actor::Person);
}
