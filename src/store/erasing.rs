//! Erasing for good. Of what is erased, only a tombstone with its id stays.

use super::Store;
use super::documents::document_id;
use super::revision::{from_drawing, to_drawing};
use super::row::{Body, Id, Row};
use super::table::{Table, hash, level_id};
use crate::level::Campaign;
use std::collections::HashSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Erasure {
    /// A game of the player's or a friend's, by its id.
    Game(Id),
    /// All the games of the [friend](super::Friend) with this id.
    Friend(u64),
    /// A level or a pack, and the games on it, whose replays hold its levels.
    Document(Id),
    /// The page must delete the database too.
    Everything,
}

impl Store {
    pub fn erase(&mut self, erasure: &Erasure, now_ms: u64) {
        let games = match erasure {
            Erasure::Game(id) => self.ids_of_game(id),
            &Erasure::Friend(id) => {
                let games = self.friend_games().into_iter();
                let theirs = games.filter(|(row, game)| self.friend_id(row, game) == Some(id));
                theirs.map(|(row, _)| row.id.clone()).collect()
            }
            Erasure::Document(id) => {
                let games = self.games_on(id);
                self.put(id.clone(), Body::Erased, now_ms.max(self.changed_ms(id)));
                games
            }
            Erasure::Everything => {
                *self = Self::new(hash(self.new_id().as_bytes()));
                self.has_erased = true;
                return;
            }
        };
        for id in games {
            let code = self
                .rows
                .get(&id)
                .and_then(|it| it.any_game()?.replay.clone());
            let races = self
                .unfinished_rows()
                .filter(|(_, it)| code.is_some() && it.ghost == code);
            for race in Vec::from_iter(races.map(|(row, _)| row.id.clone())) {
                self.amend_game(race, &|game| game.ghost = None);
            }
            let time_ms = now_ms.max(self.changed_ms(&id) + 1);
            self.add(Row {
                id,
                time_ms,
                body: Body::Erased,
            });
        }
        self.recompute();
    }

    /// The ids of the games on any version of a document's levels. A level that is also in another
    /// document or in a campaign keeps its games.
    fn games_on(&self, id: &str) -> Vec<Id> {
        let (mut own, mut others) = (HashSet::<&Id>::new(), HashSet::<&Id>::new());
        for row in self.rows.values() {
            let set = if document_id(&row.id) == id {
                &mut own
            } else {
                &mut others
            };
            let content = row.revision().and_then(|it| it.content.as_ref());
            set.extend(content.iter().flat_map(|it| &it.drawings));
        }
        let campaigns = [Campaign::Levels, Campaign::Puzzles].map(Campaign::pack);
        let built_in = Vec::from_iter(campaigns.iter().flat_map(|it| it.levels()).map(to_drawing));
        own.retain(|it| !others.contains(it) && !built_in.contains(it));
        let level_ids = Vec::from_iter(
            own.iter()
                .filter_map(|it| Some(level_id(&from_drawing(it)?))),
        );
        // The table's id is compared first, since that needs no replay to be read.
        let is_on_it = |row: &&Row| {
            let played_id = row
                .any_game()
                .and_then(|it| Table::level_id(it.table.as_ref()?));
            let drawing = || Some(to_drawing(row.read_replay()?.setup().level.as_ref()?));
            played_id.is_some_and(|it| level_ids.contains(&it))
                && drawing().is_some_and(|it| own.contains(&it))
        };
        self.rows
            .values()
            .filter(is_on_it)
            .map(|row| row.id.clone())
            .collect()
    }
}
