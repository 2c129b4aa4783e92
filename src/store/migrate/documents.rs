//! Gives the levels and packs of version 3 their ids.
//!
//! A level was a chain of revisions, known by the id of the first. Where two revisions had one
//! parent, the earlier revision (the *heir*) continued the level, and the later began a new level.

use super::old_row::{OldBody, OldRow};
use crate::store::revision::{Content, LEVEL, Origin, PACK, Revision};
use crate::store::row::{Body, Id, Row};
use crate::store::table::hash;
use std::collections::HashMap;

pub fn to_rows(old_rows: &[OldRow]) -> Vec<Row> {
    let mut latest = HashMap::<&str, &OldRow>::new();
    for row in old_rows {
        if matches!(row.body, OldBody::Level(_) | OldBody::Pack { .. })
            && latest
                .get(&*row.id)
                .is_none_or(|it| it.time_ms < row.time_ms)
        {
            latest.insert(&row.id, row);
        }
    }
    let levels = Levels::new(&latest);
    let mut rows = Vec::new();
    for row in latest.values() {
        match &row.body {
            OldBody::Level(revision) => rows.extend(levels.convert(row, revision)),
            OldBody::Pack {
                content,
                is_removed,
            } => add_pack(row, content, *is_removed, &levels, &mut rows),
            _ => {}
        }
    }
    rows
}

/// Where each old revision of a level belongs.
struct Levels<'a> {
    rows: &'a HashMap<&'a str, &'a OldRow>,
    places: HashMap<&'a str, Place>,
}

struct Place {
    level: Id,
    time_ms: u64,
}

impl<'a> Levels<'a> {
    fn new(rows: &'a HashMap<&'a str, &'a OldRow>) -> Self {
        let mut levels = Self {
            rows,
            places: HashMap::new(),
        };
        let mut heirs = HashMap::<&str, &OldRow>::new();
        for row in rows.values() {
            if let Some(parent) = levels.parent_of(row)
                && heirs
                    .get(&*parent.id)
                    .is_none_or(|it| (row.time_ms, &row.id) < (it.time_ms, &it.id))
            {
                heirs.insert(&parent.id, row);
            }
        }
        for &first in rows.values() {
            let is_heir = levels
                .parent_of(first)
                .is_some_and(|it| heirs[&*it.id].id == first.id);
            let Some(level) = levels.id_of_level(first).filter(|_| !is_heir) else {
                continue;
            };
            let mut earliest_ms = 0;
            for row in std::iter::successors(Some(first), |it| heirs.get(&*it.id).copied()) {
                let (level, time_ms) = (level.clone(), row.time_ms.max(earliest_ms));
                levels.places.insert(&row.id, Place { level, time_ms });
                earliest_ms = time_ms + 1;
            }
        }
        levels
    }

    /// A parent that is later than its child does not count. That happens when a level was received
    /// again after its removal.
    fn parent_of(&self, row: &OldRow) -> Option<&'a OldRow> {
        let OldBody::Level(revision) = &row.body else {
            return None;
        };
        let parent = self.rows.get(revision.parent.as_deref()?)?;
        (parent.time_ms <= row.time_ms).then_some(parent)
    }

    /// The id of the level that begins with `first`.
    fn id_of_level(&self, first: &OldRow) -> Option<Id> {
        let OldBody::Level(revision) = &first.body else {
            return None;
        };
        Some(match (&revision.content, &revision.parent) {
            (Some(content), None) if revision.origin == Origin::Received => {
                format!("{LEVEL}{}", content.hash())
            }
            // This removes a level that is missing here. It takes that level's id, since an earlier
            // backup may yet bring the level.
            (None, Some(parent)) if !self.rows.contains_key(&**parent) => derived_id(LEVEL, parent),
            _ => derived_id(LEVEL, &first.id),
        })
    }

    fn new_row_id(&self, old_id: &str) -> Option<Id> {
        Some(format!("{}/{old_id}", self.places.get(old_id)?.level))
    }

    fn convert(&self, row: &OldRow, old: &Revision) -> Option<Row> {
        let follow = |id: &Option<Id>| self.new_row_id(id.as_ref()?);
        // A removal had no origin, so it takes its parent's. A restored level was the removal's
        // child, and becomes the child of the revision that was removed.
        let (origin, parent) = match self.parent_of(row).map(|it| &it.body) {
            Some(OldBody::Level(parent)) if old.content.is_none() => (parent.origin, &old.parent),
            Some(OldBody::Level(parent)) if parent.content.is_none() => {
                (old.origin, &parent.parent)
            }
            _ => (old.origin, &old.parent),
        };
        Some(Row {
            id: self.new_row_id(&row.id)?,
            time_ms: self.places[&*row.id].time_ms,
            body: Body::Revision(Revision {
                content: old.content.clone(),
                origin,
                parent: follow(parent),
                undo: follow(&old.undo),
                redo: follow(&old.redo),
                stamp: None,
            }),
        })
    }
}

fn add_pack(row: &OldRow, old: &Content, is_removed: bool, levels: &Levels, rows: &mut Vec<Row>) {
    let (id, origin) = match old.drawings.is_empty() {
        true => (derived_id(PACK, &row.id), Origin::Drawn),
        false => (format!("{PACK}{}", old.hash()), Origin::Received),
    };
    let member = |old_id: &Id| match levels.places.get(&**old_id) {
        Some(place) => place.level.clone(),
        None => derived_id(LEVEL, old_id),
    };
    let content = Content {
        members: old.members.iter().map(member).collect(),
        ..old.clone()
    };
    let mut add = |time_ms, content| {
        let body = Body::Revision(Revision {
            content,
            origin,
            ..Revision::default()
        });
        rows.push(Row {
            id: format!("{id}/{time_ms}"),
            time_ms,
            body,
        });
    };
    add(row.time_ms, Some(content));
    if is_removed {
        add(row.time_ms + 1, None);
    }
}

fn derived_id(kind: &str, old_id: &str) -> Id {
    format!("{kind}{}", hash(old_id.as_bytes()))
}
