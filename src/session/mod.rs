//! One visit: which screen is up, and what each key and command does to it.

mod command;
mod games;
mod keys;
mod knobs;
mod menus;
mod navigation;
mod play;
mod sharing;
mod state;
mod turns;
mod viewer;
pub mod wording;

pub use command::{Command, Cue, Deed, Effect, GameChoice, Order};
pub use keys::Key;
pub use menus::{Item, Menu};
pub use navigation::Page;
pub use play::{Driver, Phase, Play};
pub use state::State;

use crate::ascii::{decimal, fill};
use crate::options::{Options, Plan};
use crate::rules::{Cell, Date};
use crate::store::{Import, Settings, Storage, Store};
use crate::text::{Language, Text};
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

/// How long after a game's end the page ignores keys and taps that were meant for the snake.
const GUARD_MS: u64 = 400;
/// Where nobody takes the effects, as in Node, they must not pile up.
const MAX_EFFECTS: usize = 8;

/// The clock and the dice.
pub trait Host {
    fn now_ms(&self) -> u64;
    /// The player's local date.
    fn today(&self) -> Date;
    fn random(&mut self) -> u32;
}

/// What the page knows about itself.
#[derive(Clone, Debug, Default)]
pub struct Site {
    /// The address that links begin with.
    pub address: String,
    pub can_share: bool,
    pub reduced_motion: bool,
}

/// What has changed since the screen was last drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Nothing,
    /// The old tail, the old head and the new head.
    Cells([Cell; 3]),
    Anything,
}

pub struct Session {
    host: Box<dyn Host>,
    store: Store,
    site: Site,
    settings: Settings,
    browser_language: Language,
    language: Language,
    /// What "New game" starts.
    plan: Plan,
    /// The game on the field, or behind the menu.
    current: Option<Play>,
    /// The player's unfinished game, while something else has the field.
    held: Option<Play>,
    in_menu: bool,
    /// The open pages, innermost last, each with its selected item.
    trail: Vec<(Page, usize)>,
    subject: Option<sharing::Subject>,
    import: Option<Import>,
    /// Whether the page's address names a replay.
    has_fragment: bool,
    ended_at_ms: Option<u64>,
    notices: Vec<String>,
    effects: Vec<Effect>,
    change: Change,
}

impl Session {
    /// Opens on the unfinished game if there is one, and otherwise on the welcome screen.
    pub fn new(mut host: Box<dyn Host>, storage: Box<dyn Storage>, language: Language) -> Self {
        let store = Store::new(storage, fresh_id(&mut *host));
        let settings = store.settings().clone();
        let mut session = Self {
            plan: Plan::new(settings.rules),
            host,
            store,
            site: Site::default(),
            settings,
            browser_language: language,
            language,
            current: None,
            held: None,
            in_menu: true,
            trail: Vec::new(),
            subject: None,
            import: None,
            has_fragment: false,
            ended_at_ms: None,
            notices: Vec::new(),
            effects: Vec::new(),
            change: Change::Anything,
        };
        session.follow_language_setting();
        session.go_home();
        session.take_up_unfinished();
        session.continue_held();
        session
    }

    /// Takes the options in the page's URL as presets for the next game.
    pub fn visit(&mut self, site: Site, query: &str) {
        let options = Options::parse(query);
        self.site = site;
        if let Some(plan) = options.plan {
            self.plan = plan;
            // After an unfinished game, the next one comes from "play again".
            if let Some(unfinished) = &mut self.current {
                unfinished.plan = plan;
            }
        }
        self.language = options.language.unwrap_or(self.language);
        if let Some(error) = options.error {
            self.notify(wording::option_error(self.language, &error));
        }
        self.report_troubles();
    }

    pub fn perform(&mut self, command: Command) {
        // A turn only waits in the queue, and the screen need not be drawn again for that.
        if !matches!(command, Command::Field(Order::Steer(_))) || self.interval_ms() == 0 {
            self.change = Change::Anything;
        }
        match command {
            Command::Nothing => {}
            Command::Field(order) => self.order(order),
            Command::Open(page) => self.open(page),
            Command::Select(item) => self.select(item),
            Command::Back => self.go_back(),
            Command::Home => self.go_home(),
            Command::Turn(knob, by) => self.turn(knob, by),
            Command::AskForKey(action) => self.ask_for_key(Some(action)),
            Command::ClearKeys => self.clear_keys(),
            Command::Begin(choice) => self.begin_choice(choice),
            Command::Continue => self.continue_held(),
            Command::Share(deed) => self.share(deed),
            Command::FullScreen => self.emit(Effect::FullScreen),
        }
        self.report_troubles();
    }

    /// The game on the field; `None` in a menu.
    pub fn play(&self) -> Option<&Play> {
        self.current.as_ref().filter(|_| !self.in_menu)
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// Whether the game ended so lately that a key or tap was probably meant for the snake.
    pub fn is_guarded(&self) -> bool {
        let is_recent = |ended| self.host.now_ms().wrapping_sub(ended) < GUARD_MS;
        self.ended_at_ms.is_some_and(is_recent) && !self.in_menu
    }

    pub fn take_change(&mut self) -> Change {
        core::mem::replace(&mut self.change, Change::Nothing)
    }

    pub fn take_effect(&mut self) -> Option<Effect> {
        (!self.effects.is_empty()).then(|| self.effects.remove(0))
    }

    fn emit(&mut self, effect: Effect) {
        if self.effects.len() == MAX_EFFECTS {
            self.take_effect();
        }
        self.effects.push(effect);
    }

    /// Shows a message until the player moves on.
    fn notify(&mut self, notice: String) {
        const MOST: usize = 3;
        if !self.notices.contains(&notice) {
            if self.notices.len() == MOST {
                self.notices.remove(0);
            }
            self.notices.push(notice);
        }
        self.change = Change::Anything;
    }

    fn report_troubles(&mut self) {
        while let Some(trouble) = self.store.take_trouble() {
            self.notify(
                self.language
                    .choice(Text::StorageTrouble, trouble as usize)
                    .into(),
            );
        }
    }

    fn follow_language_setting(&mut self) {
        self.language = self.settings.language.unwrap_or(self.browser_language);
    }

    fn now_s(&self) -> u32 {
        (self.host.now_ms() / 1000) as u32
    }
}

fn fresh_id(host: &mut dyn Host) -> u64 {
    u64::from(host.random()) << 32 | u64::from(host.random())
}
