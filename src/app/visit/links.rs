//! Opening what the page's address, a link or a file asks for.

use super::App;
use crate::app::host::Site;
use crate::app::incoming::{self, Batch, Incoming};
use crate::app::packs::Stage;
use crate::app::page::Page;
use crate::app::wording;
use crate::codec::checksum;
use crate::level::Pack;
use crate::options::{Options, Plan};
use crate::rules::name;
use crate::store::is_backup;
use crate::text::{Text, say};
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
        if self.context.site.is_bare {
            self.context.bare_options = checksum(query.as_bytes()).max(1);
        }
        self.address.set_query(query, options.plan.clone());
        self.plan = self.chosen_plan();
        self.game.take_up_stored(&self.context);
        self.continue_game();
        let has_menu = !self.context.site.is_bare;
        match (options.plan, &options.pack) {
            (plan, Some(pack)) if has_menu => self.offer_pack(pack, options.stage, plan),
            (Some(plan), _) if plan.is_special() && has_menu => self.offer(plan),
            (Some(plan), pack) => {
                if let Some(pack) = pack {
                    self.keep_pack(pack, options.stage);
                }
                if let Some(unfinished) = self.game.shown_mut() {
                    unfinished.follow_with(plan.clone());
                }
                self.plan = plan;
            }
            (None, _) => {}
        }
        // With no menu, nothing else would lead to the game that the site asks for. But nor would
        // anything lead back to a later level, to which the player has gone on from there.
        let goes_on = self.is_playing(&self.plan) || self.game.suits_bare_options(&self.context);
        if !has_menu && !goes_on {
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
        let (edition, language) = (self.plan.setup.rules.edition, self.context.language());
        if let Some(incoming) = incoming::read_fragment(fragment, edition, language) {
            self.receive(incoming);
            self.address.has_fragment = true;
        }
    }

    /// Opens a replay, a level, a pack, a link or a backup. The text was made of `byte_count` bytes,
    /// and may be only their start if that is past the limit. False if it is refused.
    pub fn open_text(&mut self, text: &str, byte_count: usize) -> bool {
        let (language, most_bytes) = (self.context.language(), incoming::most_bytes(text));
        if byte_count > most_bytes {
            self.receive(Err(wording::file_too_large(language, most_bytes)))
        } else if is_backup(text) {
            self.import(text)
        } else {
            self.receive(incoming::read_text(text, language))
        }
    }

    /// As [`App::open_text`], for one of `count` files that were given together. After the last,
    /// "My levels" shows the levels and packs among them, and a notice names each file that is refused.
    pub fn open_one_of_several(&mut self, name: &str, text: &str, byte_count: usize, count: usize) {
        let language = self.context.language();
        match self.open_text(text, byte_count) {
            true => self.batch.opened += 1,
            false => {
                let cause = self.context.notices.all().last().map_or("", String::as_str);
                let notice = say!(language, Labelled, label = name::clean(name), value = cause);
                self.batch.refusals.push(notice);
            }
        }
        if self.batch.opened + self.batch.refusals.len() < count {
            return;
        }
        let Batch { opened, refusals } = std::mem::take(&mut self.batch);
        if opened > 0 && matches!(self.screens.top.page(), Some(Page::Offer(_) | Page::Map(_))) {
            self.go_home();
            self.open(Page::CAMPAIGN);
            self.open(Page::MyLevels);
        }
        self.context.notices.clear();
        for notice in refusals {
            self.context.notices.add(notice);
        }
        self.context
            .notices
            .add(say!(language, FilesOpened, opened = opened, count = count));
        self.refresh();
    }

    fn import(&mut self, backup: &str) -> bool {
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
        outcome.is_ok()
    }

    fn receive(&mut self, incoming: Result<Incoming, String>) -> bool {
        let is_opened = incoming.is_ok();
        match incoming {
            Ok(Incoming::Replay(viewer)) => self.receive_replay(*viewer),
            Ok(Incoming::Chat(links)) => self.receive_chat(links),
            Ok(Incoming::Levels(pack)) => match pack.lone_level() {
                Some(level) => self.offer(Plan::for_level(
                    level.clone(),
                    self.plan.setup.rules.edition,
                )),
                None => self.offer_pack(&pack, None, None),
            },
            Ok(Incoming::Game(options)) => match *options {
                Options {
                    pack: Some(pack),
                    stage,
                    plan,
                    ..
                } => self.offer_pack(&pack, stage, plan),
                Options { plan, .. } => self.offer(plan.unwrap_or_default()),
            },
            Err(message) => self.context.notices.add(message),
        }
        self.refresh();
        is_opened
    }

    /// Shows a pack's map, and over it the page of a `stage` that is asked for, with its `plan`.
    /// A game of that pack which is under way stays up, as it must after a reload.
    fn offer_pack(&mut self, pack: &Pack, stage: Option<u8>, plan: Option<Plan>) {
        let id = self.keep_pack(pack, stage);
        let plan = stage.and(plan);
        let level = self
            .play()
            .and_then(|play| play.replay().setup().level.as_ref());
        let is_under_way = match &plan {
            Some(plan) => self.is_playing(plan),
            None => {
                self.game.is_worth_keeping() && level.is_some_and(|it| pack.levels().contains(it))
            }
        };
        if is_under_way {
            return self.find_stage();
        }
        self.go_home();
        self.open(Page::Map(id));
        if let Some(plan) = plan {
            self.open(Page::Offer(plan.into()));
        }
    }

    /// Shows what a link or a file has to play, unless that very game is under way. A friend's level
    /// joins "My levels", so that it can be found again.
    fn offer(&mut self, plan: Plan) {
        if let Some(level) = &plan.setup.level
            && plan.setup.date.is_none()
            && Stage::in_campaign(level).is_none()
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
