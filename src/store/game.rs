//! The rows of a game.
//!
//! A `game` row has the fields of [`Game`], under the names that [`Game::write`] gives them. A flag
//! is 1 or left out, and dates are the player's local dates. A `friend` row adds the sender's
//! `name` and `player` number. [`super::saves`] explains when `moves` and `continued` rows are
//! written.

use super::fields::{Fields, Line};
use super::table::Table;
use crate::level::DailyKind;
use crate::rules::{Date, Level, Medal, Outcome, Skill};
use std::cmp::Reverse;

/// A game, as far as it has come. Releases before 2.0 kept a game's score, totals and medal apart,
/// so a row that comes from them fills in only some of the fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    pub is_unfinished: bool,
    /// Whether the player has turned to another game since. A visit opens on an unfinished game
    /// that is not set aside.
    pub is_set_aside: bool,
    /// The games that this game is ranked among.
    pub table: Option<Table>,
    /// The day on which the game ended; until then, the day on which it began.
    pub date: Option<Date>,
    pub steps: u32,
    /// How often steps were taken back, in a puzzle.
    pub undos: u32,
    pub score: u32,
    /// What the game adds to the totals once it has ended.
    pub totals: Totals,
    /// How a lone snake's game ended: `wall`, `self`, `quit` or `won`. Releases before 3.0 did not
    /// note it.
    pub outcome: Option<Outcome>,
    pub finish: Option<Finish>,
    pub daily: Option<Daily>,
    pub versus: Option<Versus>,
    /// The game's replay code.
    pub replay: Option<String>,
    /// In an unfinished race, the replay code of the ghost.
    pub ghost: Option<String>,
    /// Where the game is offered to be continued. A backup leaves the owner out, and then the game
    /// is offered anywhere.
    pub owner: Option<Owner>,
    /// In a `bare` box, a checksum of the options that the site gave the box; elsewhere 0. While
    /// its options stay the same, the box goes on with this game.
    pub bare_options: u32,
}

/// The page and the `<snake-game>` element in which a game is played. Both are empty for the game's
/// own site.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Owner {
    /// The address of an element's page, without its origin.
    pub page: String,
    pub element: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendGame {
    /// Empty if the replay has none.
    pub name: String,
    /// The number that the replay is signed with.
    pub player: Option<u32>,
    pub game: Game,
}

/// The latest steps of a long game by turns. They save writing the whole game at every step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moves {
    /// How far the game's own row has come. These steps follow from there.
    pub after: Progress,
    /// `U`, `R`, `D` or `L` for each step.
    pub letters: String,
}

/// How far a game has come. An undo lowers the steps of a later version, so undos are counted, and
/// compared first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    pub undos: u32,
    pub foods: u32,
    pub steps: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u32,
    pub foods: u32,
    pub wins: u32,
    /// The length of the longest snake.
    pub longest: u32,
}

/// How a level's goal was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// `None` if it took too many steps for bronze. Only a day's results read the stored medal. A
    /// level's medal follows from its present limits.
    pub medal: Option<Medal>,
    pub steps: u32,
}

/// Which day's game it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    pub kind: DailyKind,
    /// Whether it was played on that day or the day before. Only such games count for the streak.
    pub is_on_its_day: bool,
}

/// How a match against the computer ended for the people in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Versus {
    pub skill: Skill,
    pub has_won: bool,
}

/// All the ways in which a lone snake's game can end.
pub const OUTCOMES: [Outcome; 4] = [Outcome::Wall, Outcome::Bitten, Outcome::Quit, Outcome::Won];

const MEDALS: [(&str, Medal); 3] = [
    ("bronze", Medal::Bronze),
    ("silver", Medal::Silver),
    ("gold", Medal::Gold),
];

impl Totals {
    pub(super) fn add(&mut self, other: Self) {
        self.games = self.games.saturating_add(other.games);
        self.foods = self.foods.saturating_add(other.foods);
        self.wins = self.wins.saturating_add(other.wins);
        self.longest = self.longest.max(other.longest);
    }
}

impl Finish {
    /// The medal follows from the level's limits as they are now.
    pub(super) fn on(level: &Level, steps: u32, had_help: bool) -> Self {
        let medal = level.medal_for(steps, had_help);
        Self { medal, steps }
    }

    pub(super) fn best_of(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        let finishes = one.into_iter().chain(other);
        finishes.max_by_key(|finish| (finish.medal, Reverse(finish.steps)))
    }
}

impl Owner {
    /// Whether a game with this owner is offered at `place`. The owner's page matches if it is the
    /// whole address, the address up to a query or a fragment, or empty.
    pub fn includes(&self, place: &Self) -> bool {
        let rest = place.page.strip_prefix(&self.page);
        let is_on_page = rest.is_some_and(|it| it.is_empty() || it.starts_with(['?', '#']));
        self.element == place.element && (is_on_page || self.page.is_empty())
    }
}

impl Moves {
    pub fn write(&self, line: &mut Line) {
        self.after.write(line);
        line.add("moves", &self.letters);
    }

    pub fn read(fields: &Fields) -> Option<Self> {
        Some(Self {
            after: Progress::read(fields)?,
            letters: fields.string("moves")?,
        })
    }
}

