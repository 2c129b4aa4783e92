//! The figures beside the field, wherever the layout puts them.

use super::around::Placement;
use super::column::Column;
use super::field::treat_symbol;
use super::game_view::GameView;
use super::pane::{Line, line};
use super::snake;
use super::theme::{Ink, medal_glyph};
use crate::app::{Play, Tempo, wording};
use crate::console::{shorten, text_width};
use crate::rules::{Medal, Medals, Pace, Pilot, Snake, Standings, TreatKind};
use crate::style::{FoodValue, Style};
use crate::text::{Text, say};

/// In columns: what the figures of a simple game need, those of any other, and a seat's name.
const SIMPLE_COLUMNS: usize = 28;
const OTHER_COLUMNS: usize = 34;
const NAME_COLUMNS: usize = 20;

/// A line may be empty, but their number stays the same through a game, so that the layout does.
#[derive(Default)]
pub struct Panel {
    /// The one that is shown large: the score, a level's goal or a match's round.
    pub figure: Line,
    /// The best score; or the steps, in a level or a match.
    pub best: Line,
    pub food_value: Line,
    /// What has just happened.
    pub flash: Line,
    /// `None` at a pace that has no treats.
    pub treat: Option<Line>,
    pub extras: Vec<Line>,
    /// In a match, a line for each snake, and their wins in short.
    pub seats: Vec<Line>,
    pub round_wins: String,
    pub least_columns: usize,
    has_passed_best: bool,
}

impl Panel {
    pub fn new(view: GameView) -> Self {
        let mut panel = match (view.world.standings(), view.world.goal()) {
            (Some(standings), _) => Self::of_match(view, standings),
            (_, Some(goal)) => Self::of_level(view, goal),
            _ => Self::of_lone_snake(view),
        };
        panel.extras.extend(progress(view));
        if matches!(view.world.rules().pace, Pace::Steady | Pace::Arcade) {
            panel.treat = Some(line(treat(view), Ink::Treat));
        }
        let usual = if view.is_simple() {
            SIMPLE_COLUMNS
        } else {
            OTHER_COLUMNS
        };
        panel.least_columns =
            (panel.seats.iter().map(|it| text_width(&it.text))).fold(usual, usize::max);
        panel
    }

