//! Sentences about a game, a level or a day.

use super::errors::level_fault;
use super::names;
use crate::Simulation;
use crate::app::packs::{PackId, Stage};
use crate::app::viewer::Viewer;
use crate::level::{Campaign, DailyKind};
use crate::rules::{Help, Level, Pace, Pilot, Rules, Setup, TreatKind, Walls, World};
use crate::solver::Hint;
use crate::store::{DayResult, Finish};
use crate::style::{FoodValue, Style};
use crate::text::{Language, Text, say};

/// The edition, and each rule that differs from the edition's default.
pub fn rules(language: Language, rules: &Rules) -> String {
    if rules.is_lively() {
        return language.text(Text::Lively).into();
    }
    let usual = Rules::new(rules.edition);
    let mut text = String::from(language.text(names::edition(rules.edition).name));
    let mut add_if = |differs: bool, part: &str| {
        if differs {
            text = say!(language, List, first = text, second = part);
        }
    };
    let has_own_size = (rules.width, rules.height) != (usual.width, usual.height);
    add_if(has_own_size, &format!("{}x{}", rules.width, rules.height));
    add_if(rules.walls == Walls::Wrap, language.text(Text::Wrap));
    add_if(rules.maze > 0, language.text(names::maze(rules.maze).name));
    add_if(
        rules.foods > 1,
        &say!(language, FoodCount, count = rules.foods),
    );
    add_if(
        rules.pace != Pace::Manual,
        language.text(names::pace(rules.pace).name),
    );
    text
}

/// What is played: the day, the level, the match or the rules.
pub fn game(language: Language, setup: &Setup) -> String {
    let name = match (setup.date.zip(DailyKind::of(setup)), &setup.level) {
        (Some((date, kind)), _) => format!("{} {date}", language.text(names::daily(kind))),
        (_, Some(level)) => level_name(language, level),
        _ if setup.lineup.is_match() => say!(language, Match, snakes = setup.lineup.snakes()),
        _ => rules(language, &setup.rules),
    };
    match setup.pilot {
        Pilot::Auto => say!(
            language,
            Labelled,
            label = language.text(Text::Demo),
            value = name
        ),
        Pilot::Human => name,
    }
}

pub fn level_name(language: Language, level: &Level) -> String {
    if let Some(Stage { pack, index }) = Stage::in_campaign(level)
        && let PackId::Campaign(campaign) = pack.id
        && let Some(name) = campaign.level_name(index + 1, language.tag())
    {
        return format!("{}. {name}", index + 1);
    }
    match level.name() {
        "" => language.text(Text::Unnamed).into(),
        name => name.into(),
    }
}

/// `name` is the one that its author gave it.
pub fn pack_name(language: Language, id: &PackId, name: &str) -> String {
    match (id, name) {
        (PackId::Campaign(Campaign::Levels), _) => language.text(Text::Levels),
        (PackId::Campaign(Campaign::Puzzles), _) => language.text(Text::Puzzles),
        (PackId::Stored(_), "") => language.text(Text::UnnamedPack),
        (PackId::Stored(_), name) => name,
    }
    .into()
}

/// The level's name and its first fault, or `None` if it can be played.
pub fn unplayable(language: Language, level: &Level) -> Option<String> {
    let cause = level_fault(language, level.faults().first()?.cause);
    let value = say!(language, NotPlayable, cause = cause);
    Some(say!(
        language,
        Labelled,
        label = level_name(language, level),
        value = value
    ))
}

/// How far a level has come towards its `goal`.
pub fn progress(language: Language, game: &World, goal: u32) -> String {
    let (eaten, steps) = (game.eaten(), game.steps());
    say!(
        language,
        GoalSoFar,
        eaten = eaten,
        goal = goal,
        steps = steps
    )
}

/// The medal and the steps of a finish; empty if there is none.
pub fn finish(language: Language, finish: Option<Finish>) -> String {
    let Some(Finish { medal, steps }) = finish else {
        return String::new();
    };
    let medal = language.text(medal.map_or(Text::NoMedal, names::medal));
    say!(language, Finish, medal = medal, steps = steps)
}

/// How the player has fared in one of a day's games. `None` if they have not played it.
pub fn day_result(language: Language, kind: DailyKind, result: DayResult) -> Option<String> {
    result.was_played.then(|| match result.finish {
        None if kind == DailyKind::Puzzle => language.text(Text::NotSolved).into(),
        None => say!(language, Best, score = result.best),
        _ => finish(language, result.finish),
    })
}

