//! A contest is what is played, whatever the seed: a level, a day, a set of rules or a kind of
//! match. Friends' results are compared by contest, and a new game ends the unfinished game of the
//! same contest.

use super::game::Game;
use super::table::{Table, level_id};
use crate::rules::{Date, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    /// A level by its [`level_id`], in any edition. A day's challenge or puzzle is a level too.
    Level(u64),
    Daily(Date),
    Table(Table),
}

impl Contest {
    pub fn of_setup(setup: &Setup) -> Self {
        match (&setup.level, setup.date) {
            (Some(level), _) => Self::Level(level_id(level)),
            (None, Some(date)) => Self::Daily(date),
            (None, None) => Self::Table(Table::of_any(setup)),
        }
    }

    pub fn of_game(game: &Game) -> Option<Self> {
        let table = game.table.as_ref()?;
        Some(match (table.level_id(), game.daily) {
            (Some(id), _) => Self::Level(id),
            (None, Some(daily)) => Self::Daily(daily.date),
            (None, None) => Self::Table(table.clone()),
        })
    }

    /// Whether `game` belongs to this contest. A `daily` game also belongs to the contest of its
    /// rules, as it does in the player's records.
    pub fn counts(&self, game: &Game) -> bool {
        match self {
            Self::Table(table) => game.table.as_ref() == Some(table),
            _ => Self::of_game(game).as_ref() == Some(self),
        }
    }
}
