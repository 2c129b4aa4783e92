//! What a player can ask for, by any device.

use super::editor::{EditAction, Subject};
use super::effect::Effect;
use super::page::{Page, Spot};
use super::play::PlayAction;
use super::viewer::Viewer;
use super::watch::WatchAction;
use crate::options::Plan;
use crate::rules::{Date, Level, Lineup};
use crate::store::{Record, Setting, StoredLevel};
use std::rc::Rc;

#[derive(Clone)]
pub enum Action {
    Nothing,
    Play(PlayAction),
    Watch(WatchAction),
    Edit(EditAction),
    Select(Spot),
    Open(Page),
    /// Opens the page of a day's challenge.
    OpenDay(Date),
    /// Shows another page in place of the present one, with the same selection.
    TurnTo(Page),
    OpenEditor(Subject),
    Back,
    /// Returns to the unfinished game.
    Continue,
    Begin(GameChoice),
    WatchReplay(Rc<Viewer>),
    /// Opens the page about the game on the field.
    AboutGame,
    AboutRecord(Record),
    Set(Setting),
    ToggleSound,
    ClearKeys,
    RemoveLevel(Rc<StoredLevel>),
    RestoreLevel(Rc<StoredLevel>),
    Send(Outgoing),
    /// Something that only the page can do.
    Ask(Effect),
}

#[derive(Clone)]
pub enum GameChoice {
    /// "New game".
    Planned,
    /// Another like the one on the field.
    Again,
    /// The campaign level after the one on the field.
    NextLevel,
    TodaysChallenge,
    /// On the planned rules.
    Match(Lineup),
    Offered(Rc<Plan>),
    Demo,
    /// The replay that the screen shows, or is about.
    Race,
    RaceRecord(Record),
    /// The editor's level, which leaves no trace in the records.
    Trial,
}

/// Something that leaves the game as text.
#[derive(Clone)]
pub enum Outgoing {
    /// A line about a game with its link, to the clipboard.
    CopyResult(Rc<Viewer>),
    /// The same, to the system's share sheet.
    ShareResult(Rc<Viewer>),
    CopyReplayLink(Rc<Viewer>),
    ReplayFile(Rc<Viewer>),
    /// The link to a level or to a day's challenge.
    CopyGameLink(Rc<Plan>),
    LevelFile(Rc<Level>),
    Backup,
}

impl Action {
    /// Whether doing it twice in a row is meant. If not, the second tap of a double tap is a slip.
    pub fn is_repeatable(&self) -> bool {
        use PlayAction::{FastForward, Faster, Slower};
        match self {
            Self::Play(action) => matches!(action, Faster | Slower | FastForward),
            Self::Edit(action) => *action != EditAction::AskName,
            Self::Watch(action) => *action != WatchAction::Restart,
            Self::Set(_) | Self::TurnTo(_) | Self::Select(_) | Self::Nothing => true,
            _ => false,
        }
    }
}
