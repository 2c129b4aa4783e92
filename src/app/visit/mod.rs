//! One visit: the screens, the current game, and what each action does to them.

mod actions;
mod documents;
mod friends;
mod links;
mod navigation;
mod packs;
mod reading;
mod starting;
mod storage;

use super::action::Action;
use super::address::Address;
use super::context::Context;
use super::current_game::CurrentGame;
use super::editor::Editor;
use super::effect::{Effect, Milestone};
use super::host::Host;
use super::incoming::Batch;
use super::menu::{Menu, Situation};
use super::notices::StorageTrouble;
use super::play::{Actor, Change, Play, PlayAction};
use super::screens::{Layer, Screens};
use super::watch::Watch;
use crate::options::Plan;
use crate::replay::Replay;
use crate::state::Phase;
use crate::text::{Language, Text};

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
    /// There is a game for as long as the field is among the screens.
    game: Option<CurrentGame>,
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

impl App {
    pub fn new(host: Box<dyn Host>, browser_language: Language) -> Self {
        let mut app = Self {
            context: Context::new(host, browser_language),
            screens: Screens::default(),
            game: None,
            preset: None,
            last_replay: None,
            address: Address::default(),
            batch: Batch::default(),
            storage_trouble: None,
            announced_score: 0,
            revision: 0,
        };
        app.update(|_| {});
        app
    }

    pub fn perform(&mut self, action: Action, actor: Actor) {
        if !matches!(action, Action::Type(_) | Action::Select(_)) {
            self.finish_typing();
        }
        match (&action, &mut self.screens.top) {
            (Action::Type(text), Layer::Menu(menu)) => {
                menu.typed = Some(text.clone());
                self.revision = self.revision.wrapping_add(1);
            }
            // Moving the selection does not rebuild the page.
            (Action::Select(spot), Layer::Menu(menu)) => {
                // Applying the typed text may move the items. So `spot` is selected first, and the
                // selection then follows its item.
                let typed = menu.finish_typing();
                menu.select(*spot);
                self.revision = self.revision.wrapping_add(1);
                if let Some(action) = typed {
                    self.perform(action, actor);
                }
            }
            // A turn only waits in its queue, so nothing need be drawn again.
            (&Action::Play(turn @ PlayAction::Steer { .. }), Layer::Field)
                if self.game.as_ref().is_some_and(|it| it.play.is_running()) =>
            {
                self.play_on(turn, actor);
            }
            _ => self.update(|app| {
                let leaves_link = action.leaves_link();
                app.carry_out(action, actor);
                if leaves_link {
                    app.leave_link();
                }
            }),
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
            self.update(|_| {});
        }
    }

    /// The player's attention is elsewhere: pauses and saves.
    pub fn suspend(&mut self) {
        self.finish_typing();
        self.update(Self::pause);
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
        if self.context.is_tall != is_tall {
            self.update(|app| app.context.is_tall = is_tall);
        }
    }

    pub fn say(&mut self, text: Text) {
        self.update(|app| app.context.say(text));
    }

    /// The next thing for the page to do.
    pub fn take_effect(&mut self) -> Option<Effect> {
        self.context.effects.take()
    }

    /// Every change goes through here, except typing, a queued turn, and a mere move of the
    /// selection or the snakes.
    fn update<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let result = change(self);
        self.refresh();
        result
    }

    /// Builds the menu's page anew, and has the screen drawn again.
    fn refresh(&mut self) {
        self.close_what_is_erased();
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
                base_plan: &self.base_plan(),
                main_plan: &self.main_plan(),
                custom_plan: &self.custom_plan(),
                is_unsaved: self.is_unsaved(),
                editor: self.screens.editor(),
            });
            if let Layer::Menu(menu) = &mut self.screens.top {
                menu.show(content);
            }
        }
    }

    /// Tells the site of a score that has changed without a food: by an undo, or because another
    /// game has taken the field.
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
}
