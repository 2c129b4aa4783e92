//! What a game has to say: a word in passing, or its result in a box.

use super::game_view::GameView;
use super::pane::{Line, line};
use super::scene::Scene;
use super::theme::{Ink, medal_glyph};
use super::{help, snake};
use crate::app::{Play, Reply, wording};
use crate::rules::{Level, Outcome, Snake, Tile};
use crate::state::Phase;
use crate::style::Style;
use crate::text::{Text, say};
use std::cmp::Ordering;

pub fn notices(scene: Scene) -> Vec<Line> {
    scene
        .app
        .notices()
        .map(|notice| line(notice, Ink::Treat))
        .collect()
}

/// All that is said beside the result, or in its place.
pub fn in_passing(view: GameView) -> Vec<Line> {
    let mut lines = Vec::from_iter(state_of_play(view));
    let is_waiting = matches!(view.phase, Phase::Ready | Phase::Paused)
        || view.play.and_then(Play::countdown).is_some();
    if view.players() > 1 && is_waiting {
        lines.extend((0..view.players()).map(|seat| seat_controls(view, seat)));
    }
    let is_replayed_round =
        view.watch.is_some_and(|it| !it.is_invitation()) && view.world.is_over();
    if is_replayed_round && view.setup.lineup.is_match() {
        lines.extend(reasons(view));
    }
    lines.extend(notices(view.scene));
    lines
}

/// One line on what the game waits for, or on what has just happened in it.
pub fn state_of_play(view: GameView) -> Option<Line> {
    let (scene, language) = (view.scene, view.scene.language());
    let any_key_resumes = Style::of(scene.app.edition()).any_key_resumes && view.players() > 0;
    let text = match (view.phase, view.play.and_then(Play::countdown)) {
        (_, Some(beats)) => say!(language, GetReady, beats = beats),
        _ if view.world.is_over() && view.watch.is_some() => headline(view),
        (Phase::Ready, _) if scene.is_touch() => scene.text(Text::ReadyTouch).into(),
        (Phase::Ready, _) => scene.text(Text::Ready).into(),
        (Phase::Paused, _) if any_key_resumes && !scene.is_touch() => {
            scene.text(Text::PausedAnyKey).into()
        }
        (Phase::Paused, _) => scene.text(Text::Paused).into(),
        (Phase::Playing, _) => return news(view),
        _ => return None,
    };
    Some(line(text, Ink::Accent))
}

/// Why a step was not made, or why people are out of a round that goes on; or else what a new kind of treat does.
fn news(view: GameView) -> Option<Line> {
    if let Some(text) = view.play.and_then(hindrance) {
        return Some(line(view.scene.text(text), Ink::Treat));
    }
    let fates = Vec::from_iter((0..view.players()).filter_map(|seat| fate_of_seat(view, seat)));
    if !fates.is_empty() {
        return Some(line(fates.join("  "), Ink::Crash));
    }
    let about = wording::about_treat(view.play?.untasted_treat()?);
    Some(line(view.scene.text(about), Ink::Treat))
}

/// What keeps a snake that is played by turns from moving.
pub fn hindrance(play: &Play) -> Option<Text> {
    Some(match play.reply() {
        _ if play.is_stuck() => Text::NoMoveLeft,
        Reply::Blocked(Tile::Snake) => Text::BodyInTheWay,
        Reply::Blocked(Tile::Gate) => Text::GateInTheWay,
        Reply::Blocked(_) => Text::WallInTheWay,
        _ => return None,
    })
}

pub fn seat_controls(view: GameView, seat: usize) -> Line {
    let symbol = snake::symbol(view.world.field(), seat);
    let controls = help::steering(view.scene, seat, view.players());
    line(format!("{symbol} {}P  {controls}", seat + 1), Ink::Text)
}

/// The result of a game that is over; or that of a replay, to somebody who has just been sent it.
pub fn result(view: GameView) -> Option<Vec<Line>> {
    let language = view.scene.language();
    if let Some(watch) = view.watch.filter(|watch| watch.is_invitation()) {
        let mut lines = vec![line(wording::game(language, view.setup), Ink::Text)];
        // A match is watched for its end, so that is not given away.
        if watch.viewer().can_be_raced() {
            lines.extend(view.setup.name(0).map(|name| line(name, Ink::Text)));
            lines.push(line(wording::result(language, watch.viewer()), Ink::Accent));
            lines.push(line(view.scene.text(Text::CanYouBeatIt), Ink::Text));
        }
        return Some(lines);
    }
    let play = view.play.filter(|_| view.phase == Phase::Over)?;
    let mut lines = vec![line(headline(view), Ink::Accent)];
    match view.setup.lineup.is_match() {
        true => lines.extend(reasons(view)),
        false => add_figures(&mut lines, view, play),
    }
    Some(lines)
}

