//! The row of a level or a pack, as it was after one change.
//!
//! A level has the id `level-N` and a pack `pack-N`. Each revision is a row with the id
//! `ID/REVISION`. [`Content::drawings`] is stored as `levels`, and a revision with no content has
//! `removed=1`. A stamp, which `docs/formats.md` describes, is stored as `stamp` and `version`.

use super::fields::{Fields, Line};
use super::table::hash;
use crate::level::{Pack, Stamp};
use crate::rules::{Level, name};
use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use strum::{EnumString, IntoStaticStr};

/// What the ids of levels and of packs begin with. A number follows.
pub const LEVEL: &str = "level-";
pub const PACK: &str = "pack-";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Origin {
    /// The player made it.
    #[default]
    Drawn,
    /// It came in a link or a file.
    Received,
}

/// A revision never changes. Each change adds a new row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    /// `None` says that the level or the pack was removed.
    pub content: Option<Content>,
    pub origin: Origin,
    /// The revision that this revision replaces.
    pub parent: Option<String>,
    /// The revisions that Undo and Redo lead to.
    pub undo: Option<String>,
    pub redo: Option<String>,
    /// The stamp of the link or the file that brought this revision.
    pub stamp: Option<Stamp>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Content {
    /// A pack's name.
    pub name: String,
    /// A level has one [drawing](to_drawing), and a friend's pack one for each level.
    pub drawings: Vec<String>,
    /// A pack of the player's has the ids of its levels, so that it follows their changes.
    pub members: Vec<String>,
}

/// A level's bytes in base64url. The level need not be playable.
pub fn to_drawing(level: &Level) -> String {
    Base64::encode_string(&level.to_bytes())
}

pub fn from_drawing(drawing: &str) -> Option<Level> {
    Level::draft_from_bytes(&Base64::decode_vec(drawing).ok()?).ok()
}

impl Content {
    pub fn of_level(level: &Level) -> Self {
        Self {
            drawings: vec![to_drawing(level)],
            ..Self::default()
        }
    }

    pub fn of_pack(pack: &Pack) -> Self {
        Self {
            name: pack.name().into(),
            drawings: pack.levels().iter().map(to_drawing).collect(),
            members: Vec::new(),
        }
    }

    pub fn levels(&self) -> impl Iterator<Item = Level> {
        self.drawings.iter().filter_map(|it| from_drawing(it))
    }

    /// The hash is the same in every browser, so it serves as the id of a level or a pack that came
    /// with no stamp.
    pub fn hash(&self) -> u64 {
        let mut line = Line::default();
        self.write(&mut line);
        hash(line.0.as_bytes())
    }

    fn write(&self, line: &mut Line) {
        if !self.name.is_empty() {
            line.add_escaped("name", &self.name);
        }
        line.add_list("members", &self.members);
        line.add_list("levels", &self.drawings);
    }

    pub fn read(fields: &Fields) -> Option<Self> {
        let list = |name| Some(fields.list(name)).filter(|it| it.len() <= Pack::MOST_LEVELS);
        Some(Self {
            name: name::clean(&fields.unescaped("name").unwrap_or_default()),
            drawings: list("levels")?,
            members: list("members")?,
        })
    }
}

impl Revision {
    pub fn write(&self, line: &mut Line) {
        line.add("origin", &<&str>::from(self.origin));
        line.add_some("parent", self.parent.as_ref());
        line.add_some("undo", self.undo.as_ref());
        line.add_some("redo", self.redo.as_ref());
        line.add_some("stamp", self.stamp.map(|it| it.id));
        line.add_some("version", self.stamp.map(|it| it.version));
        match &self.content {
            Some(content) => content.write(line),
            None => line.add_count("removed", 1),
        }
    }

    pub fn read(fields: &Fields) -> Option<Self> {
        let stamp = fields.parse("stamp").zip(fields.parse("version"));
        Some(Self {
            content: match fields.count("removed")? {
                0 => Some(Content::read(fields)?),
                _ => None,
            },
            origin: fields.parse("origin")?,
            parent: fields.string("parent"),
            undo: fields.string("undo"),
            redo: fields.string("redo"),
            stamp: stamp.map(|(id, version)| Stamp { id, version }),
        })
    }
}
