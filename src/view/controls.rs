//! A game's buttons, the direction pad and the seek bar.

use super::button::{Button, KeyHint};
use super::column::Column;
use super::game_view::GameView;
use super::scene::Scene;
use super::theme::Ink;
use crate::app::{Action, PlayAction, Viewer, wording};
use crate::console::at;
use crate::input::{ARROWS, Binding, Response, Shown, Target, bindings};
use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::state::Phase;
use crate::store::PadMode;

const REPLAY_BUTTONS_ACROSS: usize = 3;

/// Whether the player wants a direction pad. `is_pointing` tells if a mouse or a finger is at work.
pub fn wants_dpad(view: GameView, is_pointing: bool) -> bool {
    let is_wanted = match view.scene.app.context().settings().pad {
        PadMode::Auto => is_pointing,
        mode => mode == PadMode::On,
    };
    is_wanted && view.players() == 1
}

/// Those of the screen that is up, each with its key.
pub fn buttons(scene: Scene) -> Vec<Button> {
    let offered = bindings(scene.app)
        .into_iter()
        .filter(|it| it.shown == Shown::Button);
    let button = |binding: Binding| Button {
        key: (scene.input.name_of(&binding, scene.app))
            .map(|name| KeyHint::new(name, scene.language())),
        ..Button::new(scene.text(binding.label), binding.action)
    };
    offered.map(button).collect()
}

/// With `is_tight`, a result's buttons share one row if they can.
pub fn add_buttons(column: &mut Column, view: GameView, is_tight: bool) {
    let mut buttons = buttons(view.scene);
    let in_first_row = match view.watch {
        Some(watch) if watch.is_invitation() => 2,
        Some(watch) => {
            add_seek_bar(column, watch.viewer());
            return column.grid(buttons, REPLAY_BUTTONS_ACROSS);
        }
        None if view.phase != Phase::Over => {
            buttons[0].is_selected = view.play.is_some_and(|it| it.has_undo() && it.is_stuck());
            return add_buttons_of_play(column, buttons);
        }
        None if is_tight => buttons.len(),
        None => 1,
    };
    let others = buttons.split_off(in_first_row);
    buttons[0].is_selected = true;
    column.buttons(buttons);
    column.buttons(others);
}

/// Quit stands apart, in a corner where no button was before the pause.
fn add_buttons_of_play(column: &mut Column, mut buttons: Vec<Button>) {
    // The help names their keys.
    buttons.iter_mut().for_each(|button| button.key = None);
    let quit =
        buttons.pop_if(|it| matches!(it.response, Response::Tap(Action::Play(PlayAction::Quit))));
    column.buttons(buttons);
    if quit.is_some() {
        column.grid_row(vec![None, None, quit]);
    }
}

/// Within `height` pixels: a cross if there is room, and like the arrow keys if not.
pub fn add_dpad(column: &mut Column, scene: Scene, height: usize) {
    let rows: &[[Option<Direction>; 3]] = match height >= 3 * column.size.button {
        true => &[
            [None, Some(Up), None],
            [Some(Left), None, Some(Right)],
            [None, Some(Down), None],
        ],
        false => &[
            [None, Some(Up), None],
            [Some(Left), Some(Down), Some(Right)],
        ],
    };
    let arrow = |direction: Direction| Button {
        label: scene.text(wording::direction(direction)).into(),
        response: Response::Steer(direction),
        ..Button::new(ARROWS[direction as usize], Action::Nothing)
    };
    column.size.button = height / rows.len();
    for row in rows {
        column.grid_row(row.iter().map(|direction| direction.map(arrow)).collect());
    }
}

fn add_seek_bar(column: &mut Column, viewer: &Viewer) {
    // The knob takes two columns.
    let (steps, track) = (viewer.replay().steps(), column.columns - 2);
    let reached = (viewer.step_number() * track as u32)
        .checked_div(steps)
        .map_or(track, |it| it as usize);
    let mut pane = column.new_pane(1, column.size.button);
    let after_knob = pane.print(at(0, 0), &("─".repeat(reached) + "●"), Ink::Accent);
    pane.print(at(after_knob, 0), &"─".repeat(track - reached), Ink::Dim);
    let target = Target::unlabelled(pane.area(), Response::Seek { steps });
    column.drawn.targets.push(target);
    column.add(pane);
}
