//! What the page's address asks for. Once the player has moved on, the address is cleaned, so that
//! a reload does not open the link again.

use super::effect::{Effect, Effects};
use crate::options::{Overrides, Plan};
use crate::rules::Setup;

#[derive(Default)]
pub struct Address {
    /// Whether the fragment has a link in it.
    pub has_fragment: bool,
    /// The game that the query asks for.
    plan: Option<Plan>,
    /// What is left of the query without that game.
    other_options: String,
}

impl Address {
    pub fn set_query(&mut self, query: &str, plan: Option<Plan>) {
        (self.plan, self.other_options) = (plan, Overrides::within(query));
    }

    /// Takes a link out of the address. A query that only presets a plain game stays, and so does
    /// the query of the game that is still `shown`.
    pub fn leave_link(&mut self, shown: Option<&Setup>, effects: &mut Effects) {
        if std::mem::take(&mut self.has_fragment) {
            effects.add(Effect::DropFragment);
        }
        let is_left = |plan: &Plan| plan.is_special() && !shown.is_some_and(|it| plan.makes(it));
        if self.plan.take_if(|plan| is_left(plan)).is_some() {
            let query = self.other_options.clone();
            effects.add(Effect::SetQuery { query });
        }
    }
}
