//! The pages on which the next game is shaped: its rules, and the seats of a match.

use super::content::cycle_number;
use super::{Content, Picture, cycle};
use crate::app::{Action, App, GameChoice, wording};
use crate::options::{OptionError, Plan};
use crate::rules::{Edition, Lineup, MOST_SNAKES, Pace, Rules, Skill, Walls};
use crate::store::{Change, RuleChange};
use crate::text::{Text, say};
use strum::VariantArray;

#[derive(Clone, Copy, PartialEq)]
struct Size {
    width: u8,
    height: u8,
}

const SMALL: Size = Size {
    width: 16,
    height: 14,
};
const LARGE: Size = Size {
    width: 40,
    height: 32,
};

pub fn rules(page: &mut Content, app: &App) {
    let (language, rules) = (page.language, app.plan.setup.rules);
    let text = |text| language.text(text);
    let set = |change| Action::Set(Change::Rule(change));
    page.entitle(Text::Rules);

    let edition = wording::edition(rules.edition);
    page.add_choice(Text::Edition, text(edition.name), &|by| {
        set(RuleChange::Edition(cycle(Edition::ALL, rules.edition, by)))
    })
    .note = text(edition.about).into();
    let pace = wording::pace(rules.pace);
    page.add_choice(Text::Pace, text(pace.name), &|by| {
        set(RuleChange::Pace(cycle(Pace::VARIANTS, rules.pace, by)))
    })
    .note = text(pace.about).into();
    add_speed(page, &app.plan);
    let maze = wording::maze(rules.maze);
    page.add_choice(Text::Maze, text(maze.name), &|by| {
        set(RuleChange::Maze(cycle_number(Rules::MAZES, rules.maze, by)))
    })
    .note = text(maze.about).into();
    page.add_choice(Text::Walls, text(wording::walls(rules.walls)), &|by| {
        set(RuleChange::Walls(cycle(Walls::VARIANTS, rules.walls, by)))
    });
    page.add_choice(Text::Foods, &rules.foods.to_string(), &|by| {
        set(RuleChange::Foods(cycle_number(
            Rules::FOODS,
            rules.foods,
            by,
        )))
    });
    add_size(page, &rules);
    page.add_choice(Text::Width, &rules.width.to_string(), &|by| {
        set(RuleChange::Width(cycle_number(
            Rules::SIDES,
            rules.width,
            by,
        )))
    });
    page.add_choice(Text::Height, &rules.height.to_string(), &|by| {
        set(RuleChange::Height(cycle_number(
            Rules::SIDES,
            rules.height,
            by,
        )))
    });
    page.add(Text::NewGame, Action::Begin(GameChoice::Planned));
    page.add_beside(Text::Back, Action::Back);
    preview(
        page,
        &app.plan,
        say!(language, Best, score = app.best(&app.plan.setup)),
    );
}

fn add_speed(page: &mut Content, plan: &Plan) {
    let (language, rules) = (page.language, plan.setup.rules);
    if rules.pace != Pace::Manual {
        page.add_choice(Text::Speed, language.text(Text::Auto), &|_| Action::Nothing)
            .note = language.text(Text::HelpSpeedsUp).into();
        return;
    }
    let edition = rules.edition.rules();
    let top = edition.ladder.len() as u8;
    let speed = plan.speed.unwrap_or(edition.first_rung + 1).clamp(1, top);
    let rung = edition.ladder[usize::from(speed) - 1];
    page.add_choice(Text::Speed, &format!("{speed} / {top}"), &|by| {
        Action::Set(Change::Speed(Some(cycle_number(1..=top, speed, by))))
    })
    .note = say!(
        language,
        AboutSpeed,
        ms = rung.interval_ms,
        points = rung.points
    );
}

fn add_size(page: &mut Content, rules: &Rules) {
    let size_of = |rules: &Rules| Size {
        width: rules.width,
        height: rules.height,
    };
    let (size, normal) = (size_of(rules), size_of(&Rules::new(rules.edition)));
    let name = match size {
        SMALL => Text::Small,
        LARGE => Text::Large,
        _ if size == normal => Text::NormalSize,
        _ => Text::CustomSize,
    };
    page.add_choice(Text::Size, page.language.text(name), &|by| {
        let Size { width, height } = cycle(&[normal, LARGE, SMALL], size, by);
        Action::Set(Change::Rule(RuleChange::Size { width, height }))
    });
}

pub fn chosen_lineup(app: &App) -> Lineup {
    app.context.settings().versus.unwrap_or(Lineup::new(1, 1))
}

pub fn match_setup(page: &mut Content, app: &App) {
    const MOST: u8 = MOST_SNAKES as u8;
    let (language, lineup) = (page.language, chosen_lineup(app));
    let set = |lineup| Action::Set(Change::Versus(lineup));
    // Whatever the one kind of snake comes to, the other gives way so that there are two to four.
    let beside = |count: u8, others: u8| others.clamp(2_u8.saturating_sub(count), MOST - count);
    page.entitle(Text::MatchSetup);
    page.add_choice(Text::Players, &lineup.players.to_string(), &|by| {
        let players = cycle_number(Lineup::PLAYERS, lineup.players, by);
        set(Lineup {
            players,
            rivals: beside(players, lineup.rivals),
            ..lineup
        })
    });
    page.add_choice(Text::Rivals, &lineup.rivals.to_string(), &|by| {
        let rivals = cycle_number(Lineup::RIVALS, lineup.rivals, by);
        set(Lineup {
            rivals,
            players: beside(rivals, lineup.players),
            ..lineup
        })
    });
    let results = app.context.store.match_results(lineup.skill);
    page.add_choice(
        Text::Skill,
        language.text(wording::skill(lineup.skill)),
        &|by| {
            set(Lineup {
                skill: cycle(Skill::ALL, lineup.skill, by),
                ..lineup
            })
        },
    )
    .note = say!(
        language,
        MatchResults,
        wins = results.wins,
        losses = results.losses
    );
    page.add_choice(Text::Rounds, &lineup.rounds.to_string(), &|by| {
        set(Lineup {
            rounds: cycle_number(Lineup::ROUNDS, lineup.rounds, by),
            ..lineup
        })
    });
    page.add(Text::Start, Action::Begin(GameChoice::Match(lineup)));
    page.add_beside(Text::Back, Action::Back);
    preview(
        page,
        &app.plan.as_match(lineup),
        wording::rules(language, &app.plan.setup.rules),
    );
}

/// Shows the field with a remark; or what is wrong, if the plan cannot be played.
fn preview(page: &mut Content, plan: &Plan, remark: String) {
    page.picture = Some(Picture::Field(plan.setup.clone().into()));
    page.remarks.push(match OptionError::of_setup(&plan.setup) {
        Some(error) => wording::option_error(page.language, &error),
        None => remark,
    });
}
