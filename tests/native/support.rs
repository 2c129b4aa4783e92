//! A browser's worth of fakes, and players to drive it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use snake::internals::*;
use snake::*;
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn bytes(&mut self, most: usize) -> Vec<u8> {
        (0..self.below(most)).map(|_| self.word() as u8).collect()
    }

    /// Any playable combination of options.
    pub fn rules(&mut self) -> Rules {
        loop {
            let mut rules = Rules::new(self.pick(Edition::ALL));
            rules.width = 8 + self.below(57) as u8;
            rules.height = 8 + self.below(57) as u8;
            rules.walls = self.pick(&[Walls::Solid, Walls::Wrap]);
            rules.maze = self.below(16).saturating_sub(7) as u8;
            rules.foods = 1 + self.below(5) as u8;
            rules.pace = self.pick(&[Pace::Manual, Pace::Arcade]);
            if rules.check().is_ok() {
                return rules;
            }
        }
    }
}

/// The safe step that comes nearest to `goal`.
pub fn toward(field: &Field, goal: Cell) -> Direction {
    let distance = |direction: &Direction| match field.neighbour(field.head(), *direction) {
        Some(cell) if !matches!(field.tile(cell), Tile::Snake | Tile::Obstacle) => {
            cell.x.abs_diff(goal.x) + cell.y.abs_diff(goal.y)
        }
        _ => u8::MAX,
    };
    Direction::ALL.into_iter().min_by_key(distance).unwrap()
}

/// A greedy player, who goes for a treat first.
pub fn greedy(field: &Field) -> Direction {
    let treat = field.treat().map(|treat| treat.cell);
    toward(
        field,
        treat
            .or(field.foods().first().copied())
            .unwrap_or(field.head()),
    )
}

/// What the tabs of one browser share.
pub struct Shared {
    pub stored: BTreeMap<String, String>,
    pub quota: usize,
    pub blocked: bool,
    pub now_ms: u64,
    pub today: u32,
    dice: Dice,
}

#[derive(Clone)]
pub struct Browser(Arc<Mutex<Shared>>);

impl Browser {
    pub fn new() -> Self {
        Self::numbered(0)
    }

    /// Browsers of different numbers draw different seeds and names.
    pub fn numbered(number: u64) -> Self {
        Self(Arc::new(Mutex::new(Shared {
            stored: BTreeMap::new(),
            quota: usize::MAX,
            blocked: false,
            now_ms: 1_798_200_000_000,
            today: 2026_12_25,
            dice: Dice::new(number),
        })))
    }

    pub fn shared(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap()
    }

    pub fn stored(&self) -> BTreeMap<String, String> {
        self.shared().stored.clone()
    }

    pub fn used(&self) -> usize {
        self.stored()
            .iter()
            .map(|(key, value)| key.len() + value.len())
            .sum()
    }

    pub fn wait(&self, milliseconds: u64) {
        self.shared().now_ms += milliseconds;
    }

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

    pub fn store(&self) -> Store {
        Store::new(self.storage(), "reader".into())
    }

    fn storage(&self) -> Box<dyn Storage> {
        Box::new(TabStorage {
            browser: self.clone(),
            memory: BTreeMap::new(),
        })
    }
}

impl Host for Browser {
    fn now_ms(&self) -> u64 {
        self.shared().now_ms
    }

    fn today(&self) -> Date {
        Date::from_number(self.shared().today).unwrap()
    }

    fn random(&mut self) -> u32 {
        self.shared().dice.word()
    }
}

struct TabStorage {
    browser: Browser,
    memory: BTreeMap<String, String>,
}

impl Storage for TabStorage {
    fn keys(&self) -> Vec<String> {
        let mut keys: Vec<_> = self
            .browser
            .shared()
            .stored
            .keys()
            .chain(self.memory.keys())
            .cloned()
            .collect();
        keys.sort();
        keys.dedup();
        keys
    }

    fn get(&self, key: &str) -> Option<String> {
        self.memory
            .get(key)
            .or(self.browser.shared().stored.get(key))
            .cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Trouble> {
        self.memory.insert(key.into(), value.into());
        let quota = self.browser.shared().quota;
        let old = self
            .browser
            .shared()
            .stored
            .get(key)
            .map_or(0, |old| key.len() + old.len());
        let new = key.len() + value.len();
        if self.is_blocked() {
            return Err(Trouble::Blocked);
        }
        if quota < usize::MAX && new > old && self.browser.used() + new - old > quota {
            return Err(Trouble::Full);
        }
        self.memory.remove(key);
        self.browser
            .shared()
            .stored
            .insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.memory.remove(key);
        self.browser.shared().stored.remove(key);
    }

    fn is_blocked(&self) -> bool {
        self.browser.shared().blocked
    }
}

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
