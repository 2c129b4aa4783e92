//! What a screen reader says about a game. In a game by turns, it describes the field in words.

use super::controls;
use super::model::Model;
use crate::app::{Action, Play, PlayAction, Reply, obstacle, wording};
use crate::ink::Line;
use crate::input::Shown;
use crate::rules::{Cell, Direction, Field, Tile, World};
use crate::state::Phase;
use crate::text::{Language, Text, say};
use crate::view::readout::Readout;
use crate::view::{GameView, help, message};

/// A level may have hundreds of foods, and nobody could keep more than these in mind.
const MOST_FOODS: usize = 16;

/// `summary` is the panel's title and figures, or the result. `said` is its message.
pub fn add_to(model: &mut Model, view: GameView, summary: &[String], said: &[Line]) {
    let mut lines = Vec::new();
    if let Some(play) = view.play.filter(|it| it.is_by_turns() && it.is_steerable()) {
        model.status = spoken(view, play, summary);
        // A screen reader on a touch screen has no keys, so activating the field describes it.
        model.field_action = Some(Action::Play(PlayAction::Describe));
        lines.extend(view.scene.app.notices().map(String::from));
        if play.reply() == Reply::Opened {
            lines.extend_from_slice(summary);
            lines.extend(help::in_game(view).into_iter().map(|it| it.text));
        }
    } else {
        model.status = main_figure(view);
        if view.play.is_some_and(Play::has_passed_best) {
            model.status = format!("{} {}", model.status, Readout::new(view).best.text);
        }
        // While the game stands still, there is time to read out the whole panel.
        if view.phase == Phase::Ready || view.has_result() {
            lines.extend_from_slice(summary);
        }
        lines.extend(said.iter().map(|it| it.text.clone()));
    }
    model.announcement = lines.join("\n");
}

/// The score, a level's goal or a match's round.
pub fn main_figure(view: GameView) -> String {
    let (language, world) = (view.scene.language(), view.world);
    match (world.standings(), world.goal()) {
        (Some(standings), _) => say!(language, Round, round = standings.round()),
        (_, Some(goal)) => say!(language, GoalCount, eaten = world.eaten(), goal = goal),
        _ => Readout::new(view).score.text,
    }
}

/// The result of the last key, then where the food is and how far each direction is free.
fn spoken(view: GameView, play: &Play, summary: &[String]) -> String {
    let mut speech = Speech {
        language: view.scene.language(),
        field: view.world.field(),
        text: String::new(),
    };
    if let Some(hindrance) = message::hindrance(play) {
        speech.add(view.scene.text(hindrance));
    }
    match play.reply() {
        Reply::Opened | Reply::Ate => speech.add(&main_figure(view)),
        Reply::TookKey => speech.add(view.scene.text(Text::TookKey)),
        Reply::Undone => speech.add(&say!(
            speech.language,
            StepCount,
            steps = view.world.steps()
        )),
        Reply::Described => {
            summary.iter().for_each(|it| speech.add(it));
            speech.add_whole_field();
        }
        Reply::Hinted => play
            .hint()
            .iter()
            .for_each(|&it| speech.add(&wording::hint(speech.language, it))),
        Reply::Moved | Reply::Blocked(_) => {}
    }
    if play.is_stuck() {
        // The first buttons are Undo and Restart.
        for button in controls::buttons(view.scene, Shown::Button)
            .iter()
            .take(2)
            .filter(|_| play.has_undo())
        {
            match &button.key {
                Some(key) => speech.add(&format!("{key}: {}", button.label)),
                None => speech.add(&button.label),
            }
        }
    } else {
        if play.reply() != Reply::Described {
            speech.add_nearest(Text::Food, ' ', speech.field.foods());
        }
        speech.add_free_ways(view.world);
    }
    // A screen reader announces only a change, so every other reply ends in a no-break space.
    if play.reply_count() % 2 == 1 {
        speech.text.push('\u{A0}');
    }
    speech.text
}

struct Speech<'a> {
    language: Language,
    field: &'a Field,
    text: String,
}

impl Speech<'_> {
    /// The full stop makes the voice pause.
    fn add(&mut self, sentence: &str) {
        self.text += sentence.trim_end_matches(['.', '。']);
        self.text += ". ";
    }

    /// Adds a sentence such as "Food: Right 3, Up 2", unless there are no `ways`.
    fn add_ways(&mut self, label: &str, ways: Vec<String>) {
        if !ways.is_empty() {
            self.add(&format!("{label}: {}", ways.join(", ")));
        }
    }

    fn way(&self, direction: Direction, cells: usize) -> String {
        let name = self.language.text(wording::direction(direction));
        format!("{name} {cells}")
    }

    /// Tells where the nearest of `cells` lies from the head, ignoring obstacles. `name` fills the
    /// label's placeholder, if it has one.
    fn add_nearest(&mut self, label: Text, name: char, cells: &[Cell]) {
        let head = self.field.head();
        let offsets = |cell: &Cell| {
            [
                head.y.saturating_sub(cell.y),
                cell.x.saturating_sub(head.x),
                cell.y.saturating_sub(head.y),
                head.x.saturating_sub(cell.x),
            ]
        };
        let nearest = cells
            .iter()
            .map(offsets)
            .min_by_key(|it| it.iter().sum::<u8>());
        let mut ways = Vec::new();
        for (direction, cells) in Direction::ALL.into_iter().zip(nearest.unwrap_or_default()) {
            if cells > 0 {
                ways.push(self.way(direction, cells.into()));
            }
        }
        self.add_ways(&self.language.fill(label, &[("name", &name)]), ways);
    }

    /// A direction in which no step can be made is left out.
    fn add_free_ways(&mut self, world: &World) {
        let mut ways = Vec::new();
        for direction in Direction::ALL {
            if obstacle(world, direction).is_some() {
                continue;
            }
            // The first step is free even if it leads onto the tail, which moves away.
            let (mut cell, mut cells) = (self.field.head(), 0);
            let end = loop {
                let Some(next) = self.field.adjacent(cell, direction) else {
                    break Tile::Obstacle;
                };
                match self.field.tile(next) {
                    Tile::Snake if cells == 0 => {}
                    end @ (Tile::Snake | Tile::Obstacle | Tile::Gate | Tile::Portal) => break end,
                    _ => {}
                }
                (cell, cells) = (next, cells + 1);
            };
            let way = self.way(direction, cells);
            ways.push(match end {
                Tile::Portal => say!(self.language, ThenPortal, way = way),
                _ => way,
            });
        }
        self.add_ways(self.language.text(Text::Free), ways);
    }

    fn add_whole_field(&mut self) {
        let (field, head) = (self.field, self.field.head());
        self.add(&say!(
            self.language,
            HeadPlace,
            column = head.x + 1,
            width = field.rules().width,
            row = head.y + 1,
            height = field.rules().height,
            length = field.body().len()
        ));
        self.add_nearest(Text::Tail, ' ', &[field.tail()]);
        for &food in field.foods().iter().take(MOST_FOODS) {
            self.add_nearest(Text::Food, ' ', &[food]);
        }
        for portal in field.portals() {
            for end in portal.ends {
                self.add_nearest(Text::PortalNamed, portal.digit, &[end]);
            }
        }
        for letter in 'A'..='Z' {
            for (label, all) in [
                (Text::KeyNamed, field.keys()),
                (Text::GateNamed, field.gates()),
            ] {
                let lettered = all
                    .iter()
                    .filter(|it| it.letter.eq_ignore_ascii_case(&letter));
                self.add_nearest(label, letter, &Vec::from_iter(lettered.map(|it| it.cell)));
            }
        }
    }
}
