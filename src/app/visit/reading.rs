//! What input, view, page and scripts read of the app.

use super::{App, Screen};
use crate::app::context::Context;
use crate::app::editor::Editor;
use crate::app::notices::StorageTrouble;
use crate::app::page::Page;
use crate::app::play::Play;
use crate::app::screens::Layer;
use crate::app::wording;
use crate::options::Plan;
use crate::replay::Replay;
use crate::rules::{Edition, World};
use crate::state::{HintState, State};
use crate::text::Text;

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

    /// A counter that changes whenever the screen does, except for a step in which the snakes only
    /// moved.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The messages to show. A warning that something is not stored stays for as long as it is
    /// true.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        let warning = self.storage_trouble.map(wording::storage_trouble);
        let warning = warning.map(|text| self.context.language().text(text));
        // While the database is busy the other notices wait, since they may report as done what is
        // not stored yet.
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
                .map_or_else(|| self.base_plan(), |it| Plan::clone(it)),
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
            Screen::Play(play) => State {
                hint: play.hint().and_then(HintState::of),
                ..State::of(
                    play.replay().setup(),
                    play.world(),
                    play.phase(),
                    play.best(),
                )
            },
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
