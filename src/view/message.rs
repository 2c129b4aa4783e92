//! What a game has to say: a word in passing, or its result in a box.

use super::frame::{Line, line};
use super::game::GameView;
use super::theme::{Ink, medal_glyph};
use super::{Scene, help, snake};
use crate::app::{Play, wording};
use crate::input::Device;
use crate::rules::Outcome;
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

/// What is said while the game stands still, and any notices.
pub fn in_passing(view: GameView) -> Vec<Line> {
    let (scene, language) = (view.scene, view.scene.language());
    let is_touch = scene.input.usage.device == Device::Touch;
    let countdown = view.play.and_then(Play::countdown);
    let any_key_resumes = Style::of(scene.app.edition()).any_key_resumes && view.players() > 0;
    let text = match (view.phase, countdown) {
        (_, Some(beats)) => Some(say!(language, GetReady, beats = beats)),
        (Phase::Ready, _) => Some(
            scene
                .text(if is_touch {
                    Text::ReadyTouch
                } else {
                    Text::Ready
                })
                .into(),
        ),
        (Phase::Paused, _) if any_key_resumes && !is_touch => {
            Some(scene.text(Text::PausedAnyKey).into())
        }
        (Phase::Paused, _) => Some(scene.text(Text::Paused).into()),
        (Phase::Over, _) if view.watch.is_some() => Some(headline(view)),
        _ => None,
    };
    let mut lines = Vec::from_iter(text.map(|text| line(text, Ink::Accent)));
    if view.players() > 1
        && (view.phase != Phase::Playing || countdown.is_some())
        && view.phase != Phase::Over
    {
        lines.extend((0..view.players()).map(|seat| {
            let symbol = snake::symbol(view.world.field(), seat);
            line(
                format!(
                    "{symbol} {}P  {}",
                    seat + 1,
                    help::steering(scene, seat, view.players())
                ),
                Ink::Text,
            )
        }));
    }
    if let Some(waiting) = scene
        .app
        .waiting()
        .filter(|_| view.play.is_some_and(Play::is_recorded))
    {
        lines.push(line(wording::will_end(language, waiting), Ink::Treat));
    }
    lines.extend(notices(scene));
    lines
}

/// The result of a game that is over; or that of a replay, to somebody who has just been sent it.
pub fn in_box(view: GameView) -> Option<Vec<Line>> {
    let language = view.scene.language();
    if let Some(watch) = view.watch.filter(|watch| watch.is_invitation()) {
        let mut lines = vec![
            line(wording::game(language, view.setup), Ink::Text),
            line(wording::result(language, watch.viewer()), Ink::Accent),
        ];
        lines.extend(
            watch
                .viewer()
                .can_be_raced()
                .then(|| line(view.scene.text(Text::CanYouBeatIt), Ink::Text)),
        );
        return Some(lines);
    }
    let play = view.play.filter(|_| view.phase == Phase::Over)?;
    let mut lines = vec![line(headline(view), Ink::Accent)];
    match view.setup.lineup.is_match() {
        true => add_reasons(&mut lines, view),
        false => add_figures(&mut lines, view, play),
    }
    Some(lines)
}

/// How the game or the round ended. Only a player is spoken to.
pub fn headline(view: GameView) -> String {
    let (language, world) = (view.scene.language(), view.world);
    let name = |seat| wording::seat(language, view.setup.lineup, seat);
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
        (Some(outcome), 0) => return fate(view, language.text(Text::TheSnake), outcome),
        (Some(Outcome::Won), _) => Text::YouWon,
        (Some(Outcome::Quit), _) => Text::YouQuit,
        (Some(Outcome::Bitten), _) => Text::YouBitYourself,
        (Some(_), _) => Text::YouHitWall,
    };
    language.text(text).into()
}

/// Empty for a snake that has come to no harm.
fn fate(view: GameView, name: &str, outcome: Outcome) -> String {
    let text = match outcome {
        Outcome::Wall => Text::HitWall,
        Outcome::Bitten => Text::BitItself,
        Outcome::Collided => Text::HitSnake,
        Outcome::HeadOn => Text::LostHeadOn,
        Outcome::OutOfTime => Text::OutOfTime,
        Outcome::Won | Outcome::Quit => return String::new(),
    };
    view.scene.language().fill(text, &[("name", &name)])
}

fn add_reasons(lines: &mut Vec<Line>, view: GameView) {
    for (seat, snake) in view.world.field().snakes().iter().enumerate() {
        let name = wording::seat(view.scene.language(), view.setup.lineup, seat);
        let fate = snake.outcome().map(|outcome| fate(view, &name, outcome));
        lines.extend(
            fate.filter(|it| !it.is_empty())
                .map(|text| line(text, Ink::Text)),
        );
    }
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
    add(
        say!(language, Record, score = game.score(), length = length),
        Ink::Text,
    );
    let time = say!(language, Time, time = time);
    match ending.rank {
        Some(rank) => add(
            format!("{time}  {}", say!(language, Rank, rank = rank)),
            Ink::Text,
        ),
        None => add(time, Ink::Text),
    }
    let race = play.race_result();
    if let Some(medal) = view.setup.medal(game) {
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
        add(
            language.fill(figures, &[("own", &race.own), ("ghost", &race.ghost)]),
            Ink::Text,
        );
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
