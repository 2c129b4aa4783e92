//! Draws whichever screen is up.

use super::frame::Frame;
use super::game_view::GameView;
use super::scene::Scene;
use super::{editor, game, menu};
use crate::app::Screen;

pub fn draw(scene: Scene) -> Frame {
    match scene.app.screen() {
        Screen::Menu(menu) => menu::draw(scene, &menu.content),
        Screen::Play(play) => game::draw(GameView::played(scene, play)),
        Screen::Watch(watch) => game::draw(GameView::watched(scene, watch)),
        Screen::Editor(editor) => editor::draw(scene, editor),
    }
}
