//! One visit: the screens, the current game, and what each action does to them.

mod documents;
mod friends;
mod links;
mod navigation;
mod packs;
mod starting;
mod storage;

use super::action::Action;
use super::address::Address;
use super::context::Context;
use super::current_game::CurrentGame;
use super::editor::{EditAction, Editor};
use super::effect::{Effect, Milestone};
use super::host::Host;
use super::incoming::Batch;
use super::menu::{Menu, Situation};
use super::notices::StorageTrouble;
use super::page::Page;
use super::play::{Actor, Change, Play, PlayAction};
use super::screens::{Layer, Screens};
use super::viewer::Viewer;
use super::watch::{Watch, WatchAction};
use super::wording;
use crate::options::Plan;

use crate::replay::Replay;
use crate::rules::{Edition, Setup, World};
use crate::state::{Phase, State};
use crate::store::{Control, Setting};
use crate::text::{Language, Text};

use strum::VariantArray;

/// The screen that is up, as input and view see it.
#[derive(Clone, Copy)]
pub enum Screen<'a> {
    Menu(&'a Menu),
    /// A game that people or the autopilot are playing.
    Play(&'a Play),
    /// A replay.
    Watch(&'a Watch),
    Editor(&'a Editor),
}

pub struct App {
    context: Context,
    screens: Screens,
    /// There is one for as long as the field is among the screens.
    game: Option<CurrentGame>,
    /// The preset, or else the player's rules. Levels have its edition, and matches its rules.
    plan: Plan,
    /// What the page's address or a script has asked for.
    preset: Option<Plan>,
    /// The last game that was on the screen.
    last_replay: Option<Replay>,
    address: Address,
    batch: Batch,
    storage_trouble: Option<StorageTrouble>,
    /// The score that the page around the game was last told.
    announced_score: u32,
    revision: u32,
}

/// What changes the app. Each of these ends in `refresh`, and so do those in `links.rs` and `storage.rs`.
impl App {
    pub fn new(host: Box<dyn Host>, browser_language: Language) -> Self {
        let mut app = Self {
            context: Context::new(host, browser_language),
            screens: Screens::default(),
            game: None,
            plan: Plan::default(),
            preset: None,
            last_replay: None,
            address: Address::default(),

            batch: Batch::default(),
            storage_trouble: None,
            announced_score: 0,
            revision: 0,
        };
        app.refresh();
        app
    }

    pub fn perform(&mut self, action: Action, actor: Actor) {
        if !matches!(action, Action::Type(_)) {
            self.finish_typing();
        }
        match (&action, &mut self.screens.top) {
            (Action::Type(text), Layer::Menu(menu)) => {
                menu.typed = Some(text.clone());
                self.revision = self.revision.wrapping_add(1);
            }
            // The page stays as it was built.
            (Action::Select(spot), Layer::Menu(menu)) => {
                menu.select(*spot);
                self.revision = self.revision.wrapping_add(1);
            }
            // A turn only waits in its queue, so nothing need be drawn again.
            (&Action::Play(turn @ PlayAction::Steer { .. }), Layer::Field)
                if self.game.as_ref().is_some_and(|it| it.play.is_running()) =>
            {
                self.play_on(turn, actor);
            }
            _ => {
                let leaves_link = action.leaves_link();
                self.carry_out(action, actor);
                if leaves_link {
                    self.leave_link();
                }
                self.refresh();
            }
        }
    }

    /// One step; or several, in fast-forward.
    pub fn tick(&mut self) {
        let change = match &mut self.screens.top {
            Layer::Field => match &mut self.game {
                Some(game) => game.tick(&mut self.context),
                None => return,
            },
            Layer::Watch(watch) if watch.phase() == Phase::Playing => {
                watch.tick();
                Change::Display
            }
            Layer::Watch(_) => return,
            Layer::Menu(_) | Layer::Editor(_) => {
                let editor = self.screens.editor_mut();
                match editor.is_some_and(|editor| editor.tick(&mut self.context)) {
                    true => Change::Display,
                    false => return,
                }
            }
        };
        if change > Change::Movement {
            self.refresh();
        }
    }

    /// The player's attention is elsewhere: pauses and saves.
    pub fn suspend(&mut self) {
        self.finish_typing();
        self.pause();
        self.refresh();
    }

    /// What the player has typed takes effect.
    pub fn finish_typing(&mut self) {
        if let Layer::Menu(menu) = &mut self.screens.top
            && let Some(action) = menu.finish_typing()
        {
            self.perform(action, Actor::Person);
        }
    }

    pub fn set_tall(&mut self, is_tall: bool) {
        if std::mem::replace(&mut self.context.is_tall, is_tall) != is_tall {
            self.refresh();
        }
    }

    pub fn say(&mut self, text: Text) {
        self.context.say(text);
        self.refresh();
    }

    /// The next thing for the page to do.
    pub fn take_effect(&mut self) -> Option<Effect> {
        self.context.effects.take()
    }

    /// Builds the menu's page anew, and has the screen drawn again.
    fn refresh(&mut self) {
        self.close_what_is_erased();
        self.plan = self.planned();
        if let (Some(CurrentGame { play: trial, .. }), Some(editor)) =
            (&self.game, self.screens.editor_mut())
            && trial.is_trial()
        {
            editor.note_trial(trial.world(), trial.replay(), &mut self.context);
        }
        self.announce_score();
        self.revision = self.revision.wrapping_add(1);
        self.follow_level();
        if let Layer::Menu(menu) = &self.screens.top {
            let content = menu.build(&Situation {
                context: &self.context,
                plan: &self.plan,
                main_game: &self.main_plan(),
                custom_game: &self.custom_plan(),
                is_unsaved: self.is_unsaved(),
                editor: self.screens.editor(),
            });
            if let Layer::Menu(menu) = &mut self.screens.top {
                menu.show(content);
            }
        }
    }

    /// A score also changes with no food: by an undo, or when another game takes the field.
    fn announce_score(&mut self) {
        let Some(score) = self.play().map(|play| play.world().score()) else {
            return;
        };
        let (effects, milestone) = (&mut self.context.effects, Milestone::Score);
        if score != self.announced_score && !effects.has_announcement() {
            effects.add(Effect::Announce { milestone });
        }
        self.announced_score = score;
    }

    fn carry_out(&mut self, action: Action, actor: Actor) {
        let context = &mut self.context;
        match (action, &mut self.screens.top) {
            (Action::Play(action), Layer::Field) => self.play_on(action, actor),
            (Action::Watch(action), Layer::Watch(watch)) => watch.perform(action),
            (Action::TurnTo(page), Layer::Menu(menu)) => menu.page = page,
            (Action::ShowMore, Layer::Menu(menu)) => menu.show_more(),
            (Action::Play(_) | Action::Watch(_) | Action::TurnTo(_) | Action::ShowMore, _) => {}
            (Action::Nothing | Action::Select(_) | Action::Type(_), _) => {}
            (Action::Answer, _) => self.answer(),
            (Action::Edit(action), _) => self.edit(action),
            (Action::Open(page), _) => self.open(page),
            (Action::OpenDay(date), _) => {
                let setup = Setup::for_challenge(date, self.edition());
                self.open(Page::Offer(Plan::exactly(setup).into()));
            }
            (Action::BeginStage(stage), _) => {
                if let Some(plan) = self.enter_stage(stage)
                    && !self.continue_like(&plan)
                {
                    self.begin(plan, None);
                }
            }
            (Action::NewPack, _) => {
                let id = context.store.new_pack_id();
                self.open(Page::PackSettings(id));
            }
            (Action::ChangePack(id, change), _) => self.change_pack(&id, change),
            (Action::WatchProof, _) => {
                if let Some(viewer) = self.proof().and_then(|it| Viewer::new(it).ok()) {
                    self.watch(viewer, false);
                }
            }
            (Action::OpenEditor(subject), _) => self.open_editor(&subject),
            (Action::Back, _) => self.go_back(),
            (Action::Continue(id), _) => _ = self.continue_game(&id),
            (Action::Begin(choice), _) => self.begin_choice(choice),
            (Action::WatchReplay(viewer), _) => self.watch(Viewer::clone(&viewer), false),
            (Action::AboutGame, _) => self.open_about_game(),
            (Action::AboutLevel, _) => self.open_about_level(),
            (Action::ShareGame, _) => self.share_game(),
            (Action::WatchGame, _) => {
                if let Some(viewer) = self.viewer() {
                    self.watch(viewer, false);
                }
            }
            (Action::AboutRecord(record), _) => {
                self.open_about(self.context.store.replay_of(&record));
            }
            (Action::Set(setting), _) => self.set(setting),
            (Action::ToggleSound, _) => self.toggle_sound(),
            (Action::ClearKeys, _) => {
                for &control in Control::VARIANTS {
                    context.set(Setting::OwnKey(control, None));
                }
            }
            (Action::SetRemoved { id, is_removed }, _) => self.set_removed(&id, is_removed),
            (Action::RestoreVersion(id), _) => self.restore_version(&id),
            (Action::Erase(erasure), _) => self.erase(&erasure),
            (Action::Send(outgoing), _) => self.send(outgoing),
            (Action::Request(effect), _) => context.effects.add(effect),
        }
    }

    fn play_on(&mut self, action: PlayAction, actor: Actor) {
        if let Some(game) = &mut self.game {
            game.perform(action, actor, &mut self.context);
        }
    }

    fn edit(&mut self, action: EditAction) {
        if let Some(editor) = self.screens.editor_mut() {
            editor.perform(action, &mut self.context);
        }
    }

    /// Leaves the screen as it can be left: a game saved, and a stroke finished.
    fn pause(&mut self) {
        match &mut self.screens.top {
            Layer::Field => self.play_on(PlayAction::Suspend, Actor::Script),
            Layer::Watch(watch) => watch.perform(WatchAction::Pause),
            Layer::Editor(editor) if editor.draft().is_pressed() => self.edit(EditAction::Release),
            Layer::Menu(_) | Layer::Editor(_) => {}
        }
    }

    fn set(&mut self, setting: Setting) {
        // A key has one job, so it leaves the one that it had.
        if let Setting::OwnKey(_, Some(key)) = &setting
            && let Some(control) = self.context.settings().control_of(&key.code)
        {
            self.context.set(Setting::OwnKey(control, None));
        }
        self.context.set(setting);
    }

    fn toggle_sound(&mut self) {
        let context = &mut self.context;
        let (before, now) = match context.has_sound() {
            true => (Text::SoundIsOn, Text::SoundIsOff),
            false => (Text::SoundIsOff, Text::SoundIsOn),
        };
        context.set(Setting::Sound(!context.has_sound()));
        context.notices.remove(context.language().text(before));
        context.say(now);
    }
}

/// What input, view and scripts read.
impl App {
    pub fn screen(&self) -> Screen<'_> {
        match &self.screens.top {
            Layer::Menu(menu) => Screen::Menu(menu),
            Layer::Field => Screen::Play(self.play().expect("the field has a game")),
            Layer::Watch(watch) => Screen::Watch(watch),
            Layer::Editor(editor) => Screen::Editor(editor),
        }
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    /// It changes whenever anything does, but for a step in which the snakes only moved.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The messages that stand. A warning that something is not stored stays for as long as it is true.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        let warning = self.storage_trouble.map(wording::storage_trouble);
        let warning = warning.map(|text| self.context.language().text(text));
        // The others may tell of what is still being stored.
        let others = self.context.notices.all().iter().map(String::as_str);
        let is_busy = self.storage_trouble == Some(StorageTrouble::Busy);
        warning.into_iter().chain(others.filter(move |_| !is_busy))
    }

    /// Whether closing the page would lose something that only a backup can keep.
    pub fn is_unsaved(&self) -> bool {
        self.storage_trouble
            .is_some_and(|it| it != StorageTrouble::Busy)
    }

    pub fn can_go_back(&self) -> bool {
        let is_bare_field = self.context.site.is_bare && self.play().is_some();
        self.screens.depth() > usize::from(is_bare_field)
    }

    /// The delay between calls of [`App::tick`]; 0 when no timer is needed.
    pub fn interval_ms(&self) -> u32 {
        match self.screen() {
            Screen::Play(play) => play.interval_ms(),
            Screen::Watch(watch) => watch.interval_ms(),
            Screen::Menu(_) | Screen::Editor(_) => {
                self.screens.editor().map_or(0, Editor::interval_ms)
            }
        }
    }

    /// The game that is being played, if the field is up.
    pub fn play(&self) -> Option<&Play> {
        let game = self
            .game
            .as_ref()
            .filter(|_| matches!(self.screens.top, Layer::Field));
        game.map(|it| &it.play)
    }

    /// What is on the field, be it played or watched.
    pub fn world(&self) -> Option<&World> {
        match self.screen() {
            Screen::Play(play) => Some(play.world()),
            Screen::Watch(watch) => Some(watch.viewer().world()),
            Screen::Menu(_) | Screen::Editor(_) => None,
        }
    }

    /// The game that the screen would start.
    pub fn plan(&self) -> Plan {
        match self.screens.top.page() {
            Some(Page::Home) => self.main_plan(),
            Some(Page::Custom) => self.custom_plan(),
            page => page
                .and_then(Page::plan)
                .map_or(&self.plan, |plan| plan)
                .clone(),
        }
    }

    /// The game that is up, or that the present screen was opened from.
    pub fn current_game(&self) -> Option<&Play> {
        self.game.as_ref().map(|it| &it.play)
    }

    /// How many screens Back leads through.
    pub fn depth(&self) -> usize {
        self.screens.depth()
    }

    /// The edition whose look and keys are in force.
    pub fn edition(&self) -> Edition {
        let rules = self.world().map(|it| *it.rules());
        rules.unwrap_or_else(|| self.plan().setup.rules).edition
    }

    /// The present or just-ended game.
    pub fn replay(&self) -> Option<&Replay> {
        match (self.screen(), self.screens.top.page()) {
            (Screen::Play(play), _) => Some(play.replay()),
            (Screen::Watch(watch), _) => Some(watch.viewer().replay()),
            (_, Some(Page::Replay(viewer))) => Some(viewer.replay()),
            _ => self.last_replay.as_ref(),
        }
    }

    pub fn replay_code(&self) -> Result<String, String> {
        let code = self.replay().map(Replay::code);
        code.ok_or_else(|| self.context.language().text(Text::NoReplay).into())
    }

    pub fn state(&self) -> State {
        match self.screen() {
            Screen::Play(play) => State::of(
                play.replay().setup(),
                play.world(),
                play.phase(),
                play.best(),
            ),
            Screen::Watch(watch) => {
                let viewer = watch.viewer();
                State::of(
                    viewer.replay().setup(),
                    viewer.world(),
                    watch.phase(),
                    watch.best(),
                )
            }
            _ => {
                let plan = self.plan();
                State::before(&plan, self.context.store.best(&plan.setup, None))
            }
        }
    }

    /// The state at a replay's end, or what is wrong with the code.
    pub fn verify(&self, code: &str) -> Result<State, String> {
        let describe = |error| wording::replay_error(self.context.language(), error);
        let replay = Replay::parse(code).map_err(describe)?;
        let (setup, world) = (replay.setup(), replay.play().map_err(describe)?);
        Ok(State::unattended(
            setup,
            &world,
            self.context.store.best(setup, None),
        ))
    }
}
