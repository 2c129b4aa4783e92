//! Beginning a game: which one, and on top of which screen.

use super::{App, Screen};
use crate::Simulation;
use crate::app::action::{Action, GameChoice};
use crate::app::current_game::CurrentGame;
use crate::app::play::{Actor, Play, PlayAction};
use crate::app::screens::Layer;
use crate::app::viewer::Viewer;
use crate::app::{fitting, wording};
use crate::level::DailyKind;
use crate::options::{OptionError, Options, Plan};
use crate::replay::Replay;
use crate::rules::{Lineup, Pace, Pilot, Skill};
use crate::solver;
use crate::store::Setting;
use crate::text::Text;

impl App {
    /// A script's new game, already playing. After an error nothing has changed.
    pub fn start(&mut self, query: &str) -> Result<(), String> {
        let options = Options::parse(query);
        if let Some(error) = options.error {
            return Err(wording::option_error(self.context.language(), &error));
        }
        self.context
            .preferences
            .override_for_script(options.overrides);
        self.enter_requested_pack(&options);
        let plan = options.plan.unwrap_or_default();
        self.preset = (!plan.has_fixed_rules()).then(|| Plan::new(plan.setup.rules));
        if let Some(game) = &mut self.game {
            game.abandon(&mut self.context);
        }
        self.go_home();
        self.begin(plan, None);
        self.leave_link();
        if let Some(game) = &mut self.game {
            game.take_over(&mut self.context);
        }
        self.perform(Action::Play(PlayAction::Go), Actor::Script);
        Ok(())
    }

    /// The next stronger skill, once people have won the match on the field against the computer.
    pub fn next_skill(&self) -> Option<Skill> {
        let play = self.play()?;
        let lineup = play.replay().setup().lineup;
        let has_won = play.world().standings()?.champion()? < play.players();
        let mut stronger = Skill::ALL
            .iter()
            .skip_while(|&&it| it != lineup.skill)
            .skip(1);
        stronger
            .next()
            .copied()
            .filter(|_| has_won && lineup.rivals > 0)
    }

    /// The preset, or else the player's own rules. Levels are played in its edition, and matches on
    /// its rules.
    pub(super) fn base_plan(&self) -> Plan {
        self.preset.clone().unwrap_or_else(|| self.custom_plan())
    }

    /// What Play starts.
    pub(super) fn main_plan(&self) -> Plan {
        self.preset.clone().unwrap_or_default()
    }

    pub(super) fn custom_plan(&self) -> Plan {
        let settings = self.context.settings();
        fitting::enlarge(Plan {
            speed: settings.speed,
            ..Plan::new(settings.rules)
        })
    }

    pub(super) fn begin_choice(&mut self, choice: GameChoice) {
        let today = self.context.host.today();
        let plan = match choice {
            GameChoice::Main => {
                let plan = self.main_plan();
                // A link's seed and pilot are for this one game.
                if let Some(preset) = &mut self.preset {
                    *preset = Plan {
                        speed: preset.speed,
                        ..Plan::new(preset.setup.rules)
                    };
                }
                plan
            }
            GameChoice::Custom => self.custom_plan(),
            GameChoice::Lively => Plan::new(self.context.lively_rules()),
            GameChoice::Again => {
                return match self.play() {
                    Some(play) if play.is_trial() => self.begin_trial(),
                    Some(play) if play.is_practice() => {
                        self.practise(play.practice_start().cloned())
                    }
                    Some(play) => {
                        let (mut plan, ghost) = (play.plan_again(today), play.ghost_again(today));
                        if plan.setup.rules.is_lively() && !plan.keeps_seed && !plan.is_special() {
                            plan.setup.rules = self.context.lively_rules();
                        }
                        self.begin(plan, ghost);
                    }
                    None => {}
                };
            }
            GameChoice::NextLevel => return self.go_on_through_pack(),
            GameChoice::NextSkill => {
                let (Some(play), Some(skill)) = (self.play(), self.next_skill()) else {
                    return;
                };
                let mut plan = play.plan_again(today);
                plan.setup.lineup.skill = skill;
                let chosen = Lineup {
                    skill,
                    ..self.context.store.next_lineup()
                };
                self.context.set(Setting::Versus(chosen));
                plan
            }
            GameChoice::Match(lineup) => fitting::enlarge(self.base_plan().as_match(lineup)),
            GameChoice::Offered(plan) => Plan::clone(&plan),
            GameChoice::Demo => {
                let mut plan = self.plan();
                plan.setup.pilot = Pilot::Auto;
                plan
            }
            GameChoice::Race => return self.race(self.replay().cloned()),
            GameChoice::RaceRecord(record) => {
                return self.race(self.context.store.replay_of(&record));
            }
            GameChoice::RaceProof => return self.race(self.proof()),
            GameChoice::Practice => {
                let Screen::Watch(watch) = self.screen() else {
                    return;
                };
                let replay = watch
                    .viewer()
                    .replay()
                    .handed_over(watch.viewer().step_number());
                return self.practise(Simulation::resume(replay).ok());
            }
            GameChoice::Trial => return self.begin_trial(),
        };
        self.begin(plan, None);
    }

