//! The figures beside the field, wherever the layout puts them.

use super::column::Column;
use super::field::treat_symbol;
use super::frame::{Line, line};
use super::game::GameView;
use super::snake;
use super::theme::{Ink, medal_glyph};
use crate::app::{Play, Tempo, wording};
use crate::console::text_width;
use crate::rules::{Medal, Medals, Pace, Pilot, Standings, TreatKind};
use crate::style::{FoodValue, Style};
use crate::text::{Text, say};

/// A line may be empty, but their number stays the same through a game, so that the layout does.
#[derive(Default)]
pub struct Panel {
    pub score: Line,
    pub food_value: Line,
    pub best: Line,
    /// What has just happened.
    pub flash: Line,
    pub extras: Vec<Line>,
    /// In a match, these take the place of the score and its companions.
    seats: Vec<Line>,
    has_passed_best: bool,
}

impl Panel {
    pub fn new(view: GameView) -> Self {
        let mut panel = match view.world.standings() {
            Some(standings) => Self::of_match(view, standings),
            None => Self::of_lone_snake(view),
        };
        panel.extras.extend(progress(view));
        if view.world.rules().pace != Pace::Manual {
            panel.extras.push(line(treat(view), Ink::Treat));
        }
        panel
    }

    fn of_lone_snake(view: GameView) -> Self {
        let (language, game) = (view.scene.language(), view.world);
        let style = Style::of(game.rules().edition);
        let padded = |number: u32, digits: usize| format!("{number:0digits$}");
        let (score, value) = (padded(game.score(), style.score_digits), game.food_value());
        let counts_foods =
            matches!(style.food_value, FoodValue::Hidden) && game.rules().pace == Pace::Manual;
        let score = if counts_foods {
            say!(language, Eaten, foods = score)
        } else {
            say!(language, Score, score = score)
        };
        let food_value = match style.food_value {
            // A level with a goal is played for steps.
            _ if game.goal().is_some() => String::new(),
            FoodValue::BesideScore { digits } => {
                say!(language, FoodValue, points = padded(value, digits))
            }
            FoodValue::At(_) => say!(language, FoodValue, points = value),
            FoodValue::Hidden => format!("{} ms", game.interval_ms()),
        };
        let best = view
            .play
            .map(Play::best)
            .or(view.watch.map(|watch| watch.best()))
            .unwrap_or(0);
        let has_passed_best = view.play.is_some_and(Play::has_passed_best);
        let best = match has_passed_best {
            true => line(say!(language, BestPassed, score = best), Ink::Treat),
            false => line(say!(language, Best, score = best), Ink::Text),
        };
        Self {
            score: line(score, Ink::Text),
            food_value: line(food_value, Ink::Text),
            best,
            flash: line(flash(view), Ink::Treat),
            extras: about_game(view),
            seats: Vec::new(),
            has_passed_best,
        }
    }

    fn of_match(view: GameView, standings: Standings) -> Self {
        let (language, field) = (view.scene.language(), view.world.field());
        let name = |seat| wording::seat(language, view.setup.lineup, seat);
        let widest = (0..field.snakes().len())
            .map(|seat| text_width(&name(seat)))
            .max()
            .unwrap_or(0);
        let seat_line = |(seat, snake): (usize, &crate::rules::Snake)| {
            let (name, length) = (name(seat), snake.last_body().len());
            let gap = " ".repeat(widest - text_width(&name));
            let wins = format!("★{}/{}", standings.wins(seat), standings.wins_needed());
            let length = say!(language, Length, length = format!("{length:<3}"));
            let text = format!(
                "{} {name}{gap}  {length} {wins}",
                snake::symbol(field, seat)
            );
            // The first seat's own colour may be too dark for text.
            let ink = if seat == 0 {
                Ink::Head
            } else {
                Ink::SEATS[seat]
            };
            line(text, if snake.is_alive() { ink } else { Ink::Dim })
        };
        let steps = Standings::ROUND_STEPS - field.steps();
        Self {
            score: line(
                say!(language, Round, round = standings.round()),
                Ink::Accent,
            ),
            best: line(say!(language, StepsLeft, steps = steps), Ink::Text),
            seats: field.snakes().iter().enumerate().map(seat_line).collect(),
            ..Self::default()
        }
    }

