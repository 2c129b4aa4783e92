//! What levels and packs have in common. Each is a *document*: an id that it keeps for good, and a
//! [`Revision`] for every change. The latest revision is the present one, and no revision is
//! overwritten.

use super::Store;
use super::revision::{Content, Origin, Revision};
use super::row::{Body, Id, Row};
use super::table::hash;
use std::collections::HashSet;

/// A document as it stands or, if it is removed, as it stood before that.
#[derive(Clone, Copy)]
pub struct Document<'a> {
    pub id: &'a str,
    pub is_removed: bool,
    /// The time of the latest revision, which may be a removal.
    pub changed_ms: u64,
    /// The latest revision that has content, and its row.
    pub revision: &'a Revision,
    pub row: &'a Row,
    pub content: &'a Content,
}

impl Document<'_> {
    /// A child of the present revision, with the same content.
    pub fn next_revision(&self) -> Revision {
        Revision {
            parent: Some(self.row.id.clone()),
            ..self.revision.clone()
        }
    }
}

/// The id of the document that a revision belongs to.
pub fn document_id(revision_id: &str) -> &str {
    revision_id
        .split_once('/')
        .map_or(revision_id, |(id, _)| id)
}

impl Store {
    pub(super) fn document(&self, id: &str) -> Option<Document<'_>> {
        // A revision that the player drew wins over a received copy, however late that came.
        let latest = |is_wanted: fn(&Revision) -> bool| {
            let wanted = self.revisions(id).filter(|(_, it)| is_wanted(it));
            wanted.max_by_key(|(row, it)| (it.origin == Origin::Drawn, row.time_ms))
        };
        let (last_change, last_revision) = latest(|_| true)?;
        let (row, revision) = latest(|it| it.content.is_some())?;
        Some(Document {
            id: document_id(&last_change.id),
            is_removed: last_revision.content.is_none(),
            changed_ms: last_change.time_ms,
            revision,
            row,
            content: revision.content.as_ref()?,
        })
    }

    /// The documents whose ids begin with `kind`, the most recently changed first.
    pub(super) fn documents(&self, kind: &str) -> Vec<Document<'_>> {
        let (mut documents, mut previous) = (Vec::<Document>::new(), "");
        for row in self
            .rows_from(kind.into())
            .filter(|it| it.revision().is_some())
        {
            let id = document_id(&row.id);
            if std::mem::replace(&mut previous, id) != id
                && let Some(new) = self.document(id)
            {
                let is_later = |it: &Document| it.changed_ms > new.changed_ms;
                documents.insert(documents.partition_point(is_later), new);
            }
        }
        documents
    }

    /// Removed documents do not count.
    pub(super) fn count_documents(&self, kind: &str) -> usize {
        let documents = self.documents(kind);
        documents.iter().filter(|it| !it.is_removed).count()
    }

    pub(super) fn revisions(&self, id: &str) -> impl Iterator<Item = (&Row, &Revision)> + use<'_> {
        self.parts_of(id)
            .filter_map(|row| Some((row, row.revision()?)))
    }

    pub(super) fn new_document_id(&mut self, kind: &str) -> Id {
        format!("{kind}{}", hash(self.new_id().as_bytes()))
    }

    /// The time of the last change to a document, its erasure included.
    pub(super) fn changed_ms(&self, id: &str) -> u64 {
        let rows = self.parts_of(id).chain(self.rows.get(id));
        rows.map(|row| row.time_ms).max().unwrap_or(0)
    }

    /// Makes `revision` the present one, whatever the clock says.
    pub(super) fn revise(&mut self, id: &str, revision: Revision, now_ms: u64) {
        let (row_id, earliest_ms) = (format!("{id}/{}", self.new_id()), self.changed_ms(id) + 1);
        let time_ms = self.time_of_change(now_ms).max(earliest_ms);
        self.put_at(row_id, Body::Revision(revision), time_ms);
    }

    /// Removes a level or a pack from its list, or brings it back with its history.
    pub fn set_removed(&mut self, id: &str, is_removed: bool, now_ms: u64) {
        if let Some(document) = self.document(id).filter(|it| it.is_removed != is_removed) {
            let mut revision = document.next_revision();
            revision.content.take_if(|_| is_removed);
            self.revise(id, revision, now_ms);
        }
    }

    /// The ids of the revisions that Undo cannot reach, the latest first. Of a friend's document,
    /// these are its other versions. Of the player's own, they are the revisions that have no child
    /// and are not the present one, as changes in two browsers leave behind.
    pub fn other_versions(&self, id: &str) -> Vec<Id> {
        let Some(present) = self.document(id) else {
            return Vec::new();
        };
        let changes = self.revisions(id).filter(|(_, it)| it.content.is_some());
        let parents = changes.filter_map(|(_, it)| it.parent.as_ref());
        let (parents, origin) = (HashSet::<&Id>::from_iter(parents), present.revision.origin);
        let (mut seen, mut versions) = (vec![present.content], Vec::<&Row>::new());
        for (row, revision) in self.revisions(id).filter(|(_, it)| it.origin == origin) {
            let is_outdated = origin == Origin::Drawn && parents.contains(&row.id);
            if let Some(content) = revision
                .content
                .as_ref()
                .filter(|it| !is_outdated && !seen.contains(it))
            {
                seen.push(content);
                versions.insert(versions.partition_point(|it| it.time_ms > row.time_ms), row);
            }
        }
        versions.iter().map(|row| row.id.clone()).collect()
    }

    /// Makes one of [`Store::other_versions`] the present one, and the present one another version.
    pub fn restore_version(&mut self, revision_id: &str, now_ms: u64) {
        if let Some(old) = self.rows.get(revision_id).and_then(Row::revision) {
            let revision = Revision {
                parent: Some(revision_id.into()),
                ..old.clone()
            };
            self.revise(document_id(revision_id), revision, now_ms);
        }
    }
}