    pub(super) fn begin(&mut self, plan: Plan, ghost: Option<Viewer>) {
        if let Some(error) = OptionError::of_setup(&plan.setup) {
            let message = wording::option_error(self.context.language(), &error);
            return self.context.notices.add(message);
        }
        self.close_field();
        let play = Play::new(plan, ghost, &mut self.context);
        if play.is_recorded() {
            self.pop_to(Layer::is_return_point);
        }
        let game = CurrentGame::new(play, &mut self.context);
        self.show_game(game);
    }

    /// The solution of the level whose page is up, as a game.
    pub(super) fn proof(&self) -> Option<Replay> {
        let mut setup = self.plan().setup;
        let solution = setup.level.as_ref()?.solution().to_vec();
        // As a demo, the replay is not taken for the player's game or a friend's.
        setup.pilot = Pilot::Auto;
        Replay::of_directions(setup, &solution)
    }

    pub(super) fn begin_today(&mut self, kind: DailyKind, is_by_turns: bool) {
        let mut plan = Plan::exactly(kind.setup(self.context.host.today(), self.edition()));
        if is_by_turns {
            plan.setup.rules.pace = Pace::Turns;
        }
        self.continue_or_begin(plan);
    }

    pub(super) fn continue_or_begin(&mut self, plan: Plan) {
        if !self.continue_like(&plan) {
            self.begin(plan, None);
        }
    }

    pub(super) fn watch_shortest(&mut self) {
        let Some(mut setup) = self.replay().map(|it| it.setup().clone()) else {
            return;
        };
        let moves = setup.level.as_ref().and_then(solver::solve_quickly);
        // As a demo, the replay is not taken for the player's game.
        (setup.pilot, setup.has_hint) = (Pilot::Auto, false);
        let replay = moves.and_then(|moves| Replay::of_directions(setup, &moves));
        match replay.and_then(|it| Viewer::new(it).ok()) {
            Some(viewer) => self.watch(viewer, false),
            None => self.context.say(Text::TooLargeToSearch),
        }
    }

    fn race(&mut self, ghost: Option<Replay>) {
        match ghost.and_then(|replay| Viewer::new(replay).ok()) {
            Some(ghost) => self.begin(ghost.plan_of_race(), Some(ghost)),
            None => self.context.say(Text::NoReplay),
        }
    }

    fn practise(&mut self, start: Option<Simulation>) {
        if let Some(start) = start {
            self.close_field();
            let game = CurrentGame::new(Play::practice(start, &self.context), &mut self.context);
            self.show_game(game);
        }
    }

    fn begin_trial(&mut self) {
        self.pause();
        if let Some(Ok(level)) = self.screens.editor().map(|editor| editor.level().cloned()) {
            self.pop_to(|layer| matches!(layer, Layer::Editor(_)));
            let plan = Plan::for_level(level, self.base_plan().setup.rules.edition);
            let play = Play::trial(plan, &mut self.context);
            let game = CurrentGame::new(play, &mut self.context);
            self.show_game(game);
        }
    }
}
