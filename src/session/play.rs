//! A game on the field, and who steers it.

use super::Order;
use super::turns::Turns;
use super::viewer::Viewer;
use crate::bots::Autopilot;
use crate::options::Plan;
use crate::replay::{Recorder, Replay};
use crate::rules::Game;
use crate::store::SaveSlot;
use alloc::boxed::Box;

/// Beyond this the timer goes no faster, and each tick takes several steps.
const SHORTEST_TICK_MS: u32 = 20;
/// Speeds as powers of two.
const SLOWEST: i8 = -2;
const FASTEST: i8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Over,
}

pub enum Driver {
    Player(Recorder, Box<Player>),
    Autopilot(Recorder, Box<Autopilot>),
    Replay(Viewer),
}

pub struct Player {
    pub(super) ticket: SaveSlot,
    pub(super) ghost: Option<Viewer>,
    pub(super) unsaved: bool,
    turns: Turns,
}

pub struct Play {
    pub driver: Driver,
    /// What playing again starts.
    pub(super) plan: Plan,
    /// The best score of any other game under these rules.
    pub(super) best_before: u32,
    /// The phase until the game is over.
    motion: Phase,
    /// A demo or replay runs at 2 to this power times the game's speed.
    haste: i8,
}

impl Driver {
    pub(super) fn player(recorder: Recorder, ticket: SaveSlot, ghost: Option<Replay>) -> Self {
        let mut ghost = ghost.and_then(|replay| Viewer::new(replay).ok());
        if let Some(ghost) = &mut ghost {
            ghost.seek(recorder.game().steps());
        }
        let player = Player {
            ticket,
            ghost,
            unsaved: recorder.game().steps() == 0,
            turns: Turns::default(),
        };
        Self::Player(recorder, Box::new(player))
    }

    pub(super) fn autopilot(recorder: Recorder) -> Self {
        let autopilot = Autopilot::new(recorder.game().field());
        Self::Autopilot(recorder, Box::new(autopilot))
    }
}

impl Play {
    pub(super) fn new(driver: Driver, plan: Plan, motion: Phase) -> Self {
        Self {
            driver,
            plan,
            best_before: 0,
            motion,
            haste: 0,
        }
    }

    pub fn game(&self) -> &Game {
        match &self.driver {
            Driver::Player(recorder, _) | Driver::Autopilot(recorder, _) => recorder.game(),
            Driver::Replay(viewer) => viewer.game(),
        }
    }

    pub fn replay(&self) -> &Replay {
        match &self.driver {
            Driver::Player(recorder, _) | Driver::Autopilot(recorder, _) => recorder.replay(),
            Driver::Replay(viewer) => viewer.replay(),
        }
    }

    pub fn ghost(&self) -> Option<&Game> {
        Some(self.player()?.ghost.as_ref()?.game())
    }

    pub fn player(&self) -> Option<&Player> {
        match &self.driver {
            Driver::Player(_, player) => Some(player),
            _ => None,
        }
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.driver, Driver::Replay(_))
    }

    pub fn phase(&self) -> Phase {
        match self.game().outcome() {
            Some(_) => Phase::Over,
            None => self.motion,
        }
    }

    pub fn is_new_best(&self) -> bool {
        self.player().is_some() && self.game().score() > self.best_before
    }

    pub fn best(&self) -> u32 {
        match self.is_new_best() {
            true => self.game().score(),
            false => self.best_before,
        }
    }

    pub fn haste(&self) -> i8 {
        self.haste
    }

    /// The delay between ticks, and the steps in each.
    pub(super) fn tempo(&self) -> (u32, u32) {
        let interval = self.game().interval_ms() << (-self.haste).max(0);
        let times = 1 << self.haste.max(0);
        let steps = (SHORTEST_TICK_MS * times).div_ceil(interval);
        (interval * steps / times, steps)
    }

    pub(super) fn step(&mut self) {
        match &mut self.driver {
            Driver::Player(recorder, player) => {
                recorder.step(
                    player
                        .turns
                        .pop()
                        .unwrap_or(recorder.game().field().heading()),
                );
                player.unsaved = true;
                if let Some(ghost) = &mut player.ghost {
                    ghost.step();
                }
            }
            Driver::Autopilot(recorder, autopilot) => {
                recorder.step(autopilot.steer(recorder.game().field()));
            }
            Driver::Replay(viewer) => {
                viewer.step();
                if viewer.is_at_end() {
                    self.motion = Phase::Paused;
                }
            }
        }
    }

    pub(super) fn obey(&mut self, order: Order) {
        match (order, &mut self.driver) {
            (Order::Pause, _) if self.motion == Phase::Playing => self.motion = Phase::Paused,
            (Order::Go, driver) => {
                if let Driver::Replay(viewer) = driver
                    && viewer.is_at_end()
                {
                    viewer.seek(0);
                }
                self.motion = Phase::Playing;
            }
            (Order::Steer(turn), Driver::Player(recorder, player)) => {
                if self.motion != Phase::Paused {
                    self.motion = Phase::Playing;
                    player.turns.push(turn, recorder.game().field().heading());
                }
            }
            (Order::Haste, _) => self.haste = (self.haste + 2) % (FASTEST + 2),
            (Order::Faster, Driver::Replay(_)) => self.haste = FASTEST.min(self.haste + 1),
            (Order::Slower, Driver::Replay(_)) => self.haste = SLOWEST.max(self.haste - 1),
            (Order::Seek(step), Driver::Replay(viewer)) => viewer.seek(step),
            (Order::Step(by), Driver::Replay(viewer)) => {
                viewer.seek(viewer.game().steps().saturating_add_signed(by.into()));
                self.motion = Phase::Paused;
            }
            (_, Driver::Player(recorder, player)) => player.unsaved |= relay(order, recorder),
            (_, Driver::Autopilot(recorder, _)) => _ = relay(order, recorder),
            (_, Driver::Replay(_)) => {}
        }
    }
}

/// Passes on the orders that a replay records. True if the speed changed.
fn relay(order: Order, recorder: &mut Recorder) -> bool {
    match order {
        Order::Faster => return recorder.faster(),
        Order::Slower => return recorder.slower(),
        Order::Quit => recorder.quit(),
        _ => {}
    }
    false
}
