//! One visit: which screen is up, and what each [`Action`] does to it.
//!
//! Each screen owns its state, and shares only the [`Context`] with the others.

mod action;
mod context;
mod editor;
mod effect;
mod incoming;
mod menu;
mod navigation;
mod outgoing;
mod play;
mod tempo;
mod viewer;
mod watch;
pub mod wording;

pub use action::{Action, Actor, GameChoice, Outgoing};
pub use context::{Context, Host, Site};
pub use editor::{EditAction, Editor};
pub use effect::{Cue, Effect, Milestone};
pub use menu::{Badge, Content, Item, Menu, Page, Picture, Spot, cycle};
pub use play::{Play, PlayAction};
pub use tempo::Tempo;
pub use viewer::Viewer;
pub use watch::{Watch, WatchAction};

use crate::options::{Options, Plan};
use crate::replay::Replay;
use crate::rules::{Edition, Setup, World};
use crate::state::State;
use crate::store::{Change, Import, RuleChange};
use crate::text::Text;

pub enum Screen {
    Menu(Menu),
    /// A game that people or the autopilot are playing.
    Play(Box<Play>),
    /// A replay.
    Watch(Box<Watch>),
    Editor(Box<Editor>),
}

pub struct App {
    context: Context,
    screen: Screen,
    /// The screens that Back leads to, nearest last. The first is the welcome screen.
    behind: Vec<Screen>,
    /// The player's unfinished game, while another screen is up.
    held: Option<Box<Play>>,
    /// What "New game" starts.
    plan: Plan,
    /// The last game that was on the screen.
    last_replay: Option<Replay>,
    import: Option<Import>,
    linked_game: Option<LinkedGame>,
}

/// The level, day or match that the query of the page's address asks for.
struct LinkedGame {
    plan: Plan,
    /// What is left of the query without it.
    other_options: String,
}

impl App {
    /// Opens on the unfinished game if there is one, and otherwise on the welcome screen.
    pub fn new(context: Context) -> Self {
        let mut app = Self {
            plan: context.usual_plan(),
            context,
            screen: Screen::Menu(Menu::new(Page::Welcome)),
            behind: Vec::new(),
            held: None,
            last_replay: None,
            import: None,
            linked_game: None,
        };
        app.take_up_unfinished();
        app.continue_held();
        app
    }

    pub fn perform(&mut self, action: Action, actor: Actor) {
        // A turn only waits in its queue, and nothing need be drawn again for that.
        if !matches!(action, Action::Play(PlayAction::Steer { .. })) {
            self.context.note_change();
        }
        let context = &mut self.context;
        match (action, &mut self.screen) {
            (Action::Play(action), Screen::Play(play)) => play.perform(action, actor, context),
            (Action::Watch(action), Screen::Watch(watch)) => watch.perform(action),
            (Action::Edit(action), _) => self.edit(action),
            (Action::Select(spot), Screen::Menu(menu)) => menu.selected = spot,
            (Action::TurnTo(page), Screen::Menu(menu)) => menu.page = page,
            (Action::Play(_) | Action::Watch(_) | Action::Select(_) | Action::TurnTo(_), _) => {}
            (Action::Nothing, _) => {}
            (Action::Open(page), _) => self.open(page),
            (Action::OpenDay(date), _) => {
                let setup = Setup::for_challenge(date, self.edition());
                self.open(Page::Offer(Plan::exactly(setup).into()));
            }
            (Action::OpenEditor(level), _) => self.open_editor(level.as_deref()),
            (Action::Back, _) => self.go_back(),
            (Action::Continue, _) => self.continue_held(),
            (Action::Begin(choice), _) => self.begin_choice(choice),
            (Action::WatchReplay(viewer), _) => self.watch(Viewer::clone(&viewer), false),
            (Action::AboutGame, _) => self.open_about_game(),
            (Action::AboutRecord(record), _) => {
                self.open_about(self.context.store.replay_of(&record));
            }
            (Action::Set(change), _) => self.set(change),
            (Action::ToggleSound, _) => context.toggle_sound(),
            (Action::ClearKeys, _) => context.clear_keys(),
            (Action::KeepLevel(level), _) => context.keep_level(&level),
            (Action::RemoveLevel(level), _) => context.remove_level(&level),
            (Action::Send(outgoing), _) => outgoing::send(outgoing, context),
            (Action::Ask(effect), _) => context.emit(effect),
        }
        self.context.hear_store();
    }

    /// A script's new game, already playing. After an error nothing has changed.
    pub fn start(&mut self, query: &str) -> Result<(), String> {
        let options = Options::parse(query);
        if let Some(error) = options.error {
            return Err(wording::option_error(self.context.language(), &error));
        }
        self.context.override_for_script(options.overrides);
        let plan = options.plan.unwrap_or_default();
        self.plan = match plan.has_fixed_rules() {
            true => self.context.usual_plan(),
            false => Plan::new(plan.setup.rules),
        };
        self.go_home();
        self.begin(plan, None);
        self.end_held();
        self.perform(Action::Play(PlayAction::Go), Actor::Script);
        Ok(())
    }

