//! What can be done with one game.

use super::erasing;
use super::situation::Situation;
use crate::app::action::{Action, GameChoice, Medium, Outgoing};
use crate::app::content::{Content, Picture};
use crate::app::outgoing::replay_link;
use crate::app::viewer::Viewer;
use crate::app::wording;
use crate::ink::Ink;
use crate::rules::Setup;
use crate::store::{Erasure, Table};
use crate::text::{Text, say};
use std::rc::Rc;

/// Longer links are cut by some chat programs, so a file is offered first.
const LONGEST_SAFE_LINK: usize = 2000;

pub fn replay(page: &mut Content, now: &Situation, viewer: &Rc<Viewer>) {
    let (language, setup) = (page.language, viewer.replay().setup());
    let send = |medium| Action::Send(Outgoing::Replay(viewer.clone(), medium));
    page.set_title(Text::Replay);
    let (game, result) = (
        wording::game(language, setup),
        wording::result(language, viewer),
    );
    page.picture = Some(Picture::of_world(viewer.end()));
    page.add_line(&game, Ink::Dim);
    page.add_line(&result, Ink::Text);
    if let Some(name) = setup.name(0).filter(|_| viewer.can_be_raced()) {
        page.title = say!(language, Labelled, label = page.title, value = name);
    }

    page.add(Text::Watch, Action::WatchReplay(viewer.clone()))
        .is_primary = true;
    if viewer.can_be_raced() {
        page.add_beside(Text::Race, Action::Begin(GameChoice::Race));
    }
    let (site, store) = (&now.context.site, &now.context.store);
    let is_link_long = replay_link(site, &viewer.replay().code()).len() > LONGEST_SAFE_LINK;
    if is_link_long {
        page.add(Text::SaveFile, send(Medium::File));
    }
    if site.can_share {
        page.add(Text::ShareResult, send(Medium::ShareSheet));
        page.add_beside(Text::CopyResult, send(Medium::Message));
    } else {
        page.add(Text::CopyResult, send(Medium::Message));
        page.add_beside(Text::CopyLink, send(Medium::Link));
    }
    if !is_link_long {
        page.add(Text::SaveFile, send(Medium::File));
    }
    if let Some(race) = race_of_best(now, setup) {
        page.add(Text::RaceBest, race);
    }
    if let Some(id) = store.find_game(viewer.replay()) {
        page.add(
            Text::EraseGame,
            erasing::ask(Erasure::Game(id), format!("{game} · {result}")),
        );
    }
    if let Some(friend) = store.friend_of(viewer.replay()) {
        let name = wording::friend(language, &friend);
        page.add_beside(
            Text::EraseFriend,
            erasing::ask(Erasure::Friend(friend.id), name),
        );
    }
}

/// `None` unless the player has a record with a replay in such a game.
pub fn race_of_best(now: &Situation, setup: &Setup) -> Option<Action> {
    let best = now.records().table(&Table::of(setup)?).first()?;
    best.has_replay
        .then(|| Action::Begin(GameChoice::RaceRecord(best.clone())))
}
