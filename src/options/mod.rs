//! The options of `start()`, of `Simulation` and of the page's URL.

mod error;
mod plan;
mod query;

pub use error::OptionError;
pub use plan::Plan;

use crate::level::{Campaign, Pack};
use crate::rules::{Date, Edition, Level, Lineup, MatchVersion, Pace, Rules, Setup, name};
use crate::store::Theme;
use crate::text::Language;
use query::{Query, parse_digits};

const FIELD_OPTIONS: [&str; 5] = ["width", "height", "maze", "foods", "walls"];
const OTHER_GAME_OPTIONS: [&str; 16] = [
    "pace",
    "edition",
    "seed",
    "speed",
    "pilot",
    "players",
    "rivals",
    "skill",
    "rounds",
    "rules",
    "names",
    "daily",
    "level",
    "stage",
    "puzzle",
    "challenge",
];

/// The options that take the place of the player's settings for one visit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub sound: Option<bool>,
}

impl Overrides {
    /// The part of `query` that sets overrides, as a query of its own.
    pub fn within(query: &str) -> String {
        let is_override = |pair: &&str| {
            ["lang=", "theme=", "sound="]
                .iter()
                .any(|it| pair.starts_with(it))
        };
        Vec::from_iter(query.split(['?', '&']).filter(is_override)).join("&")
    }
}

/// What a query asks for. A bad option takes its default, so the plan can always be played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// `None` if the query says nothing about the game.
    pub plan: Option<Plan>,
    /// The level or the pack that the `level` option holds as a code. The plan plays one of its
    /// levels.
    pub pack: Option<Pack>,
    /// The number of the pack's level that was asked for, from 1.
    pub stage: Option<u8>,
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
        // Some programs escape a link's `=` and `&`, which is undone here. `names` is left alone,
        // since a name may really hold those characters.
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
        let game_option = query
            .first_of(&FIELD_OPTIONS)
            .or(query.first_of(&OTHER_GAME_OPTIONS));
        let pack = read_pack(&mut query);
        let levels = pack.as_ref().map_or(&[][..], Pack::levels);
        let stage = query.number("stage", 1..=levels.len().max(1) as u8);
        let level = levels.get(usize::from(stage.unwrap_or(1)) - 1).cloned();
        Self {
            plan: game_option.map(|_| read_plan(&mut query, level)),
            stage,
            pack,
            overrides,
            error: query.error,
        }
    }
}

/// `coded` is the level that the `level` option holds as a code.
fn read_plan(query: &mut Query, coded: Option<Level>) -> Plan {
    let edition = query.choice("edition");
    let mut plan = Plan::new(read_rules(query, edition));
    let pace = plan.setup.rules.pace;
    let seed = query.value("seed", parse_digits);
    let lineup = read_lineup(query);

    if let Some(date) = query.value("daily", Date::parse) {
        refuse_conflicts(
            "daily",
            query,
            &["edition", "seed", "level", "puzzle", "challenge", "pace"],
            lineup,
        );
        plan = Plan::exactly(Setup::for_daily(date));
    } else if let Some(date) = query.value("challenge", Date::parse) {
        refuse_conflicts(
            "challenge",
            query,
            &["seed", "level", "puzzle", "speed"],
            lineup,
        );
        plan = Plan::exactly(Setup::for_challenge(date, edition));
    } else {
        if let Some(puzzle) = query.value("puzzle", |it| read_puzzle(it, edition)) {
            let others: &[_] = if puzzle.setup.date.is_some() {
                &["speed", "level", "seed"]
            } else {
                &["speed", "level"]
            };
            refuse_conflicts("puzzle", query, others, lineup);
            plan = puzzle;
        } else if let Some(level) =
            coded.or_else(|| query.value("level", |it| read_campaign_level(Campaign::Levels, it)))
        {
            refuse_conflicts("level", query, &["speed"], lineup);
            plan = Plan::for_level(level, edition);
        } else {
            plan.setup.lineup = lineup;
        }
        if let Some(seed) = seed.filter(|_| plan.setup.date.is_none()) {
            (plan.setup.seed, plan.keeps_seed) = (seed, true);
        }
    }
    if plan.setup.level.is_some() && query.text("pace").is_some() {
        let name = query.first_of(&["challenge", "puzzle"]).unwrap_or("level");
        match pace {
            Pace::Turns => plan.setup.rules.pace = pace,
            _ => query.fail(OptionError::Conflict(name, "pace")),
        }
    }
    plan.setup.pilot = query.choice("pilot");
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
    if query
        .value("rules", |it| (it == "battlesnake").then_some(()))
        .is_some()
    {
        match plan.setup.lineup.is_match() {
            true => plan.setup.match_version = MatchVersion::Battlesnake,
            false => query.fail(OptionError::Conflict("rules", "players=1")),
        }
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
        walls: query.choice("walls"),
        pace: query.choice("pace"),
    }
}

fn read_lineup(query: &mut Query) -> Lineup {
    let usual = Lineup::default();
    let skill = query.choice("skill");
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
        skill,
    }
}

fn read_names(list: &str) -> Vec<String> {
    let mut names = Vec::from_iter(list.split(',').map(name::clean));
    while names.pop_if(|name| name.is_empty()).is_some() {}
    names
}

fn read_pack(query: &mut Query) -> Option<Pack> {
    let text = query.text("level").filter(|text| Level::is_in(text))?;
    Pack::read(text)
        .map_err(|error| query.fail(OptionError::BadLevel(error)))
        .ok()
}

/// `value` is the date of a daily puzzle, or the number of one in [`Campaign::Puzzles`].
fn read_puzzle(value: &str, edition: Edition) -> Option<Plan> {
    match Date::parse(value) {
        Some(date) => Some(Plan::exactly(Setup::for_puzzle(date, edition))),
        None => Some(Plan::for_level(
            read_campaign_level(Campaign::Puzzles, value)?,
            edition,
        )),
    }
}

fn read_campaign_level(campaign: Campaign, number: &str) -> Option<Level> {
    campaign.level(parse_digits(number)? as usize)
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

/// The option `name` gives a game with a fixed field and one player. This notes a conflict if the
/// query also changes the field or the seats, or has any of the options in `others`.
fn refuse_conflicts(
    name: &'static str,
    query: &mut Query,
    others: &[&'static str],
    lineup: Lineup,
) {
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
