//! A game in a small box on somebody's page: the field, and one line for the score or what to do.

use super::button::Button;
use super::column::Column;
use super::frame::Frame;
use super::game_view::GameView;
use super::layout::Constraint::{Between, Length, Min};
use super::layout::{Fit, TextSize, horizontal, require, vertical};
use super::pane::{Line, Pane, line};
use super::panel::Panel;
use super::theme::Ink;
use super::{controls, message, playfield};
use crate::console::{Console, at, text_width};
use crate::input::{Device, Target};
use crate::pixels::Area;
use crate::state::Phase;
use crate::text::{Text, say};

/// The text is small enough for any usual line, so that its size stays the same through a game.
const LEAST_COLUMNS: usize = 36;
/// In CSS pixels. The browser draws it inside the box.
const FOCUS_RING: usize = 3;

pub fn draw(view: GameView, panel: &Panel) -> Frame {
    let (field, parts) = (playfield::console(view), the_line(view, panel));
    view.scene
        .shrink_to_fit(&|size| lay_out(view, &field, &parts, size))
}

fn lay_out(view: GameView, field: &Console, parts: &[Line], size: TextSize) -> Fit<Frame> {
    let (screen, ring) = (
        view.scene.viewport.area(),
        view.scene.viewport.css(FOCUS_RING),
    );
    let mut text = Column::across(size, screen);
    let width = parts
        .iter()
        .map(|part| text_width(&part.text) + 2)
        .sum::<usize>()
        - 2;
    require(text.columns >= width.max(LEAST_COLUMNS))?;
    let mut pane = text.new_pane(1, size.cell);
    let mut column = (text.columns - width) / 2;
    for part in parts {
        column = pane.print(at(column, 0), &part.text, part.ink) + 2;
    }
    text.add(pane);
    text.lines(&message::notices(view.scene));

    let field_within = |ring| {
        let [_, band, _] = vertical(screen, [Length(ring), Min(0), Length(text.height + ring)])?;
        let [_, room, _] = horizontal(band, [Length(ring), Min(0), Length(ring)])?;
        Pane::filling(field.clone(), room)
    };
    // The field makes room for the ring, unless that would cost it its two thirds of the box.
    let size_of = |area: Area| area.width * area.height;
    let has_its_share = |field: &Pane| 3 * size_of(field.area()) >= 2 * size_of(screen);
    let largest = field_within(0)?;
    let field = match field_within(ring) {
        Ok(field) if has_its_share(&field) || !has_its_share(&largest) => field,
        _ => largest,
    };
    let spare = screen.height - field.area().height - text.height;
    let [_, field_area, _, text_area, _] = vertical(
        screen,
        [
            Between(0, ring),
            Length(field.area().height),
            Between(0, size.small_gap()),
            Length(text.height),
            Length(ring.min(spare)),
        ],
    )?;
    let mut frame = Frame::default();
    frame.add_field(field.centred_in(field_area)?);
    text.place(&mut frame, text_area)?;

    let last_part = text_width(&parts[parts.len() - 1].text) + 1;
    let last_x = (view.scene.viewport.width + size.columns(width)) / 2 - size.columns(last_part);
    frame.targets = targets(view, size, text_area.y, last_x);
    Ok(frame)
}

/// A tap does what the screen's first button would. While the snake can be steered only the foot
/// of the box takes one, so that a click for the focus or a short swipe does nothing.
fn targets(view: GameView, size: TextSize, line_y: usize, last_part_x: usize) -> Vec<Target> {
    let screen = view.scene.viewport.area();
    let height = (screen.height - line_y).max(size.button).min(screen.height);
    let foot = Area {
        y: screen.height - height,
        height,
        ..screen
    };
    let areas = match NextAct::of(view) {
        NextAct::Focus => vec![],
        NextAct::UndoAndRestart => {
            let parts = horizontal(foot, [Length(last_part_x), Min(0)]);
            parts.map_or(vec![], Vec::from)
        }
        NextAct::Steering => vec![foot],
        NextAct::UndoOnly | NextAct::FirstButton => vec![screen],
    };
    let buttons = controls::buttons(view.scene).into_iter().zip(areas);
    Vec::from_iter(buttons.map(|(button, area)| button.into_target(area)))
}

