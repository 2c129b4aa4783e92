//! Clicks, taps, swipes and strokes. Each finger is followed by itself.

use super::{Response, Target, is_guarded, steering_seats};
use crate::app::{Action, Actor, App, EditAction, Play, PlayAction, Screen, WatchAction};
use crate::pixels::{Area, Point, Viewport};
use crate::rules::{Cell, Direction};

/// In CSS pixels: a finger that moves so far is swiping or dragging, and no longer tapping.
const SWIPE: usize = 18;
/// On a key of the direction pad it takes more, since a thumb rolls as it presses.
const SWIPE_FROM_PAD: usize = 36;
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
    /// What it went down on, until it turns out to be a swipe.
    target: Option<Target>,
    seat: usize,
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
}

impl Pointers {
    pub fn follow(
        &mut self,
        app: &mut App,
        event: PointerEvent,
        targets: &[Target],
        viewport: Viewport,
    ) {
        let under = targets.iter().find(|target| target.area.contains(event.at));
        let place = self
            .contacts
            .iter()
            .position(|contact| contact.id == event.id);
        let contact = place.map(|place| self.contacts.remove(place));
        match (event.phase, contact) {
            (PointerPhase::Down, _) if event.is_held => self.begin(app, event, under, viewport),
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
        let is_palm = self.contacts.iter().any(Contact::is_drawing);
        let target = under
            .filter(|_| !is_echo && !is_palm && !is_guarded(app))
            .cloned();
        match &target {
            Some(
                target @ Target {
                    response: Response::Steer(_),
                    ..
                },
            ) => target.activate(app),
            Some(Target {
                response: Response::Draw { across, down },
                area,
                ..
            }) => {
                perform(
                    app,
                    Action::Edit(EditAction::Press(cell_at(event.at, area, *across, *down))),
                );
            }
            Some(target) => slide(app, target, event.at),
            None => {}
        }
        self.contacts.push(Contact {
            id: event.id,
            anchor: event.at,
            target,
            seat: seat_at(event.at, app, viewport),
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
        match &target.response {
            Response::Draw { .. } if event.phase == PointerPhase::Cancel => {
                perform(app, Action::Edit(EditAction::Cancel))
            }
            Response::Draw { .. } => perform(app, Action::Edit(EditAction::Release)),
            Response::Tap(action)
                if has_lifted && contact.anchor.distance(event.at) < viewport.css(SWIPE) =>
            {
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
            .is_some_and(|it| matches!(it.response, Response::Draw { .. }))
    }

    fn drag(&mut self, app: &mut App, to: Point, viewport: Viewport) {
        if let Some(
            target @ Target {
                response: Response::Seek { .. } | Response::Draw { .. },
                ..
            },
        ) = &self.target
        {
            return slide(app, target, to);
        }
        let pad_key = match self.target.as_ref().map(|target| &target.response) {
            Some(&Response::Steer(direction)) => Some(direction),
            _ => None,
        };
        let least = pad_key.map_or(SWIPE, |_| SWIPE_FROM_PAD);
        if self.anchor.distance(to) < viewport.css(least) {
            return;
        }
        self.target = None;
        if let Some(direction) = pad_key {
            perform(app, Action::Play(PlayAction::TakeBack(direction)));
        }
        let from = std::mem::replace(&mut self.anchor, to);
        if let Some(direction) =
            swipe(from, to).filter(|_| app.play().is_some_and(Play::is_steerable))
        {
            perform(
                app,
                Action::Play(PlayAction::Steer {
                    seat: self.seat,
                    direction,
                }),
            );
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

/// The first player has the right or the lower half, as the arrow keys are on a keyboard.
fn seat_at(at: Point, app: &App, viewport: Viewport) -> usize {
    let is_in_first_half = match viewport.is_landscape() {
        true => at.x < viewport.width as i32 / 2,
        false => at.y < viewport.height as i32 / 2,
    };
    usize::from(steering_seats(app) > 1 && is_in_first_half)
}

fn slide(app: &mut App, target: &Target, to: Point) {
    let area = &target.area;
    match target.response {
        Response::Seek { steps } => {
            let along = (to.x - area.x as i32).max(0) as u64;
            let step = (along * u64::from(steps)).div_ceil(area.width as u64 - 1);
            perform(
                app,
                Action::Watch(WatchAction::Seek(step.min(steps.into()) as u32)),
            );
        }
        Response::Draw { across, down } => perform(
            app,
            Action::Edit(EditAction::Drag(cell_at(to, area, across, down))),
        ),
        Response::Tap(_) | Response::Steer(_) => {}
    }
}

/// The wall counts as the cell beside it.
fn cell_at(at: Point, area: &Area, across: usize, down: usize) -> Cell {
    let square = |at: i32, start: usize, length: usize, count: usize| {
        ((at - start as i32).max(0) as usize * count / length).clamp(1, count - 2) as u8 - 1
    };
    Cell::new(
        square(at.x, area.x, area.width, across),
        square(at.y, area.y, area.height, down),
    )
}

fn hover(app: &mut App, under: Option<&Target>) {
    if let (Screen::Menu(menu), Some(spot)) = (app.screen(), under.and_then(|target| target.spot))
        && menu.content.selected != spot
    {
        perform(app, Action::Select(spot));
    }
}

fn perform(app: &mut App, action: Action) {
    app.perform(action, Actor::Person);
}
