//! All that a page is built from.

use crate::app::context::Context;
use crate::app::editor::Editor;
use crate::options::Plan;
use crate::rules::{Edition, Rules, Setup};
use crate::store::Records;

pub struct Situation<'a> {
    pub context: &'a Context,
    /// What Play starts.
    pub main_plan: &'a Plan,
    /// A game on the player's own rules.
    pub custom_plan: &'a Plan,
    /// Levels are played in this plan's edition, and matches on its rules.
    pub base_plan: &'a Plan,
    /// Whether the database has refused something.
    pub is_unsaved: bool,
    pub editor: Option<&'a Editor>,
}

impl Situation<'_> {
    pub fn edition(&self) -> Edition {
        self.base_plan.setup.rules.edition
    }

    pub fn records(&self) -> &Records {
        self.context.store.records()
    }

    /// The rules on which the scores open: those of Play, unless the player has played only others,
    /// and would be told that they have no scores.
    pub fn first_rules_with_scores(&self) -> Rules {
        let (all, main) = (self.records().rules(), self.main_plan.setup.rules);
        all.first()
            .copied()
            .filter(|_| !all.contains(&main))
            .unwrap_or(main)
    }

    pub fn best(&self, setup: &Setup) -> u32 {
        self.context.store.best(setup, None)
    }
}
