//! What a player can ask for, by any device; and what the session asks of the page in return.

use super::Page;
use crate::rules::Direction;
use alloc::string::String;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The key is the game's, and has nothing to do just now.
    Nothing,
    Field(Order),
    Open(Page),
    Select(u8),
    Back,
    Home,
    /// To the next choice (1) or the one before (-1).
    Turn(Knob, i8),
    AskForKey(u8),
    ClearKeys,
    Begin(GameChoice),
    Continue,
    Share(Deed),
    FullScreen,
}

/// A command for the game on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Steer(Direction),
    Faster,
    Slower,
    /// Starts or resumes.
    Go,
    Pause,
    Quit,
    /// The demo's next speed.
    Haste,
    /// To this step of a replay.
    Seek(u32),
    /// One step on (1) or back (-1) in a replay, and pause there.
    Step(i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language,
    Theme,
    Sound,
    Vibration,
    Pad,
    Wall,
}

/// A menu item with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    Setting(Setting),
    /// One of the bytes of `Rules::to_bytes`.
    Rule(u8),
    Size,
    /// The set of rules whose records are shown.
    Records,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameChoice {
    Planned,
    Again,
    Demo,
    Daily,
    Race,
    RaceBest,
}

/// Something done with a replay or a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Opens the page about the game on the field.
    AboutGame,
    AboutRecord(u8),
    Watch,
    CopyLink,
    ShareLink,
    SaveFile,
    CopyDailyLink,
    PickFile,
    Paste,
    Export,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Another game has the field, so the timer owes nothing to the last one.
    Fresh,
    /// Takes the replay out of the page's address, so that a reload opens the player's own game.
    DropFragment,
    Sound(Cue),
    Vibrate(Cue),
    FullScreen,
    Copy(String),
    Share(String),
    SaveFile {
        name: String,
        text: String,
    },
    PickFile,
    Paste,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Food,
    Death,
    Record,
}

impl Cue {
    pub fn name(self) -> &'static str {
        ["food", "death", "record"][self as usize]
    }
}
