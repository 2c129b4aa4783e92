//! A game's life: begun, stepped, paused, saved, set aside and counted.

use super::viewer::Viewer;
use super::{
    Change, Cue, Driver, Effect, GameChoice, Order, Phase, Play, Session, fresh_id, wording,
};
use crate::options::{Options, Plan};
use crate::replay::{Recorder, Replay};
use crate::rules::Outcome;
use crate::rules::Pilot;
use crate::store::{SaveSlot, Table, Unfinished};
use crate::text::Text;
use alloc::string::String;

impl Session {
    /// A new game, already playing. After an error nothing has changed.
    pub fn start(&mut self, query: &str) -> Result<(), String> {
        let options = Options::parse(query);
        if let Some(error) = options.error {
            return Err(wording::option_error(self.language, &error));
        }
        self.language = options.language.unwrap_or(self.browser_language);
        self.plan = options.plan.unwrap_or_default();
        self.begin_choice(GameChoice::Planned);
        self.order(Order::Go);
        self.report_troubles();
        Ok(())
    }

    /// The delay between calls of [`Session::tick`]; 0 when no timer is needed.
    pub fn interval_ms(&self) -> u32 {
        self.moving().map_or(0, |play| play.tempo().0)
    }

    /// One step; or several, in fast-forward.
    pub fn tick(&mut self) {
        for _ in 0..self.moving().map_or(0, |play| play.tempo().1) {
            self.step();
        }
        self.report_troubles();
    }

    /// The player's attention is elsewhere: pauses and saves.
    pub fn suspend(&mut self) {
        if self.moving().is_some() {
            self.change = Change::Anything;
        }
        self.order(Order::Pause);
        self.report_troubles();
    }

    fn moving(&self) -> Option<&Play> {
        self.play().filter(|play| play.phase() == Phase::Playing)
    }

    fn step(&mut self) {
        let Some(play) = self
            .current
            .as_mut()
            .filter(|it| it.phase() == Phase::Playing)
        else {
            return;
        };
        let game = play.game();
        let (tail, head) = (game.field().tail(), game.field().head());
        let before = (game.score(), game.interval_ms());
        let had_treat = game.field().treat().is_some();
        play.step();

        let game = play.game();
        let ate = (game.score(), game.interval_ms()) != before && !play.is_replay();
        let is_over = game.outcome().is_some();
        let only_moved =
            !(ate || is_over || had_treat || play.is_replay() || play.ghost().is_some());
        self.change = match self.change {
            Change::Nothing if only_moved => Change::Cells([tail, head, game.field().head()]),
            _ => Change::Anything,
        };
        if is_over {
            self.conclude();
        } else if ate {
            self.cue(Cue::Food);
            self.save();
        }
    }

    pub(super) fn order(&mut self, order: Order) {
        let Some(play) = &mut self.current else {
            return;
        };
        let before = play.phase();
        play.obey(order);
        match (before, play.phase()) {
            (Phase::Over, _) | (_, Phase::Ready) | (Phase::Playing, Phase::Playing) => {}
            (_, Phase::Over) => self.conclude(),
            (_, Phase::Paused) => self.save(),
            (_, Phase::Playing) => self.notices.clear(),
        }
    }

    pub(super) fn begin_choice(&mut self, choice: GameChoice) {
        let (plan, ghost) = match choice {
            GameChoice::Planned => (self.plan, None),
            GameChoice::Demo => {
                let mut plan = Plan::new(self.plan.rules);
                plan.pilot = Pilot::Auto;
                (plan, None)
            }
            GameChoice::Daily => (Plan::daily(self.host.today()), None),
            GameChoice::Again => {
                let Some(play) = &self.current else { return };
                let ghost = play.player().and_then(|player| player.ghost.as_ref());
                let ghost = ghost.map(Viewer::replay);
                let is_same_race = |ghost: &&Replay| Plan::same_as(ghost) == play.plan;
                (play.plan, ghost.filter(is_same_race).cloned())
            }
            GameChoice::Race | GameChoice::RaceBest => {
                let ghost = match choice {
                    GameChoice::Race => self.subject.as_ref().map(|it| it.replay.clone()),
                    _ => self.recorded(0),
                };
                let Some(ghost) = ghost else {
                    return self.notify(self.language.text(Text::NoReplay).into());
                };
                (Plan::same_as(&ghost), Some(ghost))
            }
        };
        self.begin(plan, ghost);
        if choice == GameChoice::Planned {
            // Seed, date and pilot were presets for this one game.
            self.plan = Plan::new(self.own_rules());
        }
    }

