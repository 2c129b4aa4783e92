//! The options of `start()`, of `Simulation` and of the page's URL.

mod plan;
mod query;

pub use plan::Plan;

use crate::level::LevelError;
use crate::rules::{Date, Edition, Level, Lineup, Pace, Rules, RulesError, Setup, Skill, name};
use crate::store::Theme;
use crate::text::Language;
use query::{Query, parse_digits};

const FIELD_OPTIONS: [&str; 6] = ["width", "height", "maze", "foods", "walls", "pace"];
const OTHER_GAME_OPTIONS: [&str; 12] = [
    "edition",
    "seed",
    "speed",
    "pilot",
    "players",
    "rivals",
    "skill",
    "rounds",
    "names",
    "daily",
    "level",
    "challenge",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionError {
    BadValue { name: &'static str, value: String },
    Conflict(&'static str, &'static str),
    MazeTooLarge { maze: u8, least_side: u8 },
    SnakeCount(u8),
    TooCrowded(u8),
    BadNames,
    BadLevel(LevelError),
}

impl OptionError {
    /// Makes the value fit to show in a message: short, and plain ASCII.
    fn bad_value(name: &'static str, value: &str) -> Self {
        const LONGEST: usize = 24;
        let shown = |byte: u8| {
            if matches!(byte, b' '..=b'~') {
                byte.into()
            } else {
                '?'
            }
        };
        let start: String = value.bytes().take(LONGEST).map(shown).collect();
        let value = start + if value.len() > LONGEST { "..." } else { "" };
        Self::BadValue { name, value }
    }

    /// Why `setup` cannot be played, if it cannot.
    pub fn of_setup(setup: &Setup) -> Option<Self> {
        Some(match setup.check().err()? {
            RulesError::FieldTooSmall { least_side } => Self::MazeTooLarge {
                maze: setup.rules.maze,
                least_side,
            },
            RulesError::SnakeCount(snakes) => Self::SnakeCount(snakes),
            RulesError::TooCrowded(snakes) => Self::TooCrowded(snakes),
            RulesError::Conflict(one, other) => Self::Conflict(one, other),
            RulesError::OutOfRange("names") => Self::BadNames,
            RulesError::OutOfRange(name) => Self::bad_value(name, "?"),
        })
    }
}

/// How a visit looks and sounds, where that is not as the player's settings say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub sound: Option<bool>,
}

impl Overrides {
    /// The part of a query that sets these.
    pub fn within(query: &str) -> String {
        let is_override = |pair: &&str| {
            ["lang=", "theme=", "sound="]
                .iter()
                .any(|it| pair.starts_with(it))
        };
        Vec::from_iter(query.split(['?', '&']).filter(is_override)).join("&")
    }
}

/// A query, read. Whatever is wrong takes its default, so the plan can always be played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// `None` if the query says nothing about the game.
    pub plan: Option<Plan>,
    pub overrides: Overrides,
    /// The first thing that was wrong.
    pub error: Option<OptionError>,
}

impl Options {
    /// Reads a script's options.
    pub fn parse(query: &str) -> Self {
        Self::read(Query::new(query, false))
    }

    /// Reads the query of a link, as a chat or mail program may have left it.
    pub fn from_link(query: &str) -> Self {
        // Some programs escape a link's `=` and `&`. Only in a name can they be meant that way.
        let unescape = |pair: &str| match pair.trim_start_matches('?').starts_with("names=") {
            true => pair.into(),
            false => pair.replace("%3D", "=").replace("%26", "&"),
        };
        let query = Vec::from_iter(query.split('&').map(unescape)).join("&");
        Self::read(Query::new(&query, true))
    }

    fn read(mut query: Query) -> Self {
        let overrides = Overrides {
            language: query.value("lang", Language::from_tag),
            theme: query.value("theme", |name| {
                let name = name.replace(" ", "-").replace("color", "colour");
                name.parse().ok()
            }),
            sound: query.value("sound", |name| {
                matches!(name, "on" | "off").then(|| name == "on")
            }),
        };
        let tells_of_game = query
            .first_of(&FIELD_OPTIONS)
            .or(query.first_of(&OTHER_GAME_OPTIONS));
        Self {
            plan: tells_of_game.map(|_| read_plan(&mut query)),
            overrides,
            error: query.error,
        }
    }
}

