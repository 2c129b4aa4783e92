//! Opening what the page's address, a link or a file asks for.

use super::App;
use crate::app::host::Site;
use crate::app::incoming::{self, Incoming};
use crate::app::page::Page;
use crate::app::{campaign, wording};
use crate::options::{Options, Plan};
use crate::store::is_backup;
use crate::text::Text;
use std::rc::Rc;

impl App {
    /// Begins the visit, once the rows are loaded: on the unfinished game if there is one. The
    /// options in `query` are presets for the next game.
    pub fn visit(&mut self, site: Site, query: &str, fragment: &str) {
        // Loading can leave one notice, which has to outlast the screens that open here.
        let has_found_damage = !self.context.notices.all().is_empty();
        self.context.notices.clear();
        let options = Options::from_link(query);
        (self.context.site, self.context.preferences.overrides) = (site, options.overrides);
        self.address.set_query(query, options.plan.clone());
        self.plan = self.chosen_plan();
        self.game.take_up_stored(&self.context);
        self.continue_game();
        match options.plan {
            Some(plan) if plan.is_special() && !self.context.site.is_bare => self.offer(plan),
            Some(plan) => {
                if let Some(unfinished) = self.game.shown_mut() {
                    unfinished.follow_with(plan.clone());
                }
                self.plan = plan;
            }
            None => {}
        }
        // With no menu, nothing else would lead to the game that the site asks for.
        if self.context.site.is_bare && !self.is_playing(&self.plan) {
            self.go_home();
            self.begin(self.plan.clone(), None);
        }
        self.open_fragment(fragment);
        if has_found_damage {
            self.context.say(Text::StorageDamaged);
        }
        if let Some(error) = options.error {
            let message = wording::option_error(self.context.language(), &error);
            self.context.notices.add(message);
        }
        self.refresh();
    }

    /// Opens the link in the fragment of the page's address, if it has one.
    pub fn open_fragment(&mut self, fragment: &str) {
        if let Some(incoming) = incoming::read_fragment(fragment, self.context.language()) {
            self.receive(incoming);
            self.address.has_fragment = true;
        }
    }

    /// Opens a replay, a level, a link or a backup. The text was made of `byte_count` bytes, and
    /// may be only their start if that is past the limit.
    pub fn open_text(&mut self, text: &str, byte_count: usize) {
        let (language, most_bytes) = (self.context.language(), incoming::most_bytes(text));
        if byte_count > most_bytes {
            self.receive(Err(wording::file_too_large(language, most_bytes)));
        } else if is_backup(text) {
            self.import(text);
        } else {
            self.receive(incoming::read_text(text, language));
        }
    }

    fn import(&mut self, backup: &str) {
        let chosen_before = self.chosen_plan();
        let outcome = self.context.store.import(backup);
        if outcome.is_ok() {
            self.go_home();
            self.game.follow_store(&mut self.context);
            self.game.take_up_stored(&self.context);
            if self.chosen_plan() != chosen_before {
                self.plan = self.chosen_plan();
            }
            self.fill_bare_screen();
        }
        self.context.notices.clear();
        self.context
            .notices
            .add(wording::import(self.context.language(), outcome));
        self.refresh();
    }

    fn receive(&mut self, incoming: Result<Incoming, String>) {
        match incoming {
            Ok(Incoming::Replay(viewer)) => self.receive_replay(*viewer),
            Ok(Incoming::Chat(links)) => self.receive_chat(links),
            Ok(Incoming::Level(level)) => {
                self.offer(Plan::for_level(level, self.plan.setup.rules.edition));
            }
            Ok(Incoming::Game(plan)) => self.offer(plan),
            Err(message) => self.context.notices.add(message),
        }
        self.refresh();
    }

    /// Shows what a link or a file has to play, unless that very game is under way. A friend's level
    /// joins "My levels", so that it can be found again.
    fn offer(&mut self, plan: Plan) {
        if let Some(level) = &plan.setup.level
            && plan.setup.date.is_none()
            && campaign::number_of(level).is_none()
        {
            self.context
                .store
                .receive_level(level, self.context.host.now_ms());
        }
        if !self.is_playing(&plan) {
            self.go_home();
            self.open(Page::Offer(Rc::new(plan)));
        }
    }

    fn is_playing(&self, plan: &Plan) -> bool {
        let is_same = self
            .play()
            .is_some_and(|play| plan.makes(play.replay().setup()));
        is_same && self.game.is_worth_keeping()
    }
}
