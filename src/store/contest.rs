//! What is played, whatever the seed: a level, a day, a set of rules or a kind of match.
//! Friends compete in it, and it keeps one unfinished game.

use super::game::Game;
use super::table::{Table, level_id};
use crate::rules::{Date, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    /// In whichever edition. A day's challenge or puzzle is a level too.
    Level(u64),
    Daily(Date),
    Table(Table),
}

impl Contest {
    pub fn of_setup(setup: &Setup) -> Self {
        match (&setup.level, setup.date) {
            (Some(level), _) => Self::Level(level_id(level)),
            (None, Some(date)) => Self::Daily(date),
            (None, None) => Self::Table(Table::of(setup).unwrap_or_else(|| Table::of_match(setup))),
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

    /// A day's game counts for its rules too, as it does in the player's records.
    pub fn counts(&self, game: &Game) -> bool {
        match self {
            Self::Table(table) => game.table.as_ref() == Some(table),
            _ => Self::of_game(game).as_ref() == Some(self),
        }
    }
}
