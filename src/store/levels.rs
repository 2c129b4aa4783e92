//! The player's levels, with their undo and their medals.

use super::Store;
use super::documents::Document;
use super::game::Finish;
use super::migrate::old_level_id;
use super::revision::{Content, LEVEL, Origin, Revision};
use super::row::{Id, Row};
use super::table::level_id;
use crate::rules::Level;

/// A level as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredLevel {
    pub id: Id,
    /// The level may not be playable yet.
    pub level: Level,
    pub origin: Origin,
    pub is_removed: bool,
    revision: Id,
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
    pub fn level(&self, id: &str) -> Option<StoredLevel> {
        self.read_level(self.document(id).filter(|_| id.starts_with(LEVEL))?)
    }

    /// The levels that are not removed, the most recently changed first.
    pub fn levels(&self) -> Vec<StoredLevel> {
        self.levels_where(&|it| !it.is_removed)
    }

    /// The length of [`Store::levels`], without reading them.
    pub fn level_count(&self) -> usize {
        self.count_documents(LEVEL)
    }

    /// The levels that can be restored, the most recently removed first.
    pub fn removed_levels(&self) -> Vec<StoredLevel> {
        self.levels_where(&|it| it.is_removed)
    }

    /// The first of [`Store::levels`] that is just like `level`.
    pub fn find_level(&self, level: &Level) -> Option<StoredLevel> {
        let content = Content::of_level(level);
        let found = self.levels_where(&|it| !it.is_removed && *it.content == content);
        found.into_iter().next()
    }

    /// The level as it was before its first change.
    pub fn first_version(&self, id: &str) -> Option<Level> {
        self.first_content(id)?.levels().next()
    }

    pub(super) fn first_content(&self, id: &str) -> Option<&Content> {
        let (_, first) = self.revisions(id).min_by_key(|(row, _)| row.time_ms)?;
        first.content.as_ref()
    }

    /// `None` unless the level has been won on its own seed.
    pub fn best_finish(&self, level: &Level) -> Option<Finish> {
        let mut best = None;
        for id in [level_id(level), old_level_id(level)] {
            let fewest = self.records.fewest_steps(id);
            for (steps, had_help) in [(fewest.unaided, false), (fewest.with_help, true)] {
                let finish = steps.map(|steps| Finish::on(level, steps, had_help));
                best = Finish::best_of(best, finish);
            }
        }
        best
    }

    /// Begins the history of a level that the player draws.
    pub fn create_level(&mut self, level: &Level, now_ms: u64) -> Option<StoredLevel> {
        let (id, content) = (self.new_document_id(LEVEL), Some(Content::of_level(level)));
        self.revise(
            &id,
            Revision {
                content,
                ..Revision::default()
            },
            now_ms,
        );
        self.level(&id)
    }

    pub fn change_level(
        &mut self,
        old: &StoredLevel,
        new: &Level,
        now_ms: u64,
    ) -> Option<StoredLevel> {
        let revision = Revision {
            undo: Some(old.revision.clone()),
            ..child_of(old, new)
        };
        self.revise_level(old, revision, now_ms)
    }

    /// Changes a level without adding a step for Undo, as when a proof is found.
    pub fn amend_level(
        &mut self,
        old: &StoredLevel,
        new: &Level,
        now_ms: u64,
    ) -> Option<StoredLevel> {
        let revision = Revision {
            undo: old.undo.clone(),
            redo: old.redo.clone(),
            ..child_of(old, new)
        };
        self.revise_level(old, revision, now_ms)
    }

    /// `None` if there is nothing to undo.
    pub fn undo_change(&mut self, present: &StoredLevel, now_ms: u64) -> Option<StoredLevel> {
        let revision = Revision {
            parent: Some(present.revision.clone()),
            redo: Some(present.revision.clone()),
            ..self.rows.get(present.undo.as_ref()?)?.revision()?.clone()
        };
        self.revise_level(present, revision, now_ms)
    }

    /// `None` if there is nothing to redo.
    pub fn redo_change(&mut self, present: &StoredLevel, now_ms: u64) -> Option<StoredLevel> {
        let revision = Revision {
            parent: Some(present.revision.clone()),
            undo: Some(present.revision.clone()),
            ..self.rows.get(present.redo.as_ref()?)?.revision()?.clone()
        };
        self.revise_level(present, revision, now_ms)
    }

    fn revise_level(
        &mut self,
        old: &StoredLevel,
        revision: Revision,
        now_ms: u64,
    ) -> Option<StoredLevel> {
        self.revise(&old.id, revision, now_ms);
        self.level(&old.id)
    }

    fn levels_where(&self, is_wanted: &dyn Fn(&Document) -> bool) -> Vec<StoredLevel> {
        let documents = self.documents(LEVEL).into_iter().filter(is_wanted);
        documents.filter_map(|it| self.read_level(it)).collect()
    }

    fn read_level(&self, document: Document) -> Option<StoredLevel> {
        let has_content = |id: &Id| {
            let revision = self.rows.get(id).and_then(Row::revision);
            revision.is_some_and(|it| it.content.is_some())
        };
        Some(StoredLevel {
            id: document.id.into(),
            level: document.content.levels().next()?,
            origin: document.revision.origin,
            is_removed: document.is_removed,
            revision: document.row.id.clone(),
            undo: document.revision.undo.clone().filter(has_content),
            redo: document.revision.redo.clone().filter(has_content),
        })
    }
}

fn child_of(parent: &StoredLevel, level: &Level) -> Revision {
    Revision {
        content: Some(Content::of_level(level)),
        origin: parent.origin,
        parent: Some(parent.revision.clone()),
        ..Revision::default()
    }
}
