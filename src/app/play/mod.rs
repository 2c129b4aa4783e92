//! The screen on which a game is played: its start, its pauses and its steps.

mod feedback;
mod next_game;
mod saving;
mod turns;

use super::{Actor, Context, Cue, Effect, Milestone, Tempo, Viewer};
use crate::Simulation;
use crate::options::Plan;
use crate::replay::Replay;
use crate::rules::{Date, Direction, MOST_SNAKES, Pilot, World};
use crate::state::Phase;
use crate::store::{SaveSlot, Unfinished};
use feedback::Gain;
use saving::Ending;
use turns::Turns;

const COUNTDOWN_FROM: u8 = 3;
const MATCH_BEAT_MS: u32 = 600;
const RESUME_BEAT_MS: u32 = 300;
/// After a pause shorter than this, the player is still ready.
const SHORT_PAUSE_MS: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    Steer {
        seat: usize,
        direction: Direction,
    },
    /// The first seat's last turn was not meant, if it was this one.
    TakeBack(Direction),
    Faster,
    Slower,
    /// Starts, resumes, or begins the next round.
    Go,
    Pause,
    Quit,
    FastForward,
}

/// What the game is doing, unless it is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    Ready,
    Countdown { beats_left: u8 },
    Running,
    Paused { since_ms: u64 },
}

/// What the store is told of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Saving {
    /// Nothing yet, since the player can still go back to an unfinished game.
    Pending,
    Everything,
    /// Nothing ever: it is the editor's.
    Trial,
}

pub struct Play {
    simulation: Simulation,
    /// What playing again starts.
    plan: Plan,
    ghost: Option<Viewer>,
    motion: Motion,
    turns: [Turns; MOST_SNAKES],
    tempo: Tempo,
    saving: Saving,
    slot: SaveSlot,
    /// The day on which it came to the screen.
    opened_on: Date,
    /// The best score of any other such game.
    best_before: u32,
    gain: Option<Gain>,
    ending: Option<Ending>,
}

impl Play {
    /// The plan must have been checked.
    pub(super) fn new(plan: Plan, ghost: Option<Viewer>, context: &mut Context) -> Self {
        let simulation = plan
            .begin(context.host.random())
            .expect("the plan was checked");
        let mut play = Self::around(simulation, plan, ghost, context.new_slot(), context);
        if play.players() == 0 {
            play.go(Actor::Script, context);
        }
        play
    }

    pub(super) fn trial(plan: Plan, context: &mut Context) -> Self {
        Self {
            saving: Saving::Trial,
            ..Self::new(plan, None, context)
        }
    }

    pub(super) fn resumed(
        Unfinished {
            slot,
            recorder,
            ghost,
        }: Unfinished,
        context: &Context,
    ) -> Self {
        let plan = next_game::plan_after(recorder.replay().setup(), ghost.is_some(), context);
        let ghost = ghost.and_then(|replay| Viewer::new(replay).ok());
        Self {
            motion: Motion::Paused { since_ms: 0 },
            saving: Saving::Everything,
            ..Self::around(recorder, plan, ghost, slot, context)
        }
    }

    fn around(
        simulation: Simulation,
        plan: Plan,
        mut ghost: Option<Viewer>,
        slot: SaveSlot,
        context: &Context,
    ) -> Self {
        let replay = simulation.replay();
        if let Some(ghost) = &mut ghost {
            ghost.seek(replay.steps());
        }
        Self {
            best_before: context.best(replay.setup(), Some(&slot)),
            opened_on: context.host.today(),
            simulation,
            plan,
            ghost,
            slot,
            motion: Motion::Ready,
            turns: Default::default(),
            tempo: Tempo::default(),
            saving: Saving::Pending,
            gain: None,
            ending: None,
        }
    }

    pub fn world(&self) -> &World {
        self.simulation.world()
    }

    pub fn replay(&self) -> &Replay {
        self.simulation.replay()
    }

    /// The replay that is being raced.
    pub fn ghost(&self) -> Option<&Viewer> {
        self.ghost.as_ref()
    }

    /// The seats that people steer, which are the first.
    pub fn players(&self) -> usize {
        let setup = self.replay().setup();
        match setup.pilot {
            Pilot::Human => setup.lineup.players.into(),
            Pilot::Auto => 0,
        }
    }

    pub fn phase(&self) -> Phase {
        match self.motion {
            _ if self.world().is_over() => Phase::Over,
            Motion::Ready => Phase::Ready,
            Motion::Countdown { .. } | Motion::Running => Phase::Playing,
            Motion::Paused { .. } => Phase::Paused,
        }
    }

    /// The number that a countdown has come to.
    pub fn countdown(&self) -> Option<u8> {
        match self.motion {
            Motion::Countdown { beats_left } if !self.world().is_over() => Some(beats_left),
            _ => None,
        }
    }

