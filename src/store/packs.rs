//! Packs: those that friends sent, and those that the player puts together.

use super::Store;
use super::fields::Line;
use super::levels::sort_latest_first;
use super::pack_row::PackRow;
use super::revision::Drawing;
use super::row::{Body, Id, Row};
use super::table::hash;
use crate::level::Pack;
use crate::rules::Level;

/// A pack as it stands, with its levels still unread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredPack {
    pub id: Id,
    pub name: String,
    pub is_removed: bool,
    /// In a pack of the player's, the [history](Store::histories) of each level. A change to a
    /// level is thus a change to its packs. `None` for a friend's pack.
    pub members: Option<Vec<Id>>,
    drawings: Vec<Drawing>,
    /// The members whose levels have been removed. Each returns to its place if it is restored.
    absent: Vec<AbsentMember>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct AbsentMember {
    place: usize,
    history: Id,
}

impl StoredPack {
    pub fn level_count(&self) -> usize {
        self.drawings.len()
    }

    /// They may not be playable.
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        self.drawings.iter().filter_map(Drawing::level)
    }
}

impl Store {
    /// The one that was changed last comes first. Removed ones are among them.
    pub fn packs(&self) -> Vec<StoredPack> {
        let mut rows = Vec::new();
        rows.extend(
            self.rows
                .values()
                .filter(|row| matches!(row.body, Body::Pack(_))),
        );
        sort_latest_first(&mut rows);
        rows.iter().map(|row| self.pack(&row.id)).collect()
    }

    /// An id that has no row yet is an empty pack of the player's.
    pub fn pack(&self, id: &str) -> StoredPack {
        let row = match self.rows.get(id) {
            Some(Row {
                body: Body::Pack(row),
                ..
            }) => row.clone(),
            _ => PackRow::default(),
        };
        let mut pack = StoredPack {
            id: id.into(),
            name: row.name,
            is_removed: row.is_removed,
            members: row.drawings.is_empty().then(Vec::new),
            drawings: row.drawings,
            absent: Vec::new(),
        };
        if let Some(members) = pack.members.as_mut().filter(|_| !row.members.is_empty()) {
            let present = self.present_drawings();
            for (place, history) in row.members.into_iter().enumerate() {
                match present.iter().find(|(it, _)| **it == history) {
                    Some(&(_, drawing)) => {
                        pack.drawings.push(drawing.clone());
                        members.push(history);
                    }
                    None => pack.absent.push(AbsentMember { place, history }),
                }
            }
        }
        pack
    }

    /// The first pack that has this very level.
    pub fn pack_with(&self, level: &Level) -> Option<StoredPack> {
        let drawing = Drawing::of(level);
        let mut packs = self.packs().into_iter();
        packs.find(|pack| !pack.is_removed && pack.drawings.contains(&drawing))
    }

    /// Lists a pack from a link or a file, unless it is listed already.
    pub fn receive_pack(&mut self, pack: &Pack, now_ms: u64) -> StoredPack {
        let drawings = Vec::from_iter(pack.levels().iter().map(Drawing::of));
        let is_this =
            |it: &StoredPack| !it.is_removed && it.name == pack.name() && it.drawings == drawings;
        if let Some(listed) = self.packs().into_iter().find(is_this) {
            return listed;
        }
        let row = PackRow {
            name: pack.name().into(),
            drawings,
            ..PackRow::default()
        };
        let mut line = Line::default();
        row.write(&mut line);
        // Every browser gives it the same id, so that backups do not double it.
        let id = format!("pack-{}", hash(line.0.as_bytes()));
        self.put(id.clone(), Body::Pack(row), now_ms);
        self.pack(&id)
    }

    /// A pack may have been changed both here and where a backup's `row` comes from. The later
    /// version wins, so the earlier goes on as a pack of its own if it has a level that the later lacks.
    pub(super) fn pack_to_rescue(&self, row: &Row) -> Option<Row> {
        let stored = self.rows.get(&row.id)?;
        let (Body::Pack(theirs), Body::Pack(ours)) = (&row.body, &stored.body) else {
            return None;
        };
        let (earlier, its_pack, winner) = match row.wins_over(stored) {
            true => (stored, ours, theirs),
            false => (row, theirs, ours),
        };
        let has_more = its_pack
            .members
            .iter()
            .any(|it| !winner.members.contains(it));
        (has_more && !its_pack.is_removed).then(|| Row {
            id: format!("{}-{}", earlier.id, earlier.time_ms),
            ..earlier.clone()
        })
    }

    /// Stores its name, its members and whether it is removed.
    pub fn change_pack(&mut self, pack: StoredPack, now_ms: u64) {
        let mut row = PackRow {
            name: pack.name,
            is_removed: pack.is_removed,
            drawings: if pack.members.is_some() {
                Vec::new()
            } else {
                pack.drawings
            },
            members: pack.members.unwrap_or_default(),
        };
        let room = Pack::MOST_LEVELS - row.members.len();
        for AbsentMember { place, history } in pack.absent.into_iter().take(room) {
            row.members.insert(place.min(row.members.len()), history);
        }
        self.put(pack.id, Body::Pack(row), now_ms);
    }
}
