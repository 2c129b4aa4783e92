//! The row of a level, as it was after one change.

use super::fields::{Fields, Line};
use super::table::hash;
use crate::rules::Level;
use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Origin {
    /// The player drew it.
    #[default]
    Drawn,
    /// It came in a link or a file.
    Received,
}

/// A revision never changes. The next change to the level is a new row, whose parent it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    /// `None` for a tombstone, which says that the parent was removed.
    pub drawing: Option<Drawing>,
    pub origin: Origin,
    pub parent: Option<String>,
    /// The revisions that Undo and Redo lead to.
    pub undo: Option<String>,
    pub redo: Option<String>,
}

/// A level's bytes in base64url. The level need not be playable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing(pub String);

impl Drawing {
    pub fn of(level: &Level) -> Self {
        Self(Base64::encode_string(&level.to_bytes()))
    }

    pub fn level(&self) -> Option<Level> {
        Level::draft_from_bytes(&Base64::decode_vec(&self.0).ok()?).ok()
    }
}

/// The id under which every browser stores a level that comes with no history.
pub fn id_of(level: &Level) -> String {
    format!("level-{}", hash(&level.to_bytes()))
}

impl Revision {
    pub fn first(level: &Level, origin: Origin) -> Self {
        Self {
            drawing: Some(Drawing::of(level)),
            origin,
            ..Self::default()
        }
    }

    pub fn tombstone(parent: String) -> Self {
        Self {
            parent: Some(parent),
            ..Self::default()
        }
    }

    pub fn write(&self, line: &mut Line) {
        line.add("origin", &<&str>::from(self.origin));
        line.add_some("parent", self.parent.as_ref());
        line.add_some("undo", self.undo.as_ref());
        line.add_some("redo", self.redo.as_ref());
        line.add_some("level", self.drawing.as_ref().map(|it| &it.0));
    }

    pub fn read(fields: &Fields) -> Option<Self> {
        Some(Self {
            drawing: fields.string("level").map(Drawing),
            origin: fields.parse("origin")?,
            parent: fields.string("parent"),
            undo: fields.string("undo"),
            redo: fields.string("redo"),
        })
    }
}
