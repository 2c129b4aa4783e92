//! The model of whichever screen is up.

use super::model::{Layout, Model};
use super::{editor, game, help};
use crate::app::{Menu, Page, Screen, Widget};
use crate::view::{GameView, Scene};

pub fn model(scene: Scene) -> Model {
    match (scene.app.screen(), GameView::of(scene)) {
        (Screen::Menu(menu), _) => of_menu(scene, menu),
        (Screen::Editor(editor), _) => editor::model(scene, editor),
        (_, view) => game::model(view.expect("the other screens have a game")),
    }
}

fn of_menu(scene: Scene, menu: &Menu) -> Model {
    let mut content = menu.content.clone();
    if matches!(menu.page, Page::Help) {
        help::add_to(&mut content, scene);
    }
    // Focusing such an item would open a phone's keyboard or list of choices unasked.
    let opens_something = matches!(
        content.selected_item().widget,
        Widget::Choice { .. } | Widget::Text(_)
    );
    let is_question = matches!(menu.page, Page::Question { .. });
    let notices = Vec::from_iter(scene.app.notices().map(String::from));
    let layout = if matches!(menu.page, Page::Home) {
        Layout::Home
    } else {
        Layout::Menu
    };
    Model {
        has_selection: !(scene.is_touch() && opens_something) || is_question,
        typed: menu.typed.clone(),
        announcement: notices.join("\n"),
        notices,
        ..Model::new(layout, content)
    }
}