/// What the player is to do next.
#[derive(Clone, Copy)]
enum NextAct {
    /// A game by turns has no pause, so it may go on while the keys are elsewhere.
    Focus,
    Steering,
    UndoAndRestart,
    /// The puzzle has no move left.
    UndoOnly,
    /// Such as Resume, or Play again.
    FirstButton,
}

impl NextAct {
    fn of(view: GameView) -> Self {
        let by_turns = view.play.filter(|it| it.is_by_turns());
        let puzzle = by_turns.filter(|it| it.has_undo());
        match (view.phase, puzzle) {
            (Phase::Playing, _) if by_turns.is_some() && view.scene.input.state.lacks_focus => {
                Self::Focus
            }
            (Phase::Playing, Some(play)) if play.is_stuck() => Self::UndoOnly,
            (Phase::Playing, Some(play)) if message::hindrance(play).is_none() => {
                Self::UndoAndRestart
            }
            (Phase::Ready | Phase::Playing, _) => Self::Steering,
            _ => Self::FirstButton,
        }
    }
}

/// It names a key only while the game has the keys.
fn the_line(view: GameView, panel: &Panel) -> Vec<Line> {
    let (scene, input) = (view.scene, view.scene.input.state);
    let prompt = |text: String| line(text, Ink::Accent);
    let (pointing, to_play) = match input.device {
        Device::Touch => (Text::Tap, Text::TapToPlay),
        _ => (Text::Click, Text::ClickToPlay),
    };
    let to_play = prompt(scene.text(to_play).into());
    let buttons = controls::buttons(scene);
    let hint = |button: &Button| {
        let key = button.key.as_ref().filter(|_| !input.lacks_focus);
        let key = key.map_or(scene.text(pointing), |key| &key.name);
        prompt(say!(scene.language(), Hint, key = key, job = button.face))
    };
    let one_of_two = |button: &Button| match button.key {
        Some(_) => hint(button),
        None => prompt(format!("[{}]", button.face)),
    };
    let is_told = view.phase == Phase::Ready
        || (view.play).is_some_and(|it| it.countdown().is_some() || it.is_by_turns());
    let figure = figure(view, panel);
    match (NextAct::of(view), message::state_of_play(view)) {
        (NextAct::Focus, _) => vec![figure, to_play],
        (NextAct::Steering, _) if view.phase == Phase::Ready && input.lacks_focus => vec![to_play],
        (NextAct::Steering, Some(said)) if is_told => vec![said],
        (NextAct::Steering, _) => vec![figure],
        (NextAct::UndoAndRestart, _) => {
            vec![figure, one_of_two(&buttons[0]), one_of_two(&buttons[1])]
        }
        (NextAct::UndoOnly, Some(said)) => vec![said, hint(&buttons[0])],
        (NextAct::UndoOnly | NextAct::FirstButton, _) => vec![figure, hint(&buttons[0])],
    }
}

/// The score or the goal; and in a match the round, or who has won it.
fn figure(view: GameView, panel: &Panel) -> Line {
    let wins = &panel.round_wins;
    match view.world.winner() {
        _ if !view.setup.lineup.is_match() => panel.figure.clone(),
        None => line(format!("{}  {wins}", panel.figure.text), Ink::Text),
        // The line has room for the wins of two.
        Some(seat) => {
            let wins = if view.setup.lineup.snakes() == 2 {
                wins
            } else {
                ""
            };
            let text = format!("★ {}  {wins}", view.seat_name(seat));
            line(text.trim_end(), Ink::SEATS[seat])
        }
    }
}
