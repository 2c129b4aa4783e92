//! The ways back to unfinished games.

use super::content::{Content, Item};
use super::situation::Situation;
use crate::app::action::Action;
use crate::app::wording;
use crate::rules::Setup;
use crate::store::Unfinished;
use crate::text::Text;

/// Begins a row with "Continue". `None` if the game cannot be read.
pub fn add_continue<'a>(
    page: &'a mut Content,
    now: &Situation,
    game: &Unfinished,
) -> Option<&'a mut Item> {
    let saved = now.context.resume(&game.record.id)?;
    let note = wording::standing(page.language, &saved.simulation);
    let item = page.add(Text::Continue, Action::Continue(game.record.id.clone()));
    item.note = note;
    Some(item)
}

/// Begins a row with the way to `start` such a game. If one is unfinished, "Continue" comes first.
pub fn add_start<'a>(
    page: &'a mut Content,
    now: &Situation,
    setup: &Setup,
    label: Text,
    start: Action,
) -> &'a mut Item {
    let waiting = now.context.unfinished(Some(setup));
    match waiting
        .iter()
        .any(|game| add_continue(page, now, game).is_some())
    {
        true => page.add_beside(Text::StartAnew, start),
        false => page.add(label, start),
    }
}
