//! A game's messages: what is happening in it, and how it ended.

use super::game_view::GameView;
use super::scene::Scene;
use super::{help, snake};
use crate::app::{Play, Reply, wording};
use crate::ink::{Ink, Line, line};
use crate::rules::{Outcome, Snake, Tile};
use crate::state::Phase;
use crate::style::Style;
use crate::text::{Text, say};

/// The message of a game that shows no result. The first `seats_with_halves` seats get no line on
/// their controls, since their halves of the touch screen tell them.
pub fn during_game(view: GameView, seats_with_halves: usize) -> Vec<Line> {
    let mut lines = Vec::from_iter(state_of_play(view));
    let is_waiting = matches!(view.phase, Phase::Ready | Phase::Paused)
        || view.play.and_then(Play::countdown).is_some();
    if view.players() > 1 && is_waiting {
        lines.extend((seats_with_halves..view.players()).map(|seat| seat_controls(view, seat)));
    }
    let is_replayed_round =
        view.watch.is_some_and(|it| !it.is_invitation()) && view.world.is_over();
    if is_replayed_round && view.setup.lineup.is_match() {
        lines.extend(reasons(view));
    }
    lines
}

/// The app's notices, as lines of a message.
pub fn notices(scene: Scene<'_>) -> impl Iterator<Item = Line> {
    scene.app.notices().map(|it| line(it, Ink::Treat))
}

/// One line on what the game waits for, or on what has just happened in it.
pub fn state_of_play(view: GameView) -> Option<Line> {
    let (scene, language) = (view.scene, view.scene.language());
    let any_key_resumes = Style::of(scene.app.edition()).any_key_resumes && view.players() > 0;
    let text = match (view.phase, view.play.and_then(Play::countdown)) {
        _ if let Some(hint) = view.play.and_then(Play::hint) => wording::hint(language, hint),
        (_, Some(beats)) => say!(language, GetReady, beats = beats),
        _ if view.world.is_over() && view.watch.is_some() => headline(view),
        (Phase::Ready, _) if scene.input.state.lacks_focus => scene.text(focus_prompt(view)).into(),
        (Phase::Playing, _)
            if scene.input.state.lacks_focus && view.play.is_some_and(Play::is_by_turns) =>
        {
            scene.text(focus_prompt(view)).into()
        }
        (Phase::Ready, _) if scene.is_touch() => scene.text(Text::ReadyTouch).into(),
        (Phase::Ready, _) => scene.text(Text::Ready).into(),
        (Phase::Paused, _)
            if any_key_resumes && !scene.is_touch() && !scene.input.state.lacks_focus =>
        {
            scene.text(Text::PausedAnyKey).into()
        }
        (Phase::Paused, _) => scene.text(Text::Paused).into(),
        (Phase::Playing, _) => return news(view),
        _ => return None,
    };
    Some(line(text, Ink::Accent))
}

/// Asks for a tap or a click, while keys and swipes still go to the page around the game.
fn focus_prompt(view: GameView) -> Text {
    if view.scene.is_touch() {
        Text::TapToPlay
    } else {
        Text::ClickToPlay
    }
}

/// The first of these that applies: why a step was refused, why a player is out of the round, or
/// what a new kind of treat does.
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

fn seat_controls(view: GameView, seat: usize) -> Line {
    let symbol = snake::symbol(view.world.field(), seat);
    let controls = help::steering(view.scene, seat, view.players());
    line(format!("{symbol} {}P  {controls}", seat + 1), Ink::Text)
}

/// How the game or the round ended. It says "you" only if a person was playing.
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
pub fn reasons(view: GameView) -> Vec<Line> {
    let snakes = view.world.field().snakes();
    let ran_out_of_time = |snake: &Snake| snake.outcome() == Some(Outcome::OutOfTime);
    let is_tie = view.world.winner().is_none() && snakes.iter().any(ran_out_of_time);
    let fates = (0..snakes.len())
        .filter(|&seat| !(is_tie && ran_out_of_time(&snakes[seat])))
        .filter_map(|seat| fate_of_seat(view, seat));
    let tie = is_tie.then(|| view.scene.text(Text::TiedOnTime).into());
    fates.chain(tie).map(|text| line(text, Ink::Text)).collect()
}
