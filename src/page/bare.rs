//! A game in a small box on somebody's page: the field, and one line for the score or what to do.

use super::model::Model;
use super::{controls, speech};
use crate::app::{Arrangement, Part, wording};
use crate::ink::{Ink, Line, line};
use crate::input::Shown;
use crate::state::Phase;
use crate::text::say;
use crate::view::{GameView, message};

/// Replaces the panel's parts with that one line and at most two buttons.
pub fn reduce(model: &mut Model, view: GameView) {
    let (scene, content) = (view.scene, &mut model.content);
    let is_waiting = view.phase == Phase::Ready
        || view
            .play
            .is_some_and(|it| it.countdown().is_some() || it.is_by_turns());
    let news = message::state_of_play(view).filter(|_| is_waiting && view.phase != Phase::Paused);
    let mut said = Vec::from_iter(message::notices(scene));
    said.push(news.unwrap_or_else(|| figure(view)));
    content.parts = vec![Part::Message(said)];

    let is_stuck = view.must_undo();
    let has_restart = view.phase == Phase::Playing && view.play.is_some_and(|it| it.has_undo());
    let mut buttons = controls::buttons(scene, Shown::Button);
    // With undo, the first two buttons are Undo and Restart.
    buttons.truncate(match view.phase {
        Phase::Ready => 0,
        _ if has_restart && !is_stuck => 2,
        _ => 1,
    });
    // While the snake can be steered, a click on the field only gives the game the focus.
    if is_stuck || matches!(view.phase, Phase::Paused | Phase::Over) {
        model.field_action = buttons.first().map(|it| it.action.clone());
    }
    controls::add_row(content, Arrangement::Buttons, buttons);
}

/// The score or the level's goal. A match shows its round, or the round's winner.
fn figure(view: GameView) -> Line {
    let (language, world) = (view.scene.language(), view.world);
    let wins = wording::round_wins(world).unwrap_or_default();
    match (world.standings(), world.winner()) {
        (Some(_), Some(seat)) => line(
            format!("★ {} {wins}", view.seat_name(seat)),
            Ink::of_seat(seat),
        ),
        (Some(standings), None) => line(
            format!(
                "{} {wins}",
                say!(language, Round, round = standings.round())
            ),
            Ink::Text,
        ),
        (None, _) => line(speech::main_figure(view), Ink::Text),
    }
}
