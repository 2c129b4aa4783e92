//! One game on the field: its start, its pauses and its steps. It knows nothing of being saved.

mod by_turns;
mod celebration;
mod feedback;
mod outcome;
mod sequel;
mod turn_queue;

use super::context::Context;
use super::effect::{Cue, Milestone};
use super::tempo::Tempo;
use super::viewer::Viewer;
use crate::Simulation;
use crate::options::Plan;
use crate::replay::Replay;
use crate::rules::{Cell, Date, Direction, MOST_SNAKES, Pilot, Snake, TreatKind, World};
use crate::solver::Hint;
use crate::state::Phase;
use crate::store::{Friend, Standing};
pub use by_turns::{Reply, obstacle};
pub use celebration::Celebration;
pub use outcome::Triumph;
use outcome::{Ending, Gain};
use turn_queue::TurnQueue;

const COUNTDOWN_FROM: u8 = 3;
const MATCH_BEAT_MS: u32 = 600;
const RESUME_BEAT_MS: u32 = 300;
/// After a pause shorter than this, the player is still ready.
const SHORT_PAUSE_MS: u64 = 500;

/// Who is acting. A person is given time to get ready, and a script is not kept waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Person,
    Script,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    Steer {
        seat: usize,
        direction: Direction,
    },
    /// Cancels the first seat's last queued turn, if it is in this direction.
    TakeBack(Direction),
    Faster,
    Slower,
    /// Starts, resumes, or begins the next round.
    Go,
    Pause,
    /// The player's attention is elsewhere. It pauses a game that has a clock.
    Suspend,
    Undo,
    Restart,
    Hint,
    /// Has a screen reader read out all that is on the field.
    Describe,
    Quit,
    /// Speeds a demo up; or skips the rest of a round that all the people are out of.
    FastForward,
    SkipCelebration,
}

/// What the game is doing, unless it is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    Ready,
    Countdown { beats_left: u8 },
    Running,
    Paused { since_ms: u64 },
}

/// How much a tick has changed, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// Nothing has changed but, perhaps, where the snakes are.
    Movement,
    /// Something else on the screen has changed.
    Display,
    /// Something was eaten, or a snake has crashed, which is worth saving.
    Progress,
}

pub struct Play {
    simulation: Simulation,
    /// What playing again starts.
    plan: Plan,
    ghost: Option<Viewer>,
    /// Whose game the ghost is, if a friend's.
    pub friend: Option<Friend>,
    /// The best result of everyone in the contest, once a race with a friend or a day's game has
    /// ended.
    pub standings: Vec<Standing>,
    motion: Motion,
    turns: [TurnQueue; MOST_SNAKES],
    tempo: Tempo,
    /// Whether the game tries out the editor's level.
    is_trial: bool,
    /// In practice, the game as it stood when it was handed over.
    practice_start: Option<Box<Simulation>>,
    /// The hint that is shown, until the next step or undo.
    hint: Option<Hint>,
    begun: Date,
    /// The best score of any other such game.
    best_before: u32,
    gain: Option<Gain>,
    ending: Option<Ending>,
    /// The kinds of treat that have been eaten in this game, and need no more explaining.
    tasted: Vec<TreatKind>,
    /// Where each snake began the first round.
    starts: Vec<Cell>,
    reply: Reply,
    reply_count: u32,
    /// The game before a restart, which Undo brings back until the next step.
    before_restart: Option<Simulation>,
}

impl Play {
    /// The plan must have been checked.
    pub(super) fn new(plan: Plan, ghost: Option<Viewer>, context: &mut Context) -> Self {
        let simulation = plan.begin(context.host.random());
        let simulation = simulation.expect("the plan was checked");
        let mut play = Self::ready(simulation, plan, ghost, context.host.today());
        play.best_before = context.store.best(play.replay().setup(), None);
        if play.players() == 0 {
            play.go(Actor::Script, context);
        }
        play
    }

    pub(super) fn trial(plan: Plan, context: &mut Context) -> Self {
        Self {
            is_trial: true,
            ..Self::new(plan, None, context)
        }
    }

    pub(super) fn practice(start: Simulation, context: &Context) -> Self {
        let plan = Plan::exactly(start.setup().clone());
        Self {
            best_before: context.store.best(start.setup(), None),
            practice_start: Some(start.clone().into()),
            ..Self::ready(start, plan, None, context.host.today())
        }
    }

