//! Play with no clock: each key is one step, and in a puzzle steps can be taken back.

use super::{Change, Motion, Play};
use crate::app::context::Context;
use crate::rules::{Direction, Level, Pace, Setup, Tile, World};
use crate::solver::{self, Hint};

/// What came of the player's last key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reply {
    /// No key has been pressed since the game was opened.
    #[default]
    Opened,
    Moved,
    Ate,
    TookKey,
    /// The step was not made, since the snake would have run into this.
    Blocked(Tile),
    Undone,
    /// The player has asked to have the field read out.
    Described,
    Hinted,
}

impl Play {
    /// Whether the snake waits for a key before each step. A demo has no keys to wait for.
    pub fn is_by_turns(&self) -> bool {
        self.world().rules().pace == Pace::Turns && self.players() > 0
    }

    /// Whether steps can be taken back, as in a puzzle.
    pub fn has_undo(&self) -> bool {
        let level = self.replay().setup().level.as_ref();
        self.is_by_turns() && level.is_some_and(Level::is_by_turns)
    }

    /// Whether a game by turns goes on, though every step would be fatal.
    pub fn is_stuck(&self) -> bool {
        let is_blocked = |&direction: &Direction| obstacle(self.world(), direction).is_some();
        self.is_by_turns() && !self.world().is_over() && Direction::ALL.iter().all(is_blocked)
    }

    /// Whether it is a puzzle, which the solver knows how to search.
    pub fn has_hints(&self) -> bool {
        self.has_undo()
            && self
                .replay()
                .setup()
                .level
                .as_ref()
                .is_some_and(Level::has_placed_foods)
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// Only a hint that helps limits the medal. To hear that the puzzle is unwinnable or too large
    /// to search costs nothing.
    pub(super) fn give_hint(&mut self) {
        if let (None, Some(level)) = (self.hint, &self.replay().setup().level) {
            self.hint = Some(solver::hint(level, &self.replay().directions()));
        }
        if matches!(self.hint, Some(Hint::Move(_) | Hint::Undo(_))) {
            self.simulation.note_hint();
        }
        self.set_reply(Reply::Hinted);
    }

    pub fn reply(&self) -> Reply {
        self.reply
    }

    /// Counts the replies, so that a reply can be told from an equal one before it.
    pub fn reply_count(&self) -> u32 {
        self.reply_count
    }

    pub(super) fn set_reply(&mut self, reply: Reply) {
        (self.reply, self.reply_count) = (reply, self.reply_count.wrapping_add(1));
    }

    /// Takes one step. A fatal step is refused, unless every step is fatal and the game has no
    /// undo.
    pub(super) fn take_turn(&mut self, direction: Direction, context: &mut Context) {
        if let Some(tile) = obstacle(self.world(), direction)
            && (self.has_undo() || !self.is_stuck())
        {
            return self.set_reply(Reply::Blocked(tile));
        }
        let keys = self.world().field().keys().len();
        self.turns[0].push(direction, &self.simulation.world().field().snakes()[0]);
        let reply = match self.step(context) {
            _ if self.world().field().keys().len() < keys => Reply::TookKey,
            Change::Progress => Reply::Ate,
            _ => Reply::Moved,
        };
        (self.before_restart, self.hint) = (None, None);
        self.set_reply(reply);
    }

    /// Takes back the last step, or a restart that has just been made.
    pub(super) fn undo(&mut self) {
        match self.before_restart.take() {
            Some(simulation) => self.simulation = simulation,
            None => _ = self.simulation.undo(),
        }
        self.follow_undo();
    }

    /// Goes back to the start. This is still the same game, which is saved and counted once, but
    /// the new run begins without a hint.
    pub(super) fn restart(&mut self) {
        let setup = self.replay().setup();
        if (self.world().steps() > 0 || setup.has_hint)
            && let Ok(start) = crate::Simulation::new(Setup {
                has_hint: false,
                ..setup.clone()
            })
        {
            self.before_restart = Some(std::mem::replace(&mut self.simulation, start));
        }
        self.follow_undo();
    }

    fn follow_undo(&mut self) {
        if let Some(ghost) = &mut self.ghost {
            ghost.seek(self.simulation.replay().steps());
        }
        (self.gain, self.hint) = (None, None);
        self.set_reply(Reply::Undone);
    }
}

impl Motion {
    /// A saved game waits in a pause, unless it has no clock to stop.
    pub(super) fn on_resuming(world: &World) -> Self {
        match world.rules().pace {
            Pace::Turns => Self::Running,
            _ => Self::Paused { since_ms: 0 },
        }
    }
}

/// What a lone snake would run into by a step that way. A solid edge is a [`Tile::Obstacle`].
pub fn obstacle(world: &World, direction: Direction) -> Option<Tile> {
    let field = world.field();
    if !field.snakes()[0].can_go(direction) {
        return Some(Tile::Snake);
    }
    let mut trial = world.clone();
    trial.step(&[direction]);
    let snake = &trial.field().snakes()[0];
    (!snake.is_alive()).then(|| {
        snake
            .crash_cell()
            .map_or(Tile::Obstacle, |it| field.tile(it))
    })
}
