//! Turns the games, friends and settings of version 3 into the present rows.

use super::old_row::{OldBody, OldRow, Parent};
use crate::level::Campaign;
use crate::rules::Level;
use crate::store::Store;
use crate::store::game::{FriendGame, Game};
use crate::store::row::{Body, Id, Row};
use crate::store::summary::is_in_time;
use crate::store::table::{Table, hash, level_id};
use std::collections::{HashMap, HashSet};

/// The id under which earlier releases kept a level's records. Unlike [`level_id`], it covers the
/// medals' limits too. A finish with no replay, on a level that was not stored either, cannot be
/// given its new id, so it is still looked up by this id.
pub fn old_level_id(level: &Level) -> u64 {
    hash(&level.unnamed_bytes())
}

/// Adds the converted rows to `rows`, which already has the levels and packs of the same data.
pub fn add_rows(old_rows: Vec<OldRow>, store: &Store, rows: &mut Vec<Row>) {
    let old_ids = HashSet::<Id>::from_iter(old_rows.iter().map(|it| it.id.clone()));
    let first_game = rows.len();
    for OldRow { id, time_ms, body } in old_rows {
        let body = match body {
            OldBody::Game(game, parent) => {
                if let Some(parent) = parent {
                    mark_continued(&parent, &old_ids, rows);
                }
                if game == Game::default() {
                    continue;
                }
                Body::Game(game)
            }
            OldBody::Friend(friend) if friend.game.replay.is_none() => Body::Erased,
            OldBody::Friend(friend) => Body::Friend(friend),
            OldBody::Setting(setting) => Body::Setting(setting),
            OldBody::Level(_) | OldBody::Pack { .. } | OldBody::Seen => continue,
        };
        rows.push(Row { id, time_ms, body });
    }
    let level_ids = new_level_ids(rows, store);
    for row in &mut rows[first_game..] {
        let is_match = row.game().is_some_and(|it| it.table.is_none());
        let replay = is_match.then(|| row.read_replay()).flatten();
        if let Body::Game(game) | Body::Friend(FriendGame { game, .. }) = &mut row.body {
            let table = game.table.take().map(|it| new_table(it, &level_ids));
            game.table = table.or(replay.map(|it| Table::of_match(it.setup())));
            if let (Some(daily), Some(played)) = (&mut game.daily, game.date) {
                daily.is_on_its_day |= is_in_time(daily.date, played);
            }
        }
    }
}

/// A game from before version 3 is up to three rows. A parent id with no ending means all three.
fn mark_continued(parent: &Parent, old_ids: &HashSet<Id>, rows: &mut Vec<Row>) {
    let endings: &[_] = match parent.id.contains('.') || old_ids.contains(&parent.id) {
        true => &[""],
        false => &[".save", ".score", ".totals"],
    };
    rows.extend(endings.iter().map(|ending| Row {
        id: format!("{}{ending}", parent.id),
        time_ms: 0,
        body: Body::Continued(parent.progress),
    }));
}

/// Maps the old id to the present id, for every level that can be found.
fn new_level_ids(rows: &[Row], store: &Store) -> HashMap<u64, u64> {
    let mut ids = HashMap::new();
    let mut note = |level: &Level| _ = ids.insert(old_level_id(level), level_id(level));
    for campaign in [Campaign::Levels, Campaign::Puzzles] {
        campaign.pack().levels().iter().for_each(&mut note);
    }
    for row in rows.iter().chain(store.rows.values()) {
        let content = row.revision().and_then(|it| it.content.as_ref());
        content
            .iter()
            .flat_map(|it| it.levels())
            .for_each(|it| note(&it));
    }
    for row in rows {
        if let Some(old) = row.any_game().and_then(|it| it.table.as_ref()?.level_id())
            && !ids.contains_key(&old)
            && let Some(replay) = row.read_replay()
            && let Some(level) = &replay.setup().level
        {
            ids.insert(old, level_id(level));
        }
    }
    ids
}

fn new_table(old: Table, level_ids: &HashMap<u64, u64>) -> Table {
    match (
        old.level_id().and_then(|it| level_ids.get(&it)),
        old.rules(),
    ) {
        (Some(&id), _) => old.for_level(id),
        (_, Some(rules)) => Table::of_rules(rules),
        _ => old,
    }
}
