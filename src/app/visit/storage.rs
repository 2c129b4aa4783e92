//! What the page tells of its database, and what the screens do when something is erased.

use super::App;
use crate::app::effect::Effect;
use crate::app::notices::StorageTrouble;
use crate::app::page::Page;
use crate::app::screens::Layer;
use crate::store::{Erasure, Write};
use crate::text::Text;

impl App {
    /// The database has this value. [`App::finish_loading`] must follow the last value.
    pub fn load(&mut self, key: &str, value: &str) {
        self.context.store.load(key, value);
    }

    /// The database has no value under this key any more.
    pub fn unload(&mut self, key: &str) {
        self.context.store.unload(key);
    }

    pub fn finish_loading(&mut self) {
        self.update(|app| {
            if !app.context.store.finish_loading() {
                app.context.say(Text::StorageDamaged);
            }
            app.follow_store();
            // Another tab may have changed or removed what a link has brought.
            let shown = app.game.as_ref().map(|it| it.play.replay().setup());
            app.address.leave_link(shown, &mut app.context.effects);
        });
    }

    /// What the database is to do next.
    pub fn take_write(&mut self) -> Option<Write> {
        self.context.store.take_write()
    }

    /// `None` once the database has all that it was given.
    pub fn set_storage_trouble(&mut self, trouble: Option<StorageTrouble>) {
        self.update(|app| app.storage_trouble = trouble);
    }

    /// Brings the game and the editor up to date with rows that they did not write themselves.
    pub(super) fn follow_store(&mut self) {
        if let Some(game) = &mut self.game {
            game.look_up_best(&self.context);
        }
        if let Some(editor) = self.screens.editor_mut() {
            editor.follow_store(&self.context.store);
        }
    }

    pub(super) fn erase(&mut self, erasure: &Erasure) {
        self.context
            .store
            .erase(erasure, self.context.host.now_ms());
        let is_everything = *erasure == Erasure::Everything;
        if is_everything {
            self.context.effects.add(Effect::EraseEverything);
            self.go_home();
        }
        self.close_what_is_erased();
        self.context.say(if is_everything {
            Text::AllErased
        } else {
            Text::Erased
        });
    }

    /// No screen may go on showing what has been erased, here or in another tab, or write it back.
    pub(super) fn close_what_is_erased(&mut self) {
        if !self.context.store.take_erasure() {
            return;
        }
        let (context, store) = (&self.context, &self.context.store);
        self.game.take_if(|game| !game.outlasts_erasure(context));
        let keeps_editor = self.screens.editor().is_some_and(|it| it.is_in(store));
        self.screens.retain(&|layer| match layer {
            Layer::Field => self.game.is_some(),
            Layer::Watch(_) => false,
            Layer::Editor(_) => keeps_editor,
            Layer::Menu(menu) if matches!(menu.page, Page::LevelSettings) => keeps_editor,
            Layer::Menu(menu) => menu.page.outlasts_erasure(),
        });
        (self.last_replay, self.context.stage) = (None, None);
        self.context.notices.clear();
        self.find_stage();
        self.address.leave_link(None, &mut self.context.effects);
        self.fill_bare_screen();
    }
}
