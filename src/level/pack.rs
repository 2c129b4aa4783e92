//! Levels that are shared together, and played in order.

use crate::rules::Level;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

/// One to a hundred levels, in order, under a name that may be empty.
///
/// ```
/// use snake::{Level, Pack};
///
/// let levels = [1, 2].map(|number| Level::campaign(number).unwrap());
/// let pack = Pack::new("First steps", levels.into())?;
/// assert_eq!(Pack::read(&pack.code())?, pack);
/// # Ok::<(), snake::LevelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub(super) name: String,
    pub(super) levels: Vec<Level>,
    pub(super) stamp: Option<Stamp>,
}

/// Tells that a level or a pack is a version of one that was shared before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// The same in every version of the level or the pack.
    pub id: u64,
    /// A later version has a greater number.
    pub version: u64,
}

impl Pack {
    /// The most levels in a pack.
    pub const MOST_LEVELS: usize = 100;
    /// The most bytes in its file, and in the body of its code.
    pub(super) const MOST_BYTES: usize = 1 << 20;

    /// Its name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its levels, in order.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// Its stamp. A file that was written or changed by hand has no stamp.
    pub fn stamp(&self) -> Option<Stamp> {
        self.stamp
    }

    /// The same levels, under another stamp.
    pub fn with_stamp(self, stamp: Option<Stamp>) -> Self {
        Self { stamp, ..self }
    }

    /// The pack's level, if the pack has just one level and no name. Such a pack is written as a
    /// plain level file or level code.
    pub fn lone_level(&self) -> Option<&Level> {
        (self.levels.len() == 1 && self.name.is_empty()).then(|| &self.levels[0])
    }
}

impl From<Level> for Pack {
    fn from(level: Level) -> Self {
        Self {
            name: String::new(),
            levels: vec![level],
            stamp: None,
        }
    }
}
