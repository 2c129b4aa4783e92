//! The ways back to unfinished games.

use super::situation::Situation;
use crate::app::action::Action;
use crate::app::content::{Content, Item, Picture};
use crate::app::wording;
use crate::rules::Setup;
use crate::store::Unfinished;
use crate::text::Text;

/// `None` if the game cannot be read.
pub fn continue_card(page: &Content, now: &Situation, game: &Unfinished) -> Option<Item> {
    let saved = now.context.resume(&game.record.id)?;
    let action = Action::Continue(game.record.id.clone());
    Some(Item {
        note: wording::unfinished(page.language, &saved.simulation),
        picture: Some(Picture::of_world(saved.simulation.world())),
        ..Item::new(page.language.text(Text::Continue), action)
    })
}

/// Begins a row with the button that starts a game. If such a game is unfinished, "Continue" comes
/// first.
pub fn add_start(page: &mut Content, now: &Situation, setup: &Setup, label: Text, start: Action) {
    let waiting = now.context.unfinished(Some(setup));
    match waiting
        .iter()
        .find(|it| now.context.resume(&it.record.id).is_some())
    {
        Some(game) => {
            page.add(Text::Continue, Action::Continue(game.record.id.clone()))
                .is_primary = true;
            page.add_beside(Text::StartAnew, start);
        }
        None => page.add(label, start).is_primary = true,
    }
}
