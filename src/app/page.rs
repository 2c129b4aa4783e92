//! The pages of the menu, by name.

use super::packs::{LoadedPack, PackId};
use super::sharing::Outgoing;
use super::viewer::Viewer;
use crate::level::{Campaign, DailyKind};
use crate::options::Plan;
use crate::rules::{Date, Edition, Rules, Setup};
use crate::store::{Control, Erasure};
use std::rc::Rc;

#[derive(Clone)]
pub enum Page {
    Home,
    Help,
    /// A game on the player's own rules.
    Custom,
    Versus,
    /// The levels of a pack.
    Map(PackId),
    /// What follows a pack's last level.
    Ending(Rc<LoadedPack>),
    /// The name, the order and the sharing of the stored pack with this id.
    PackSettings(String),
    /// Which of the player's levels are in the pack with this id.
    PackMembers(String),
    MyLevels,
    RemovedLevels,
    /// The removed level or pack with this id.
    Removed(String),
    /// The other versions of the level or pack with this id.
    Versions(String),
    /// What the editor does apart from drawing.
    LevelSettings,
    Today,
    /// The games of an earlier day.
    Day(Date),
    /// One game that is ready to be started: a level, or whatever a link asks for.
    Offer(Rc<Plan>),
    /// The offer of the stored level with this id. The plan follows the level's changes.
    Level {
        id: String,
        plan: Rc<Plan>,
    },
    Scores(Rules),
    Friends,
    /// The friends by name, any of whom can be erased.
    EraseFriend,
    /// The best of each friend and of the player, in the games of this plan.
    Standings(Rc<Plan>),
    /// What can be done with one replay.
    Replay(Rc<Viewer>),
    /// Asks for confirmation before an erasure. `name` says what would be erased.
    Erase {
        erasure: Erasure,
        name: String,
    },
    /// `text` is the answer so far, or what is to be copied.
    Question {
        question: Question,
        text: String,
    },
    /// The links of a chat, or the files given together, that could not be opened.
    Refusals(Rc<[Refusal]>),
    Settings,
    Keys {
        /// The control that the next key is for.
        waiting: Option<Control>,
    },
}

#[derive(Clone)]
pub enum Question {
    /// Asks for a nickname before the first share, which is then sent.
    Nickname(Outgoing),
    /// Asks for the text to open, where the page may not read the clipboard.
    Paste,
    /// Shows the text to copy, where the page may not write to the clipboard.
    Copy,
}

/// A link or a file among several, and what is wrong with it.
pub struct Refusal {
    pub name: String,
    pub cause: String,
}

impl Page {
    pub const PUZZLES: Self = Self::Map(PackId::Campaign(Campaign::Puzzles));

    /// The game that this page starts.
    pub fn plan(&self) -> Option<&Rc<Plan>> {
        match self {
            Self::Offer(plan) | Self::Level { plan, .. } | Self::Standings(plan) => Some(plan),
            _ => None,
        }
    }

    /// Whether the page may stay open after an erasure. A page that holds a level, a replay or a
    /// name of its own, or the id of a level or a pack, could go on showing what was erased.
    pub fn outlasts_erasure(&self) -> bool {
        match self {
            Self::Standings(plan) => plan.setup.level.is_none() || plan.setup.date.is_some(),
            Self::Map(id) => matches!(id, PackId::Campaign(_)),
            Self::Ending(_)
            | Self::PackSettings(_)
            | Self::PackMembers(_)
            | Self::Removed(_)
            | Self::Versions(_)
            | Self::Offer(_)
            | Self::Level { .. }
            | Self::Replay(_)
            | Self::Erase { .. }
            | Self::Question { .. }
            | Self::Refusals(_) => false,
            _ => true,
        }
    }

    pub fn standings_of(setup: &Setup, edition: Edition) -> Self {
        Self::Standings(Self::plan_like(setup, edition).into())
    }

    /// A plan for the player's own game on the day, the level or the rules of `setup`.
    pub fn plan_like(setup: &Setup, edition: Edition) -> Plan {
        match (setup.date.zip(DailyKind::of(setup)), &setup.level) {
            (Some((date, kind)), _) => Plan::exactly(kind.setup(date, edition)),
            (None, Some(level)) => Plan::for_level(level.clone(), edition),
            (None, None) => Plan::new(setup.rules),
        }
    }
}

/// An item's place on its page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub row: usize,
    pub column: usize,
}
