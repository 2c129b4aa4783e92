//! One visit: what a script does in it, and what can be seen of it.

use super::{Browser, greedy};
use snake::internals::*;
use snake::{Autopilot, Direction, Replay, Simulation, World};
use std::collections::BTreeSet;
use std::ops::Deref;

pub struct Tab {
    pub instance: Instance,
    pub browser: Browser,
    pub window: Window,
    /// As the browser lists them.
    pub gamepads: Vec<GamepadState>,
    /// What the database has refused so far.
    pending: Vec<Write>,
    /// The keys that the game has been told of.
    known: BTreeSet<String>,
    /// What the keys of its namespace begin with, in `localStorage`.
    old_prefix: String,
}

impl Deref for Tab {
    type Target = App;

    fn deref(&self) -> &App {
        &self.instance.app
    }
}

/// A browser's window, in CSS pixels, and what is used on it.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub width: usize,
    pub height: usize,
    pub pixel_ratio: f64,
    pub device: Device,
}

impl Window {
    pub const PHONE: Self = Self::touch(390, 844, 1.0);
    pub const TABLET: Self = Self::touch(1180, 820, 1.0);
    pub const LAPTOP: Self = Self::desktop(1366, 650, 1.0);

    pub const fn touch(width: usize, height: usize, pixel_ratio: f64) -> Self {
        Self {
            width,
            height,
            pixel_ratio,
            device: Device::Touch,
        }
    }

    pub const fn desktop(width: usize, height: usize, pixel_ratio: f64) -> Self {
        Self {
            width,
            height,
            pixel_ratio,
            device: Device::Keyboard,
        }
    }

    pub fn room(self) -> Room {
        Room {
            width: self.width,
            height: self.height,
            em: 16,
        }
    }

    pub fn viewport(self) -> Viewport {
        let scaled = |css: usize| (css as f64 * self.pixel_ratio).round() as usize;
        Viewport {
            width: scaled(self.width),
            height: scaled(self.height),
            density: scaled(100),
        }
    }
}

pub fn site() -> Site {
    Site {
        address: "https://example.org/".into(),
        ..Site::default()
    }
}

impl Browser {
    pub fn open(&self, query: &str) -> Tab {
        self.open_in(Language::English, query)
    }

    pub fn open_in(&self, language: Language, query: &str) -> Tab {
        self.open_site(site(), language, query)
    }

    pub fn open_site(&self, site: Site, language: Language, query: &str) -> Tab {
        self.visit(site, language, "", query, "")
    }

    /// Opens a whole link, as a click on it does.
    pub fn follow(&self, link: &str) -> Tab {
        let (address, fragment) = link.split_once('#').unwrap_or((link, ""));
        let query = address.split_once('?').map_or("", |(_, query)| query);
        self.visit(site(), Language::English, "", query, fragment)
    }

    /// As the shim does it. `namespace` only picks among what earlier releases have left.
    pub fn visit(
        &self,
        site: Site,
        language: Language,
        namespace: &str,
        query: &str,
        fragment: &str,
    ) -> Tab {
        let mut tab = Tab {
            instance: Instance::new(App::new(Box::new(self.clone()), language)),
            browser: self.clone(),
            window: Window::desktop(4096, 4096, 1.0),
            gamepads: Vec::new(),
            pending: Vec::new(),
            known: BTreeSet::new(),
            old_prefix: match namespace {
                "" => "snake.".into(),
                _ => format!(
                    "snake/{}/.",
                    namespace.replace('%', "%25").replace('/', "%2F")
                ),
            },
        };
        // No two visits begin in the same moment.
        self.wait(1000);
        for (key, value) in &self.shared().local_storage.clone() {
            if let Some(key) = key.strip_prefix(&tab.old_prefix) {
                tab.instance.app.load(key, value);
            }
        }
        tab.load_news();
        tab.call(|it| it.app.visit(site, query, fragment));
        tab
    }

    pub fn import(&self, backup: &str) {
        let mut tab = self.open("lang=en");
        tab.paste(backup);
        tab.assert_shows("The backup is merged in.");
    }
}

/// A first visit, with a game already playing.
pub fn playing(options: &str) -> Tab {
    under_way(&Browser::new(), options, 0)
}

/// A visit with a game in which so many foods have been eaten.
pub fn under_way(browser: &Browser, options: &str, foods: u32) -> Tab {
    let mut tab = browser.open("");
    tab.start(options).unwrap();
    tab.eat(foods);
    tab
}

