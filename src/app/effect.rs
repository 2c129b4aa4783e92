//! What the app asks the web page around it to do.

use serde::Serialize;

/// Where nobody takes the effects, as in Node, the oldest are dropped beyond this number.
const MOST_EFFECTS: usize = 16;

/// The effects that the page has yet to carry out, the oldest first.
#[derive(Default)]
pub struct Effects(Vec<Effect>);

impl Effects {
    pub fn add(&mut self, effect: Effect) {
        if self.0.len() == MOST_EFFECTS {
            self.0.remove(0);
        }
        self.0.push(effect);
    }

    pub fn has_announcement(&self) -> bool {
        self.0
            .iter()
            .any(|it| matches!(it, Effect::Announce { .. }))
    }

    pub fn take(&mut self) -> Option<Effect> {
        (!self.0.is_empty()).then(|| self.0.remove(0))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Effect {
    /// Another screen is up, so the timer drops what is left of the last game's step.
    RestartTimer,
    /// Takes the code out of the page's address, so that a reload opens the player's own game.
    DropFragment,
    /// Takes the options of a link's game out of the address, which keeps only `query`.
    SetQuery {
        query: String,
    },
    Sound {
        cue: Cue,
    },
    Vibrate {
        cue: Cue,
    },
    /// Raises an event for the site that embeds the game.
    Announce {
        milestone: Milestone,
    },
    FullScreen,
    /// Moves a page that has only text to read: down (1) or up (-1).
    Scroll {
        by: i8,
    },
    Copy {
        text: String,
    },
    Share {
        text: String,
    },
    SaveFile {
        name: String,
        text: String,
    },
    PickFile,
    Paste,
    /// Deletes the database, and what earlier releases left beside it.
    EraseEverything,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Cue {
    Food,
    Treat,
    Countdown,
    Death,
    Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Milestone {
    Start,
    Score,
    End,
}
