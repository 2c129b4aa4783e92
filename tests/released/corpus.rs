//! Reads `tests/fixtures/v1/games.jsonl`, with no help from the code under test.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::Deserialize;
use snake::{Date, Edition, Pace, Pilot, Rules, Setup, Walls};

const GAMES: &str = include_str!("../fixtures/v1/games.jsonl");

/// The bytes of a code before and after its inputs, as `docs/formats.md` lays them out.
const BEFORE_INPUTS: usize = 3 + 23;
const AFTER_INPUTS: usize = 4;

#[derive(Deserialize)]
pub struct Sample {
    pub options: String,
    pub code: String,
    #[serde(flatten)]
    pub ending: Ending,
}

#[derive(Debug, Deserialize, PartialEq)]
pub struct Ending {
    pub steps: u32,
    pub score: u32,
    pub food_value: u32,
    pub interval_ms: u32,
    pub outcome: Option<String>,
    /// A checksum of where the body, the foods and the obstacles lie.
    pub cells: u32,
}

#[derive(Clone, Copy)]
pub enum Input {
    TurnLeft,
    TurnRight,
    Faster,
    Slower,
}

pub fn samples() -> Vec<Sample> {
    let read = |line| serde_json::from_str(line).unwrap();
    let samples: Vec<Sample> = GAMES.lines().map(read).collect();
    assert_eq!(samples.len(), 378);
    samples
}

impl Sample {
    pub fn daily(&self) -> Option<Date> {
        let digits = self.option("daily")?.replace('-', "");
        Some(Date::from_number(digits.parse().unwrap()).unwrap())
    }

    pub fn pilot(&self) -> Pilot {
        match self.option("pilot") {
            Some("auto") => Pilot::Auto,
            _ => Pilot::Human,
        }
    }

    pub fn rules_and_seed(&self) -> (Rules, u32) {
        if let Some(date) = self.daily() {
            let daily = Setup::for_daily(date);
            return (daily.rules, daily.seed);
        }
        let name = self.option("edition").unwrap_or("classic");
        let edition = Edition::ALL.iter().find(|edition| edition.name() == name);
        let mut rules = Rules::new(*edition.unwrap());
        for (name, field) in [
            ("width", &mut rules.width),
            ("height", &mut rules.height),
            ("maze", &mut rules.maze),
            ("foods", &mut rules.foods),
        ] {
            if let Some(value) = self.option(name) {
                *field = value.parse().unwrap();
            }
        }
        if self.option("walls") == Some("wrap") {
            rules.walls = Walls::Wrap;
        }
        if self.option("pace") == Some("arcade") {
            rules.pace = Pace::Arcade;
        }
        (rules, self.option("seed").unwrap().parse().unwrap())
    }

    /// Each input, after the number of steps that were played before it.
    pub fn inputs(&self) -> Vec<(u32, Input)> {
        use Input::{Faster, Slower, TurnLeft, TurnRight};
        let digits = self.code.strip_prefix("SnkR").unwrap();
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(digits).unwrap();
        let bytes = &bytes[BEFORE_INPUTS..bytes.len() - AFTER_INPUTS];
        let (mut inputs, mut position, mut steps) = (Vec::new(), 0, 0);
        while position < bytes.len() {
            let number = leb128fmt::decode_uint_slice::<u32, 32>(bytes, &mut position).unwrap();
            steps += number / 4;
            let input = [TurnLeft, TurnRight, Faster, Slower][number as usize % 4];
            inputs.push((steps, input));
        }
        inputs
    }

    fn option(&self, name: &str) -> Option<&str> {
        let mut pairs = self.options.split('&');
        pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }
}
