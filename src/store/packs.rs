//! Packs: those that friends sent, and those that the player puts together.

use super::Store;
use super::documents::Document;
use super::revision::{Content, Origin, PACK, Revision, from_drawing, to_drawing};
use super::row::{Id, Row};
use crate::level::Pack;
use crate::rules::Level;

/// A pack as it stands, with its levels still unread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredPack {
    pub id: Id,
    pub name: String,
    pub is_removed: bool,
    /// In a pack of the player's, the id of each level. `None` for a friend's pack.
    pub members: Option<Vec<Id>>,
    pub(super) drawings: Vec<String>,
    /// The members whose levels have been removed. Each returns to its place if it is restored.
    absent: Vec<AbsentMember>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct AbsentMember {
    place: usize,
    id: Id,
}

impl StoredPack {
    pub fn level_count(&self) -> usize {
        self.drawings.len()
    }

    /// The levels may not be playable.
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        self.drawings.iter().filter_map(|it| from_drawing(it))
    }
}

impl Store {
    /// All packs, removed ones included, the most recently changed first.
    pub fn packs(&self) -> Vec<StoredPack> {
        let documents = self.documents(PACK).into_iter();
        documents.map(|it| self.pack(it.id)).collect()
    }

    /// The number of packs that are not removed.
    pub fn pack_count(&self) -> usize {
        self.count_documents(PACK)
    }

    pub fn new_pack_id(&mut self) -> Id {
        self.new_document_id(PACK)
    }

    /// An id that has no row yet is an empty pack of the player's.
    pub fn pack(&self, id: &str) -> StoredPack {
        let document = self.document(id);
        StoredPack {
            is_removed: document.is_some_and(|it| it.is_removed),
            ..self.read_pack(id, document.map(|it| it.revision))
        }
    }

    /// Reads one of [`Store::other_versions`]. A level's version comes as a pack of one level, with
    /// no name.
    pub fn version(&self, revision_id: &str) -> StoredPack {
        self.read_pack(
            revision_id,
            self.rows.get(revision_id).and_then(Row::revision),
        )
    }

    fn read_pack(&self, id: &str, revision: Option<&Revision>) -> StoredPack {
        let content = revision
            .and_then(|it| it.content.clone())
            .unwrap_or_default();
        let (mut drawings, mut members, mut absent) = (content.drawings, Vec::new(), Vec::new());
        for (place, id) in content.members.into_iter().enumerate() {
            match self.document(&id).filter(|it| !it.is_removed) {
                Some(level) => {
                    drawings.extend(level.content.drawings.first().cloned());
                    members.push(id);
                }
                None => absent.push(AbsentMember { place, id }),
            }
        }
        let is_own = revision.is_none_or(|it| it.origin == Origin::Drawn);
        StoredPack {
            id: id.into(),
            name: content.name,
            is_removed: false,
            members: is_own.then_some(members),
            drawings,
            absent,
        }
    }

    /// The first pack that has this very level.
    pub fn pack_with(&self, level: &Level) -> Option<StoredPack> {
        let (drawing, mut packs) = (to_drawing(level), self.packs().into_iter());
        packs.find(|pack| !pack.is_removed && pack.drawings.contains(&drawing))
    }

    /// Stores the name and the members of a pack of the player's.
    pub fn change_pack(&mut self, pack: StoredPack, now_ms: u64) {
        let Some(mut members) = pack.members else {
            return;
        };
        let room = Pack::MOST_LEVELS - members.len();
        for AbsentMember { place, id } in pack.absent.into_iter().take(room) {
            members.insert(place.min(members.len()), id);
        }
        let document = self.document(&pack.id);
        let revision = Revision {
            content: Some(Content {
                name: pack.name,
                members,
                drawings: Vec::new(),
            }),
            ..document
                .as_ref()
                .map(Document::next_revision)
                .unwrap_or_default()
        };
        self.revise(&pack.id, revision, now_ms);
    }
}