    /// A level is played for steps, so it has no score.
    fn of_level(view: GameView, goal: u32) -> Self {
        let (language, world) = (view.scene.language(), view.world);
        Self {
            figure: line(
                say!(language, GoalCount, eaten = world.eaten(), goal = goal),
                Ink::Text,
            ),
            best: line(say!(language, StepCount, steps = world.steps()), Ink::Text),
            extras: about_game(view),
            ..Self::default()
        }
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
            FoodValue::BesideScore { digits } => {
                say!(language, FoodValue, points = padded(value, digits))
            }
            FoodValue::At(_) => say!(language, FoodValue, points = value),
            FoodValue::Hidden if game.rules().pace == Pace::Turns => {
                language.text(Text::Turns).into()
            }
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
            figure: line(score, Ink::Text),
            food_value: line(food_value, Ink::Text),
            best,
            flash: line(flash(view), Ink::Treat),
            extras: about_game(view),
            has_passed_best,
            ..Self::default()
        }
    }

    fn of_match(view: GameView, standings: Standings) -> Self {
        let (language, field) = (view.scene.language(), view.world.field());
        let name = |seat| shorten(&view.seat_name(seat), NAME_COLUMNS);
        let seats = 0..field.snakes().len();
        let widest = seats.map(|seat| text_width(&name(seat))).max().unwrap_or(0);
        // Where one round is all that there is, a count of rounds would only puzzle.
        let last = view.watch.and_then(|it| it.viewer().end().standings());
        let has_rounds = standings.wins_needed() > 1 && last.is_none_or(|it| it.round() > 1);
        let seat_line = |(seat, snake): (usize, &Snake)| {
            let (name, length) = (name(seat), snake.last_body().len());
            let gap = " ".repeat(widest - text_width(&name));
            let length = say!(language, Length, length = format!("{length:<3}"));
            let mut text = format!("{} {name}{gap}  {length}", snake::symbol(field, seat));
            if has_rounds {
                text += &format!(" ★{}/{}", standings.wins(seat), standings.wins_needed());
            }
            let ink = snake::text_ink(seat);
            line(text, if snake.is_alive() { ink } else { Ink::Dim })
        };
        let steps = Standings::ROUND_STEPS - field.steps();
        Self {
            figure: line(
                say!(language, Round, round = standings.round()),
                Ink::Accent,
            ),
            best: line(say!(language, StepsLeft, steps = steps), Ink::Text),
            seats: field.snakes().iter().enumerate().map(seat_line).collect(),
            round_wins: wording::round_wins(view.world).unwrap_or_default(),
            extras: Vec::from_iter(skill_and_tally(view)),
            ..Self::default()
        }
    }

    /// Above the field there is width enough, and beside it height.
    pub fn add_to(&self, column: &mut Column, placement: Placement) {
        let treat = self.treat.as_ref();
        if !self.seats.is_empty() {
            column.one_line(&[&self.figure, &self.best]);
        } else if placement == Placement::AboveAndBelow {
            // Without treats there is no line below for the flash.
            let is_flashing = treat.is_none() && !self.flash.text.is_empty();
            let second = if is_flashing {
                &self.flash
            } else {
                &self.food_value
            };
            let beside = [&self.best, second];
            column.headline(
                &self.figure,
                &beside[..1 + usize::from(!second.text.is_empty())],
            );
        } else {
            column.headline(&self.figure, &[]);
            column.one_line(&[&self.best]);
            if !self.food_value.text.is_empty() {
                column.one_line(&[&self.food_value]);
                column.one_line(&[&self.flash]);
            }
        }
        for line in self.seats.iter().chain(&self.extras) {
            column.one_line(&[line]);
        }
        match (treat, placement) {
            (Some(treat), Placement::AboveAndBelow) => column.one_line(&[&self.flash, treat]),
            (Some(treat), Placement::Beside) => column.one_line(&[treat]),
            (None, _) => {}
        }
    }

    pub fn spoken(&self) -> String {
        match self.has_passed_best {
            true => format!("{} {}", self.figure.text, self.best.text),
            false => self.figure.text.clone(),
        }
    }

    /// What a screen reader hears while the game stands still, when it has time for more.
    pub fn spoken_details(&self) -> impl Iterator<Item = String> {
        self.seats
            .iter()
            .chain(&self.extras)
            .chain(&self.treat)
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
    if let (Some(level), Some(_)) = (&setup.level, game.goal())
        && setup.earns_medals()
        && level.medals() != Medals::default()
    {
        let mut medals = level.medals();
        if setup.is_level_without_its_clock() {
            (medals.gold, medals.silver) = (None, None);
        }
        lines.push(medal_within_reach(view, medals));
    }
    if let Some(ghost) = view.play.and_then(Play::ghost).map(|viewer| viewer.end()) {
        let text = match ghost.goal() == Some(ghost.eaten()) {
            true => say!(language, StepsToBeat, steps = ghost.steps()),
            false if let Some(goal) = ghost.goal() => {
                format!("○ {}", wording::progress(language, ghost, goal))
            }
            false => say!(language, ToBeat, score = ghost.score()),
        };
        lines.push(line(text, Ink::Treat));
    }
    lines
}

/// The rivals' skill; and for a player, how their matches at that skill have gone.
fn skill_and_tally(view: GameView) -> Option<Line> {
    let (lineup, language) = (view.setup.lineup, view.scene.language());
    let skill = language.text(wording::skill(lineup.skill));
    let records = view.scene.app.context().store.records();
    let text = match view.players() {
        _ if lineup.rivals == 0 => return None,
        0 => say!(
            language,
            Labelled,
            label = language.text(Text::Skill),
            value = skill
        ),
        _ => wording::tally(language, lineup.skill, records),
    };
    Some(line(text, Ink::Dim))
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
    if world.is_over() {
        return String::new();
    }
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

/// The points just scored, with the multiplier that was paid; and then the one that is on offer.
fn flash(view: GameView) -> String {
    let language = view.scene.language();
    let on_offer = view.world.field().snakes()[0].combo();
    match view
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
    }
}
