//! A recorded game in which the computer's snakes steer themselves.

use crate::bots::{Autopilot, Bot, Rival};
use crate::replay::{Input, Recorder, Replay, ReplayError};
use crate::rules::{Direction, Event, Lineup, MOST_SNAKES, Pilot, RulesError, Setup, Skill, World};
use crate::solver;
use alloc::boxed::Box;
use alloc::vec::Vec;

/// A [`World`] with its bots and its [`Replay`]. It needs no page, clock or storage, and a clone
/// goes on independently.
///
/// A game that reaches the limits of a replay code ends there as a quit, so that every code opens.
///
/// ```
/// use snake::{Direction, Lineup, Rules, Setup, Simulation};
///
/// let mut setup = Setup::new(Rules::default(), 7);
/// setup.lineup = Lineup::new(1, 1);
/// let mut simulation = Simulation::new(setup)?;
/// while !simulation.world().is_over() {
///     simulation.step(&[Some(Direction::Up)]);
/// }
/// assert_eq!(simulation.world().winner(), Some(1));
/// # Ok::<(), snake::RulesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    world: World,
    recorder: Recorder,
    /// One for each seat.
    controllers: Vec<Controller>,
}

/// What steers a snake.
#[derive(Clone, Debug)]
enum Controller {
    Player,
    Autopilot(Box<Autopilot>),
    /// The solver's moves, one for each step. Placed foods must be eaten in a good order, which the
    /// autopilot does not plan.
    Solution(Vec<Direction>),
    Rival(Rival),
}

impl Simulation {
    /// A game that waits for its first step. If its only snake is a rival, the autopilot steers it.
    pub fn new(mut setup: Setup) -> Result<Self, RulesError> {
        let world = World::new(&setup)?;
        // A replay code holds a lineup only for a match. Any other game gets the default lineup,
        // so that its code reads back the same.
        if !setup.lineup.is_match() {
            if setup.lineup.players == 0 {
                setup.pilot = Pilot::Auto;
            }
            setup.lineup = Lineup::default();
        }
        Ok(Self::with_controllers(world, Recorder::new(setup)))
    }

    /// Takes a game up where its replay ends.
    pub fn resume(replay: Replay) -> Result<Self, ReplayError> {
        let (world, recorder) = Recorder::resume(replay)?;
        Ok(Self::with_controllers(world, recorder))
    }

    fn with_controllers(world: World, recorder: Recorder) -> Self {
        let setup = recorder.replay().setup();
        let Setup { lineup, pilot, .. } = *setup;
        let controller = |seat| match pilot {
            _ if seat >= lineup.players.into() => Controller::Rival(Rival::new(lineup.skill)),
            Pilot::Human => Controller::Player,
            // The autopilot knows nothing of other snakes.
            Pilot::Auto if lineup.is_match() => Controller::Rival(Rival::new(Skill::Hard)),
            Pilot::Auto => match setup.level.as_ref().and_then(solver::solve_quickly) {
                Some(moves) => Controller::Solution(moves),
                None => Controller::Autopilot(Box::new(Autopilot::new(world.field()))),
            },
        };
        Self {
            controllers: (0..lineup.snakes()).map(controller).collect(),
            world,
            recorder,
        }
    }

    /// The game as it stands.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// What is played, and by whom.
    pub fn setup(&self) -> &Setup {
        self.replay().setup()
    }

    /// The game so far.
    pub fn replay(&self) -> &Replay {
        self.recorder.replay()
    }

    /// As [`World::step`], but `moves` has a move only for each player, and the bots choose their
    /// own. A snake goes straight on if its move is `None`, is missing, or would reverse it.
    pub fn step(&mut self, moves: &[Option<Direction>]) -> Vec<Event> {
        if self.world.is_over() {
            return Vec::new();
        }
        let field = self.world.field();
        let mut directions = [Direction::Right; MOST_SNAKES];
        for (seat, snake) in field.snakes().iter().enumerate() {
            let direction = match &mut self.controllers[seat] {
                _ if !snake.is_alive() => None,
                Controller::Player => moves.get(seat).copied().flatten(),
                Controller::Autopilot(autopilot) => Some(autopilot.choose(field, seat)),
                Controller::Solution(moves) => moves.get(field.steps() as usize).copied(),
                Controller::Rival(rival) => Some(rival.choose(field, seat)),
            };
            directions[seat] = direction.unwrap_or(snake.heading());
        }
        self.recorder.record_step(&self.world, &directions);
        let mut events = self.world.step(&directions);
        if self.recorder.is_full() {
            if !self.world.is_over() {
                events.push(Event::Ended);
            }
            self.quit();
        }
        events
    }

    /// Takes the last step back, even a fatal one, and leaves no trace of it in the replay. Returns
    /// false if no step has been taken. To undo, the whole game is played again from its start.
    pub fn undo(&mut self) -> bool {
        let earlier = self
            .replay()
            .steps()
            .checked_sub(1)
            .map(|steps| self.replay().until(steps));
        let earlier = earlier.and_then(|replay| Self::resume(replay).ok());
        earlier.map(|earlier| *self = earlier).is_some()
    }

    /// Records that the player took a hint, after which the run earns bronze at most.
    #[cfg(feature = "app")]
    pub(crate) fn note_hint(&mut self) {
        self.recorder.note_hint();
    }

    /// As [`World::faster`].
    pub fn faster(&mut self) -> bool {
        self.apply(World::faster, Input::Faster)
    }

    /// As [`World::slower`].
    pub fn slower(&mut self) -> bool {
        self.apply(World::slower, Input::Slower)
    }

    /// Presses the speed keys until [`World::speed`] is `speed`, or as near as they take it.
    pub fn set_speed(&mut self, speed: u8) {
        while self.world.speed() < speed && self.faster() {}
        while self.world.speed() > speed && self.slower() {}
    }

    /// As [`World::next_round`].
    pub fn next_round(&mut self) -> bool {
        self.apply(World::next_round, Input::NextRound)
    }

    /// As [`World::quit`].
    pub fn quit(&mut self) {
        self.world.quit();
        if self.world.has_quit() {
            self.recorder.record_quit();
        }
    }

    /// Makes a change between two steps, and records it if it took effect.
    fn apply(&mut self, change: fn(&mut World) -> bool, input: Input) -> bool {
        let has_changed = change(&mut self.world);
        if has_changed {
            self.recorder.record(input);
            if self.recorder.is_full() {
                self.quit();
            }
        }
        has_changed
    }
}