    pub(super) fn resumed(simulation: Simulation, ghost: Option<Replay>, begun: Date) -> Self {
        let ghost = ghost.and_then(|replay| Viewer::new(replay).ok());
        let plan = sequel::plan_after(simulation.replay(), ghost.as_ref());
        Self {
            motion: Motion::on_resuming(simulation.world()),
            ..Self::ready(simulation, plan, ghost, begun)
        }
    }

    fn ready(simulation: Simulation, plan: Plan, mut ghost: Option<Viewer>, begun: Date) -> Self {
        if let Some(ghost) = &mut ghost {
            ghost.seek(simulation.replay().steps());
        }
        Self {
            starts: first_starts(&simulation),
            tasted: Vec::new(),
            friend: None,
            standings: Vec::new(),
            simulation,
            plan,
            ghost,
            motion: Motion::Ready,
            turns: Default::default(),
            tempo: Tempo::default(),
            is_trial: false,
            practice_start: None,
            hint: None,
            begun,
            best_before: 0,
            gain: None,
            ending: None,
            reply: Reply::Opened,
            reply_count: 0,
            before_restart: None,
        }
    }

    pub(super) fn simulation(&self) -> &Simulation {
        &self.simulation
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

    pub fn is_trial(&self) -> bool {
        self.is_trial
    }

    pub fn is_practice(&self) -> bool {
        self.practice_start.is_some()
    }

    pub(super) fn practice_start(&self) -> Option<&Simulation> {
        self.practice_start.as_deref()
    }

    /// Whether it is a game that is saved and counted.
    pub fn is_recorded(&self) -> bool {
        self.players() > 0 && !self.is_trial && !self.is_practice()
    }

    pub fn phase(&self) -> Phase {
        match self.motion {
            _ if self.world().is_over() => Phase::Over,
            Motion::Ready => Phase::Ready,
            Motion::Countdown { .. } | Motion::Running => Phase::Playing,
            Motion::Paused { .. } => Phase::Paused,
        }
    }

    /// Whether it has been started, and has not come to its end.
    pub fn is_under_way(&self) -> bool {
        self.motion != Motion::Ready && !self.world().is_finished()
    }

    /// Whether the next tick takes a step.
    pub(super) fn is_running(&self) -> bool {
        self.motion == Motion::Running && !self.world().is_over() && !self.is_by_turns()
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

    /// The turn that a seat's snake will make at its next step.
    pub fn next_turn(&self, seat: usize) -> Option<Direction> {
        self.turns[seat].next()
    }

    /// Where each snake began the first round.
    pub fn starts(&self) -> &[Cell] {
        &self.starts
    }

    /// Whether the round has people, and all of them are out of it.
    pub fn are_people_out(&self) -> bool {
        let people = &self.world().field().snakes()[..self.players()];
        !people.is_empty() && people.iter().all(|snake| !snake.is_alive())
    }

    /// Once the people are out of a round, the rest of it goes by quickly.
    pub fn tempo(&self) -> Tempo {
        match self.are_people_out() && !self.tempo.is_fast() {
            true => Tempo::BRISK,
            false => self.tempo,
        }
    }

    pub(super) fn interval_ms(&self) -> u32 {
        match self.countdown() {
            Some(_) if self.is_match() => MATCH_BEAT_MS,
            Some(_) => RESUME_BEAT_MS,
            None if self.is_running() => self.tempo().tick_ms(self.world().interval_ms()),
            None => 0,
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context) -> Change {
        if let Some(beats_left) = self.countdown() {
            self.count_down_from(beats_left - 1, context);
            return Change::Display;
        }
        if self.is_by_turns() {
            return Change::Movement;
        }
        let steps = self.tempo().steps_per_tick(self.world().interval_ms());
        (0..steps).fold(Change::Movement, |change, _| change.max(self.step(context)))
    }

    pub(super) fn perform(&mut self, action: PlayAction, actor: Actor, context: &mut Context) {
        match action {
            PlayAction::Steer { seat, direction } => self.steer(seat, direction, actor, context),
            PlayAction::TakeBack(direction) => self.turns[0].take_back(direction),
            PlayAction::Faster => _ = self.simulation.faster(),
            PlayAction::Slower => _ = self.simulation.slower(),
            PlayAction::FastForward if self.are_people_out() => self.tempo = Tempo::FASTEST,
            PlayAction::FastForward if self.players() == 0 => self.tempo = self.tempo.next(),
            PlayAction::FastForward => {}
            PlayAction::SkipCelebration => self.skip_celebration(),
            PlayAction::Go => self.go(actor, context),
            PlayAction::Suspend if self.is_by_turns() => {}
            PlayAction::Pause | PlayAction::Suspend => self.pause(context),
            PlayAction::Undo | PlayAction::Restart | PlayAction::Hint
                if !self.has_undo() || !self.is_steerable() => {}
            PlayAction::Hint => self.give_hint(),
            PlayAction::Undo => self.undo(),
            PlayAction::Restart => self.restart(),
            PlayAction::Describe => self.set_reply(Reply::Described),
            PlayAction::Quit if self.world().is_finished() => {}
            // One slip must not end a match or a puzzle. The first Quit pauses, and a second quits.
            PlayAction::Quit if self.quit_only_pauses() && actor == Actor::Person => {
                self.pause(context);
            }
            PlayAction::Quit => {
                self.simulation.quit();
                self.end(context);
            }
        }
    }

    /// Whether a person's `Quit` only pauses.
    pub fn quit_only_pauses(&self) -> bool {
        (self.is_match() || self.has_undo()) && self.players() > 0 && self.phase() == Phase::Playing
    }

    /// Ends the game with no sound and no announcement.
    pub(super) fn abandon(&mut self) {
        self.simulation.quit();
    }

    pub fn is_match(&self) -> bool {
        self.world().standings().is_some()
    }

    fn pause(&mut self, context: &Context) {
        if self.phase() == Phase::Playing {
            // A time of 0 makes the pause count as long, so an interrupted countdown starts again.
            let since_ms = if self.is_running() {
                context.host.now_ms()
            } else {
                0
            };
            self.motion = Motion::Paused { since_ms };
        }
    }

    fn steer(&mut self, seat: usize, direction: Direction, actor: Actor, context: &mut Context) {
        if !self.is_steerable() || seat >= self.players() {
            return;
        }
        if self.motion == Motion::Ready {
            self.go(actor, context);
        }
        if self.is_by_turns() {
            return self.take_turn(direction, context);
        }
        if self.countdown().is_some() {
            match self.is_match() && actor == Actor::Person {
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
                if self.players() > 0 {
                    self.tempo = Tempo::default();
                }
                true
            }
            _ if self.world().is_over() => return,
            Motion::Ready => {
                self.announce(Milestone::Start, context);
                self.is_match()
            }
            Motion::Paused { since_ms } => {
                context.host.now_ms().wrapping_sub(since_ms) >= SHORT_PAUSE_MS
            }
            Motion::Countdown { .. } | Motion::Running => return,
        };
        let counts_down =
            needs_time && actor == Actor::Person && self.players() > 0 && !self.is_by_turns();
        self.count_down_from(if counts_down { COUNTDOWN_FROM } else { 0 }, context);
        context.notices.clear();
    }

    fn count_down_from(&mut self, beats_left: u8, context: &mut Context) {
        self.motion = match beats_left {
            0 => Motion::Running,
            _ => Motion::Countdown { beats_left },
        };
        if beats_left > 0 && self.is_match() {
            self.beep(Cue::Countdown, context);
        }
    }

    fn step(&mut self, context: &mut Context) -> Change {
        if self.motion != Motion::Running || self.world().is_over() {
            return Change::Movement;
        }
        let was_new_best = self.is_new_best();
        let mut moves = self.turns.each_mut().map(TurnQueue::pop);
        moves[0] = moves[0].or_else(|| self.way_out_of_start());
        let combo = self.world().field().snakes()[0].combo();
        let events = self.simulation.step(&moves);
        if let Some(ghost) = &mut self.ghost {
            ghost.step();
        }
        self.give_feedback(&events, was_new_best, combo, context);
        if self.world().is_over() {
            self.end(context);
        }
        if events.is_empty() {
            Change::Movement
        } else {
            Change::Progress
        }
    }

    /// A level's snake may start facing a wall. If nobody steers it, it sets off in a free
    /// direction.
    fn way_out_of_start(&self) -> Option<Direction> {
        let world = self.world();
        if world.steps() > 0 || self.replay().setup().level.is_none() {
            return None;
        }
        let is_free = |&direction: &Direction| obstacle(world, direction).is_none();
        let heading = world.field().snakes()[0].heading();
        [heading].into_iter().chain(Direction::ALL).find(is_free)
    }
}

fn first_starts(simulation: &Simulation) -> Vec<Cell> {
    let start = World::new(simulation.replay().setup()).expect("the game began so");
    start.field().snakes().iter().map(Snake::head).collect()
}
