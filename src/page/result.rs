//! A result says what happened, and gives one next goal.

use super::model::Model;
use crate::app::{Content, DataRow, DataTable, Part, Play, Watch, wording};
use crate::ink::{Ink, line, medal_glyph};
use crate::rules::{Level, Medal, Standings};
use crate::store::Standing;
use crate::style::Style;
use crate::text::{Text, say};
use crate::view::{GameView, message, snake_symbol};
use std::cmp::Ordering;

/// Expects the game's name as the title. It moves that to the kicker, to make way for the result.
pub fn add_to(model: &mut Model, view: GameView) {
    let content = &mut model.content;
    model.is_result = true;
    model.kicker = std::mem::replace(&mut content.title, message::headline(view));
    match (view.watch, view.play, view.world.standings()) {
        (Some(watch), ..) => add_invitation(content, view, watch),
        (.., Some(standings)) => {
            model.kicker = skill_and_tally(view).unwrap_or_default();
            content
                .parts
                .extend(message::reasons(view).into_iter().map(Part::Text));
            content.parts.push(Part::Table(seats(view, standings)));
            if let Some(skill) = view.scene.app.next_skill() {
                let skill = view.scene.text(wording::skill(skill));
                content.add_line(
                    say!(content.language, NextRival, skill = skill),
                    Ink::Accent,
                );
            }
        }
        (_, Some(play), _) => {
            if let Some(triumph) = triumph(view, play) {
                model.kicker = std::mem::replace(&mut content.title, triumph);
            }
            add_figures(content, view, play);
            if let Some(goal) = next_goal(view, play) {
                content.add_line(goal, Ink::Accent);
            }
            if !play.standings.is_empty() {
                content
                    .parts
                    .push(Part::Table(friends(view, &play.standings)));
            }
        }
        _ => {}
    }
}

/// What somebody sees who has just been sent a replay. A match's outcome is shown only once it has
/// been watched, so as not to spoil it.
fn add_invitation(content: &mut Content, view: GameView, watch: &Watch) {
    content.set_title(Text::Replay);
    if watch.viewer().can_be_raced() {
        content.set_title(Text::CanYouBeatIt);
        if let Some(name) = view.setup.name(0) {
            content.add_line(name, Ink::Text);
        }
        content.add_line(
            wording::result(content.language, watch.viewer()),
            Ink::Accent,
        );
    } else if let Some(standings) = view.world.standings() {
        content.parts.push(Part::Table(seats(view, standings)));
        content.add_line(
            if view.world.is_over() {
                message::headline(view)
            } else {
                String::new()
            },
            Ink::Accent,
        );
    }
}

/// The headline for a medal or a new best. A new best gets none if it did not win its race.
fn triumph(view: GameView, play: &Play) -> Option<String> {
    let language = view.scene.language();
    if let Some(medal) = medal(view, play) {
        let name = language.text(wording::medal(medal));
        let finish = say!(language, Finish, medal = name, steps = view.world.steps());
        return Some(format!("{} {finish}", medal_glyph(medal).0));
    }
    let has_won_race = play
        .race_result()
        .is_none_or(|it| it.verdict() == Ordering::Greater);
    let is_new_best = play.is_new_best() && view.world.goal().is_none() && has_won_race;
    is_new_best.then(|| language.text(Text::NewBest).into())
}

/// The first win of a trial earns no medal, since that win sets the medals' limits.
fn medal(view: GameView, play: &Play) -> Option<Medal> {
    let lacks_gold = |level: &Level| level.medals().gold.is_none();
    let sets_medals = play.is_trial() && view.setup.level.as_ref().is_some_and(lacks_gold);
    view.setup
        .medal(view.world)
        .filter(|_| !sets_medals && !play.is_practice())
}

fn add_figures(content: &mut Content, view: GameView, play: &Play) {
    let (world, context, Some(ending)) = (view.world, view.scene.app.context(), play.ending())
    else {
        return;
    };
    // A level is played for steps, so it has no score and no rank.
    match world.goal() {
        Some(goal) => {
            content.add_figure(Text::Goal, &format!("{}/{goal}", world.eaten()), Ink::Text)
        }
        None => {
            content.add_figure(Text::ScoreLabel, &world.score(), Ink::Text);
            content.add_figure(Text::LengthLabel, &world.field().body().len(), Ink::Text);
        }
    }
    if play.is_by_turns() || world.goal().is_some() {
        content.add_figure(Text::StepsLabel, &world.steps(), Ink::Text);
    }
    if !play.is_by_turns() {
        let time = format!("{}:{:02}", ending.seconds / 60, ending.seconds % 60);
        content.add_figure(Text::TimeLabel, &time, Ink::Text);
    }
    if let Some(rank) = ending.rank.filter(|_| world.goal().is_none()) {
        content.add_figure(Text::RankLabel, &rank, Ink::Text);
    }
    if play.is_recorded() && view.setup.date.is_some() {
        let streak = context.store.records().streak(context.host.today());
        content.add_figure(Text::StreakLabel, &streak, Ink::Treat);
    }
    if let Some(race) = play
        .race_result()
        .filter(|it| world.goal().is_none() || it.is_by_steps)
    {
        let figures = if race.is_by_steps {
            Text::RaceSteps
        } else {
            Text::RaceScores
        };
        let figures = content.language.fill(
            figures,
            &[
                ("own", &race.own),
                ("name", &ghost_name(view, play)),
                ("ghost", &race.ghost),
            ],
        );
        content.add_line(figures, Ink::Text);
    }
}

