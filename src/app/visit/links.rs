//! Opening what the page's address, a link or a file asks for.

use super::App;
use crate::app::editor::Subject;
use crate::app::host::Site;
use crate::app::incoming::{self, Batch, Incoming};
use crate::app::packs::{LoadedPack, PackId, Stage};
use crate::app::page::{Page, Refusal};
use crate::app::wording;
use crate::codec::checksum;
use crate::options::{Options, Plan};
use crate::rules::{Setup, name};
use crate::store::is_backup;
use crate::text::{Text, say};

impl App {
    /// Begins the visit, once the rows are loaded: on the unfinished game if there is one. The
    /// options in `query` are presets for the next game.
    pub fn visit(&mut self, site: Site, query: &str, fragment: &str) {
        self.update(|app| app.begin_visit(site, query, fragment));
    }

    fn begin_visit(&mut self, site: Site, query: &str, fragment: &str) {
        // Loading can leave one notice, which has to outlast the screens that open here.
        let has_found_damage = !self.context.notices.all().is_empty();
        self.context.notices.clear();
        let options = Options::from_link(query);
        (self.context.site, self.context.preferences.overrides) = (site, options.overrides);
        if self.context.site.is_bare {
            self.context.bare_options = checksum(query.as_bytes()).max(1);
        }
        self.address.set_query(query, options.plan.clone());
        let is_link =
            options.plan.as_ref().is_some_and(Plan::is_special) && !self.context.site.is_bare;
        self.preset = options.plan.clone().filter(|_| !is_link);

        if self.context.site.is_bare {
            self.enter_requested_pack(&options);
            self.fill_bare_screen();
        } else if let Some(last) = self.last_game() {
            self.continue_game(&last.record.id);
        }
        if is_link {
            self.offer(options.clone());
        }
        self.open_fragment(fragment);
        if has_found_damage {
            self.context.say(Text::StorageDamaged);
        }
        if let Some(error) = options.error {
            let message = wording::option_error(self.context.language(), &error);
            self.context.notices.add(message);
        }
    }

    /// Opens the link in the fragment of the page's address, if it has one.
    pub fn open_fragment(&mut self, fragment: &str) {
        let (edition, language) = (
            self.base_plan().setup.rules.edition,
            self.context.language(),
        );
        if let Some(incoming) = incoming::read_fragment(fragment, edition, language) {
            self.update(|app| app.receive(incoming));
            self.address.has_fragment = true;
        }
    }

    /// Opens a replay, a level, a pack, a link or a backup. `byte_count` is the size of the whole
    /// file. If that is over the limit, `text` may be only its start. False if the text is refused.
    pub fn open_text(&mut self, text: &str, byte_count: usize) -> bool {
        let (language, most_bytes) = (self.context.language(), incoming::most_bytes(text));
        let is_opened = self.update(|app| {
            if byte_count > most_bytes {
                app.receive(Err(wording::file_too_large(language, most_bytes)))
            } else if is_backup(text) {
                app.import(text)
            } else {
                app.receive(incoming::read_text(text, language))
            }
        });
        if is_opened {
            self.leave_link();
        }
        is_opened
    }

    /// As [`App::open_text`], for one of `count` files that were given together. After the last,
    /// "My levels" shows the levels and packs among them, and a page names each refused file.
    pub fn open_one_of_several(&mut self, name: &str, text: &str, byte_count: usize, count: usize) {
        let language = self.context.language();
        match self.open_text(text, byte_count) {
            true => self.batch.opened += 1,
            false => {
                let cause = self.context.notices.all().last().map_or("", String::as_str);
                self.batch.refusals.push(Refusal {
                    name: name::clean(name),
                    cause: cause.into(),
                });
            }
        }
        if self.batch.opened + self.batch.refusals.len() < count {
            return;
        }
        let Batch { opened, refusals } = std::mem::take(&mut self.batch);
        self.update(|app| {
            if opened > 0
                && matches!(
                    app.screens.top.page(),
                    Some(Page::Level { .. } | Page::Map(_))
                )
            {
                app.open_my_levels();
            }
            app.report(
                say!(language, FilesOpened, opened = opened, count = count),
                refusals,
            );
        });
    }

    pub(super) fn open_my_levels(&mut self) {
        self.go_home();
        self.open(Page::MyLevels);
    }