impl Progress {
    pub fn write(&self, line: &mut Line) {
        line.add_count("undos", self.undos);
        line.add_count("foods", self.foods);
        line.add_count("steps", self.steps);
    }

    pub fn read(fields: &Fields) -> Option<Self> {
        Some(Self {
            undos: fields.count("undos")?,
            foods: fields.count("foods")?,
            steps: fields.count("steps")?,
        })
    }

    /// Whether `game` went no further than this. A row of old totals that sums up several games is
    /// never covered.
    pub fn covers(&self, game: &Game) -> bool {
        let is_behind = game.steps <= self.steps && game.totals.foods <= self.foods;
        (game.undos, !is_behind) <= (self.undos, false) && game.totals.games <= 1
    }
}

/// The id of the game that a row belongs to. A migrated game may be several rows, such as
/// `ID.score` and `ID.totals`.
pub fn game_id(row_id: &str) -> &str {
    row_id.split_once('.').map_or(row_id, |(game, _)| game)
}

pub fn skill_named(name: &str) -> Option<Skill> {
    Skill::ALL.iter().copied().find(|it| it.name() == name)
}

impl Game {
    pub fn progress(&self) -> Progress {
        Progress {
            undos: self.undos,
            foods: self.totals.foods,
            steps: self.steps,
        }
    }

    /// Greater for a later version of the same game.
    pub fn advancement(&self) -> impl Ord + use<> {
        (self.undos, self.score, self.steps, !self.is_unfinished)
    }

    pub fn write(&self, line: &mut Line) {
        line.add_count("unfinished", self.is_unfinished.into());
        line.add_count("set_aside", self.is_set_aside.into());
        line.add_some("table", self.table.as_ref().map(|it| &it.0));
        line.add_some("date", self.date);
        line.add_count("steps", self.steps);
        line.add_count("undos", self.undos);
        line.add_count("score", self.score);
        line.add_count("games", self.totals.games);
        line.add_count("foods", self.totals.foods);
        line.add_count("wins", self.totals.wins);
        line.add_count("length", self.totals.longest);
        line.add_some("outcome", self.outcome.map(<&str>::from));
        if let Some(finish) = self.finish {
            let medal = MEDALS.iter().find(|(_, it)| Some(*it) == finish.medal);
            line.add("finish_steps", &finish.steps);
            line.add_some("medal", medal.map(|(name, _)| name));
        }
        if let Some(daily) = self.daily {
            line.add("day", &daily.date);
            line.add("day_kind", &<&str>::from(daily.kind));
            line.add_count("on_its_day", daily.is_on_its_day.into());
        }
        if let Some(versus) = self.versus {
            line.add("skill", &versus.skill.name());
            line.add_count("won", versus.has_won.into());
        }
        line.add_some("replay", self.replay.as_ref());
        line.add_some("ghost", self.ghost.as_ref());
        if let Some(owner) = &self.owner {
            line.add_escaped("page", &owner.page);
            line.add_escaped("element", &owner.element);
        }
        line.add_count("bare_options", self.bare_options);
    }

    pub fn read(fields: &Fields) -> Option<Self> {
        let flag = |name| Some(fields.count(name)? > 0);
        let medal = |name: &str| Some(MEDALS.iter().find(|(own, _)| *own == name)?.1);
        Some(Self {
            is_unfinished: flag("unfinished")?,
            is_set_aside: flag("set_aside")?,
            table: fields.string("table").map(Table),
            date: fields.optional("date", Date::parse)?,
            steps: fields.count("steps")?,
            undos: fields.count("undos")?,
            score: fields.count("score")?,
            totals: Totals {
                games: fields.count("games")?,
                foods: fields.count("foods")?,
                wins: fields.count("wins")?,
                longest: fields.count("length")?,
            },
            outcome: fields.optional("outcome", |name| {
                OUTCOMES.into_iter().find(|&it| name == <&str>::from(it))
            })?,
            finish: fields.optional("finish_steps", |steps| {
                Some(Finish {
                    medal: fields.optional("medal", medal)?,
                    steps: steps.parse().ok()?,
                })
            })?,
            daily: fields.optional("day", |date| {
                Some(Daily {
                    date: Date::parse(date)?,
                    kind: fields.parse("day_kind")?,
                    is_on_its_day: flag("on_its_day")?,
                })
            })?,
            versus: fields.optional("skill", |skill| {
                Some(Versus {
                    skill: skill_named(skill)?,
                    has_won: flag("won")?,
                })
            })?,
            replay: fields.string("replay"),
            ghost: fields.string("ghost"),
            owner: fields.unescaped("element").map(|element| Owner {
                page: fields.unescaped("page").unwrap_or_default(),
                element,
            }),
            bare_options: fields.count("bare_options")?,
        })
    }
}

impl FriendGame {
    pub fn write(&self, line: &mut Line) {
        line.add_escaped("name", &self.name);
        line.add_some("player", self.player);
        self.game.write(line);
    }

    pub fn read(fields: &Fields) -> Option<Self> {
        Some(Self {
            name: fields.unescaped("name")?,
            player: fields.parse("player"),
            game: Game::read(fields)?,
        })
    }
}
