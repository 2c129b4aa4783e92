//! A tab of version 1.0, as far as it touches games, written from the description of its format.

use crate::browser::Browser;
use crate::writer::entry;
use snake::*;

pub struct ReleasedTab {
    browser: Browser,
    /// `RULES.GAME`.
    pub name: String,
    pub recorder: Simulation,
}

impl ReleasedTab {
    /// Opens on the unfinished game that was saved last, and marks it as shared.
    pub fn resume(browser: &Browser) -> Option<Self> {
        let saves = list(browser, "unfinished.");
        let (name, _, text) = saves.into_iter().max_by_key(|(_, numbers, _)| numbers[2])?;
        let replay = Replay::parse(text.split(':').next().unwrap()).unwrap();
        let tab = Self {
            browser: browser.clone(),
            name: name["unfinished.".len()..].into(),
            recorder: Simulation::resume(replay).unwrap(),
        };
        let is_marked = read(browser, &tab.totals_name()).is_some()
            || tab.write(&tab.totals_name(), [0; 4], "");
        is_marked.then_some(tab)
    }

    pub fn save(&self) {
        let (game, now_s) = (self.recorder.world(), (self.browser.now_ms() / 1000) as u32);
        let numbers = [game.steps(), game.score(), now_s, 20261225];
        self.write_if_greater(&format!("unfinished.{}", self.name), numbers);
    }

    /// It removes the save first, and whatever its score, unless that has more steps.
    pub fn finish(mut self) {
        self.recorder.quit();
        let (game, save) = (self.recorder.world(), format!("unfinished.{}", self.name));
        if read(&self.browser, &save).is_some_and(|it| it[0] <= game.steps()) {
            self.remove(&save);
        }
        let length = game.field().body().len() as u32;
        if game.score() > 0 {
            let numbers = [game.score(), length, 20261225, game.steps()];
            self.write_if_greater(&format!("score.{}", self.name), numbers);
            let rules = self.name.split('.').next().unwrap();
            let mut table = list(&self.browser, &format!("score.{rules}."));
            table.sort_by_key(|(_, numbers, _)| (!numbers[0], numbers[2]));
            table
                .iter()
                .skip(10)
                .for_each(|(name, ..)| self.remove(name));
        }
        let old = read(&self.browser, &self.totals_name()).unwrap_or_default();
        let new = [1, game.eaten(), 0, length];
        self.write(
            &self.totals_name(),
            std::array::from_fn(|at| old[at].max(new[at])),
            "",
        );
    }

    fn totals_name(&self) -> String {
        format!("totals.{}", self.name.split('.').nth(1).unwrap())
    }

    fn write_if_greater(&self, name: &str, numbers: [u32; 4]) {
        if read(&self.browser, name).is_none_or(|stored| stored <= numbers) {
            self.write(name, numbers, &self.recorder.replay().code());
        }
    }

    fn write(&self, name: &str, [a, b, c, d]: [u32; 4], text: &str) -> bool {
        let (key, value) = entry(name, &format!("{a},{b},{c},{d},{text}"));
        self.browser.storage().set(&key, &value).is_ok()
    }

    fn remove(&self, name: &str) {
        self.browser.storage().remove(&format!("snake.v1.{name}"));
    }
}

pub fn numbers_in(value: &str) -> [u32; 4] {
    let mut fields = value.split(',');
    std::array::from_fn(|_| fields.next().unwrap().parse().unwrap())
}

fn read(browser: &Browser, name: &str) -> Option<[u32; 4]> {
    let value = browser.storage().get(&format!("snake.v1.{name}"))?;
    Some(numbers_in(&value))
}

/// The names, numbers and texts of the version 1 entries whose names begin so.
pub fn list(browser: &Browser, prefix: &str) -> Vec<(String, [u32; 4], String)> {
    let read = |(key, value): (String, String)| {
        let name = key
            .strip_prefix("snake.v1.")
            .filter(|it| it.starts_with(prefix))?;
        Some((
            name.into(),
            numbers_in(&value),
            value.split(',').nth(4)?.into(),
        ))
    };
    browser.stored().into_iter().filter_map(read).collect()
}
