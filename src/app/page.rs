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
    /// Which of the player's levels are in it.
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
    /// The same for the stored level with this id. The plan follows its changes.
    Level {
        id: String,
        plan: Rc<Plan>,
    },
    Scores(Rules),
    Friends,
    /// The friends by name, any of whom can be erased.
    People,
    /// The best of each friend and of the player, in the games of this plan.
    Standings(Rc<Plan>),
    /// What can be done with one replay.
    Replay(Rc<Viewer>),
    /// Asks before it erases what has this name.
    Erase {
        erasure: Erasure,
        name: String,
    },
    /// `text` is the answer so far, or what is to be copied.
    Question {
        question: Question,
        text: String,
    },
    /// What could not be used of a chat, or of files that were given together.
    Refusals(Rc<[Refusal]>),
    Settings,
    Keys {
        /// The control that the next key is for.
        waiting: Option<Control>,
    },
}

#[derive(Clone)]
pub enum Question {
    /// The first share waits for this.
    Nickname(Outgoing),
    /// These two serve where the clipboard is closed to the page.
    Paste,
    Copy,
}

/// A link or a file among several, and what is wrong with it.
pub struct Refusal {
    pub name: String,
    pub cause: String,
}

impl Page {
    pub const PUZZLES: Self = Self::Map(PackId::Campaign(Campaign::Puzzles));

    /// The game that it starts.
    pub fn plan(&self) -> Option<&Rc<Plan>> {
        match self {
            Self::Offer(plan) | Self::Level { plan, .. } | Self::Standings(plan) => Some(plan),
            _ => None,
        }
    }

    /// Whether it shows only what the store has now, and so nothing that has been erased.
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

    /// The player's own try at the day, the level or the rules of somebody's game.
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
