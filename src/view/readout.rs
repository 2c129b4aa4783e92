//! The lines that tell how a game stands. The original console has them all, and the page some.

use super::field::{GHOST, treat_symbol};
use super::game_view::GameView;
use crate::app::{Play, Tempo, wording};
use crate::ink::{Ink, Line, line};
use crate::rules::{Pace, Pilot, TreatKind};
use crate::style::{FoodValue, Style};
use crate::text::{Text, say};

/// A lone snake's figures, as its edition's original wrote them.
pub struct Readout {
    pub score: Line,
    pub food_value: Line,
    pub best: Line,
}

impl Readout {
    pub fn new(view: GameView) -> Self {
        let (language, world) = (view.scene.language(), view.world);
        let style = Style::of(world.rules().edition);
        let padded = |number: u32, digits: usize| format!("{number:0digits$}");
        let (score, value) = (
            padded(world.score(), style.score_digits),
            world.food_value(),
        );
        let counts_foods =
            matches!(style.food_value, FoodValue::Hidden) && world.rules().pace == Pace::Manual;
        let score = if counts_foods {
            say!(language, Eaten, foods = score)
        } else {
            say!(language, Score, score = score)
        };
        let food_value = match style.food_value {
            FoodValue::BesideScore { digits } => {
                say!(language, FoodValue, points = padded(value, digits))
            }
            FoodValue::At(_) => say!(language, FoodValue, points = value),
            FoodValue::Hidden if world.rules().pace == Pace::Turns => {
                language.text(Text::Turns).into()
            }
            FoodValue::Hidden => format!("{} ms", world.interval_ms()),
        };
        let best = view.best();
        let has_passed_best = view.play.is_some_and(Play::has_passed_best);
        let best = match has_passed_best {
            true => line(say!(language, BestPassed, score = best), Ink::Treat),
            false => line(say!(language, Best, score = best), Ink::Text),
        };
        Self {
            score: line(score, Ink::Text),
            food_value: line(food_value, Ink::Text),
            best,
        }
    }
}

/// What there is to beat in a race.
pub fn ghost(view: GameView) -> Option<Line> {
    let (language, ghost) = (view.scene.language(), view.play?.ghost()?.end());
    let text = match ghost.goal() == Some(ghost.eaten()) {
        true => say!(language, StepsToBeat, steps = ghost.steps()),
        false if let Some(goal) = ghost.goal() => {
            format!("{GHOST} {}", wording::progress(language, ghost, goal))
        }
        false => say!(language, ToBeat, score = ghost.score()),
    };
    Some(line(text, Ink::Treat))
}

/// How fast a demo or a replay runs, and how far it has come.
pub fn progress(view: GameView) -> Option<Line> {
    let name = |tempo: Tempo| {
        let name = if view.setup.pilot == Pilot::Auto || view.watch.is_none() {
            Text::Demo
        } else {
            Text::Replay
        };
        format!("{} {tempo}", view.scene.text(name))
    };
    let text = match (view.play, view.watch) {
        (Some(play), _) if play.players() == 0 => name(play.tempo()),
        (_, Some(watch)) => {
            let viewer = watch.viewer();
            format!(
                "{}  {}/{}",
                name(watch.tempo()),
                viewer.step_number(),
                viewer.replay().steps()
            )
        }
        _ => return None,
    };
    Some(line(text, Ink::Treat))
}

/// `None` at a pace that has no treats.
pub fn treat(view: GameView) -> Option<Line> {
    let has_treats = matches!(view.world.rules().pace, Pace::Steady | Pace::Arcade);
    has_treats.then(|| line(about_treat(view), Ink::Treat))
}

fn about_treat(view: GameView) -> String {
    let (language, world) = (view.scene.language(), view.world);
    if world.is_over() {
        return String::new();
    }
    let Some(treat) = world.field().treat() else {
        return match world.rush_steps_left() {
            0 => String::new(),
            steps => say!(
                language,
                Treat,
                symbol = treat_symbol(TreatKind::Rush),
                effect = view.scene.text(Text::Doubled),
                steps = steps
            ),
        };
    };
    let effect = match treat.kind {
        TreatKind::Bonus => format!("+{}", treat.points(world.food_value())),
        TreatKind::Slow => view.scene.text(Text::Slower).into(),
        TreatKind::Rush => view.scene.text(Text::Rush).into(),
    };
    say!(
        language,
        Treat,
        symbol = treat_symbol(treat.kind),
        effect = effect,
        steps = treat.steps_left
    )
}

/// The points just scored, with their multiplier. At other times, the multiplier that the next food
/// would earn.
pub fn flash(view: GameView) -> Line {
    let language = view.scene.language();
    let on_offer = view.world.field().snakes()[0].combo();
    let text = match view
        .play
        .and_then(Play::gain)
        .filter(|_| !view.scene.is_legacy())
    {
        Some(gain) if gain.combo > 1 => {
            format!(
                "+{} {}",
                gain.points,
                say!(language, Combo, times = gain.combo)
            )
        }
        Some(gain) => format!("+{}", gain.points),
        None if on_offer > 1 && !view.world.is_over() => {
            say!(language, NextCombo, times = on_offer)
        }
        None => String::new(),
    };
    line(text, Ink::Treat)
}
