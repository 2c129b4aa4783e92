//! What friends read of each other: a result in a chat, and a line in a table.

use super::{games, names};
use crate::app::viewer::Viewer;
use crate::rules::{Medal, Skill};
use crate::store::{Friend, Records, Standing};
use crate::text::{Language, Text, say};

/// A friend who could be taken for another, or for the player, gets a number.
pub fn friend(language: Language, friend: &Friend) -> String {
    let (you, unnamed) = (language.text(Text::You), language.text(Text::UnnamedFriend));
    let name = if friend.name.is_empty() {
        unnamed
    } else {
        &friend.name
    };
    match friend.has_namesake
        || [you, unnamed]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(&friend.name))
    {
        true => format!("{name} #{:04}", friend.id % 10_000),
        false => name.into(),
    }
}

pub fn friend_or_you(language: Language, standing: &Standing) -> String {
    match &standing.friend {
        Some(it) => friend(language, it),
        None => language.text(Text::You).into(),
    }
}

/// A result as it stands in a table of friends.
pub fn friends_result(language: Language, standing: &Standing) -> String {
    let result = match (standing.finish, standing.foods) {
        (Some(finish), _) => say!(language, StepCount, steps = finish.steps),
        (None, Some(foods)) => say!(language, Eaten, foods = foods),
        (None, None) => say!(language, Score, score = standing.record.score),
    };
    games::with_help(language, result, standing.help)
}

/// A skill, and how the player has fared against it.
pub fn tally(language: Language, skill: Skill, records: &Records) -> String {
    let results = records.match_results(skill);
    say!(
        language,
        SkillTally,
        skill = language.text(names::skill(skill)),
        wins = results.wins,
        losses = results.losses
    )
}

/// The message that stands before a replay's link. `records` is `None` unless the game is the
/// player's own, and only then are the tally and the `streak` mentioned.
pub fn message(
    language: Language,
    viewer: &Viewer,
    records: Option<&Records>,
    streak: usize,
) -> String {
    let setup = viewer.replay().setup();
    let (mut game, mut result) = (
        games::game(language, setup),
        games::result(language, viewer),
    );
    if let (Some(date), Some(level)) = (setup.date, &setup.level) {
        if let (Some(medal), Some(par)) = (setup.medal(viewer.end()), level.medals().gold) {
            result = say!(
                language,
                SharePar,
                symbol = emoji(medal),
                finish = result,
                par = par
            );
        }
        let title = if level.is_by_turns() {
            Text::SharePuzzle
        } else {
            Text::ShareDay
        };
        let mut lines = format!("{}\n{result}\n", language.fill(title, &[("date", &date)]));
        if records.is_some() && streak > 0 {
            lines += &format!("🔥 {}\n", say!(language, Streak, days = streak));
        }
        return lines;
    }
    if setup.lineup.rivals > 0 {
        let skill = match records {
            Some(records) => tally(language, setup.lineup.skill, records),
            None => language.text(names::skill(setup.lineup.skill)).into(),
        };
        game = say!(language, List, first = game, second = skill);
    }
    let text = match viewer.can_be_raced() {
        true => Text::ShareScore,
        false => Text::ShareMatch,
    };
    language.fill(text, &[("game", &game), ("result", &result)]) + " "
}

fn emoji(medal: Medal) -> &'static str {
    match medal {
        Medal::Gold => "🥇",
        Medal::Silver => "🥈",
        Medal::Bronze => "🥉",
    }
}