fn read_plan(query: &mut Query) -> Plan {
    let edition = query.value("edition", |name| {
        Edition::ALL.iter().find(|it| it.name() == name)
    });
    let edition = edition.copied().unwrap_or_default();
    let mut plan = Plan::new(read_rules(query, edition));
    let seed = query.value("seed", parse_digits);
    let lineup = read_lineup(query);

    if let Some(date) = query.value("daily", Date::parse) {
        refuse_beside(
            "daily",
            query,
            &["edition", "seed", "level", "challenge"],
            lineup,
        );
        plan = Plan::exactly(Setup::for_daily(date));
    } else if let Some(date) = query.value("challenge", Date::parse) {
        refuse_beside("challenge", query, &["seed", "level", "speed"], lineup);
        plan = Plan::exactly(Setup::for_challenge(date, edition));
    } else {
        if let Some(level) = read_level(query) {
            refuse_beside("level", query, &["speed"], lineup);
            plan = Plan::for_level(level, edition);
        } else {
            plan.setup.lineup = lineup;
        }
        if let Some(seed) = seed {
            (plan.setup.seed, plan.keeps_seed) = (seed, true);
        }
    }
    let pilot = query.value("pilot", |name| name.parse().ok());
    plan.setup.pilot = pilot.unwrap_or_default();
    plan.setup.names = query.text("names").map_or(Vec::new(), read_names);
    plan.speed = read_speed(query, &plan);

    while let Some(error) = OptionError::of_setup(&plan.setup) {
        match error {
            OptionError::MazeTooLarge { .. } => plan.setup.rules.maze = 0,
            OptionError::BadNames => plan.setup.names.clear(),
            _ => plan.setup.lineup = Lineup::default(),
        }
        query.fail(error);
    }
    plan
}

fn read_rules(query: &mut Query, edition: Edition) -> Rules {
    let usual = Rules::new(edition);
    Rules {
        edition,
        width: query.number("width", Rules::SIDES).unwrap_or(usual.width),
        height: query.number("height", Rules::SIDES).unwrap_or(usual.height),
        maze: query.number("maze", Rules::MAZES).unwrap_or(usual.maze),
        foods: query.number("foods", Rules::FOODS).unwrap_or(usual.foods),
        walls: query
            .value("walls", |name| name.parse().ok())
            .unwrap_or_default(),
        pace: query
            .value("pace", |name| name.parse().ok())
            .unwrap_or_default(),
    }
}

fn read_lineup(query: &mut Query) -> Lineup {
    let usual = Lineup::default();
    let skill = query.value("skill", |name| {
        Skill::ALL.iter().find(|it| it.name() == name)
    });
    Lineup {
        players: query
            .number("players", Lineup::PLAYERS)
            .unwrap_or(usual.players),
        rivals: query
            .number("rivals", Lineup::RIVALS)
            .unwrap_or(usual.rivals),
        rounds: query
            .number("rounds", Lineup::ROUNDS)
            .unwrap_or(usual.rounds),
        skill: skill.copied().unwrap_or_default(),
    }
}

fn read_names(list: &str) -> Vec<String> {
    let mut names = Vec::from_iter(list.split(',').map(name::clean));
    while names.pop_if(|name| name.is_empty()).is_some() {}
    names
}

fn read_level(query: &mut Query) -> Option<Level> {
    let text = query.text("level")?;
    if !Level::is_in(text) {
        return query.value("level", |it| {
            Level::campaign(parse_digits(it)?.try_into().ok()?)
        });
    }
    let level = Level::from_code(text);
    level
        .map_err(|error| query.fail(OptionError::BadLevel(error)))
        .ok()
}

fn read_speed(query: &mut Query, plan: &Plan) -> Option<u8> {
    let rules = plan.setup.rules;
    let speed = query.number("speed", 1..=rules.edition.rules().ladder.len() as u8)?;
    if rules.pace != Pace::Manual {
        let cause = if plan.setup.date.is_some() && plan.setup.level.is_none() {
            "daily"
        } else {
            "pace"
        };
        query.fail(OptionError::Conflict("speed", cause));
    }
    plan.setup.level.is_none().then_some(speed)
}

/// The option `name` fixes the field and has one player, so it goes with no option that would
/// change those, nor with any of `others`.
fn refuse_beside(name: &'static str, query: &mut Query, others: &[&'static str], lineup: Lineup) {
    let seats = match lineup {
        Lineup { rivals: 1.., .. } => Some("rivals"),
        Lineup {
            players: 0 | 2.., ..
        } => Some("players"),
        _ => None,
    };
    if let Some(other) = query
        .first_of(others)
        .or(query.first_of(&FIELD_OPTIONS))
        .or(seats)
    {
        query.fail(OptionError::Conflict(name, other));
    }
}