    fn begin(&mut self, plan: Plan, ghost: Option<Replay>) {
        let seed = plan.seed.unwrap_or_else(|| self.host.random());
        let Ok(recorder) = Recorder::with_setup(crate::Setup {
            daily: plan.daily,
            pilot: plan.pilot,
            ..crate::Setup::new(plan.rules, seed)
        }) else {
            return self.notify(wording::misfit(self.language, &plan.rules).unwrap_or_default());
        };
        self.set_aside();
        self.trail.clear();
        self.notices.clear();
        let play = match plan.pilot {
            Pilot::Auto => Play::new(Driver::autopilot(recorder), plan, Phase::Playing),
            Pilot::Human => {
                let ticket = SaveSlot::new(fresh_id(&mut *self.host), self.host.today());
                Play::new(Driver::player(recorder, ticket, ghost), plan, Phase::Ready)
            }
        };
        self.show(play);
    }

    pub(super) fn watch(&mut self, viewer: Viewer) {
        let phase = match self.site.reduced_motion {
            true => Phase::Paused,
            false => Phase::Playing,
        };
        let plan = Plan::same_as(viewer.replay());
        self.set_aside();
        self.show(Play::new(Driver::Replay(viewer), plan, phase));
    }

    pub(super) fn take_up_unfinished(&mut self) {
        if let Some(Unfinished {
            slot: ticket,
            recorder,
            ghost,
        }) = self.store.resume_unfinished()
        {
            let mut plan = Plan::same_as(recorder.replay());
            if plan.daily.is_none() && ghost.is_none() {
                plan.seed = None;
            }
            let driver = Driver::player(recorder, ticket, ghost);
            self.held = Some(Play::new(driver, plan, Phase::Paused));
        }
    }

    pub(super) fn continue_held(&mut self) {
        if let Some(play) = self.held.take() {
            self.show(play);
        }
    }

    /// Gives `play` the field. A player has one game at a time, so theirs ends any other.
    fn show(&mut self, play: Play) {
        if play.player().is_some()
            && let Some(mut abandoned) = self.held.take()
        {
            abandoned.obey(Order::Quit);
            self.current = Some(abandoned);
            self.count();
        }
        if play.player().is_some() {
            self.drop_fragment();
        }
        self.current = Some(play);
        self.in_menu = false;
        self.ended_at_ms = None;
        self.emit(Effect::Fresh);
        self.refresh_best();
        self.change = Change::Anything;
    }

    /// Pauses the game on the field, and holds it if it is the player's own and under way.
    pub(super) fn set_aside(&mut self) {
        self.order(Order::Pause);
        let is_unfinished =
            |play: &mut Play| play.player().is_some() && play.phase() == Phase::Paused;
        if let Some(play) = self.current.take_if(is_unfinished) {
            self.held = Some(play);
        }
    }

    fn refresh_best(&mut self) {
        if let Some(play) = &mut self.current {
            let table = Table::Rules(*play.game().rules());
            play.best_before = match play.player() {
                Some(player) => self.store.best_besides(table, &player.ticket),
                None => self.store.best(table),
            };
        }
    }

    fn save(&mut self) {
        let now_s = self.now_s();
        if let Some(Play {
            driver: Driver::Player(recorder, player),
            ..
        }) = &mut self.current
            && core::mem::take(&mut player.unsaved)
        {
            let ghost = player.ghost.as_ref().map(Viewer::replay);
            self.store
                .save_unfinished(&mut player.ticket, recorder, ghost, now_s);
        }
    }

    fn count(&mut self) {
        if let Some(Play {
            driver: Driver::Player(recorder, player),
            ..
        }) = &mut self.current
        {
            self.store
                .finish(&mut player.ticket, recorder, self.host.today());
        }
    }

    fn conclude(&mut self) {
        self.refresh_best();
        self.count();
        let Some(play) = self.current.as_ref().filter(|play| !play.is_replay()) else {
            return;
        };
        self.ended_at_ms = Some(self.host.now_ms());
        match play.game().outcome() {
            _ if play.is_new_best() => self.cue(Cue::Record),
            Some(Outcome::Won) => self.cue(Cue::Record),
            Some(Outcome::Wall | Outcome::Bitten) => self.cue(Cue::Death),
            _ => {}
        }
    }

    fn cue(&mut self, cue: Cue) {
        let Some(play) = &self.current else { return };
        let (is_own, is_hasty) = (play.player().is_some(), play.haste() > 0);
        if self.settings.sound && !is_hasty {
            self.emit(Effect::Sound(cue));
        }
        if self.settings.vibration && is_own {
            self.emit(Effect::Vibrate(cue));
        }
    }

    /// As [`crate::Game::move_food`].
    #[cfg(feature = "internals")]
    pub fn move_food(&mut self, cell: crate::rules::Cell) {
        if let Some(Play {
            driver: Driver::Player(recorder, _),
            ..
        }) = &mut self.current
        {
            recorder.move_food(cell);
            self.change = Change::Anything;
        }
    }
}
