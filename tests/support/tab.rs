//! One visit, and the things that a player does in it.

use super::{Browser, greedy};
use snake::internals::*;
use snake::*;
use std::ops::{Deref, DerefMut};

pub struct Tab {
    pub session: Session,
    pub display: Display,
}

impl Deref for Tab {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Tab {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}

impl Browser {
    pub fn open(&self, query: &str) -> Tab {
        self.open_in(Language::English, query)
    }

    pub fn open_in(&self, language: Language, query: &str) -> Tab {
        let mut session = Session::new(Box::new(self.clone()), self.storage(), language);
        let address = "https://example.org/".into();
        session.visit(
            Site {
                address,
                ..Site::default()
            },
            query,
        );
        Tab {
            session,
            display: Display::default(),
        }
    }
}

impl Host for Browser {
    fn now_ms(&self) -> u64 {
        Browser::now_ms(self)
    }

    fn today(&self) -> Date {
        Browser::today(self)
    }

    fn random(&mut self) -> u32 {
        Browser::random(self)
    }
}

/// A first visit, with a game already playing.
pub fn playing(options: &str) -> Tab {
    let mut tab = Browser::new().open("");
    tab.start(options).unwrap();
    tab
}

pub fn arrow(direction: Direction) -> &'static str {
    ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][direction as usize]
}

impl Tab {
    /// Presses each of `codes`, which are parted by spaces. True if the game used the last.
    pub fn keys(&mut self, codes: &str) -> bool {
        let mut used = false;
        for code in codes.split(' ') {
            used = self.session.key(Key { code, typed: "" });
        }
        used
    }

    /// As the page does it: to the end of any import.
    pub fn open_file(&mut self, bytes: &[u8]) {
        self.session.open_file(bytes);
        while self.work() {}
    }

    pub fn ticks(&mut self, count: usize) {
        (0..count).for_each(|_| self.tick());
    }

    pub fn game(&self) -> &Game {
        self.play().expect("a game has the field").game()
    }

    pub fn phase(&self) -> &'static str {
        self.state().phase
    }

    pub fn head(&self) -> (u8, u8) {
        let head = self.game().field().head();
        (head.x, head.y)
    }

    pub fn step_greedily(&mut self) {
        self.keys(arrow(greedy(self.game().field())));
        self.tick();
    }

    pub fn eat(&mut self, foods: u32) {
        let goal = self.game().eaten() + foods;
        while self.game().eaten() < goal {
            assert_eq!(self.phase(), "playing");
            self.step_greedily();
        }
    }

    /// A whole game that ends by quitting.
    pub fn score_foods(&mut self, options: &str, foods: u32) {
        self.start(options).unwrap();
        self.eat(foods);
        self.keys("Escape");
    }

    pub fn labels(&self) -> Vec<String> {
        self.menu()
            .expect("a menu is up")
            .items
            .iter()
            .map(|item| item.spoken())
            .collect()
    }

    /// Moves to the item whose label begins so, with the arrow keys.
    pub fn select(&mut self, label: &str) {
        let labels = self.labels();
        let item = labels.iter().position(|it| it.starts_with(label));
        let item = item.unwrap_or_else(|| panic!("no {label} in {labels:?}"));
        while self.menu().unwrap().selected != item {
            self.keys("ArrowDown");
        }
    }

    pub fn choose(&mut self, label: &str) {
        self.select(label);
        self.keys("Enter");
    }

    pub fn resize(&mut self, width: usize, height: usize, ratio: f64, touch: bool) {
        let scaled = |css: usize| (css as f64 * ratio).round() as usize;
        let (width, height, density) = (scaled(width), scaled(height), scaled(100));
        self.display.resize(Viewport {
            width,
            height,
            density,
            touch,
            ..Viewport::default()
        });
    }

    pub fn frame(&self) -> Frame {
        self.display.frame(&self.session)
    }

    pub fn screen(&self) -> String {
        self.frame().text()
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(
            self.screen().contains(text),
            "no `{text}` in\n{}",
            self.screen()
        );
    }

    pub fn effects(&mut self) -> Vec<Effect> {
        std::iter::from_fn(|| self.take_effect()).collect()
    }
}
