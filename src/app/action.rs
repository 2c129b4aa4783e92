//! What a player can ask for, by any device.

use super::{EditAction, Effect, Page, PlayAction, Spot, Viewer, WatchAction};
use crate::options::Plan;
use crate::rules::{Date, Level, Lineup};
use crate::store::{Change, Record};
use std::rc::Rc;

/// Who is acting. A hand is given time to get ready, and a script is not kept waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Hand,
    Script,
}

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
    /// On the player's draft, or on a copy of a level.
    OpenEditor(Option<Rc<Level>>),
    Back,
    /// Returns to the unfinished game.
    Continue,
    Begin(GameChoice),
    WatchReplay(Rc<Viewer>),
    /// Opens the page about the game on the field.
    AboutGame,
    AboutRecord(Record),
    Set(Change),
    ToggleSound,
    ClearKeys,
    /// Adds it to "My levels".
    KeepLevel(Rc<Level>),
    RemoveLevel(Rc<Level>),
    Send(Outgoing),
    /// Something that the page does with no more ado.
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
            Self::Edit(action) => !matches!(action, EditAction::Clear | EditAction::AskName),
            Self::Watch(action) => *action != WatchAction::Restart,
            Self::Set(_) | Self::TurnTo(_) | Self::Select(_) | Self::Nothing => true,
            _ => false,
        }
    }
}
