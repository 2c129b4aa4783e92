//! Draws the grid of whichever screen is up.

use super::frame::Frame;
use super::game_view::GameView;
use super::pane::Pane;
use super::scene::Scene;
use super::{editor, original, playfield};
use crate::app::Screen;

/// `None` for a menu, which has no grid.
pub fn draw(scene: Scene) -> Option<Frame> {
    if let Screen::Editor(editor) = scene.app.screen() {
        return Some(editor::draw(scene, editor));
    }
    let view = GameView::of(scene)?;
    let mut frame = match original::console_cell(view) {
        Some(_) => original::draw(view),
        None => Frame::new(Pane::filling(playfield::console(view), scene.viewport)),
    };
    frame.needs_redraw_each_step = needs_redraw_each_step(view);
    Some(frame)
}

fn needs_redraw_each_step(view: GameView) -> bool {
    let field = view.world.field();
    let counts_steps = field.treat().is_some()
        || field.snakes()[0].combo_steps_left() > 0
        || view.world.rush_steps_left() > 0;
    let has_overlay = (view.play)
        .is_none_or(|play| play.ghost().is_some() || play.gain().is_some() || play.is_by_turns());
    !view.is_simple() || counts_steps || has_overlay
}
