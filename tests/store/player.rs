//! A tab that uses the store as the app does.

use crate::browser::{Browser, import};
use crate::greedy::greedy;
use crate::writer::entry;
use snake::internals::*;
use snake::*;

pub struct Player {
    pub browser: Browser,
    pub store: Store,
    pub game: Option<Unfinished>,
}

impl Player {
    /// A new visit, which takes up the unfinished game if there is one.
    pub fn open(browser: &Browser) -> Self {
        let mut store = browser.store();
        Self {
            browser: browser.clone(),
            game: store.resume_unfinished(),
            store,
        }
    }

    pub fn recorder(&mut self) -> &mut Simulation {
        &mut self.game.as_mut().expect("a game").recorder
    }

    pub fn begin(&mut self, setup: Setup) -> &mut Self {
        let random = u64::from(self.browser.random()) << 32 | u64::from(self.browser.random());
        self.game = Some(Unfinished {
            slot: SaveSlot::new(random, self.browser.today()),
            recorder: Simulation::new(setup).unwrap(),
            ghost: None,
        });
        self
    }

    /// Against a ghost with so many bytes of inputs.
    pub fn race(&mut self, ghost_bytes: usize) -> &mut Self {
        let ghost = self
            .begin(plain())
            .fidget(ghost_bytes)
            .recorder()
            .replay()
            .clone();
        self.begin(plain()).game.as_mut().unwrap().ghost = Some(ghost);
        self
    }

    /// Lengthens the replay by so many bytes, with the speed keys.
    pub fn fidget(&mut self, bytes: usize) -> &mut Self {
        for _ in 0..bytes / 2 {
            assert!(self.recorder().faster() && self.recorder().slower());
        }
        self
    }

    /// Saves at each food.
    pub fn eat(&mut self, foods: u32) -> &mut Self {
        for _ in 0..foods {
            reach_food(self.recorder());
            self.save();
        }
        self
    }

    /// Takes steps without eating or dying.
    pub fn idle(&mut self, steps: u32) -> &mut Self {
        idle(self.recorder(), steps);
        self
    }

    pub fn save(&mut self) -> &mut Self {
        self.browser.wait(1000);
        let now_s = self.now_s();
        let game = self.game.as_mut().expect("a game");
        (self.store).save_unfinished(&mut game.slot, &game.recorder, game.ghost.as_ref(), now_s);
        self
    }

    /// Quits, unless the game is over.
    pub fn finish(&mut self) -> &mut Self {
        let mut game = self.game.take().expect("a game");
        game.recorder.quit();
        (self.store).finish(&mut game.slot, &game.recorder, self.browser.today());
        self
    }

    pub fn score(&mut self, foods: u32) -> &mut Self {
        self.begin(plain()).eat(foods).finish()
    }

    pub fn import_from(&mut self, other: &Browser) -> Imported {
        import(&mut self.store, other.store().export()).unwrap()
    }

    pub fn troubles(&mut self) -> Vec<Trouble> {
        std::iter::from_fn(|| self.store.take_trouble()).collect()
    }

    pub fn now_s(&self) -> u32 {
        (self.browser.now_ms() / 1000) as u32
    }
}

/// `classic`, where a food is worth 10.
pub fn plain() -> Setup {
    Setup::new(Rules::default(), 1)
}

pub fn plain_table() -> Table {
    Table::of(&plain())
}

pub fn reach_food(recorder: &mut Simulation) {
    let eaten = recorder.world().eaten();
    while recorder.world().eaten() == eaten {
        assert_eq!(recorder.world().outcome(), None);
        recorder.step(&[Some(greedy(recorder.world().field()))]);
    }
}

pub fn idle(recorder: &mut Simulation, steps: u32) {
    let score = recorder.world().score();
    for _ in 0..steps {
        let field = recorder.world().field();
        let is_free = |&direction: &Direction| {
            let cell = field.neighbour(field.head(), direction);
            cell.is_some_and(|it| field.tile(it) == Tile::Free)
        };
        recorder.step(&[Some(Direction::ALL.into_iter().find(is_free).unwrap())]);
    }
    assert_eq!(
        (recorder.world().score(), recorder.world().outcome()),
        (score, None)
    );
}

/// The records of [`plain`] after a reload.
pub fn scores(browser: &Browser) -> Vec<u32> {
    let records = browser.store().records(plain_table());
    records.iter().map(|it| it.score).collect()
}

pub fn replays(browser: &Browser) -> usize {
    let stored = browser.stored();
    let has_replay =
        |(key, value): &(&String, &String)| key.contains(".score.") && value.contains("SnkR");
    stored.iter().filter(has_replay).count()
}

/// Leaves so many characters free, as another app on the same origin would.
pub fn leave_room(browser: &Browser, characters: usize) {
    let used = browser.used();
    browser.shared().quota = used + characters;
}

pub fn lift_quota(browser: &Browser) {
    browser.shared().quota = usize::MAX;
}

/// Stores the `nth` of ever more records, ten under each set of rules but those of [`plain`].
pub fn add_record(browser: &Browser, nth: usize, code: &str) {
    let (width, height) = (8 + nth / 10 % 57, 8 + nth / 570);
    let name = format!("score.1-{width}-{height}-0-0-1-0.{nth}-1");
    let record = entry(&name, &format!("{},9,20260101,99,{code}", nth + 1));
    browser.shared().stored.extend([record]);
}

/// A browser with a copy of all that `browser` has stored.
pub fn copy_of(browser: &Browser) -> Browser {
    let copy = Browser::numbered(99);
    copy.shared().stored = browser.stored();
    copy
}