    /// Above the field there is width to spare, and beside it height.
    pub fn add_to(&self, column: &mut Column, is_stacked: bool) {
        let mut lines: Vec<Vec<&Line>> = match (self.seats.is_empty(), is_stacked) {
            (true, _) if self.food_value.text.is_empty() => vec![vec![&self.score, &self.best]],
            (true, true) => vec![
                vec![&self.score, &self.best],
                vec![&self.food_value, &self.flash],
            ],
            (true, false) => [&self.score, &self.best, &self.food_value, &self.flash]
                .map(|it| vec![it])
                .into(),
            (false, _) => vec![vec![&self.score, &self.best]],
        };
        lines.extend(self.seats.iter().chain(&self.extras).map(|line| vec![line]));
        for parts in lines {
            column.one_line(&parts);
        }
    }

    pub fn spoken(&self) -> String {
        match self.has_passed_best {
            true => format!("{} {}", self.score.text, self.best.text),
            false => self.score.text.clone(),
        }
    }

    /// What a screen reader hears while the game stands still, when it has time for more.
    pub fn spoken_details(&self) -> impl Iterator<Item = String> {
        self.seats
            .iter()
            .chain(&self.extras)
            .map(|line| line.text.clone())
            .filter(|text| !text.is_empty())
    }
}

fn about_game(view: GameView) -> Vec<Line> {
    let (language, setup, game) = (view.scene.language(), view.setup, view.world);
    let mut lines = Vec::new();
    if setup.level.is_some() || setup.date.is_some() {
        lines.push(line(wording::game(language, setup), Ink::Accent));
    }
    if let (Some(level), Some(goal)) = (&setup.level, game.goal()) {
        lines.push(line(wording::progress(language, game, goal), Ink::Text));
        if setup.earns_medals() && level.medals() != Medals::default() {
            lines.push(medal_within_reach(view, level.medals()));
        }
    }
    if let Some(ghost) = view.play.and_then(Play::ghost).map(|viewer| viewer.end()) {
        let text = match ghost.goal() == Some(ghost.eaten()) {
            true => say!(language, StepsToBeat, steps = ghost.steps()),
            false => say!(language, ToBeat, score = ghost.score()),
        };
        lines.push(line(text, Ink::Treat));
    }
    lines
}

fn medal_within_reach(view: GameView, medals: Medals) -> Line {
    let limits = [
        (Medal::Gold, medals.gold),
        (Medal::Silver, medals.silver),
        (Medal::Bronze, medals.bronze),
    ];
    let within_reach = |(medal, most): (Medal, Option<u32>)| {
        let ((symbol, ink), name) = (medal_glyph(medal), view.scene.text(wording::medal(medal)));
        let steps = most.filter(|&most| view.world.steps() <= most)?;
        Some(line(
            say!(
                view.scene.language(),
                MedalWithin,
                symbol = symbol,
                medal = name,
                steps = steps
            ),
            ink,
        ))
    };
    limits
        .into_iter()
        .find_map(within_reach)
        .unwrap_or_default()
}

/// How fast a demo or a replay runs, and how far it has come.
fn progress(view: GameView) -> Option<Line> {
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

fn treat(view: GameView) -> String {
    let (language, world) = (view.scene.language(), view.world);
    let Some(treat) = world.field().treat() else {
        return match world.rush_steps_left() {
            0 => String::new(),
            steps => say!(
                language,
                Treat,
                symbol = '✦',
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

fn flash(view: GameView) -> String {
    let snake = &view.world.field().snakes()[0];
    let gain = view
        .play
        .and_then(Play::gain)
        .filter(|_| !view.scene.is_legacy());
    let gain = gain.map(|gain| format!("+{}", gain.points));
    let combo =
        (snake.combo() > 1).then(|| say!(view.scene.language(), Combo, times = snake.combo()));
    Vec::from_iter(gain.into_iter().chain(combo)).join("  ")
}
