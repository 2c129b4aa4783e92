//! The figures beside the field, wherever the layout puts them.

use super::column::Column;
use super::field::treat_symbol;
use super::frame::{Line, line};
use super::game::Shown;
use super::snake;
use super::theme::Ink;
use crate::app::{Play, Tempo, wording};
use crate::console::text_width;
use crate::rules::{Pace, Pilot, Standings, TreatKind};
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
}

impl Panel {
    pub fn new(shown: Shown) -> Self {
        let mut panel = match shown.game.world().standings() {
            Some(standings) => Self::of_match(shown, standings),
            None => Self::of_lone_snake(shown),
        };
        panel.extras.extend(progress(shown));
        if shown.game.rules().pace != Pace::Manual {
            panel.extras.push(line(treat(shown), Ink::Treat));
        }
        panel
    }

    fn of_lone_snake(shown: Shown) -> Self {
        let (language, game) = (shown.scene.language(), shown.game);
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
            _ if game.world().goal().is_some() => String::new(),
            FoodValue::BesideScore { digits } => {
                say!(language, FoodValue, points = padded(value, digits))
            }
            FoodValue::At(_) => say!(language, FoodValue, points = value),
            FoodValue::Hidden => format!("{} ms", game.interval_ms()),
        };
        let best = shown
            .play
            .map(Play::best)
            .or(shown.watch.map(|watch| watch.best()))
            .unwrap_or(0);
        let best = match shown.play.is_some_and(Play::has_passed_best) {
            true => line(say!(language, BestPassed, score = best), Ink::Treat),
            false => line(say!(language, Best, score = best), Ink::Text),
        };
        Self {
            score: line(score, Ink::Text),
            food_value: line(food_value, Ink::Text),
            best,
            flash: line(flash(shown), Ink::Treat),
            extras: about_game(shown),
            seats: Vec::new(),
        }
    }

    fn of_match(shown: Shown, standings: Standings) -> Self {
        let (language, field) = (shown.scene.language(), shown.game.field());
        let name = |seat| wording::seat(language, shown.setup.lineup, seat);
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
        let passed = if self.best.ink == Ink::Treat {
            &self.best.text
        } else {
            ""
        };
        format!("{} {passed}", self.score.text).trim_end().into()
    }
}

fn about_game(shown: Shown) -> Vec<Line> {
    let (language, setup, game) = (shown.scene.language(), shown.setup, shown.game);
    let mut lines = Vec::new();
    if setup.level.is_some() || setup.daily.is_some() {
        lines.push(line(wording::game(language, setup), Ink::Accent));
    }
    if let (Some(level), Some(goal)) = (&setup.level, game.world().goal()) {
        let mut text = say!(
            language,
            GoalSoFar,
            eaten = game.eaten(),
            goal = goal,
            steps = game.steps()
        );
        let medals = [('★', level.medals().gold), ('◆', level.medals().silver)];
        let within_reach = medals
            .into_iter()
            .find(|(_, most)| most.is_some_and(|most| game.steps() <= most));
        if let Some((symbol, Some(most))) = within_reach.filter(|_| setup.earns_medals()) {
            text += &format!("/{most}{symbol}");
        }
        lines.push(line(text, Ink::Text));
    }
    if let Some(ghost) = shown.play.and_then(Play::ghost).map(|viewer| viewer.end()) {
        let text = match ghost.world().goal() == Some(ghost.eaten()) {
            true => say!(language, StepsToBeat, steps = ghost.steps()),
            false => say!(language, ToBeat, score = ghost.score()),
        };
        lines.push(line(text, Ink::Treat));
    }
    lines
}

/// How fast a demo or a replay runs, and how far it has come.
fn progress(shown: Shown) -> Option<Line> {
    let name = |tempo: Tempo| {
        let name = if shown.setup.pilot == Pilot::Auto || shown.watch.is_none() {
            Text::Demo
        } else {
            Text::Replay
        };
        format!("{} {tempo}", shown.scene.text(name))
    };
    let text = match (shown.play, shown.watch) {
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

fn treat(shown: Shown) -> String {
    let (language, world) = (shown.scene.language(), shown.game.world());
    let Some(treat) = world.field().treat() else {
        return match world.rush_steps_left() {
            0 => String::new(),
            steps => say!(
                language,
                Treat,
                symbol = '✦',
                effect = shown.scene.text(Text::Doubled),
                steps = steps
            ),
        };
    };
    let effect = match treat.kind {
        TreatKind::Bonus => format!("+{}", treat.points(world.food_value())),
        TreatKind::Slow => shown.scene.text(Text::Slower).into(),
        TreatKind::Rush => shown.scene.text(Text::Rush).into(),
    };
    say!(
        language,
        Treat,
        symbol = treat_symbol(treat.kind),
        effect = effect,
        steps = treat.steps_left
    )
}

fn flash(shown: Shown) -> String {
    let snake = &shown.game.field().snakes()[0];
    let gain = shown
        .play
        .and_then(Play::gain)
        .filter(|_| !shown.scene.is_legacy());
    let gain = gain.map(|gain| format!("+{}", gain.points));
    let combo =
        (snake.combo() > 1).then(|| say!(shown.scene.language(), Combo, times = snake.combo()));
    Vec::from_iter(gain.into_iter().chain(combo)).join("  ")
}
