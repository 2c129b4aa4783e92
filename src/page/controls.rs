//! The buttons of a game or the editor. They are made from the screen's bindings, so every key that
//! a button names works.

use crate::app::{Action, Arrangement, Content, Item, Part, PlayAction, Widget, wording};
use crate::input::{Binding, Shown, bindings};
use crate::rules::Direction::{Down, Left, Right, Up};
use crate::store::PadMode;
use crate::view::{GameView, Scene};

/// A button for each binding that is `shown` in that way. While the game lacks the focus, the
/// buttons name no keys, since those would go to the page around the game.
pub fn buttons(scene: Scene, shown: Shown) -> Vec<Item> {
    let has_keys = !scene.input.state.lacks_focus;
    let button = |binding: Binding| Item {
        key: scene
            .input
            .name_of(&binding, scene.app)
            .filter(|_| has_keys),
        ..Item::new(scene.text(binding.label), binding.action)
    };
    let all = bindings(scene.app).into_iter();
    all.filter(|it| it.shown == shown).map(button).collect()
}

pub fn add_row(content: &mut Content, arrangement: Arrangement, items: Vec<Item>) {
    if !items.is_empty() {
        content.parts.push(Part::Row(arrangement, items));
    }
}

pub fn add_links(content: &mut Content, scene: Scene) {
    add_row(content, Arrangement::Links, buttons(scene, Shown::Link));
}

/// Adds the direction pad, if a lone player can steer now and wants one.
pub fn add_pad(content: &mut Content, view: GameView) {
    let scene = view.scene;
    let is_wanted = match scene.app.context().settings().pad {
        PadMode::Auto => scene.is_touch() || scene.input.state.has_clicked,
        mode => mode == PadMode::On,
    };
    let arrow = |direction| Item {
        widget: Widget::Steer(direction),
        ..Item::new(
            scene.text(wording::direction(direction)),
            Action::Play(PlayAction::Steer { seat: 0, direction }),
        )
    };
    if is_wanted && view.players() == 1 && view.is_steerable() {
        add_row(
            content,
            Arrangement::Pad,
            [Up, Left, Down, Right].map(arrow).into(),
        );
    }
}
