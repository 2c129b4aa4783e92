//! All that a page is built from.

use crate::app::context::Context;
use crate::app::editor::Editor;
use crate::app::play::Play;
use crate::options::Plan;
use crate::rules::{Edition, Setup};
use crate::store::Records;

pub struct Situation<'a> {
    pub context: &'a Context,
    /// What "New game" starts.
    pub plan: &'a Plan,
    /// The player's unfinished game.
    pub waiting: Option<&'a Play>,
    pub editor: Option<&'a Editor>,
}

impl Situation<'_> {
    pub fn edition(&self) -> Edition {
        self.plan.setup.rules.edition
    }

    pub fn records(&self) -> &Records {
        self.context.store.records()
    }

    pub fn best(&self, setup: &Setup) -> u32 {
        self.context.store.best(setup, None)
    }
}
