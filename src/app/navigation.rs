//! Moving from screen to screen, and what becomes of an unfinished game meanwhile.

use super::{
    Actor, App, EditAction, Editor, Effect, GameChoice, Menu, Page, Play, PlayAction, Screen,
    Viewer, Watch, wording,
};
use crate::options::{OptionError, Plan};
use crate::replay::Replay;
use crate::rules::{Level, Pilot, Setup};
use crate::store::Change;
use crate::text::Text;
use std::rc::Rc;

impl Screen {
    /// Whether a game that was started from here, or from a page beyond it, comes back here.
    fn is_home_of_games(&self) -> bool {
        match self {
            Self::Menu(menu) => {
                matches!(
                    menu.page,
                    Page::Welcome | Page::Campaign | Page::MyLevels | Page::Daily
                )
            }
            Self::Editor(_) => true,
            Self::Play(_) | Self::Watch(_) => false,
        }
    }
}

impl App {
    pub fn can_go_back(&self) -> bool {
        self.behind.len() > usize::from(self.context.site.is_bare)
    }

    /// The editor that is up, or that the present screen was opened from.
    pub fn editor(&self) -> Option<&Editor> {
        self.behind
            .iter()
            .chain([&self.screen])
            .find_map(|screen| match screen {
                Screen::Editor(editor) => Some(&**editor),
                _ => None,
            })
    }

    pub(super) fn edit(&mut self, action: EditAction) {
        // The player sees the empty field at once, with Undo beside it.
        if action == EditAction::Clear && matches!(self.screen, Screen::Menu(_)) {
            self.pop();
        }
        for screen in self.behind.iter_mut().chain([&mut self.screen]) {
            if let Screen::Editor(editor) = screen {
                return editor.perform(action, &mut self.context);
            }
        }
    }

    pub(super) fn open(&mut self, page: Page) {
        let menu = Menu::opened(page, self);
        self.push(Screen::Menu(menu));
    }