    /// Whether a turn would be taken now.
    pub fn is_steerable(&self) -> bool {
        self.players() > 0 && matches!(self.phase(), Phase::Ready | Phase::Playing)
    }

    /// Once the people are out of a round, the rest of it goes by quickly.
    pub fn tempo(&self) -> Tempo {
        let people = &self.world().field().snakes()[..self.players()];
        match !people.is_empty() && people.iter().all(|snake| !snake.is_alive()) {
            true => self.tempo.next().next(),
            false => self.tempo,
        }
    }

    /// Whether the next tick takes a step.
    fn is_running(&self) -> bool {
        self.motion == Motion::Running && !self.world().is_over()
    }

    pub(super) fn interval_ms(&self) -> u32 {
        match self.countdown() {
            Some(_) if self.is_match() => MATCH_BEAT_MS,
            Some(_) => RESUME_BEAT_MS,
            None if self.is_running() => self.tempo().tick_ms(self.world().interval_ms()),
            None => 0,
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        match self.countdown() {
            Some(beats_left) => self.count_down_from(beats_left - 1, context),
            None => {
                for _ in 0..self.tempo().steps_per_tick(self.world().interval_ms()) {
                    self.step(context);
                }
            }
        }
    }

    pub(super) fn perform(&mut self, action: PlayAction, actor: Actor, context: &mut Context) {
        match action {
            PlayAction::Steer { seat, direction } => self.steer(seat, direction, actor, context),
            PlayAction::TakeBack(direction) => self.turns[0].take_back(direction),
            PlayAction::Faster => {
                self.simulation.faster();
                self.save_if_paused(context);
            }
            PlayAction::Slower => {
                self.simulation.slower();
                self.save_if_paused(context);
            }
            PlayAction::FastForward => self.tempo = self.tempo.next(),
            PlayAction::Go => self.go(actor, context),
            PlayAction::Pause => {
                if self.phase() == Phase::Playing {
                    // A countdown that is cut off must be made up for, however short the pause.
                    let since_ms = if self.is_running() {
                        context.host.now_ms()
                    } else {
                        0
                    };
                    self.motion = Motion::Paused { since_ms };
                }
                self.save_if_paused(context);
            }
            PlayAction::Quit if self.world().is_finished() => {}
            PlayAction::Quit => {
                self.simulation.quit();
                self.conclude(context);
            }
        }
    }

    fn save_if_paused(&mut self, context: &mut Context) {
        if self.phase() == Phase::Paused {
            self.save(context);
        }
    }

    fn is_match(&self) -> bool {
        self.world().standings().is_some()
    }

    fn steer(&mut self, seat: usize, direction: Direction, actor: Actor, context: &mut Context) {
        if !self.is_steerable() || seat >= self.players() {
            return;
        }
        if self.motion == Motion::Ready {
            self.go(actor, context);
        }
        if self.countdown().is_some() {
            match self.is_match() && actor == Actor::Hand {
                // People try their keys during the countdown, and mean only the last.
                true => self.turns[seat].clear(),
                // A lone player who steers is ready.
                false => self.count_down_from(0, context),
            }
        }
        self.turns[seat].push(direction, &self.simulation.world().field().snakes()[seat]);
    }

    fn go(&mut self, actor: Actor, context: &mut Context) {
        let needs_time = match self.motion {
            _ if self.simulation.next_round() => {
                (self.turns, self.gain, self.ending) = Default::default();
                true
            }
            _ if self.world().is_over() => return,
            Motion::Ready => {
                context.emit(Effect::Announce {
                    milestone: Milestone::Start,
                });
                self.is_match()
            }
            Motion::Paused { since_ms } => {
                context.host.now_ms().wrapping_sub(since_ms) >= SHORT_PAUSE_MS
            }
            Motion::Countdown { .. } | Motion::Running => return,
        };
        let counts_down = needs_time && actor == Actor::Hand && self.players() > 0;
        self.count_down_from(if counts_down { COUNTDOWN_FROM } else { 0 }, context);
        context.clear_notices();
    }

    fn count_down_from(&mut self, beats_left: u8, context: &mut Context) {
        self.motion = match beats_left {
            0 => Motion::Running,
            _ => Motion::Countdown { beats_left },
        };
        if beats_left > 0 && self.is_match() {
            context.beep(Cue::Countdown);
        }
        context.note_change();
    }

    fn step(&mut self, context: &mut Context) {
        if !self.is_running() {
            return;
        }
        let was_new_best = self.is_new_best();
        let events = self.simulation.step(&self.turns.each_mut().map(Turns::pop));
        if let Some(ghost) = &mut self.ghost {
            ghost.step();
        }
        self.answer(&events, was_new_best, context);
        if self.world().is_over() {
            self.conclude(context);
        } else if !events.is_empty() {
            self.save(context);
        }
    }
}
