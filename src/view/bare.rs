//! A game in a small box on somebody's page: the field, and one line for the score or what to do.

use super::column::Column;
use super::frame::Frame;
use super::game_view::GameView;
use super::layout::Constraint::{Between, Length, Min};
use super::layout::{Fit, TextSize, require, vertical};
use super::pane::{Line, Pane, line};
use super::panel::Panel;
use super::theme::Ink;
use super::{controls, message, playfield};
use crate::console::{Console, at, text_width};
use crate::input::Device;
use crate::pixels::Area;
use crate::state::Phase;
use crate::text::{Text, say};

/// The text is small enough for any usual line, so that its size stays the same through a game.
const LEAST_COLUMNS: usize = 36;

pub fn draw(view: GameView, panel: &Panel) -> Frame {
    let (field, parts) = (playfield::console(view), the_line(view, panel));
    view.scene
        .shrink_to_fit(&|size| lay_out(view, &field, &parts, size))
}

fn lay_out(view: GameView, field: &Console, parts: &[Line], size: TextSize) -> Fit<Frame> {
    let screen = view.scene.viewport.area();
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

    let [field_room, _] = vertical(screen, [Min(0), Length(text.height)])?;
    let field = Pane::filling(field.clone(), field_room)?;
    let [field_area, _, text_area] = vertical(
        screen,
        [
            Length(field.area().height),
            Between(0, size.small_gap()),
            Length(text.height),
        ],
    )?;
    let mut frame = Frame::default();
    frame.add_field(field.centred_in(field_area)?);
    text.place(&mut frame, text_area)?;

    // A tap does what the screen's first button would. While the snake can be steered only the
    // foot of the box takes one, so that a click for the focus or a short swipe does nothing.
    let height = match view.phase {
        Phase::Ready | Phase::Playing if !needs_undo(view) => (screen.bottom() - text_area.y)
            .max(size.button)
            .min(screen.height),
        _ => screen.height,
    };
    let area = Area {
        y: screen.height - height,
        height,
        ..screen
    };
    let first = controls::buttons(view.scene).into_iter().next();
    frame
        .targets
        .extend(first.map(|button| button.into_target(area)));
    Ok(frame)
}

/// It names a key only while the game has the keys.
fn the_line(view: GameView, panel: &Panel) -> Vec<Line> {
    let (scene, input) = (view.scene, view.scene.input.state);
    let prompt = |text: String| line(text, Ink::Accent);
    let figure = match view.setup.lineup.is_match() {
        true => line(
            format!("{}  {}", panel.figure.text, panel.round_wins),
            Ink::Text,
        ),
        false => panel.figure.clone(),
    };
    let (pointing, to_play) = match input.device {
        Device::Touch => (Text::Tap, Text::TapToPlay),
        _ => (Text::Click, Text::ClickToPlay),
    };
    let first_button = || {
        let first = controls::buttons(scene).swap_remove(0);
        let key = first.key.filter(|_| !input.lacks_focus).map(|key| key.name);
        let key = key.as_deref().unwrap_or(scene.text(pointing));
        prompt(say!(scene.language(), Hint, key = key, job = first.face))
    };
    match (view.phase, message::state_of_play(view)) {
        (Phase::Playing, Some(said)) if needs_undo(view) => vec![said, first_button()],
        (Phase::Ready, _) if input.lacks_focus => vec![prompt(scene.text(to_play).into())],
        (Phase::Ready, Some(said)) => vec![said],
        (Phase::Playing, Some(said))
            if view
                .play
                .is_some_and(|it| it.countdown().is_some() || it.is_by_turns()) =>
        {
            vec![said]
        }
        (Phase::Playing, _) => vec![figure],
        _ => vec![figure, first_button()],
    }
}

fn needs_undo(view: GameView) -> bool {
    view.play.is_some_and(|it| it.has_undo() && it.is_stuck())
}
