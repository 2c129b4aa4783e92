//! A game's life in storage: saved, resumed, perhaps in two places at once, and finished.

mod copies;
mod finish;
mod journal;
mod resume;
mod save;

pub use copies::Removal;
pub use resume::Unfinished;

use super::entries::Numbers;
use super::entries::kind::{game_in, table_in};
use super::random_id;
use crate::Simulation;
use crate::rules::{Date, Pilot};
use journal::Journal;

/// Where one game is saved, and how far.
#[derive(Clone, Debug)]
pub struct SaveSlot {
    id: String,
    /// The number of the date on which the game was begun.
    begun: u32,
    /// `None` until it is first saved.
    saved: Option<Progress>,
    /// The length of the inputs then, which grows with a change of speed too.
    saved_input_len: usize,
    saved_s: u32,
    /// Whether another tab or a backup is known to hold the game that is saved under `id`.
    is_shared: bool,
    /// `Some` once the game is too long to be written whole at every food.
    journal: Option<Journal>,
}

impl SaveSlot {
    /// For a new game, which `random` tells from every other.
    pub fn new(random: u64, today: Date) -> Self {
        Self::named(random_id(random), today.number())
    }

    fn named(id: String, begun: u32) -> Self {
        Self {
            id,
            begun,
            saved: None,
            saved_input_len: 0,
            saved_s: 0,
            is_shared: false,
            journal: None,
        }
    }

    pub(super) fn id(&self) -> &str {
        &self.id
    }

    /// The first half of the id, which all copies of the game keep.
    fn family(&self) -> &str {
        self.id.split('-').next().unwrap_or("")
    }

    fn is_up_to_date(&self, recorder: &Simulation) -> bool {
        self.saved == Some(Progress::of(recorder))
            && self.saved_input_len == recorder.replay().input_bytes().len()
            && !self.journal.as_ref().is_some_and(|it| it.is_behind)
    }

    fn note_saved(&mut self, recorder: &Simulation) {
        self.saved = Some(Progress::of(recorder));
        self.saved_input_len = recorder.replay().input_bytes().len();
    }
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Progress {
    steps: u32,
    score: u32,
    foods: u32,
}

impl Progress {
    /// A match has steps alone: its scores start again with every round, and set no records.
    fn of(recorder: &Simulation) -> Self {
        let (steps, game) = (recorder.replay().steps(), recorder.world());
        match recorder.replay().setup().lineup.is_match() {
            true => Self {
                steps,
                ..Self::default()
            },
            false => Self {
                steps,
                score: game.score(),
                foods: game.eaten(),
            },
        }
    }

    /// Whether a game at this point leaves nothing to be kept of one with these steps and score.
    fn covers(self, steps: u32, score: u32) -> bool {
        self.steps >= steps && self.score >= score
    }
}

/// The numbers of an `unfinished` or `journal` entry.
#[derive(Clone, Copy)]
struct Save {
    steps: u32,
    score: u32,
    saved_s: u32,
    begun: u32,
}

impl From<Numbers> for Save {
    fn from([steps, score, saved_s, begun]: Numbers) -> Self {
        Self {
            steps,
            score,
            saved_s,
            begun,
        }
    }
}

impl From<Save> for Numbers {
    fn from(save: Save) -> Self {
        [save.steps, save.score, save.saved_s, save.begun]
    }
}

/// What the names of one game's entries have in common.
#[derive(Clone, PartialEq, Eq)]
struct GameName {
    table: String,
    id: String,
}

impl GameName {
    fn new(table: &str, id: &str) -> Self {
        Self {
            table: table.into(),
            id: id.into(),
        }
    }

    fn within(entry_name: &str) -> Self {
        Self::new(table_in(entry_name), game_in(entry_name))
    }

    fn entry(&self, kind: &str) -> String {
        format!("{kind}{}.{}", self.table, self.id)
    }
}

/// Games that no person plays leave no trace.
fn has_player(recorder: &Simulation) -> bool {
    let setup = recorder.replay().setup();
    setup.pilot == Pilot::Human && setup.lineup.players > 0
}