/// Who steers the snake in a seat.
pub fn seat(language: Language, setup: &Setup, seat: usize) -> String {
    if let Some(name) = setup.name(seat) {
        return name.into();
    }
    let lineup = setup.lineup;
    match (seat + 1).saturating_sub(lineup.players.into()) {
        0 => say!(language, Player, number = seat + 1),
        _ if lineup.rivals == 1 => language.text(Text::Computer).into(),
        number => say!(language, NumberedComputer, number = number),
    }
}

/// The round wins of each seat, such as `2:1`.
pub fn round_wins(world: &World) -> Option<String> {
    let standings = world.standings()?;
    let wins = (0..world.field().snakes().len()).map(|seat| standings.wins(seat).to_string());
    Some(Vec::from_iter(wins).join(":"))
}

/// As [`round_wins`], with the wins of the `champion` first.
fn winner_first(world: &World, champion: usize) -> String {
    let wins = round_wins(world).unwrap_or_default();
    let mut wins = Vec::from_iter(wins.split(':'));
    wins[..=champion].rotate_right(1);
    wins.join(":")
}

/// What an unfinished game is, and how far it has come.
pub fn unfinished(language: Language, unfinished: &Simulation) -> String {
    let world = unfinished.world();
    let figure = round_wins(world).unwrap_or_else(|| match world.goal() {
        Some(goal) => say!(language, GoalCount, eaten = world.eaten(), goal = goal),
        None => say!(language, Score, score = world.score()),
    });
    say!(
        language,
        List,
        first = game(language, unfinished.setup()),
        second = figure
    )
}

/// Adds the help to a result. A finish with help earns bronze however few its steps, which would
/// look like a mistake without the reason.
pub fn with_help(language: Language, result: String, help: Option<Help>) -> String {
    match help {
        Some(Help::Turns) => say!(language, ByTurns, result = result),
        Some(Help::Hint) => say!(language, WithHint, result = result),
        None => result,
    }
}

/// How a replay ends.
pub fn result(language: Language, viewer: &Viewer) -> String {
    let (end, setup) = (viewer.end(), viewer.replay().setup());
    match (round_wins(end), setup.medal(end)) {
        (Some(wins), _) => match end.standings().and_then(|it| it.champion()) {
            Some(champion) => say!(
                language,
                WonBy,
                name = seat(language, setup, champion),
                wins = winner_first(end, champion)
            ),
            None => wins,
        },
        (_, Some(medal)) => {
            let (medal, steps) = (Some(medal), end.steps());
            let finish = finish(language, Some(Finish { medal, steps }));
            with_help(language, finish, setup.help())
        }
        _ if let Some(goal) = end.goal() => progress(language, end, goal),
        _ => say!(
            language,
            Record,
            score = end.score(),
            length = end.field().body().len()
        ),
    }
}

/// The tips for a game on these rules, the most needed first.
pub fn tips(rules: &Rules) -> Vec<Text> {
    let treats = [TreatKind::Bonus, TreatKind::Slow, TreatKind::Rush].map(names::about_treat);
    match (rules.pace, Style::of(rules.edition).food_value) {
        (Pace::Manual, FoodValue::Hidden) => vec![Text::HelpCrash, Text::HelpFlatScore],
        (Pace::Manual, _) => vec![Text::HelpCrash, Text::HelpScore],
        (Pace::Turns, _) => vec![Text::HelpCrash, Text::AboutTurns],
        (Pace::Arcade, _) => [&treats[..2], &[Text::HelpSpeedsUp]].concat(),
        (Pace::Steady, _) => [&treats[..], &[Text::HelpCombo, Text::HelpSpeedsUp]].concat(),
    }
}

/// The words that say what a chart of `scores` shows.
pub fn chart(language: Language, scores: &[u32]) -> String {
    let list = Vec::from_iter(scores.iter().map(u32::to_string)).join(", ");
    say!(language, ChartInWords, scores = list)
}

pub fn hint(language: Language, hint: Hint) -> String {
    match hint {
        Hint::Move(direction) => say!(
            language,
            HintMove,
            way = language.text(names::direction(direction))
        ),
        Hint::Undo(steps) => say!(language, HintUndo, steps = steps),
        Hint::Unwinnable => language.text(Text::Unwinnable).into(),
        Hint::TooLarge => language.text(Text::TooLargeToSearch).into(),
    }
}
