//! Which game follows this one.

use super::Play;
use crate::app::viewer::Viewer;
use crate::level::DailyKind;
use crate::options::Plan;
use crate::replay::{Playback, Replay};
use crate::rules::{Date, Level, Setup};

impl Play {
    /// Makes "Play again" start `plan`, the preset of the page's address. A race keeps its own
    /// plan, and so does a match, a level or a day's game that `plan` would not have begun.
    pub(in crate::app) fn follow_with(&mut self, plan: Plan) {
        if self.ghost.is_none() && (!self.plan.is_special() || plan.makes(self.replay().setup())) {
            self.plan = plan;
        }
    }

    /// What "Play again" starts. If a day's game was begun on its own day, and the date has changed
    /// since, that is today's game.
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

/// What "Play again" starts after a resumed game, whose own plan was not saved.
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