    pub(super) fn open_editor(&mut self, level: Option<&Level>) {
        while self.editor().is_some() {
            self.pop();
        }
        self.push(Screen::Editor(Box::new(Editor::new(level, &self.context))));
        if level.is_some() && self.context.store.draft().is_some() {
            self.context.say(Text::DraftReplaced);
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
        match self.behind.last() {
            Some(Screen::Menu(Menu {
                page: Page::Replay(_),
                ..
            })) if self.play().is_none() => self.go_back(),
            _ => self.open_about(self.replay().cloned()),
        }
    }

    pub(super) fn watch(&mut self, viewer: Viewer, is_invitation: bool) {
        let watch = Watch::new(viewer, is_invitation, &self.context);
        self.push(Screen::Watch(Box::new(watch)));
    }

    pub(super) fn go_back(&mut self) {
        let leaves_unfinished_game = self.play().is_some_and(Play::is_unfinished);
        self.pop();
        self.context.clear_notices();
        // Only the welcome screen offers to continue it.
        if leaves_unfinished_game {
            self.go_home();
        }
        if self.behind.is_empty() {
            self.drop_fragment();
            self.drop_linked_game(None);
            self.fill_bare_screen();
        }
    }

    pub(super) fn go_home(&mut self) {
        self.pause();
        while !self.behind.is_empty() {
            self.pop();
        }
        self.screen = Screen::Menu(Menu::new(Page::Welcome));
    }

    /// A bare game has a field in place of the welcome screen.
    pub(super) fn fill_bare_screen(&mut self) {
        if self.context.site.is_bare && self.behind.is_empty() {
            match self.held {
                Some(_) => self.continue_held(),
                None => self.begin(self.plan.clone(), None),
            }
        }
    }

    pub(super) fn take_up_unfinished(&mut self) {
        if let Some(unfinished) = self.context.store.resume_unfinished() {
            self.held = Some(Box::new(Play::resumed(unfinished, &self.context)));
        }
    }

    /// Offers no game that has been finished or played on elsewhere.
    pub(super) fn drop_superseded(&mut self) {
        self.held
            .take_if(|held| held.is_superseded(&mut self.context));
    }

    pub(super) fn continue_held(&mut self) {
        if let Some(play) = self.held.take() {
            self.push(Screen::Play(play));
        }
    }

    /// A player has one game at a time, so the one on the field ends the one that was held.
    pub(super) fn end_held(&mut self) {
        if let Screen::Play(play) = &mut self.screen
            && play.is_recorded()
        {
            if let Some(held) = self.held.take() {
                held.abandon(&mut self.context);
            }
            play.take_over(&self.context);
        }
    }

    pub(super) fn begin_choice(&mut self, choice: GameChoice) {
        let (edition, today) = (self.plan.setup.rules.edition, self.context.host.today());
        let plan = match choice {
            GameChoice::Planned => {
                if matches!(&self.screen, Screen::Menu(menu) if menu.content(self).has_help) {
                    self.context.set(Change::HasReadInstructions(true));
                }
                // A link's seed and pilot are for this one game.
                let next = Plan {
                    speed: self.plan.speed,
                    ..Plan::new(self.plan.setup.rules)
                };
                std::mem::replace(&mut self.plan, next)
            }
            GameChoice::Again => {
                let Some(play) = self.play() else { return };
                match play.is_trial() {
                    true => return self.begin_choice(GameChoice::Trial),
                    false => return self.begin(play.plan_again(today), play.ghost_again(today)),
                }
            }
            GameChoice::NextLevel => match self.play().and_then(Play::next_level) {
                Some(level) => Plan::for_level(level.clone(), self.edition()),
                None => return,
            },
            GameChoice::TodaysChallenge => Plan::exactly(Setup::for_challenge(today, edition)),
            GameChoice::Match(lineup) => self.plan.as_match(lineup),
            GameChoice::Offered(plan) => Plan::clone(&plan),
            GameChoice::Demo => {
                let mut plan = self.plan().clone();
                plan.setup.pilot = Pilot::Auto;
                plan
            }
            GameChoice::Race => return self.race(self.replay().cloned()),
            GameChoice::RaceRecord(record) => {
                return self.race(self.context.store.replay_of(&record));
            }
            GameChoice::Trial => return self.begin_trial(),
        };
        self.begin(plan, None);
    }

    fn race(&mut self, ghost: Option<Replay>) {
        match ghost.and_then(|replay| Viewer::new(replay).ok()) {
            Some(ghost) => self.begin(ghost.plan_of_race(), Some(ghost)),
            None => self.context.say(Text::NoReplay),
        }
    }

    pub(super) fn begin(&mut self, plan: Plan, ghost: Option<Viewer>) {
        if let Some(error) = OptionError::of_setup(&plan.setup) {
            let message = wording::option_error(self.context.language(), &error);
            return self.context.notify(message);
        }
        let mut play = Play::new(plan, ghost, &mut self.context);
        if play.is_recorded() {
            while !self.screen.is_home_of_games() {
                self.pop();
            }
            self.drop_fragment();
            self.drop_linked_game(Some(play.replay().setup()));
        } else if self.play().is_some() {
            self.pop();
        }
        if self.held.is_none() {
            play.take_over(&self.context);
        }
        self.push(Screen::Play(Box::new(play)));
    }

    fn begin_trial(&mut self) {
        self.pause();
        let Some(level) = self
            .editor()
            .and_then(|editor| editor.level().ok().cloned())
        else {
            return;
        };
        while !matches!(self.screen, Screen::Editor(_)) {
            self.pop();
        }
        let plan = Plan::for_level(level, self.plan.setup.rules.edition);
        let play = Play::trial(plan, &mut self.context);
        self.push(Screen::Play(Box::new(play)));
    }

    fn push(&mut self, screen: Screen) {
        self.pause();
        if self.play().is_some_and(Play::is_unfinished) {
            self.pop();
        }
        self.behind
            .push(std::mem::replace(&mut self.screen, screen));
        self.context.clear_notices();
        self.context.emit(Effect::RestartTimer);
    }

    /// Closes the screen. If it has the player's unfinished game, that is saved and held.
    fn pop(&mut self) {
        let Some(screen) = self.behind.pop() else {
            return;
        };
        match std::mem::replace(&mut self.screen, screen) {
            Screen::Play(mut play) if play.is_unfinished() => {
                play.perform(PlayAction::Pause, Actor::Script, &mut self.context);
                self.held = Some(play);
            }
            Screen::Play(play) => self.last_replay = Some(play.replay().clone()),
            Screen::Watch(watch) => self.last_replay = Some(watch.viewer().replay().clone()),
            Screen::Menu(_) | Screen::Editor(_) => {}
        }
    }

    /// Once the visitor has left what a link opened, a reload must not bring it back.
    fn drop_fragment(&mut self) {
        if std::mem::take(&mut self.context.has_fragment) {
            self.context.emit(Effect::DropFragment);
        }
    }

    /// Likewise for the address's options, unless they are those of the game that `begins`.
    fn drop_linked_game(&mut self, begins: Option<&Setup>) {
        if let Some(link) = self
            .linked_game
            .take_if(|link| !begins.is_some_and(|it| link.plan.makes(it)))
        {
            self.context.emit(Effect::SetQuery {
                query: link.other_options,
            });
        }
    }
}