    /// Tells what came of several links or files.
    pub(super) fn report(&mut self, summary: String, refusals: Vec<Refusal>) {
        if !refusals.is_empty() {
            self.open(Page::Refusals(refusals.into()));
        }
        self.context.notices.clear();
        self.context.notices.add(summary);
    }

    fn import(&mut self, backup: &str) -> bool {
        let outcome = self.context.store.import(backup);
        if outcome.is_ok() {
            self.go_home();
            self.close_what_is_erased();
            self.fill_bare_screen();
        }
        self.context.notices.clear();
        self.context
            .notices
            .add(wording::import(self.context.language(), outcome));
        outcome.is_ok()
    }

    fn receive(&mut self, incoming: Result<Incoming, String>) -> bool {
        let is_opened = incoming.is_ok();
        match incoming {
            Ok(Incoming::Replay(viewer)) => self.receive_replay(*viewer),
            Ok(Incoming::Chat(links)) => self.receive_chat(links),
            Ok(Incoming::Levels(pack)) => {
                let level = pack.lone_level().cloned();
                self.offer(Options {
                    plan: level.map(|it| Plan::for_level(it, self.base_plan().setup.rules.edition)),
                    pack: Some(pack),
                    ..Options::default()
                });
            }
            Ok(Incoming::Game(options)) => self.offer(*options),
            Err(message) => self.context.notices.add(message),
        }
        is_opened
    }

    /// Shows what a link or a file has to play. A level or a pack is shown as it is stored, which
    /// may be another version.
    fn offer(
        &mut self,
        Options {
            plan, pack, stage, ..
        }: Options,
    ) {
        let kept = pack.as_ref().and_then(|it| self.keep_document(it));
        let plan = plan.unwrap_or_default();
        match &kept {
            Some((id, _)) if pack.as_ref().is_some_and(|it| it.lone_level().is_some()) => {
                self.offer_level(id, &plan)
            }
            Some((id, _)) => self.offer_pack(id, stage, &plan),
            None => self.offer_page(Page::Offer(plan.into())),
        }
        if let Some((_, arrival)) = kept {
            self.tell_of_arrival(arrival);
        }
    }

    fn offer_level(&mut self, id: &str, plan: &Plan) {
        match self
            .context
            .store
            .level(id)
            .filter(|it| it.level.faults().is_empty())
        {
            Some(stored) => {
                let plan = plan.with_level(stored.level).into();
                self.offer_page(Page::Level {
                    id: stored.id,
                    plan,
                });
            }
            None => {
                self.open_my_levels();
                self.open_editor(&Subject::Stored(id.into()));
            }
        }
    }

    /// Shows a pack's map. If a `stage` is asked for, counted from 1, its page opens over the map.
    /// A game of that pack which is under way stays up, so that a reload does not interrupt it.
    fn offer_pack(&mut self, id: &str, stage: Option<u8>, plan: &Plan) {
        let id = PackId::Stored(id.into());
        let pack = LoadedPack::load(&id, &self.context.store);
        let index = stage
            .map(|it| usize::from(it) - 1)
            .filter(|&it| it < pack.levels.len());
        let under_way = self
            .setup_under_way()
            .and_then(|it| Stage::of(it.level.as_ref()?, &pack));
        if let Some(stage) = under_way.filter(|it| index.is_none_or(|index| index == it.index)) {
            self.context.stage = Some(stage);
            return;
        }
        self.go_home();
        self.open(Page::Map(id));
        if let Some(index) = index
            && let Some(level) = self
                .enter_stage(Stage { pack, index })
                .and_then(|it| it.setup.level)
        {
            self.open(Page::Offer(plan.with_level(level).into()));
        }
    }

    /// Opens a page that offers a game. If that very game is unfinished, it is continued instead.
    fn offer_page(&mut self, page: Page) {
        let Some(plan) = page.plan().cloned() else {
            return;
        };
        if self
            .setup_under_way()
            .is_some_and(|setup| plan.makes(setup))
        {
            return;
        }
        self.go_home();
        if !self.continue_like(&plan) {
            self.open(page);
        }
    }

    /// The setup of the player's game, if the field is up and the game is under way.
    fn setup_under_way(&self) -> Option<&Setup> {
        let game = self
            .game
            .as_ref()
            .filter(|it| it.is_under_way() && self.play().is_some());
        game.map(|it| it.play.replay().setup())
    }
}
