//! A game that is played or watched: which layout it gets, and what a screen reader hears of it.

use super::around::{self, Dpad, Parts, Placement};
use super::column::Column;
use super::frame::Frame;
use super::game_view::GameView;
use super::panel::Panel;
use super::theme::Ink;
use super::{bare, controls, halves, help, message, original, playfield, surroundings};
use crate::state::Phase;

pub fn draw(view: GameView) -> Frame {
    let panel = Panel::new(view);
    let mut frame = if halves::are_needed(view) {
        halves::draw(view, &panel)
    } else if view.scene.app.context().site.is_bare && view.play.is_some() {
        bare::draw(view, &panel)
    } else {
        original::draw(view, &panel).unwrap_or_else(|_| draw_around(view, &panel))
    };
    let result = message::result(view).unwrap_or_default();
    let said = result.into_iter().chain(message::in_passing(view));
    frame.spoken_page = said.map(|line| line.text).collect();
    let is_between_rounds = view.phase == Phase::Over && view.setup.lineup.is_match();
    if view.phase == Phase::Ready || is_between_rounds {
        frame.spoken_page.extend(panel.spoken_details());
    }
    frame.spoken_status = panel.spoken();
    surroundings::add_to(&mut frame, view, &panel);
    frame.follows_every_step = follows_every_step(view);
    frame
}

fn follows_every_step(view: GameView) -> bool {
    let field = view.world.field();
    let counts_steps = field.treat().is_some()
        || field.snakes()[0].combo_steps_left() > 0
        || view.world.rush_steps_left() > 0;
    let has_overlay =
        (view.play).is_none_or(|play| play.ghost().is_some() || play.gain().is_some());
    !view.is_simple() || counts_steps || has_overlay
}

fn draw_around(view: GameView, panel: &Panel) -> Frame {
    let (result, said, dpad) = (message::result(view), message::in_passing(view), dpad(view));
    let controls = |column: &mut Column, placement| {
        let add_result = |column: &mut Column| {
            if let Some(lines) = &result {
                column.boxed(lines, Ink::Dim);
            }
        };
        // Under the field the result takes the pad's place, and the buttons keep theirs.
        if placement == Placement::AboveAndBelow {
            controls::add_buttons(column, view, true);
            add_result(column);
        } else {
            add_result(column);
            controls::add_buttons(column, view, false);
        }
        column.lines(&said);
    };
    let parts = Parts {
        field: playfield::console(view),
        status: &|column, placement| panel.add_to(column, placement),
        controls: &controls,
        least_columns: panel.least_columns,
        dpad,
        help: match result {
            Some(_) => Vec::new(),
            None => help::in_game(view),
        },
    };
    around::draw(view.scene, &parts)
}

fn dpad(view: GameView) -> Dpad {
    let (scene, input) = (view.scene, view.scene.input.state);
    let is_mouses = scene.viewport.is_landscape() && !scene.is_touch();
    let is_pointing = match is_mouses {
        true => input.is_hovering,
        false => scene.is_touch() || input.has_pointed,
    };
    match (is_mouses, view.is_steerable()) {
        _ if !controls::wants_dpad(view, is_pointing) => Dpad::None,
        (true, true) => Dpad::AboveHelp,
        (true, false) => Dpad::None,
        (false, true) => Dpad::Shown,
        (false, false) => Dpad::RoomKept,
    }
}
