//! What a player can ask for, by any device.

use super::editor::{EditAction, Subject};
use super::effect::Effect;
use super::packs::{PackChange, Stage};
use super::page::{Page, Spot};
use super::play::PlayAction;
pub use super::sharing::{Medium, Outgoing};
use super::viewer::Viewer;
use super::watch::WatchAction;
use crate::level::DailyKind;
use crate::options::Plan;
use crate::rules::Lineup;
use crate::store::{Erasure, Record, Setting};
use std::rc::Rc;

#[derive(Clone)]
pub enum Action {
    Nothing,
    Play(PlayAction),
    Watch(WatchAction),
    Edit(EditAction),
    Select(Spot),
    /// The selected text field holds this text. The text takes effect with the next action of
    /// another kind.
    Type(String),
    /// Confirms the text of the [question](Page::Question) that is up.
    Answer,
    /// Shows more rows of a long list.
    ShowMore,
    Open(Page),
    /// Begins today's game of this kind, or goes on with it. The action carries no date, since a
    /// page may stay open past midnight.
    BeginToday {
        kind: DailyKind,
        is_by_turns: bool,
    },
    /// Begins a level of a pack, or goes on with it.
    BeginStage(Stage),
    /// Shows another page in place of the present one, with the same selection.
    TurnTo(Page),
    OpenEditor(Subject),
    Back,
    /// Returns to the unfinished game with this id.
    Continue(String),
    Begin(GameChoice),
    WatchReplay(Rc<Viewer>),
    /// Plays back the solution of the level whose page is up.
    WatchProof,
    /// Opens the page about the game on the field.
    AboutGame,
    /// Opens the page of the level on the field.
    AboutLevel,
    ShareGame,
    WatchGame,
    /// Plays back a shortest win of the puzzle on the field.
    WatchShortest,
    /// Opens the page about a game in a table of scores.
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
    NewPack,
    /// Changes the stored pack with this id.
    ChangePack(String, PackChange),
    Send(Outgoing),
    /// Asks for something that only the web page around the module can do.
    Request(Effect),
}

#[derive(Clone)]
pub enum GameChoice {
    /// What the home page's "Play" starts.
    Main,
    /// A game on the player's own rules.
    Custom,
    /// The steady pace, on a field that is turned to suit the screen.
    Lively,
    /// Another game like the one on the field.
    Again,
    /// The level that follows the one on the field in its pack, or else the pack's ending.
    NextLevel,
    /// The match on the field, against the next skill.
    NextSkill,
    /// A match on the preset rules, or else on the player's own.
    Match(Lineup),
    /// The game that a level's page or a link offers.
    Offered(Rc<Plan>),
    Demo,
    /// A race against the replay that the screen shows, or is about.
    Race,
    RaceRecord(Record),
    /// A race against the solution of the level whose page is up.
    RaceProof,
    /// The player takes over the replay on the screen at its present step. That sets no record.
    Practice,
    /// A game on the editor's level, which sets no record.
    Trial,
}

impl Action {
    /// Whether this action takes the player away from what a link has opened.
    pub fn leaves_link(&self) -> bool {
        !matches!(
            self,
            Self::Nothing
                | Self::Select(_)
                | Self::Play(_)
                | Self::Watch(_)
                | Self::ToggleSound
                | Self::Send(_)
                | Self::ShareGame
        )
    }

    /// Whether a player may mean to do this twice in a row. If not, the second tap of a double tap
    /// is taken for a slip.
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
