//! Writes a replay as a game is played.

use super::input::{self, Input, Turn};
use super::playback::Playback;
use super::{MAX_STEPS, Replay, ReplayError, Version};
use crate::rules::{Direction, Event, Game, Lineup, Pilot, Rules, RulesError, Setup, World};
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
        Self::with_setup(Setup::new(rules, seed))
    }

    /// A new game of any kind, as [`World::new`] makes it.
    pub fn with_setup(mut setup: Setup) -> Result<Self, RulesError> {
        let world = World::new(&setup)?;
        // A code has a lineup only for a match. A rival that is alone is the autopilot.
        if !setup.lineup.is_match() {
            if setup.lineup.players == 0 {
                setup.pilot = Pilot::Auto;
            }
            setup.lineup = Lineup::default();
        }
        Ok(Self {
            game: Game { world },
            replay: Replay {
                setup,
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

    /// The same, with all its snakes.
    pub fn world(&self) -> &World {
        &self.game.world
    }

    /// The game so far, as a replay.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// As [`Game::step`].
    pub fn step(&mut self, direction: Direction) {
        self.step_all(&[direction]);
    }

    /// As [`World::step`].
    pub fn step_all(&mut self, moves: &[Direction]) -> Vec<Event> {
        if self.world().is_over() {
            return Vec::new();
        }
        for (seat, &direction) in (0..).zip(moves) {
            if let Some(snake) = self.game.field().snakes().get(usize::from(seat))
                && snake.is_alive()
                && snake.can_go(direction)
                && let Some(turn) = Turn::between(snake.heading(), direction)
            {
                self.record(Input::Turn { seat, turn });
            }
        }
        let mut events = self.game.world.step(moves);
        self.replay.steps = self.world().total_steps();
        if self.quit_at_limit() && !events.contains(&Event::Ended) {
            events.push(Event::Ended);
        }
        events
    }

    /// As [`Game::faster`].
    pub fn faster(&mut self) -> bool {
        self.change(World::faster, Input::Faster)
    }

    /// As [`Game::slower`].
    pub fn slower(&mut self) -> bool {
        self.change(World::slower, Input::Slower)
    }

    /// As [`World::next_round`].
    pub fn next_round(&mut self) -> bool {
        self.change(World::next_round, Input::NextRound)
    }

    /// Presses the speed keys until the game is on `rung`, from 1, or as near as they take it.
    pub fn set_speed(&mut self, rung: u8) {
        while self.world().speed() < rung && self.faster() {}
        while self.world().speed() > rung && self.slower() {}
    }

    /// As [`Game::quit`].
    pub fn quit(&mut self) {
        self.game.quit();
        self.replay.quit = self.world().has_quit();
    }

    /// As [`Game::move_food`]. The replay is of no use afterwards.
    #[cfg(feature = "internals")]
    pub fn move_food(&mut self, cell: crate::rules::Cell) {
        self.game.move_food(cell);
    }

    fn change(&mut self, change: fn(&mut World) -> bool, input: Input) -> bool {
        let changed = change(&mut self.game.world);
        if changed {
            self.record(input);
            self.quit_at_limit();
        }
        changed
    }

    fn record(&mut self, input: Input) {
        let step = self.world().total_steps();
        let version = Version::of(&self.replay.setup);
        input::write(
            &mut self.replay.inputs,
            version,
            step - self.last_input_step,
            input,
        );
        self.last_input_step = step;
    }

    /// True if it has reached a limit.
    fn quit_at_limit(&mut self) -> bool {
        let is_at_limit =
            self.replay.steps >= MAX_STEPS || self.replay.inputs.len() >= MAX_INPUT_BYTES;
        if is_at_limit {
            self.quit();
        }
        is_at_limit
    }
}
