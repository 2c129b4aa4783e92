//! What can happen in a step, and how a game can end.

use super::{Cell, TreatKind};

/// How a game or a round ended for one snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The snake ran into the edge, an obstacle or a gate.
    Wall,
    /// The snake ran into itself.
    #[strum(serialize = "self")]
    Bitten,
    /// The player gave up.
    Quit,
    /// The snake filled the field, ate a level's goal, or won the round.
    Won,
    /// The snake ran into the body of another.
    #[strum(serialize = "snake")]
    Collided,
    /// The snake ran head on into another snake that was at least as long.
    #[strum(serialize = "head")]
    HeadOn,
    /// The round ran out of steps, and another snake was at least as long.
    #[strum(serialize = "time")]
    OutOfTime,
}

impl Outcome {
    /// Whether the snake ran into something.
    pub(crate) fn is_crash(self) -> bool {
        matches!(
            self,
            Self::Wall | Self::Bitten | Self::Collided | Self::HeadOn
        )
    }
}

/// Something that happened in a step. A step in which the snakes only moved has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A snake ate a food, and grew.
    AteFood {
        /// Whose snake it was.
        seat: usize,
        /// What the food scored.
        points: u32,
    },
    /// A snake ate the treat.
    AteTreat {
        /// Whose snake it was.
        seat: usize,
        /// What the treat did.
        kind: TreatKind,
        /// What it scored.
        points: u32,
    },
    /// The snake took a key, and its gates opened.
    TookKey {
        /// Where the key lay.
        cell: Cell,
    },
    /// A snake ran into something.
    Crashed {
        /// Whose snake it was.
        seat: usize,
    },
    /// The game, or the round of a match, is over.
    Ended,
}
