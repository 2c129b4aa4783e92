//! Rules, dates and errors, put into the player's language.

use crate::ascii::{decimal, fill, padded};
use crate::options::{OptionError, Plan};
use crate::rules::Pilot;
use crate::rules::{Pace, Rules, RulesError, Walls};
use crate::style::{FoodValue, Style};
use crate::text::{Language, Text};
use alloc::string::String;
use alloc::vec::Vec;

/// A date's number as `2026-12-25`.
pub fn date(number: u32) -> String {
    let (year, month, day) = (number / 10_000, number / 100 % 100, number % 100);
    fill(
        "{}-{}-{}",
        &[&padded(year, 4), &padded(month, 2), &padded(day, 2)],
    )
}

pub fn result(language: Language, score: u32, length: u32) -> String {
    language.with(Text::Record, &[&decimal(score), &decimal(length)])
}

/// The edition, and whatever differs from it.
pub fn rules(language: Language, rules: &Rules) -> String {
    let plain = Rules::new(rules.edition);
    let mut text = String::from(rules.edition.name());
    let mut add_if = |differs: bool, part: &str| {
        if differs {
            text = fill("{}, {}", &[&text, part]);
        }
    };
    let size = fill(
        "{}x{}",
        &[&decimal(rules.width.into()), &decimal(rules.height.into())],
    );
    add_if(
        (rules.width, rules.height) != (plain.width, plain.height),
        &size,
    );
    add_if(rules.walls == Walls::Wrap, language.choice(Text::Walls, 1));
    add_if(
        rules.maze > 0,
        &language.with_number(Text::MazeNumber, rules.maze.into()),
    );
    add_if(
        rules.foods > 1,
        &language.with_number(Text::FoodCount, rules.foods.into()),
    );
    add_if(rules.pace == Pace::Arcade, language.choice(Text::Paces, 1));
    text
}

pub fn daily(language: Language, number: u32) -> String {
    fill("{} {}", &[language.text(Text::Daily), &date(number)])
}

pub fn plan(language: Language, plan: &Plan) -> String {
    match (plan.daily, plan.pilot) {
        (Some(date), _) => daily(language, date.number()),
        (None, Pilot::Auto) => fill(
            "{}: {}",
            &[language.text(Text::Demo), &rules(language, &plan.rules)],
        ),
        (None, Pilot::Human) => rules(language, &plan.rules),
    }
}

/// The side help, most needed first.
pub fn help(language: Language, rules: &Rules) -> Vec<String> {
    let style = Style::of(rules.edition);
    let speed = match rules.pace {
        Pace::Manual => language.with(Text::HelpSpeed, &style.speed_keys.unwrap_or(["+", "-"])),
        _ => language.text(Text::HelpArcade).into(),
    };
    let scoring = match style.food_value {
        FoodValue::Hidden => Text::HelpFlatScore,
        _ => Text::HelpScore,
    };
    let mut lines = Vec::new();
    for text in [
        Text::HelpSteer,
        Text::HelpPause,
        Text::HelpQuit,
        Text::HelpCrash,
        scoring,
        Text::HelpMute,
    ] {
        lines.push(language.text(text).into());
    }
    lines.insert(1, speed);
    lines
}

pub fn instructions(language: Language, rules: &Rules) -> Vec<String> {
    let mut lines = help(language, rules);
    let food = Style::of(rules.edition).food;
    lines.insert(
        0,
        language.with(Text::Goal, &[food.encode_utf8(&mut [0; 4])]),
    );
    lines.insert(2, language.text(Text::HelpTouch).into());
    lines
}

pub fn option_error(language: Language, error: &OptionError) -> String {
    match error {
        OptionError::BadValue { name, value } => language.with(Text::BadOption, &[name, value]),
        OptionError::BesideDaily(name) => language.with(Text::BesideDaily, &[name]),
        &OptionError::FieldTooSmall { maze, least_side } => {
            let side = decimal(least_side.into());
            language.with(Text::FieldTooSmall, &[&decimal(maze.into()), &side, &side])
        }
    }
}

/// What is wrong, if the maze does not fit the field.
pub fn misfit(language: Language, rules: &Rules) -> Option<String> {
    let Err(RulesError::FieldTooSmall { least_side }) = rules.check() else {
        return None;
    };
    let maze = rules.maze;
    Some(option_error(
        language,
        &OptionError::FieldTooSmall { maze, least_side },
    ))
}