/// How the game or the round ended. Only a player is spoken to.
pub fn headline(view: GameView) -> String {
    let (language, world) = (view.scene.language(), view.world);
    let name = |seat| view.seat_name(seat);
    if let Some(standings) = world.standings() {
        return match (standings.champion(), world.winner()) {
            (Some(seat), _) => say!(language, WinsMatch, name = name(seat)),
            _ if world.has_quit() => language.text(Text::MatchEnded).into(),
            (_, Some(seat)) => say!(language, WinsRound, name = name(seat)),
            _ => language.text(Text::Drawn).into(),
        };
    }
    let text = match (view.world.outcome(), view.players()) {
        (None, _) => return String::new(),
        (Some(Outcome::Won), _) if world.goal() == Some(world.eaten()) => Text::LevelDone,
        (Some(Outcome::Won), 0) => Text::FieldFilled,
        (Some(Outcome::Quit), 0) => Text::GameEnded,
        (Some(outcome), 0) => {
            return fate(view, language.text(Text::TheSnake), outcome).unwrap_or_default();
        }
        (Some(Outcome::Won), _) => Text::YouWon,
        (Some(Outcome::Quit), _) => Text::YouQuit,
        (Some(Outcome::Bitten), _) => Text::YouBitYourself,
        (Some(_), _) => Text::YouHitWall,
    };
    language.text(text).into()
}

/// `None` for a snake that has come to no harm.
fn fate(view: GameView, name: &str, outcome: Outcome) -> Option<String> {
    let text = match outcome {
        Outcome::Wall => Text::HitWall,
        Outcome::Bitten => Text::BitItself,
        Outcome::Collided => Text::HitSnake,
        Outcome::HeadOn => Text::LostHeadOn,
        Outcome::OutOfTime => Text::OutOfTime,
        Outcome::Won | Outcome::Quit => return None,
    };
    Some(view.scene.language().fill(text, &[("name", &name)]))
}

fn fate_of_seat(view: GameView, seat: usize) -> Option<String> {
    let outcome = view.world.field().snakes()[seat].outcome()?;
    fate(view, &view.seat_name(seat), outcome)
}

/// What became of each snake that lost the round.
fn reasons(view: GameView) -> Vec<Line> {
    let snakes = view.world.field().snakes();
    let ran_out_of_time = |snake: &Snake| snake.outcome() == Some(Outcome::OutOfTime);
    let is_tie = view.world.winner().is_none() && snakes.iter().any(ran_out_of_time);
    let fates = (0..snakes.len())
        .filter(|&seat| !(is_tie && ran_out_of_time(&snakes[seat])))
        .filter_map(|seat| fate_of_seat(view, seat));
    let tie = is_tie.then(|| view.scene.text(Text::TiedOnTime).into());
    fates.chain(tie).map(|text| line(text, Ink::Text)).collect()
}

fn add_figures(lines: &mut Vec<Line>, view: GameView, play: &Play) {
    let (context, game) = (view.scene.app.context(), view.world);
    let (language, Some(ending)) = (context.language(), play.ending()) else {
        return;
    };
    let mut add = |text: String, ink| lines.push(line(text, ink));
    let (length, time) = (
        game.field().body().len(),
        format!("{}:{:02}", ending.seconds / 60, ending.seconds % 60),
    );
    let time = match play.is_by_turns() {
        true => say!(language, StepCount, steps = game.steps()),
        false => say!(language, Time, time = time),
    };
    // A level is played for steps, so it has no score and no rank.
    let has_score = game.goal().is_none();
    if has_score {
        add(
            say!(language, Record, score = game.score(), length = length),
            Ink::Text,
        );
    }
    match ending.rank.filter(|_| has_score) {
        Some(rank) => add(
            format!("{time}  {}", say!(language, Rank, rank = rank)),
            Ink::Text,
        ),
        None if play.is_by_turns() && !has_score => {}
        None => add(time, Ink::Text),
    }
    let race = play.race_result();
    // The first win of a trial only sets the medals.
    let lacks_gold = |level: &Level| level.medals().gold.is_none();
    let sets_medals = play.is_trial() && view.setup.level.as_ref().is_some_and(lacks_gold);
    if let Some(medal) = view.setup.medal(game).filter(|_| !sets_medals) {
        let ((symbol, ink), name) = (medal_glyph(medal), language.text(wording::medal(medal)));
        add(
            format!(
                "{symbol} {}",
                say!(language, Finish, medal = name, steps = game.steps())
            ),
            ink,
        );
    } else if let Some(goal) = game.goal() {
        add(wording::progress(language, game, goal), Ink::Text);
    } else if play.is_new_best() && race.is_none_or(|race| race.verdict() == Ordering::Greater) {
        add(language.text(Text::NewBest).into(), Ink::Treat);
    } else if race.is_none() {
        add(say!(language, Best, score = play.best()), Ink::Text);
    }
    if let Some(race) = race {
        let figures = if race.is_by_steps {
            Text::RaceSteps
        } else {
            Text::RaceScores
        };
        if has_score || race.is_by_steps {
            add(
                language.fill(figures, &[("own", &race.own), ("ghost", &race.ghost)]),
                Ink::Text,
            );
        }
        let verdict = match race.verdict() {
            Ordering::Greater => Text::RaceWon,
            Ordering::Equal => Text::RaceTied,
            Ordering::Less => Text::RaceLost,
        };
        add(language.text(verdict).into(), Ink::Treat);
    }
    if play.is_recorded() && view.setup.date.is_some() {
        add(
            say!(
                language,
                Streak,
                days = context.store.records().streak(context.host.today())
            ),
            Ink::Text,
        );
    }
}
