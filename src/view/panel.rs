//! What is said beside the field, wherever the layout puts it.

use super::frame::Viewport;
use super::theme::Ink;
use crate::ascii::{decimal, fill, padded};
use crate::rules::Pace;
use crate::rules::Pilot;
use crate::session::{Driver, Phase, Play, Session, wording};
use crate::style::{FoodValue, Style};
use crate::text::{Language, Text};
use alloc::string::String;
use alloc::vec::Vec;

pub struct Panel {
    pub score: String,
    pub food_value: String,
    pub best: String,
    /// Their number stays the same through a game, so that the layout does.
    pub extras: Vec<String>,
    pub help: Vec<String>,
}

impl Panel {
    pub fn new(language: Language, play: &Play) -> Self {
        let game = play.game();
        let style = Style::of(game.rules().edition);
        let value = |digits| language.with(Text::FoodValue, &[&padded(game.food_value(), digits)]);
        let (score_name, food_value) = match style.food_value {
            FoodValue::BesideScore { digits } => (Text::Score, value(digits)),
            FoodValue::At(_) => (Text::Score, value(1)),
            FoodValue::Hidden => {
                let counts_foods = game.rules().pace == Pace::Manual;
                let name = if counts_foods {
                    Text::Eaten
                } else {
                    Text::Score
                };
                (name, fill("{} ms", &[&decimal(game.interval_ms())]))
            }
        };
        Self {
            score: language.with(score_name, &[&padded(game.score(), style.score_digits)]),
            food_value,
            best: language.with_number(Text::Best, play.best()),
            extras: extras(language, play),
            help: help(language, play),
        }
    }
}

fn extras(language: Language, play: &Play) -> Vec<String> {
    let game = play.game();
    let mut lines = Vec::new();
    if let Some(date) = play.replay().daily() {
        lines.push(wording::daily(language, date.number()));
    }
    let times = decimal(1 << play.haste().unsigned_abs());
    let speed = fill(if play.haste() < 0 { "1/{}" } else { "{}" }, &[&times]);
    let speed = match play.replay().pilot() {
        Pilot::Auto => language.with(Text::DemoSpeed, &[&speed]),
        Pilot::Human => language.with(Text::ReplaySpeed, &[&speed]),
    };
    match (&play.driver, play.ghost()) {
        (Driver::Autopilot(..), _) => lines.push(speed),
        (Driver::Replay(_), _) => {
            let (step, steps) = (decimal(game.steps()), decimal(play.replay().steps()));
            lines.push(fill("{}  {}/{}", &[&speed, &step, &steps]));
        }
        (_, Some(ghost)) => lines.push(language.with_number(Text::GhostScore, ghost.score())),
        (_, None) => {}
    }
    if game.rules().pace == Pace::Arcade {
        lines.push(game.field().treat().map_or(String::new(), |treat| {
            let points = treat.points(game.food_value());
            let points = if points > 0 {
                decimal(points)
            } else {
                String::new()
            };
            let steps = decimal(treat.steps_left.into());
            fill(
                language.choice(Text::Treat, treat.kind as usize),
                &[&steps, &points],
            )
        }));
    }
    lines
}

fn help(language: Language, play: &Play) -> Vec<String> {
    let mut lines = wording::help(language, play.game().rules());
    match play.driver {
        Driver::Player(..) => {}
        Driver::Autopilot(..) => {
            lines.truncate(4);
            lines[0] = language.text(Text::HelpHaste).into();
        }
        Driver::Replay(_) => {
            lines.truncate(4);
            for (nth, line) in lines.iter_mut().enumerate() {
                *line = language.choice(Text::HelpViewer, nth).into();
            }
        }
    }
    lines
}

/// How the game ended, if it has.
pub fn outcome(language: Language, play: &Play) -> Option<&'static str> {
    Some(language.choice(Text::Outcome, play.game().outcome()? as usize))
}

/// What a game that is standing still has to say, a line each.
pub fn messages(session: &Session, play: &Play, viewport: &Viewport) -> Vec<(&'static str, Ink)> {
    let language = session.language();
    let mut lines = Vec::new();
    let mut say = |text, ink| lines.push((text, ink));
    match play.phase() {
        Phase::Playing => {}
        Phase::Ready if viewport.touch => say(language.text(Text::ReadyTouch), Ink::Accent),
        Phase::Ready => say(language.text(Text::Ready), Ink::Accent),
        Phase::Paused => {
            let any_key = Style::of(play.game().rules().edition).any_key_resumes;
            let wording = match viewport.touch || play.is_replay() {
                true => 0,
                false => 1 + usize::from(any_key && play.player().is_some()),
            };
            say(language.choice(Text::Paused, wording), Ink::Accent);
        }
        Phase::Over => {
            say(outcome(language, play).unwrap_or(""), Ink::Accent);
            if play.is_new_best() {
                say(language.text(Text::NewBest), Ink::Treat);
            }
            if !viewport.touch && !play.is_replay() {
                say(language.text(Text::Again), Ink::Text);
            }
        }
    }
    lines
}
