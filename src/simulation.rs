//! A recorded game in which the computer's snakes steer themselves.

use crate::bots::{Autopilot, Bot, Rival};
use crate::replay::{Recorder, Replay, ReplayError};
use crate::rules::{Direction, Event, MOST_SNAKES, Pilot, RulesError, Setup, Skill, World};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// A game with no page, clock or storage. A clone goes on independently.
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
    recorder: Recorder,
    seats: Vec<Seat>,
}

#[derive(Clone, Debug)]
enum Seat {
    Player,
    Autopilot(Box<Autopilot>),
    Rival(Rival),
}

impl Simulation {
    /// A game that waits for its first step. A rival that is alone is the autopilot.
    pub fn new(setup: Setup) -> Result<Self, RulesError> {
        Recorder::with_setup(setup).map(Self::from)
    }

    /// Takes a game up where its replay ends.
    pub fn resume(replay: Replay) -> Result<Self, ReplayError> {
        Recorder::resume(replay).map(Self::from)
    }

    /// One step. `moves` has one for each player; `None`, a missing one or a reversal goes straight on.
    pub fn step(&mut self, moves: &[Option<Direction>]) -> Vec<Event> {
        let field = self.recorder.world().field();
        let mut directions = [Direction::Right; MOST_SNAKES];
        for (seat, (steerer, snake)) in self.seats.iter_mut().zip(field.snakes()).enumerate() {
            directions[seat] = match steerer {
                _ if snake.outcome().is_some() => snake.heading(),
                Seat::Player => moves
                    .get(seat)
                    .copied()
                    .flatten()
                    .unwrap_or(snake.heading()),
                Seat::Autopilot(autopilot) => autopilot.choose(field, seat),
                Seat::Rival(rival) => rival.choose(field, seat),
            };
        }
        self.recorder.step_all(&directions[..self.seats.len()])
    }

    /// The game as it stands.
    pub fn world(&self) -> &World {
        self.recorder.world()
    }

    /// The game's recorder, which has its replay.
    pub fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    /// The same, to change the speed, begin the next round or quit.
    pub fn recorder_mut(&mut self) -> &mut Recorder {
        &mut self.recorder
    }
}

impl From<Recorder> for Simulation {
    /// Goes on with a game, with the seats of its setup.
    fn from(recorder: Recorder) -> Self {
        let Setup { lineup, pilot, .. } = *recorder.replay().setup();
        let seat = |seat| match pilot {
            _ if seat >= lineup.players.into() => Seat::Rival(Rival::new(lineup.skill)),
            Pilot::Human => Seat::Player,
            // The autopilot knows nothing of other snakes.
            Pilot::Auto if lineup.is_match() => Seat::Rival(Rival::new(Skill::Hard)),
            Pilot::Auto => Seat::Autopilot(Box::new(Autopilot::new(recorder.world().field()))),
        };
        let seats = (0..lineup.snakes()).map(seat).collect();
        Self { recorder, seats }
    }
}
