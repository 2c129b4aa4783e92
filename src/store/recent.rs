//! The player's last games, of every kind.

use super::Store;
use super::records::Record;
use crate::rules::Setup;

pub struct RecentGame {
    pub setup: Setup,
    pub record: Record,
    pub foods: u32,
    /// In a match, whether the people won it.
    pub has_won: bool,
}

impl Store {
    /// The player's last finished games of every kind, the latest first.
    pub fn recent_games(&self) -> impl Iterator<Item = RecentGame> {
        self.records.recent.ids().filter_map(|id| {
            let row = self.rows.get(id)?;
            let game = row.game()?;
            Some(RecentGame {
                setup: row.read_replay()?.setup().clone(),
                record: Record::of(row, game),
                foods: game.totals.foods,
                has_won: game.totals.wins > 0,
            })
        })
    }
}
