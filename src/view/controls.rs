//! A game's buttons, the direction pad and the seek bar.

use super::Scene;
use super::column::{Button, Column};
use super::game::GameView;
use super::theme::Ink;
use crate::app::{Action, Viewer, wording};
use crate::console::at;
use crate::input::{self, Response, Target, bindings};
use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::state::Phase;
use crate::store::PadMode;

/// The buttons keep their places as others come and go.
const BUTTONS_ACROSS: usize = 3;

/// Whether the player wants a pad, given that `is_pointing` says if a mouse or a finger is at work.
pub fn wants_pad(view: GameView, is_pointing: bool) -> bool {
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
        .filter(|it| it.shown == input::Shown::Button);
    let button = |binding: input::Binding| Button {
        key: scene.input.name_of(&binding, scene.app),
        ..Button::new(scene.text(binding.label), binding.action)
    };
    offered.map(button).collect()
}

pub fn add_buttons(column: &mut Column, view: GameView) {
    let mut buttons = buttons(view.scene);
    let in_first_row = match view.watch {
        Some(watch) if watch.is_invitation() => 2,
        Some(watch) => {
            add_seek_bar(column, watch.viewer());
            return column.grid(buttons, BUTTONS_ACROSS);
        }
        None if view.phase == Phase::Over => 1,
        None => {
            // The help has their keys.
            buttons.iter_mut().for_each(|button| button.key = None);
            let across = if view.phase == Phase::Ready {
                buttons.len()
            } else {
                BUTTONS_ACROSS
            };
            return column.grid(buttons, across);
        }
    };
    let others = buttons.split_off(in_first_row);
    buttons[0].is_selected = true;
    column.buttons(buttons);
    column.buttons(others);
}

/// Within `height` pixels: a cross if there is room, and like the arrow keys if not.
pub fn add_pad(column: &mut Column, scene: Scene, height: usize) {
    let rows: &[[Option<Direction>; 3]] = match height >= 3 * column.button_height {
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
    let key = |direction: Direction| Button {
        label: scene.text(wording::direction(direction)).into(),
        response: Response::Steer(direction),
        ..Button::new(["↑", "→", "↓", "←"][direction as usize], Action::Nothing)
    };
    column.button_height = height / rows.len();
    for row in rows {
        column.row(row.iter().map(|direction| direction.map(key)).collect());
    }
}

fn add_seek_bar(column: &mut Column, viewer: &Viewer) {
    let (steps, last) = (viewer.replay().steps(), column.columns - 2);
    let reached = (viewer.step_number() * last as u32)
        .checked_div(steps)
        .map_or(last, |it| it as usize);
    let mut pane = column.new_pane(1, column.button_height);
    pane.print(at(0, 0), &("─".repeat(reached) + "●"), Ink::Accent);
    pane.print(at(reached + 2, 0), &"─".repeat(last - reached), Ink::Dim);
    let response = Response::Seek { steps };
    column.targets.push(Target {
        area: pane.area(),
        response,
        label: String::new(),
        spot: None,
    });
    column.add(pane);
}
