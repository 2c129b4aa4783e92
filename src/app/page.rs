//! The pages of the menu, by name.

use super::viewer::Viewer;
use crate::options::Plan;
use crate::rules::Rules;
use crate::store::Control;
use std::rc::Rc;

#[derive(Clone)]
pub enum Page {
    Welcome,
    Instructions,
    More,
    Files,
    Rules,
    MatchSetup,
    Campaign,
    MyLevels,
    RemovedLevels,
    /// What the editor does apart from drawing.
    LevelSettings,
    Daily,
    /// One game that is ready to be started: a level, or whatever a link asks for.
    Offer(Rc<Plan>),
    Records(Rules),
    /// What can be done with one replay.
    Replay(Rc<Viewer>),
    Settings,
    Keys {
        /// The control that the next key is for.
        waiting: Option<Control>,
    },
}

/// An item's place on its page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub row: usize,
    pub column: usize,
}