pub fn arrow(direction: Direction) -> &'static str {
    ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][direction as usize]
}

/// `text` without the spaces and line breaks that depend on the layout.
fn unwrapped(text: &str) -> String {
    text.replace([' ', '\n'], "")
}

impl Tab {
    /// Calls into the game, and then stores what that has changed, as the shim does.
    pub fn call<T>(&mut self, call: impl FnOnce(&mut Instance) -> T) -> T {
        let result = call(&mut self.instance);
        let app = &mut self.instance.app;
        let had_trouble = !self.pending.is_empty();
        for write in std::iter::from_fn(|| app.take_write()) {
            self.known.retain(|key| !write.remove.contains(key));
            self.known.extend(write.put.iter().map(|it| it.key.clone()));
            self.pending.push(write);
        }
        if !self.browser.shared().is_full {
            let mut shared = self.browser.shared();
            for Write { put, remove } in self.pending.drain(..) {
                for key in remove {
                    shared.database.remove(&key);
                    shared
                        .local_storage
                        .remove(&format!("{}{key}", self.old_prefix));
                }
                shared.bytes_written += put
                    .iter()
                    .map(|it| it.key.len() + it.value.len())
                    .sum::<usize>();
                shared
                    .database
                    .extend(put.into_iter().map(|it| (it.key, it.value)));
            }
        }
        if had_trouble == self.pending.is_empty() {
            app.set_storage_trouble((!had_trouble).then_some(StorageTrouble::Full));
        }
        result
    }

    /// The news of all that other tabs have stored arrives.
    pub fn hear_other_tabs(&mut self) {
        self.load_news();
        self.call(|_| {});
    }

    fn load_news(&mut self) {
        let (stored, app) = (
            self.browser.shared().database.clone(),
            &mut self.instance.app,
        );
        let is_pending = |key: &String| {
            self.pending
                .iter()
                .flat_map(|it| &it.put)
                .any(|it| it.key == *key)
        };
        for key in self.known.clone() {
            if !stored.contains_key(&key) && !is_pending(&key) {
                self.known.remove(&key);
                app.unload(&key);
            }
        }
        for (key, value) in stored {
            if self.known.insert(key.clone()) {
                app.load(&key, &value);
            }
        }
        app.finish_loading();
    }

    /// The player's unfinished game that "Continue" leads to.
    pub fn waiting(&self) -> Option<Simulation> {
        let last = self.context().unfinished(None).into_iter().next()?;
        Some(self.context().resume(&last.record.id)?.simulation)
    }

    pub fn start(&mut self, options: &str) -> Result<(), String> {
        self.call(|it| it.app.start(options))
    }

    pub fn tick(&mut self) {
        self.call(|it| it.app.tick());
    }

    pub fn suspend(&mut self) {
        self.call(Instance::suspend);
    }

    pub fn open_fragment(&mut self, fragment: &str) {
        self.call(|it| it.app.open_fragment(fragment));
    }

    pub fn in_window(mut self, window: Window) -> Self {
        self.resize(window);
        self
    }

    pub fn resize(&mut self, window: Window) {
        self.window = window;
        self.call(|it| it.resize(window.room(), window.viewport(), None));
        self.instance.input.state.device = window.device;
    }

    /// Closes the page, and opens it again with nothing in its address.
    pub fn reload(&mut self) {
        self.suspend();
        self.pending.clear();
        let usage = self.instance.input.state;
        let reopened = self.browser.open("");
        (self.instance, self.known) = (reopened.instance, reopened.known);
        self.instance.input.state = usage;
        self.instance
            .resize(self.window.room(), self.window.viewport(), None);
    }

    /// A script presses each of `codes`, which are parted by spaces. True if the game used the last.
    pub fn keys(&mut self, codes: &str) -> bool {
        let press = |_, code| self.call(|it| it.input.script_key(&mut it.app, code));
        codes.split(' ').fold(false, press)
    }

    pub fn act(&mut self, action: Action) {
        self.call(|it| it.app.perform(action, Actor::Person));
    }

    pub fn paste(&mut self, text: &str) {
        self.call(|it| it.app.open_text(text, text.len()));
    }

