//! Receiving a level or a pack from a link or a file: finding the stored document that it is a
//! version of, and bringing that document up to date.

use super::Store;
use super::documents::Document;
use super::revision::{Content, LEVEL, Origin, PACK, Revision};
use super::row::{Body, Id};
use super::table::hash;
use crate::level::{Pack, Stamp};

/// How a received level or pack compares with the stored one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It was not stored before, or is the same as the stored one.
    Current,
    /// It is a later version of a friend's document, and has become the present one.
    Newer,
    /// It is an earlier version of a friend's document. The stored version stays.
    Older,
    /// The player made it, and has changed it since.
    Own,
}

impl Store {
    /// The stamp for a link to a stored level or pack. A friend's document keeps the stamp that it
    /// came with.
    pub fn stamp(&self, id: &str) -> Option<Stamp> {
        let document = self.document(id)?;
        if document.revision.origin == Origin::Received {
            return document.revision.stamp;
        }
        let members = document
            .content
            .members
            .iter()
            .map(|it| self.changed_ms(it));
        Some(Stamp {
            id: id.split_once('-')?.1.parse().ok()?,
            version: members.fold(self.changed_ms(id), u64::max),
        })
    }

    /// Stores a level or a pack from a link or a file, and returns its id. This never changes a
    /// document that the player made.
    pub fn receive(&mut self, pack: &Pack, now_ms: u64) -> (Id, Arrival) {
        let (content, stamp) = (Content::of_pack(pack), pack.stamp());
        let mut revision = Revision {
            content: Some(content.clone()),
            origin: Origin::Received,
            stamp,
            ..Revision::default()
        };
        let kind = if pack.lone_level().is_some() {
            LEVEL
        } else {
            PACK
        };
        let found = match stamp {
            Some(stamp) => self.find_by_stamp(stamp, &content),
            None => self.find_by_content(kind, &content),
        };
        let Some(stored) = found else {
            let mut id = format!("{kind}{}", stamp.map_or(content.hash(), |it| it.id));
            // The id is taken if the link is a later version of the player's own document, made in
            // another browser.
            while self.document(&id).is_some() {
                id = format!("{kind}{}", hash(id.as_bytes()));
            }
            self.revise(&id, revision, now_ms);
            return (id, Arrival::Current);
        };
        let (id, is_same) = (Id::from(stored.id), self.holds(stored.id, &content));
        let version = |stamp: Option<Stamp>| stamp.map(|it| it.version);
        let order = version(stamp).cmp(&version(stored.revision.stamp));
        let arrival = match stored.revision.origin {
            Origin::Drawn => {
                return (
                    id,
                    if is_same {
                        Arrival::Current
                    } else {
                        Arrival::Own
                    },
                );
            }
            Origin::Received if is_same => Arrival::Current,
            Origin::Received if order.is_lt() || stamp.is_none() => Arrival::Older,
            Origin::Received => Arrival::Newer,
        };
        if arrival == Arrival::Newer || order.is_gt() {
            revision.parent = Some(stored.row.id.clone());
            self.revise(&id, revision, now_ms);
        } else if !self.has_had(&id, &content) {
            // An older version is dated before the present one, and joins the other versions.
            let (row_id, time_ms) = (format!("{id}/{}", content.hash()), stored.row.time_ms);
            self.put_at(row_id, Body::Revision(revision), time_ms.saturating_sub(1));
        }
        self.set_removed(&id, false, now_ms);
        (id, arrival)
    }

    fn find_by_stamp(&self, stamp: Stamp, content: &Content) -> Option<Document<'_>> {
        let documents = [self.documents(LEVEL), self.documents(PACK)].concat();
        let first = |origin, is_it: &dyn Fn(&Document, Option<Stamp>) -> bool| {
            let mut of_origin = documents.iter().filter(|it| it.revision.origin == origin);
            of_origin.find(|it| is_it(it, self.stamp(it.id))).copied()
        };
        let is_as_late = |own: Stamp| own.id == stamp.id && own.version >= stamp.version;
        first(Origin::Drawn, &|_, own| own.is_some_and(is_as_late))
            .or_else(|| {
                first(Origin::Received, &|it, _| {
                    let mut stamps = self.revisions(it.id).filter_map(|(_, it)| it.stamp);
                    stamps.any(|it| it.id == stamp.id)
                })
            })
            // The document may have first come in a link with no stamp.
            .or_else(|| {
                first(Origin::Received, &|it, own| {
                    own.is_none() && it.content == content
                })
            })
    }

    fn find_by_content(&self, kind: &str, content: &Content) -> Option<Document<'_>> {
        let documents = self.documents(kind);
        let holds_it = |it: &&Document| self.holds(it.id, content);
        // The player's copy of a level began with this content, but is a different level.
        let was_it = |it: &&Document| {
            let is_copy =
                it.revision.origin == Origin::Drawn && self.first_content(it.id) == Some(content);
            self.has_had(it.id, content) && !is_copy
        };
        let found = documents.iter().find(holds_it);
        found.or_else(|| documents.iter().find(was_it)).copied()
    }

    /// Whether the document's present version has this content.
    fn holds(&self, id: &str, content: &Content) -> bool {
        let stored = self.pack(id);
        stored.name == content.name && stored.drawings == content.drawings
    }

    /// Whether any revision of the document has this content.
    fn has_had(&self, id: &str, content: &Content) -> bool {
        self.revisions(id)
            .any(|(_, it)| it.content.as_ref() == Some(content))
    }
}
