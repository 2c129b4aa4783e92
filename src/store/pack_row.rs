//! The row of a pack.

use super::fields::{Fields, Line};
use super::revision::Drawing;
use crate::level::Pack;
use crate::rules::name;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PackRow {
    pub name: String,
    /// A pack that is removed keeps all that it had, so that it can be restored.
    pub is_removed: bool,
    /// A pack of the player's names the first revision of each level.
    pub members: Vec<String>,
    /// A friend's pack holds its levels.
    pub drawings: Vec<Drawing>,
}

impl PackRow {
    pub fn write(&self, line: &mut Line) {
        line.add_escaped("name", &self.name);
        line.add_count("removed", self.is_removed.into());
        line.add("members", &self.members.join(","));
        let drawings = Vec::from_iter(self.drawings.iter().map(|it| it.0.clone()));
        line.add("levels", &drawings.join(","));
    }

    pub fn read(fields: &Fields) -> Option<Self> {
        let list = |name| {
            let items = Vec::from_iter(fields.text(name)?.split_terminator(',').map(String::from));
            (items.len() <= Pack::MOST_LEVELS).then_some(items)
        };
        Some(Self {
            name: name::clean(&fields.unescaped("name")?),
            is_removed: fields.count("removed")? > 0,
            members: list("members")?,
            drawings: list("levels")?.into_iter().map(Drawing).collect(),
        })
    }
}