    /// The delay between calls of [`App::tick`]; 0 when no timer is needed.
    pub fn interval_ms(&self) -> u32 {
        match &self.screen {
            Screen::Play(play) => play.interval_ms(),
            Screen::Watch(watch) => watch.interval_ms(),
            Screen::Menu(_) | Screen::Editor(_) => 0,
        }
    }

    /// One step; or several, in fast-forward.
    pub fn tick(&mut self) {
        if self.play().is_some_and(Play::is_about_to_take_over) {
            self.end_held();
        }
        match &mut self.screen {
            Screen::Play(play) => play.tick(&mut self.context),
            Screen::Watch(watch) => watch.tick(&mut self.context),
            Screen::Menu(_) | Screen::Editor(_) => {}
        }
        self.context.hear_store();
    }

    /// The player's attention is elsewhere: pauses and saves.
    pub fn suspend(&mut self) {
        self.pause();
        self.context.store.catch_up();
        self.context.hear_store();
    }

    /// Leaves the screen as it can be left: a game saved, and a stroke finished.
    fn pause(&mut self) {
        match &mut self.screen {
            Screen::Play(play) => play.perform(PlayAction::Pause, Actor::Script, &mut self.context),
            Screen::Watch(watch) => watch.perform(WatchAction::Pause),
            Screen::Editor(editor) if editor.draft().is_pressed() => {
                editor.perform(EditAction::Release, &mut self.context)
            }
            Screen::Menu(_) | Screen::Editor(_) => {}
        }
        self.context.note_change();
    }

    /// Another tab has changed the value of `key`; `None` if it has cleared them all.
    pub fn notice_storage_change(&mut self, key: Option<&str>) {
        self.context.store.notice_change(key);
        self.drop_superseded();
        self.context.note_change();
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    pub fn context_mut(&mut self) -> &mut Context {
        &mut self.context
    }

    pub fn held(&self) -> Option<&Play> {
        self.held.as_deref()
    }

    pub fn play(&self) -> Option<&Play> {
        match &self.screen {
            Screen::Play(play) => Some(play),
            _ => None,
        }
    }

    /// The game on the field, be it played or watched.
    pub fn world(&self) -> Option<&World> {
        match &self.screen {
            Screen::Play(play) => Some(play.world()),
            Screen::Watch(watch) => Some(watch.viewer().world()),
            Screen::Menu(_) | Screen::Editor(_) => None,
        }
    }

    /// The game that the screen would start.
    pub fn plan(&self) -> &Plan {
        match &self.screen {
            Screen::Menu(Menu {
                page: Page::Offer(plan),
                ..
            }) => plan,
            _ => &self.plan,
        }
    }

    /// The edition whose look and keys are in force.
    pub fn edition(&self) -> Edition {
        self.world()
            .map_or(&self.plan().setup.rules, World::rules)
            .edition
    }

    /// The present or just-ended game.
    pub fn replay(&self) -> Option<&Replay> {
        match &self.screen {
            Screen::Play(play) => Some(play.replay()),
            Screen::Watch(watch) => Some(watch.viewer().replay()),
            Screen::Menu(Menu {
                page: Page::Replay(viewer),
                ..
            }) => Some(viewer.replay()),
            _ => self.held().map(Play::replay).or(self.last_replay.as_ref()),
        }
    }

    pub fn replay_code(&self) -> Result<String, String> {
        let code = self.replay().map(Replay::code);
        code.ok_or_else(|| self.context.language().text(Text::NoReplay).into())
    }

    pub fn state(&self) -> State {
        match &self.screen {
            Screen::Play(play) => State::of(
                play.replay().setup(),
                play.world(),
                play.phase(),
                play.best(),
            ),
            Screen::Watch(watch) => State::of(
                watch.viewer().replay().setup(),
                watch.viewer().world(),
                watch.phase(),
                watch.best(),
            ),
            _ => State::before(self.plan(), self.best(&self.plan().setup)),
        }
    }

    /// The state at a replay's end, or what is wrong with the code.
    pub fn verify(&self, code: &str) -> Result<State, String> {
        let describe = |error| wording::replay_error(self.context.language(), error);
        let replay = Replay::parse(code).map_err(describe)?;
        let game = replay.play().map_err(describe)?;
        Ok(State::unattended(
            replay.setup(),
            &game,
            self.best(replay.setup()),
        ))
    }

    fn best(&self, setup: &Setup) -> u32 {
        self.context.best(setup, None)
    }

    fn set(&mut self, change: Change) {
        match change {
            Change::Rule(rule) => {
                rule.apply(&mut self.plan.setup.rules);
                // A rung means another speed on another ladder.
                let speed = self.plan.speed.or(self.context.settings().speed);
                if matches!(rule, RuleChange::Edition(_)) && speed.is_some() {
                    self.set(Change::Speed(None));
                }
            }
            Change::Speed(speed) => self.plan.speed = speed,
            _ => {}
        }
        self.context.set(change);
    }
}
