//! The pages of the menu, by name.

use super::packs::{LoadedPack, PackId};
use super::viewer::Viewer;
use crate::level::Campaign;
use crate::options::Plan;
use crate::rules::{Edition, Rules, Setup};
use crate::store::Control;
use std::rc::Rc;

#[derive(Clone)]
pub enum Page {
    Welcome,
    Instructions,
    More,
    Files,
    Rules,
    Versus,
    MatchSetup,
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
    /// What the editor does apart from drawing.
    LevelSettings,
    /// The medals and the seed of the editor's level.
    MedalSettings,
    Daily,
    /// One game that is ready to be started: a level, or whatever a link asks for.
    Offer(Rc<Plan>),
    Records(Rules),
    Friends,
    /// The best of each friend and of the player, in the games of this plan.
    Standings(Rc<Plan>),
    /// What can be done with one replay.
    Replay(Rc<Viewer>),
    Settings,
    Keys {
        /// The control that the next key is for.
        waiting: Option<Control>,
    },
}

impl Page {
    pub const CAMPAIGN: Self = Self::Map(PackId::Campaign(Campaign::Levels));
    pub const PUZZLES: Self = Self::Map(PackId::Campaign(Campaign::Puzzles));

    pub fn standings_of(setup: &Setup, edition: Edition) -> Self {
        Self::Standings(Self::plan_like(setup, edition).into())
    }

    /// The player's own try at the day, the level or the rules of somebody's game.
    pub fn plan_like(setup: &Setup, edition: Edition) -> Plan {
        match (setup.date, &setup.level) {
            (Some(date), Some(_)) => Plan::exactly(Setup::for_challenge(date, edition)),
            (Some(date), None) => Plan::exactly(Setup::for_daily(date)),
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
