//! Writes a replay as a game is played.

use super::input::{self, Input, Turn};
use super::playback::Playback;
use super::{MAX_STEPS, Replay, ReplayError};
use crate::rules::{Direction, Setup, World};
use alloc::vec::Vec;

/// Keeps a code under the 2 MiB that can be read, with room for a link and line breaks around it.
const MAX_INPUT_BYTES: usize = 1_500_000;

impl Replay {
    /// The game as it stood after `steps`.
    pub(crate) fn until(&self, steps: u32) -> Self {
        let mut replay = self.clone();
        (replay.steps, replay.quit) = (steps, false);
        let (mut kept_bytes, mut step) = (0, 0);
        while let Some(read) = input::read(&replay.inputs[kept_bytes..], &replay.setup) {
            step += read.gap;
            // A turn belongs to the step that follows it.
            let is_turn = matches!(read.input, Input::Turn { .. });
            if step + u32::from(is_turn) > replay.steps {
                break;
            }
            kept_bytes += read.byte_count;
        }
        replay.inputs.truncate(kept_bytes);
        replay
    }

    /// As [`Replay::until`], but unsigned and with a human pilot, so that a viewer can play on.
    #[cfg(feature = "app")]
    pub(crate) fn handed_over(&self, steps: u32) -> Self {
        let mut replay = self.until(steps).unsigned();
        replay.setup.pilot = crate::rules::Pilot::Human;
        replay
    }

    /// The game in which a lone snake follows `directions`. Any that come after its end are unused.
    #[cfg(feature = "app")]
    pub(crate) fn of_directions(setup: Setup, directions: &[Direction]) -> Option<Self> {
        let (mut world, mut recorder) = (World::new(&setup).ok()?, Recorder::new(setup));
        for &direction in directions {
            if !world.is_over() {
                recorder.record_step(&world, &[direction]);
                world.step(&[direction]);
            }
        }
        Some(recorder.replay)
    }
}

/// A replay that is still being written.
#[derive(Clone, Debug)]
pub struct Recorder {
    replay: Replay,
    last_input_step: u32,
}

impl Recorder {
    pub fn new(setup: Setup) -> Self {
        Self {
            replay: Replay {
                setup,
                steps: 0,
                quit: false,
                inputs: Vec::new(),
                player: None,
            },
            last_input_step: 0,
        }
    }

    /// Plays a replay to its end, so that recording can go on from there.
    pub fn resume(replay: Replay) -> Result<(World, Self), ReplayError> {
        let playback = Playback::to_end(&replay)?;
        let recorder = Self {
            replay,
            last_input_step: playback.due_step,
        };
        Ok((playback.world, recorder))
    }

    #[cfg(feature = "app")]
    pub fn note_hint(&mut self) {
        self.replay.setup.has_hint = true;
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Records the step that `world` is about to take with these moves.
    pub fn record_step(&mut self, world: &World, moves: &[Direction]) {
        for ((seat, snake), &direction) in (0..).zip(world.field().snakes()).zip(moves) {
            if snake.is_alive()
                && snake.can_go(direction)
                && let Some(turn) = Turn::between(snake.heading(), direction)
            {
                self.record(Input::Turn { seat, turn });
            }
        }
        self.replay.steps += 1;
    }

    pub fn record(&mut self, input: Input) {
        let replay = &mut self.replay;
        let gap = replay.steps - self.last_input_step;
        input::write(&mut replay.inputs, &replay.setup, gap, input);
        self.last_input_step = replay.steps;
    }

    pub fn record_quit(&mut self) {
        self.replay.quit = true;
    }

    /// Whether one more step or input could make a code that is too large to open.
    pub fn is_full(&self) -> bool {
        self.replay.steps >= MAX_STEPS || self.replay.inputs.len() >= MAX_INPUT_BYTES
    }
}
