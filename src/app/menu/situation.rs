//! All that a page is built from.

use crate::app::context::Context;
use crate::app::editor::Editor;

use crate::options::Plan;
use crate::rules::{Edition, Setup};
use crate::store::Records;

pub struct Situation<'a> {
    pub context: &'a Context,
    /// What "New game" starts.
    pub plan: &'a Plan,
    /// The same, if it comes from the page's address or a script.
    pub preset: Option<&'a Plan>,
    /// Whether the database has refused something.
    pub is_unsaved: bool,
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
