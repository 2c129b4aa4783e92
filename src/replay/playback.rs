//! Feeds a replay's inputs to a world.

use super::input::{self, Input};
use super::{Replay, ReplayError};
use crate::rules::{Direction, Event, MOST_SNAKES, World};
use alloc::vec::Vec;

impl Replay {
    /// Plays every input, and returns the game as it stands after the last.
    pub fn play(&self) -> Result<World, ReplayError> {
        Playback::to_end(self).map(|playback| playback.world)
    }

    /// The way that the first snake went in each step, as a level's solution holds it.
    #[cfg(feature = "app")]
    pub(crate) fn directions(&self) -> Vec<Direction> {
        let mut directions = Vec::new();
        if let Ok(mut playback) = Playback::new(self) {
            while playback.step(self).is_some() {
                directions.push(playback.world.field().heading());
            }
        }
        directions
    }
}

/// A place in a replay. It is cheap to clone, which is how a viewer seeks backwards.
#[derive(Clone, Debug)]
pub struct Playback {
    pub world: World,
    /// The next input to play.
    due: Option<Input>,
    /// The number of steps that come before `due`. Once every input is played, it keeps the value
    /// that it had for the last input.
    pub(super) due_step: u32,
    bytes_read: usize,
    /// Whether an input could not take effect. Nothing is played after that.
    is_broken: bool,
}

impl Playback {
    pub fn new(replay: &Replay) -> Result<Self, ReplayError> {
        let world = World::new(&replay.setup).map_err(|_| ReplayError::Damaged)?;
        let mut playback = Self {
            world,
            due: None,
            due_step: 0,
            bytes_read: 0,
            is_broken: false,
        };
        playback.read_input(replay);
        playback.play_between_steps(replay);
        Ok(playback)
    }

    pub fn to_end(replay: &Replay) -> Result<Self, ReplayError> {
        let mut playback = Self::new(replay)?;
        playback.run_to(replay, replay.steps);
        playback.check_end(replay)?;
        Ok(playback)
    }

    /// The steps played so far.
    pub fn step_number(&self) -> u32 {
        self.world.total_steps()
    }

    /// Plays on until `step`, or until the replay or the game ends.
    pub fn run_to(&mut self, replay: &Replay, step: u32) {
        while self.step_number() < step && self.step(replay).is_some() {
            self.go_straight_until_before(step.min(replay.steps));
        }
    }

    /// A fast path for the steps with no input before or after them, which are most steps.
    fn go_straight_until_before(&mut self, step: u32) {
        let end = self.due.map_or(step, |_| step.min(self.due_step));
        let world = &mut self.world;
        while world.total_steps() + 1 < end && !world.is_over() {
            world.step(&[]);
        }
    }

    /// Plays one step and tells what happened; `None` if there is no step to play.
    pub fn step(&mut self, replay: &Replay) -> Option<Vec<Event>> {
        if self.is_broken || self.step_number() >= replay.steps {
            return None;
        }
        // The next round begins only with its first step, so a viewer can show how a round ended.
        self.begin_due_round(replay);
        if self.world.is_over() {
            return None;
        }
        let events = match self.due_now() {
            None => self.world.step(&[]),
            Some(_) => {
                let moves = self.read_turns(replay);
                self.is_broken = moves.is_none();
                self.world.step(&moves?)
            }
        };
        // The recording may have stopped in a round that has had no step yet.
        if self.step_number() == replay.steps {
            self.begin_due_round(replay);
        }
        self.play_between_steps(replay);
        Some(events)
    }

    /// A replay is sound only if its last step is reached with every input used.
    pub fn check_end(&self, replay: &Replay) -> Result<(), ReplayError> {
        let all_used = self.due.is_none() && self.bytes_read == replay.inputs.len();
        let quits_alike = self.world.has_quit() == replay.quit;
        match all_used && self.step_number() == replay.steps && quits_alike {
            true => Ok(()),
            false => Err(ReplayError::Damaged),
        }
    }

    /// The moves of the next step. `None` if an input cannot take effect.
    fn read_turns(&mut self, replay: &Replay) -> Option<[Direction; MOST_SNAKES]> {
        let mut moves = [Direction::Right; MOST_SNAKES];
        for (direction, snake) in moves.iter_mut().zip(self.world.field().snakes()) {
            *direction = snake.heading();
        }
        while let Some(input) = self.due_now() {
            let Input::Turn { seat, turn } = input else {
                return None;
            };
            let snake = self.world.field().snakes().get(usize::from(seat))?;
            let direction = &mut moves[usize::from(seat)];
            let has_turned = *direction != snake.heading();
            *direction = turn.apply(snake.heading());
            if has_turned || !snake.is_alive() || !snake.can_go(*direction) {
                return None;
            }
            self.read_input(replay);
        }
        Some(moves)
    }

    fn begin_due_round(&mut self, replay: &Replay) {
        if self.due_now() == Some(Input::NextRound) && self.world.next_round() {
            self.read_input(replay);
            self.play_between_steps(replay);
        }
    }

    /// Plays the speed changes that are due, and the quit after the last step.
    fn play_between_steps(&mut self, replay: &Replay) {
        loop {
            let has_changed = match self.due_now() {
                Some(Input::Faster) => self.world.faster(),
                Some(Input::Slower) => self.world.slower(),
                _ => false,
            };
            if !has_changed {
                break;
            }
            self.read_input(replay);
        }
        if replay.quit && self.step_number() == replay.steps {
            self.world.quit();
        }
    }

    fn due_now(&self) -> Option<Input> {
        self.due.filter(|_| self.due_step == self.step_number())
    }

    fn read_input(&mut self, replay: &Replay) {
        let read = input::read(&replay.inputs[self.bytes_read..], &replay.setup);
        self.due = read.map(|read| {
            self.due_step += read.gap;
            self.bytes_read += read.byte_count;
            read.input
        });
    }
}
