//! Moving from screen to screen.

use super::App;
use crate::app::editor::{Editor, Subject};
use crate::app::effect::Effect;
use crate::app::menu::Menu;
use crate::app::page::Page;
use crate::app::screens::{Layer, Screens};
use crate::app::viewer::Viewer;
use crate::app::watch::Watch;
use crate::replay::Replay;
use crate::text::Text;
use std::rc::Rc;

impl App {
    pub(super) fn open(&mut self, page: Page) {
        self.push(Layer::Menu(Menu::new(page)));
    }

    pub(super) fn open_editor(&mut self, subject: &Subject) {
        self.close_editor();
        // A level's page would show the level as it was before.
        if matches!(subject, Subject::Stored(_)) {
            self.pop_to(Layer::is_home_of_games);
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

    /// A replay that was opened from its page goes back there, so that the two do not pile up.
    pub(super) fn open_about_game(&mut self) {
        match self.screens.previous().and_then(Layer::page) {
            Some(Page::Replay(_)) if self.play().is_none() => self.go_back(),
            _ => self.open_about(self.replay().cloned()),
        }
    }

    pub(super) fn watch(&mut self, viewer: Viewer, is_invitation: bool) {
        let watch = Watch::new(viewer, is_invitation, &self.context);
        self.push(Layer::Watch(Box::new(watch)));
    }

    pub(super) fn continue_game(&mut self) {
        self.go_home();
        if self.game.resume(&mut self.context) {
            self.find_stage();
            self.push(Layer::Field);
        }
    }

    pub(super) fn go_back(&mut self) {
        // Only the welcome screen offers to continue a game.
        match self.game.is_worth_keeping() && self.play().is_some() {
            true => self.go_home(),
            false => self.pop(),
        }
        self.context.notices.clear();
        if self.screens.depth() == 0 {
            self.address.leave_link(None, &mut self.context.effects);
            self.fill_bare_screen();
        }
    }

    pub(super) fn go_home(&mut self) {
        self.pop_to(|_| false);
        self.screens = Screens::default();
    }

    /// A bare game has a field in place of the welcome screen.
    pub(super) fn fill_bare_screen(&mut self) {
        if self.context.site.is_bare && self.screens.depth() == 0 {
            match self.waiting() {
                Some(_) => self.continue_game(),
                None => self.begin(self.plan.clone(), None),
            }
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

    /// Closes screens until one is `wanted`, or only the welcome screen is left.
    pub(super) fn pop_to(&mut self, wanted: fn(&Layer) -> bool) {
        while !wanted(&self.screens.top) && self.screens.depth() > 0 {
            self.pop();
        }
    }

    pub(super) fn pop(&mut self) {
        self.pause();
        match self.screens.pop() {
            Some(Layer::Field) => {
                self.last_replay = self.game.shown().map(|play| play.replay().clone());
                self.game.close(&mut self.context);
                // A map opens anew, on the next level to play.
                if let Some(map @ Page::Map(_)) = self.screens.top.page() {
                    self.screens.top = Layer::Menu(Menu::new(map.clone()));
                }
            }
            Some(Layer::Watch(watch)) => self.last_replay = Some(watch.viewer().replay().clone()),
            Some(Layer::Menu(_) | Layer::Editor(_)) | None => {}
        }
    }
}
