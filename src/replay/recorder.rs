//! Writes a replay as a game is played.

use super::input::{self, Input};
use super::{MAX_STEPS, Pilot, Playback, Replay, ReplayError};
use crate::rules::{Date, Direction, Game, Rules, RulesError};
use alloc::vec::Vec;

/// Keeps a code under its limit, with room for a link and line breaks around it.
const MAX_INPUT_BYTES: usize = 1_500_000;

/// A [`Game`] that keeps its own [`Replay`].
///
/// A game that reaches the limits of a replay code ends there as a quit, so that every code opens.
#[derive(Clone, Debug)]
pub struct Recorder {
    game: Game,
    replay: Replay,
    last_input_step: u32,
}

impl Recorder {
    /// A new game, as [`Game::new`] makes it.
    pub fn new(rules: Rules, seed: u32) -> Result<Self, RulesError> {
        Self::labelled(rules, seed, None, Pilot::Human)
    }

    pub(crate) fn labelled(
        rules: Rules,
        seed: u32,
        daily: Option<Date>,
        pilot: Pilot,
    ) -> Result<Self, RulesError> {
        Ok(Self {
            game: Game::new(rules, seed)?,
            replay: Replay {
                rules,
                seed,
                daily,
                pilot,
                steps: 0,
                quit: false,
                inputs: Vec::new(),
            },
            last_input_step: 0,
        })
    }

    /// Takes a game up where its replay ends.
    pub fn resume(replay: Replay) -> Result<Self, ReplayError> {
        let playback = Playback::to_end(&replay)?;
        Ok(Self {
            last_input_step: playback.due_step,
            game: playback.game,
            replay,
        })
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game so far, as a replay.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// As [`Game::step`].
    pub fn step(&mut self, direction: Direction) {
        if self.game.outcome().is_some() {
            return;
        }
        let heading = self.game.field().heading();
        if direction == heading.anticlockwise() {
            self.record(Input::TurnLeft);
        } else if direction == heading.clockwise() {
            self.record(Input::TurnRight);
        }
        self.game.step(direction);
        self.replay.steps = self.game.steps();
        self.quit_at_limit();
    }

    /// As [`Game::faster`].
    pub fn faster(&mut self) -> bool {
        self.change_speed(Game::faster, Input::Faster)
    }

    /// As [`Game::slower`].
    pub fn slower(&mut self) -> bool {
        self.change_speed(Game::slower, Input::Slower)
    }

    /// As [`Game::quit`].
    pub fn quit(&mut self) {
        self.replay.quit |= self.game.outcome().is_none();
        self.game.quit();
    }

    /// As [`Game::move_food`]. The replay is of no use afterwards.
    #[cfg(feature = "internals")]
    pub fn move_food(&mut self, cell: crate::rules::Cell) {
        self.game.move_food(cell);
    }

    fn change_speed(&mut self, change: fn(&mut Game) -> bool, input: Input) -> bool {
        let changed = change(&mut self.game);
        if changed {
            self.record(input);
            self.quit_at_limit();
        }
        changed
    }

    fn record(&mut self, input: Input) {
        let step = self.game.steps();
        input::write(&mut self.replay.inputs, step - self.last_input_step, input);
        self.last_input_step = step;
    }

    fn quit_at_limit(&mut self) {
        if self.replay.steps >= MAX_STEPS || self.replay.inputs.len() >= MAX_INPUT_BYTES {
            self.quit();
        }
    }
}