fn next_goal(view: GameView, play: &Play) -> Option<String> {
    let (language, world) = (view.scene.language(), view.world);
    if let Some(race) = play.race_result() {
        return Some(match race.verdict() {
            Ordering::Greater => language.text(Text::RaceWon).into(),
            Ordering::Equal => language.text(Text::RaceTied).into(),
            Ordering::Less => say!(language, RaceLost, name = ghost_name(view, play)),
        });
    }
    let (score, best) = (world.score(), play.best_before());
    let may_earn_gold = view.setup.earns_medals() && view.setup.help().is_none();
    let gold = view
        .setup
        .level
        .as_ref()
        .and_then(|it| it.medals().gold)
        .filter(|_| may_earn_gold);
    Some(match (world.goal(), gold) {
        _ if view.players() == 0 => return None,
        _ if play.is_practice() => language.text(Text::AboutPractice).into(),
        (Some(goal), _) if world.eaten() < goal => {
            say!(language, FoodsToGo, foods = goal - world.eaten())
        }
        (Some(_), _) if view.setup.has_hint => language.text(Text::WinUnaided).into(),
        (Some(_), Some(gold)) if world.steps() > gold => {
            say!(language, StepsFromGold, steps = world.steps() - gold)
        }
        (Some(_), _) => say!(language, NextUp, name = view.scene.app.next_level_name()?),
        _ if !play.is_recorded() => return None,
        _ if score < best => say!(language, ShortOfBest, points = best - score, best = best),
        _ if score > best && best > 0 => say!(language, OverBest, points = score - best),
        _ if score == 0 => say!(
            language,
            HelpGoal,
            food = Style::of(world.rules().edition).food
        ),
        _ => say!(language, ScoreToPass, score = score),
    })
}

/// The name of the friend whose ghost the player races, or else just "Ghost".
pub fn ghost_name(view: GameView, play: &Play) -> String {
    let ghost = || view.scene.text(Text::Ghost).into();
    play.friend
        .as_ref()
        .map_or_else(ghost, |it| wording::friend(view.scene.language(), it))
}

/// The first few places, and the player's.
fn friends(view: GameView, standings: &[Standing]) -> DataTable {
    const PLACES: usize = 3;
    let language = view.scene.language();
    let mut table = DataTable::new(language, &[Text::RankLabel, Text::Name, Text::ResultLabel]);
    for (nth, standing) in standings.iter().enumerate() {
        if nth < PLACES || standing.friend.is_none() {
            table.add_standing(language, standings, standing, None);
        }
    }
    table
}

/// A row for each snake of a match.
pub fn seats(view: GameView, standings: Standings) -> DataTable {
    let field = view.world.field();
    // A match of one round has no column for the rounds won, which would only confuse.
    let last = view.watch.and_then(|it| it.viewer().end().standings());
    let has_rounds = standings.wins_needed() > 1 && last.is_none_or(|it| it.round() > 1);
    let columns = [Text::Name, Text::LengthLabel, Text::WinsLabel];
    let mut table = DataTable::new(
        view.scene.language(),
        &columns[..2 + usize::from(has_rounds)],
    );
    for (seat, snake) in field.snakes().iter().enumerate() {
        let ink = if snake.is_alive() {
            Ink::of_seat(seat)
        } else {
            Ink::Dim
        };
        let name = format!("{} {}", snake_symbol(field, seat), view.seat_name(seat));
        let mut cells = vec![
            line(name, ink),
            line(snake.last_body().len().to_string(), ink),
        ];
        if has_rounds {
            cells.push(line(
                format!("★{}/{}", standings.wins(seat), standings.wins_needed()),
                ink,
            ));
        }
        table.rows.push(DataRow {
            cells,
            button: None,
        });
    }
    table
}

/// The rivals' skill. If a person plays, it comes with their tally of matches at that skill.
pub fn skill_and_tally(view: GameView) -> Option<String> {
    let (lineup, language) = (view.setup.lineup, view.scene.language());
    let skill = language.text(wording::skill(lineup.skill));
    let records = view.scene.app.context().store.records();
    match view.players() {
        _ if lineup.rivals == 0 => None,
        0 => Some(say!(
            language,
            Labelled,
            label = language.text(Text::Skill),
            value = skill
        )),
        _ => Some(wording::tally(language, lineup.skill, records)),
    }
}
