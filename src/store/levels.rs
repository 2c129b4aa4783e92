//! The player's levels, with their histories.
//!
//! Every change adds a [`Revision`], and a level is a revision that has no child. So nothing is
//! ever overwritten: when two tabs change one level, it becomes two.

use super::Store;
use super::revision::{Drawing, Origin, Revision, id_of};
use super::row::{Body, Id, Row};
use crate::rules::Level;
use std::collections::HashSet;

/// One revision of a level, read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredLevel {
    /// It may not be playable yet.
    pub level: Level,
    pub origin: Origin,
    id: Id,
    undo: Option<Id>,
    redo: Option<Id>,
}

impl StoredLevel {
    pub fn can_undo(&self) -> bool {
        self.undo.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.redo.is_some()
    }
}

impl Store {
    /// The one that was changed last comes first.
    pub fn levels(&self) -> Vec<StoredLevel> {
        let newest = self.newest_revisions().into_iter();
        newest
            .filter_map(|row| self.stored_level(&row.id))
            .collect()
    }

    /// The levels that can be restored, the one that was removed last first.
    pub fn removed_levels(&self) -> Vec<StoredLevel> {
        let newest = self.newest_revisions();
        let removed = |row: &&Row| {
            let tombstone = row.revision().filter(|it| it.drawing.is_none())?;
            let stored = self.stored_level(tombstone.parent.as_ref()?)?;
            let id = row.id.clone();
            find(&newest, &stored.level)
                .is_none()
                .then_some(StoredLevel { id, ..stored })
        };
        newest.iter().filter_map(removed).collect()
    }

    /// The one of [`Store::levels`] that is just like `level`.
    pub fn find_level(&self, level: &Level) -> Option<StoredLevel> {
        self.stored_level(&find(&self.newest_revisions(), level)?.id)
    }

    /// Begins the history of a level that the player draws.
    pub fn create_level(&mut self, level: &Level, now_ms: u64) -> StoredLevel {
        self.add_revision(level, Revision::first(level, Origin::Drawn), now_ms)
    }

    /// Lists a level from a link or a file, unless it is listed already.
    pub fn receive_level(&mut self, level: &Level, now_ms: u64) {
        if self.find_level(level).is_none() {
            let revision = Revision::first(level, Origin::Received);
            self.put(id_of(level), Body::Level(revision), now_ms);
        }
    }

    pub fn change_level(&mut self, old: &StoredLevel, new: &Level, now_ms: u64) -> StoredLevel {
        let revision = Revision {
            undo: Some(old.id.clone()),
            ..child_of(old, new)
        };
        self.add_revision(new, revision, now_ms)
    }

    /// `None` if there is nothing to undo.
    pub fn undo_change(&mut self, present: &StoredLevel, now_ms: u64) -> Option<StoredLevel> {
        let earlier = self.stored_level(present.undo.as_ref()?)?;
        let revision = Revision {
            undo: earlier.undo,
            redo: Some(present.id.clone()),
            ..child_of(present, &earlier.level)
        };
        Some(self.add_revision(&earlier.level, revision, now_ms))
    }

    /// `None` if there is nothing to redo.
    pub fn redo_change(&mut self, present: &StoredLevel, now_ms: u64) -> Option<StoredLevel> {
        let later = self.stored_level(present.redo.as_ref()?)?;
        let revision = Revision {
            undo: Some(present.id.clone()),
            redo: later.redo,
            ..child_of(present, &later.level)
        };
        Some(self.add_revision(&later.level, revision, now_ms))
    }

    pub fn remove_level(&mut self, stored: &StoredLevel, now_ms: u64) {
        let id = self.new_id();
        self.put(
            id,
            Body::Level(Revision::tombstone(stored.id.clone())),
            now_ms,
        );
    }

    /// Brings back one of [`Store::removed_levels`], with its history.
    pub fn restore_level(&mut self, removed: &StoredLevel, now_ms: u64) {
        let revision = Revision {
            undo: removed.undo.clone(),
            redo: removed.redo.clone(),
            ..child_of(removed, &removed.level)
        };
        self.add_revision(&removed.level, revision, now_ms);
    }

