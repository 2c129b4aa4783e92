//! Feeds a replay's inputs to a game.

use super::input::{self, Input};
use super::{Replay, ReplayError};
use crate::rules::Game;

/// A place in a replay. It is cheap to clone, which is how a viewer seeks backwards.
#[derive(Clone, Debug)]
pub struct Playback {
    pub game: Game,
    /// The next input to play.
    due: Option<Input>,
    /// The number of steps that come before `due`; or before the last input, once all are played.
    pub(super) due_step: u32,
    bytes_read: usize,
}

impl Playback {
    pub fn new(replay: &Replay) -> Result<Self, ReplayError> {
        let mut playback = Self {
            game: Game::new(replay.rules, replay.seed).map_err(|_| ReplayError::Damaged)?,
            due: None,
            due_step: 0,
            bytes_read: 0,
        };
        playback.read_input(replay);
        playback.settle(replay);
        Ok(playback)
    }

    pub fn to_end(replay: &Replay) -> Result<Self, ReplayError> {
        let mut playback = Self::new(replay)?;
        playback.run_to(replay, replay.steps);
        playback.check_end(replay)?;
        Ok(playback)
    }

    /// Plays on until `step`, or until the replay or the game ends.
    pub fn run_to(&mut self, replay: &Replay, step: u32) {
        let last = step.min(replay.steps);
        while self.game.steps() < last && self.game.outcome().is_none() {
            let mut direction = self.game.field().heading();
            if let Some(turn) = self.due_now() {
                direction = match turn {
                    Input::TurnLeft => direction.anticlockwise(),
                    Input::TurnRight => direction.clockwise(),
                    // A speed change that the game refused. It stays due, and fails `check_end`.
                    Input::Faster | Input::Slower => return,
                };
                self.read_input(replay);
            }
            self.game.step(direction);
            self.settle(replay);
        }
    }

    /// A replay is sound only if its last step is reached with every input used.
    pub fn check_end(&self, replay: &Replay) -> Result<(), ReplayError> {
        let quit = self.game.outcome() == Some(crate::rules::Outcome::Quit);
        let all_used = self.due.is_none() && self.bytes_read == replay.inputs.len();
        match all_used && self.game.steps() == replay.steps && quit == replay.quit {
            true => Ok(()),
            false => Err(ReplayError::Damaged),
        }
    }

    /// Plays what happens between steps: speed changes, and quitting.
    fn settle(&mut self, replay: &Replay) {
        while match self.due_now() {
            Some(Input::Faster) => self.game.faster(),
            Some(Input::Slower) => self.game.slower(),
            _ => false,
        } {
            self.read_input(replay);
        }
        if replay.quit && self.game.steps() == replay.steps {
            self.game.quit();
        }
    }

    fn due_now(&self) -> Option<Input> {
        self.due.filter(|_| self.due_step == self.game.steps())
    }

    fn read_input(&mut self, replay: &Replay) {
        self.due = input::read(&replay.inputs[self.bytes_read..]).map(|(gap, input, length)| {
            self.due_step += gap;
            self.bytes_read += length;
            input
        });
    }
}