    /// Reads it as `FileReader.readAsText` does: UTF-8, unless a byte-order mark says UTF-16.
    pub fn open_file(&mut self, bytes: &[u8]) {
        let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
            String::from_utf16_lossy(&Vec::from_iter(
                bytes.as_chunks().0.iter().copied().map(unit),
            ))
        };
        let text = match bytes {
            [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
            [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
            [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest).into(),
        };
        self.call(|it| it.app.open_text(&text, bytes.len()));
    }

    pub fn ticks(&mut self, count: usize) {
        (0..count).for_each(|_| self.tick());
    }

    pub fn world(&self) -> &World {
        self.instance.app.world().expect("a game has the field")
    }

    pub fn phase(&self) -> &'static str {
        self.state().phase
    }

    pub fn head(&self) -> (u8, u8) {
        let head = self.world().field().head();
        (head.x, head.y)
    }

    pub fn step_greedily(&mut self) {
        self.keys(arrow(greedy(self.world().field())));
        self.tick();
    }

    pub fn eat(&mut self, foods: u32) {
        let goal = self.world().eaten() + foods;
        while self.world().eaten() < goal {
            assert!(self.interval_ms() > 0, "the game has stopped");
            self.step_greedily();
        }
    }

    /// A whole game that ends by quitting.
    pub fn score_foods(&mut self, options: &str, foods: u32) {
        self.start(options).unwrap();
        // The greedy snake gets lost among a challenge's walls.
        if options.contains("challenge=") {
            self.steer_well_until(|world| world.eaten() == foods);
        } else {
            self.eat(foods);
        }
        self.keys("Escape");
    }

    /// Steers as the autopilot would, to the game's end.
    pub fn win(&mut self) {
        self.steer_well_until(World::is_over);
    }

    fn steer_well_until(&mut self, is_done: impl Fn(&World) -> bool) {
        let mut pilot = Autopilot::new(self.world().field());
        while !is_done(self.world()) {
            self.keys(arrow(pilot.steer(self.world().field())));
            assert!(self.interval_ms() > 0, "the game has stopped");
            self.tick();
        }
    }

    /// Lets the timer run for as long as the game wants it.
    pub fn run_out(&mut self) {
        while self.interval_ms() > 0 {
            self.tick();
        }
    }

    pub fn menu(&self) -> &Content {
        match self.instance.app.screen() {
            Screen::Menu(menu) => &menu.content,
            _ => panic!("no menu in\n{}", self.screen()),
        }
    }

    pub fn editor(&self) -> &Editor {
        match self.instance.app.screen() {
            Screen::Editor(editor) => editor,
            _ => panic!("no editor in\n{}", self.screen()),
        }
    }

    pub fn settings(&self) -> &Settings {
        self.context().settings()
    }

    pub fn language(&self) -> Language {
        self.context().language()
    }

    pub fn notices(&self) -> Vec<&str> {
        self.instance.app.notices().collect()
    }

    pub fn frame(&self) -> Frame {
        self.instance.frame().expect("a field is shown")
    }

    pub fn screen(&self) -> String {
        self.instance.screen_text()
    }

    /// Whether the screen has `text`, on one line or wrapped.
    pub fn shows(&self, text: &str) -> bool {
        unwrapped(&self.screen()).contains(&unwrapped(text))
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(self.shows(text), "no `{text}` in\n{}", self.screen());
    }

    #[track_caller]
    pub fn assert_hides(&self, text: &str) {
        assert!(!self.shows(text), "`{text}` in\n{}", self.screen());
    }

    /// What a screen reader announces of the page, and then of the score or the last step.
    pub fn heard(&self) -> String {
        let Model {
            announcement,
            status,
            ..
        } = self.model();
        format!("{announcement}\n{status}").trim_start().into()
    }

    pub fn all_effects(&mut self) -> Vec<Effect> {
        std::iter::from_fn(|| self.instance.app.take_effect()).collect()
    }

    /// Leaves out those that a player notices nothing of.
    pub fn effects(&mut self) -> Vec<Effect> {
        let mut effects = self.all_effects();
        effects.retain(|it| !matches!(it, Effect::Announce { .. } | Effect::RestartTimer));
        effects
    }

    /// Whether `text` has the game that is on the screen, whoever has signed it.
    pub fn is_replay_in(&self, text: &str) -> bool {
        let (shared, own) = (Replay::parse(text).unwrap(), self.replay().unwrap());
        (shared.steps(), shared.play()) == (own.steps(), own.play())
    }

    /// What was last put on the clipboard. The player gives no nickname, if asked for one.
    #[track_caller]
    pub fn copied(&mut self) -> String {
        if self.is_asking_for_nickname() {
            self.choose("Share");
        }
        match self.effects().pop() {
            Some(Effect::Copy { text }) => text,
            other => panic!("{other:?} is no copy"),
        }
    }
}
