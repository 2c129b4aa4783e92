//! Which game follows this one.

use super::Play;
use crate::app::{Context, Viewer, menu};
use crate::options::Plan;
use crate::rules::{Date, Level, Outcome, Setup};

impl Play {
    /// The campaign's next level, once this one is won.
    pub fn next_level(&self) -> Option<&'static Level> {
        let number = menu::campaign_number(self.replay().setup().level.as_ref()?)?;
        let has_won = self.is_recorded() && self.world().outcome() == Some(Outcome::Won);
        menu::campaign().get(number).filter(|_| has_won)
    }

    /// A match or a level is followed by itself, whatever presets the page's address has.
    pub(in crate::app) fn follow_with(&mut self, plan: Plan) {
        if !self.plan.is_special() || plan.makes(self.replay().setup()) {
            self.plan = plan;
        }
    }

    /// Whoever was playing today's challenge wants today's still, though the date has changed.
    pub(in crate::app) fn plan_again(&self, today: Date) -> Plan {
        let setup = &self.plan.setup;
        match (setup.date, &setup.level) {
            _ if today == self.opened_on => self.plan.clone(),
            (Some(date), None) if date == self.opened_on => Plan::exactly(Setup::for_daily(today)),
            (Some(date), Some(_)) if date == self.opened_on => {
                Plan::exactly(Setup::for_challenge(today, setup.rules.edition))
            }
            _ => self.plan.clone(),
        }
    }

    pub(in crate::app) fn ghost_again(&self, today: Date) -> Option<Viewer> {
        let plan = self.plan_again(today);
        self.ghost
            .clone()
            .filter(|ghost| plan.keeps_seed && ghost.plan_of_race().setup == plan.setup)
    }
}

/// What follows a game of which only the save is known.
pub fn plan_after(setup: &Setup, is_race: bool, context: &Context) -> Plan {
    let usual = context.usual_plan();
    let is_usual =
        setup.rules == usual.setup.rules && setup.date.is_none() && setup.level.is_none();
    Plan {
        keeps_seed: is_race
            || setup.date.is_some()
            || setup.level.as_ref().is_some_and(|it| it.seed().is_some()),
        speed: usual.speed.filter(|_| is_usual),
        setup: setup.clone(),
    }
}
