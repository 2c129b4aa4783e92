//! What a player can ask for, by any device.

use super::editor::{EditAction, Subject};
use super::effect::Effect;
use super::packs::{PackChange, Stage};
use super::page::{Page, Spot};
use super::play::PlayAction;
use super::viewer::Viewer;
use super::watch::WatchAction;
use crate::options::Plan;
use crate::rules::{Date, Level, Lineup, Pace};
use crate::store::{Erasure, Record, Setting};
use crate::text::Text;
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
    /// Opens the page of a level in a pack.
    OpenStage(Stage),
    /// Shows another page in place of the present one, with the same selection.
    TurnTo(Page),
    OpenEditor(Subject),
    Back,
    /// Returns to the unfinished game with this id.
    Continue(String),
    Begin(GameChoice),
    WatchReplay(Rc<Viewer>),
    /// The solution of the level whose page is up.
    WatchProof,
    /// Opens the page about the game on the field.
    AboutGame,
    AboutRecord(Record),
    Set(Setting),
    ToggleSound,
    ClearKeys,
    /// Removes the stored level or pack with this id, or restores it.
    SetRemoved {
        id: String,
        is_removed: bool,
    },
    /// Brings back another version of a level or a pack, by the id of its revision.
    RestoreVersion(String),
    Erase(Erasure),
    AskNickname,
    AskFor(Rc<Question>),
    NewPack,
    /// The pack is the stored one with this id.
    ChangePack(String, PackChange),
    Send(Outgoing),
    /// Something that only the page can do.
    Ask(Effect),
}

/// Something for the player to type.
pub struct Question {
    pub label: Text,
    /// What the field holds at first.
    pub text: String,
    pub is_number: bool,
    /// What to do with the answer.
    pub then: Box<dyn Fn(&str) -> Action>,
}

#[derive(Clone)]
pub enum GameChoice {
    /// "New game".
    Planned,
    /// The steady pace, on a field that is turned to suit the screen.
    Lively,
    /// Another like the one on the field.
    Again,
    /// The level that follows the one on the field in its pack, or else the pack's ending.
    NextLevel,
    /// The match on the field, against the next skill.
    NextSkill,
    TodaysChallenge(Pace),
    /// On the planned rules.
    Match(Lineup),
    Offered(Rc<Plan>),
    Demo,
    /// The replay that the screen shows, or is about.
    Race,
    RaceRecord(Record),
    /// The solution of the level whose page is up.
    RaceProof,
    /// The editor's level, which leaves no trace in the records.
    Trial,
}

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

impl Action {
    /// Whether the player moves on by it from what a link has opened.
    pub fn leaves_link(&self) -> bool {
        !matches!(
            self,
            Self::Nothing
                | Self::Select(_)
                | Self::Play(_)
                | Self::Watch(_)
                | Self::ToggleSound
                | Self::Send(_)
        )
    }

    /// Whether doing it twice in a row is meant. If not, the second tap of a double tap is a slip.
    pub fn is_repeatable(&self) -> bool {
        use PlayAction::{FastForward, Faster, Slower, Undo};
        match self {
            Self::Play(action) => matches!(action, Faster | Slower | FastForward | Undo),
            Self::Edit(action) => *action != EditAction::Prove,
            Self::Watch(action) => *action != WatchAction::Restart,
            Self::Set(_) | Self::TurnTo(_) | Self::Select(_) | Self::Nothing => true,
            _ => false,
        }
    }
}
