//! What the game does: which screen is up, and what each [`Action`] does to it.
//!
//! Start with [`App`], in `visit/`. Each screen owns its state, and shares only the `Context` with
//! the others.

mod action;
mod address;
mod content;
mod context;
mod current_game;
mod editor;
mod effect;
mod fitting;
mod host;
mod incoming;
mod links_in_text;
mod menu;
mod notices;
mod outgoing;
mod packs;
mod page;
mod play;
mod preferences;
mod proof;
mod prover;
mod screens;
mod sharing;
mod tempo;
mod viewer;
mod visit;
mod watch;
pub mod wording;

pub use action::{Action, GameChoice, Outgoing};
pub use content::{
    Arrangement, Badge, Content, DataRow, DataTable, Figure, Item, Part, Picture, TextField,
    TextKind, Widget, cycle,
};
pub use editor::{EditAction, Editor, Proof};
pub use effect::Effect;
pub use host::{Host, Site};
pub use incoming::most_bytes;
pub use menu::Menu;
pub use page::{Page, Question, Spot};
pub use play::{Actor, Celebration, Play, PlayAction, Reply, Triumph, obstacle};
pub use tempo::Tempo;
pub use visit::{App, Screen};
pub use watch::{Watch, WatchAction};

// Only the tests need these by name.
#[cfg(feature = "internals")]
pub use {
    action::Medium,
    editor::Subject,
    effect::{Cue, Milestone},
    notices::StorageTrouble,
    packs::PackId,
    viewer::Viewer,
};