    /// Each of [`Store::levels`] with its *history*: an id that names it through all its changes.
    pub fn histories(&self) -> impl Iterator<Item = (&Id, Level)> {
        let drawings = self.present_drawings().into_iter();
        drawings.filter_map(|(history, drawing)| Some((history, drawing.level()?)))
    }

    /// The history and the drawing of each of [`Store::levels`]. A history is named after its first
    /// revision. Where a level has become two, the earlier change goes on with it, and the later
    /// begins a new one.
    pub(super) fn present_drawings(&self) -> Vec<(&Id, &Drawing)> {
        let (mut parents, mut heirs) = (HashSet::new(), HashSet::new());
        let revisions = self.revisions();
        for row in revisions.iter().rev() {
            if self.replaced_by(row).is_some_and(|it| parents.insert(it)) {
                heirs.insert(&row.id);
            }
        }
        let mut drawings = Vec::new();
        for row in revisions.iter().filter(|it| !parents.contains(&it.id)) {
            let history = self.ancestors(&row.id).find(|id| !heirs.contains(id));
            let drawing = row.revision().and_then(|it| it.drawing.as_ref());
            drawings.extend(history.zip(drawing));
        }
        drawings
    }

    /// How many of these revisions belong to a level that has been removed since.
    pub(super) fn count_removed(&self, revisions: &[Id]) -> usize {
        let is_among_them =
            |removed: &&StoredLevel| self.ancestors(&removed.id).any(|id| revisions.contains(id));
        self.removed_levels().iter().filter(is_among_them).count()
    }

    /// A revision, its parent, and so on.
    fn ancestors<'a>(&'a self, id: &'a Id) -> impl Iterator<Item = &'a Id> {
        let parent = |id: &&Id| self.rows.get(*id)?.revision()?.parent.as_ref();
        // A crafted backup could make a level its own ancestor.
        std::iter::successors(Some(id), parent).take(self.rows.len())
    }

    fn add_revision(&mut self, level: &Level, revision: Revision, now_ms: u64) -> StoredLevel {
        let stored = read(self.new_id(), level.clone(), &revision);
        self.put(stored.id.clone(), Body::Level(revision), now_ms);
        stored
    }

    /// `None` for a tombstone.
    fn stored_level(&self, id: &str) -> Option<StoredLevel> {
        let revision = self.rows.get(id)?.revision()?;
        Some(read(
            id.into(),
            revision.drawing.as_ref()?.level()?,
            revision,
        ))
    }

    /// Those with no child, tombstones included, the latest first.
    fn newest_revisions(&self) -> Vec<&Row> {
        let mut rows = self.revisions();
        let replaced: HashSet<&Id> = rows.iter().filter_map(|it| self.replaced_by(it)).collect();
        rows.retain(|row| !replaced.contains(&row.id));
        rows
    }

    /// The latest first.
    fn revisions(&self) -> Vec<&Row> {
        let mut rows = Vec::from_iter(self.rows.values().filter(|it| it.revision().is_some()));
        sort_latest_first(&mut rows);
        rows
    }

    fn replaced_by(&self, child: &Row) -> Option<&Id> {
        let parent = self.rows.get(child.revision()?.parent.as_ref()?)?;
        // A level that is received again after its removal is later than its tombstone.
        (parent.time_ms <= child.time_ms).then_some(&parent.id)
    }
}

pub(super) fn sort_latest_first(rows: &mut [&Row]) {
    rows.sort_unstable_by_key(|row| std::cmp::Reverse(row.time_ms));
}

fn read(id: Id, level: Level, revision: &Revision) -> StoredLevel {
    StoredLevel {
        level,
        origin: revision.origin,
        id,
        undo: revision.undo.clone(),
        redo: revision.redo.clone(),
    }
}

fn child_of(parent: &StoredLevel, level: &Level) -> Revision {
    Revision {
        parent: Some(parent.id.clone()),
        ..Revision::first(level, parent.origin)
    }
}

fn find<'a>(rows: &[&'a Row], level: &Level) -> Option<&'a Row> {
    let wanted = Some(Drawing::of(level));
    let is_wanted = |row: &&Row| row.revision().is_some_and(|it| it.drawing == wanted);
    rows.iter().copied().find(is_wanted)
}
