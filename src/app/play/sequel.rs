//! Which game follows this one.

use super::Play;
use crate::app::viewer::Viewer;
use crate::level::DailyKind;
use crate::options::Plan;
use crate::replay::{Playback, Replay};
use crate::rules::{Date, Level, Setup};

impl Play {
    /// Playing again is to take the presets in the page's address, but a match, a level or a race
    /// is followed by itself.
    pub(in crate::app) fn follow_with(&mut self, plan: Plan) {
        if self.ghost.is_none() && (!self.plan.is_special() || plan.makes(self.replay().setup())) {
            self.plan = plan;
        }
    }

    /// Whoever began the game of that day wants today's, once the date has changed.
    pub(in crate::app) fn plan_again(&self, today: Date) -> Plan {
        let setup = &self.plan.setup;
        match DailyKind::of(setup) {
            // A puzzle is tried again until it is solved well, whatever the clock says.
            Some(kind)
                if kind != DailyKind::Puzzle
                    && setup.date == Some(self.begun)
                    && today != self.begun =>
            {
                let mut todays = kind.setup(today, setup.rules.edition);
                if setup.is_level_without_its_clock() {
                    todays.rules.pace = setup.rules.pace;
                }
                Plan::exactly(todays)
            }
            _ => self.plan.clone(),
        }
    }

    pub(in crate::app) fn ghost_again(&self, today: Date) -> Option<Viewer> {
        let plan = self.plan_again(today);
        self.ghost
            .clone()
            .filter(|ghost| ghost.plan_of_race() == plan)
    }
}

/// What follows a game of which only the save is known.
pub fn plan_after(replay: &Replay, ghost: Option<&Viewer>) -> Plan {
    let setup = replay.setup();
    ghost.map(Viewer::plan_of_race).unwrap_or_else(|| Plan {
        keeps_seed: setup.date.is_some() || setup.level.as_ref().and_then(Level::seed).is_some(),
        speed: Playback::new(replay).ok().map(|start| start.world.speed()),
        setup: Setup {
            has_hint: false,
            ..setup.clone()
        },
    })
}
