//! Moving from screen to screen.

use super::App;
use crate::app::current_game::CurrentGame;
use crate::app::editor::{Editor, Subject};
use crate::app::effect::Effect;
use crate::app::menu::Menu;
use crate::app::page::Page;
use crate::app::screens::{Layer, Screens};
use crate::app::viewer::Viewer;
use crate::app::watch::Watch;
use crate::options::Plan;
use crate::replay::Replay;
use crate::store::Unfinished;
use crate::text::Text;
use std::rc::Rc;

impl App {
    pub(super) fn open(&mut self, page: Page) {
        self.push(Layer::Menu(Menu::new(page)));
    }

    pub(super) fn open_editor(&mut self, subject: &Subject) {
        self.close_editor();
        // The level's page is closed, since Back would show the level there as it was before.
        if matches!(subject, Subject::Stored(_)) {
            self.pop_to(Layer::is_return_point);
        }
        let editor = Editor::new(subject, &self.context.store);
        self.push(Layer::Editor(Box::new(editor)));
    }

    pub(super) fn close_editor(&mut self) {
        while self.screens.editor().is_some() {
            self.pop();
        }
    }

    pub(super) fn open_about(&mut self, replay: Option<Replay>) {
        match replay.and_then(|replay| Viewer::new(replay).ok()) {
            Some(viewer) => self.open(Page::Replay(Rc::new(viewer))),
            None => self.context.say(Text::NoReplay),
        }
    }

    /// Opens the page about the game on the screen. A replay that was opened from that page goes
    /// back to it, so that the two screens do not pile up.
    pub(super) fn open_about_game(&mut self) {
        match self.screens.previous().and_then(Layer::page) {
            Some(Page::Replay(_)) if self.play().is_none() => self.go_back(),
            _ => self.open_about(self.replay().cloned()),
        }
    }

    pub(super) fn open_about_level(&mut self) {
        if let Some(replay) = self.replay() {
            let mut plan = Page::plan_like(replay.setup(), self.edition());
            plan.setup.rules.pace = replay.setup().rules.pace;
            self.open(Page::Offer(plan.into()));
        }
    }

    /// The game on the screen, from its start.
    pub(super) fn viewer(&self) -> Option<Viewer> {
        Viewer::new(self.replay()?.clone()).ok()
    }

    pub(super) fn watch(&mut self, viewer: Viewer, is_invitation: bool) {
        let watch = Watch::new(viewer, is_invitation, &self.context);
        self.push(Layer::Watch(Box::new(watch)));
    }

    /// False if the game with this id cannot be continued.
    pub(super) fn continue_game(&mut self, id: &str) -> bool {
        self.close_field();
        let Some(saved) = self.context.resume(id) else {
            return false;
        };
        self.pop_to(Layer::is_return_point);
        let mut game = CurrentGame::resume(saved, &mut self.context);
        if let Some(preset) = &self.preset {
            game.play.follow_with(preset.clone());
        }
        self.show_game(game);
        true
    }

    /// Goes on with the unfinished game that `plan` could have begun. False if there is none.
    pub(super) fn continue_like(&mut self, plan: &Plan) -> bool {
        let is_it = |game: &Unfinished| {
            let replay = self.context.store.replay_of(&game.record);
            replay.is_some_and(|it| plan.makes(it.setup()))
        };
        let found = self
            .context
            .unfinished(Some(&plan.setup))
            .into_iter()
            .find(is_it);
        found.is_some_and(|game| self.continue_game(&game.record.id))
    }

    /// The game that was on the field when the last visit ended.
    pub(super) fn last_game(&self) -> Option<Unfinished> {
        self.context
            .unfinished(None)
            .into_iter()
            .find(|it| !it.is_set_aside)
    }

    pub(super) fn show_game(&mut self, game: CurrentGame) {
        self.pause();
        self.game = Some(game);
        self.find_stage();
        self.push(Layer::Field);
    }

    /// Closes the field, and any screens that were opened over it.
    pub(super) fn close_field(&mut self) {
        while self.game.is_some() {
            self.pop();
        }
    }

    /// Cleans the address, so that a reload brings back nothing of a link but the game that is
    /// still on the screen.
    pub(super) fn leave_link(&mut self) {
        let offered = self
            .screens
            .top
            .page()
            .and_then(Page::plan)
            .map(|it| &it.setup);
        let shown = self.game.as_ref().map(|it| it.play.replay().setup());
        self.address
            .leave_link(shown.or(offered), &mut self.context.effects);
    }

    pub(super) fn go_back(&mut self) {
        // Leaving the level's settings applies a typed value. If it is refused, the editor must
        // show the notice.
        let keeps_notices = matches!(self.screens.top.page(), Some(Page::LevelSettings));
        self.pop();
        if !keeps_notices {
            self.context.notices.clear();
        }
        self.fill_bare_screen();
    }

    pub(super) fn go_home(&mut self) {
        self.pop_to(|_| false);
        self.screens = Screens::default();
    }

    /// A bare game has a field in place of the home page. It shows the game that the site asks
    /// for, or a later level to which the player has gone on from there.
    pub(super) fn fill_bare_screen(&mut self) {
        if !self.context.site.is_bare || self.screens.depth() > 0 {
            return;
        }
        let plan = self.base_plan();
        let last = self
            .last_game()
            .filter(|it| it.bare_options == self.context.bare_options);
        if !last.is_some_and(|it| self.continue_game(&it.record.id)) {
            self.continue_or_begin(plan);
        }
    }

    pub(super) fn push(&mut self, layer: Layer) {
        if !matches!(layer, Layer::Field) {
            self.pause();
        }
        self.screens.push(layer);
        self.context.notices.clear();
        self.context.effects.add(Effect::RestartTimer);
    }

    /// Closes screens until one is `wanted`, or only the home page is left.
    pub(super) fn pop_to(&mut self, wanted: fn(&Layer) -> bool) {
        while !wanted(&self.screens.top) && self.screens.depth() > 0 {
            self.pop();
        }
    }

    pub(super) fn pop(&mut self) {
        self.pause();
        match self.screens.pop() {
            Some(Layer::Field) => {
                let is_unfinished = self.game.as_ref().is_some_and(CurrentGame::is_under_way);
                self.last_replay = self.game.take().map(|game| game.play.replay().clone());
                // The page is opened anew for its first selection: a map's next level to play, or
                // the home page's Continue.
                if let Some(page) = self.screens.top.page()
                    && (matches!(page, Page::Map(_)) || matches!(page, Page::Home) && is_unfinished)
                {
                    self.screens.top = Layer::Menu(Menu::new(page.clone()));
                }
            }
            Some(Layer::Watch(watch)) => self.last_replay = Some(watch.viewer().replay().clone()),
            Some(Layer::Menu(_) | Layer::Editor(_)) | None => {}
        }
    }
}
