//! What can be shared, and by which means.

use super::viewer::Viewer;
use crate::options::Plan;
use crate::rules::Level;
use std::rc::Rc;

/// Something that leaves the game as text.
#[derive(Clone)]
pub enum Outgoing {
    Replay(Rc<Viewer>, Medium),
    /// The link to a day's game, or to a level that is not stored.
    CopyGameLink(Rc<Plan>),
    LevelFile(Rc<Level>),
    /// The link to the stored level or pack with this id.
    CopyStoredLink(String),
    StoredFile(String),
    Backup,
}

/// How a replay is passed on.
#[derive(Clone, Copy)]
pub enum Medium {
    /// The result with its link, to the system's share sheet.
    ShareSheet,
    /// The same, to the clipboard.
    Message,
    /// The link alone, to the clipboard.
    Link,
    File,
}
