//! The ten best games, and what can be done with one game.

use super::erasing;
use super::friends::add_way_to_standings;
use super::situation::Situation;
use crate::app::action::{Action, GameChoice, Medium, Outgoing};
use crate::app::content::{Content, DataTable, Item, Part, Picture};
use crate::app::outgoing::replay_link;
use crate::app::page::Page;
use crate::app::viewer::Viewer;
use crate::app::wording;
use crate::ink::Ink;
use crate::rules::{Rules, Setup};
use crate::store::{Erasure, Record, Table, Unfinished};
use crate::text::{Text, say};
use std::rc::Rc;

/// Longer links are cut by some chat programs, so a file is offered first.
const LONGEST_SAFE_LINK: usize = 2000;

pub fn scores(page: &mut Content, now: &Situation, rules: Rules) {
    let (language, totals) = (page.language, now.records().totals());
    page.set_title(Text::Scores);
    page.add_figure(Text::GamesLabel, &totals.games, Ink::Text);
    page.add_figure(Text::Foods, &totals.foods, Ink::Text);
    page.add_figure(Text::WinsLabel, &totals.wins, Ink::Text);
    page.add_figure(Text::LongestLabel, &totals.longest, Ink::Text);
    let mut all = now.records().rules();
    if !all.contains(&rules) {
        all.insert(0, rules);
    }
    page.add_choice(Text::Rules, &all, rules, &|rules| {
        Item::new(
            wording::rules(language, &rules),
            Action::TurnTo(Page::Scores(rules)),
        )
    });
    let columns = [
        Text::RankLabel,
        Text::ScoreLabel,
        Text::LengthLabel,
        Text::DateLabel,
    ];
    let mut best = DataTable::new(language, &columns);
    let mut add = |place: &str, record: &Record, label, action| {
        let (score, length) = (record.score.to_string(), record.length.to_string());
        let button = Item::new(language.text(label), action);
        best.add(
            &[place, &score, &length, &record.date.to_string()],
            Some(button),
        );
    };
    let table = Table::of_rules(rules);
    // They count for the best already, so they are listed too.
    for Unfinished { record, .. } in now.context.store.unfinished_in(&table) {
        add(
            "…",
            &record,
            Text::Continue,
            Action::Continue(record.id.clone()),
        );
    }
    for (place, record) in (1..).zip(now.records().table(&table)) {
        let erase = || {
            erasing::ask(
                Erasure::Game(record.id.clone()),
                language.text(Text::NoReplay).into(),
            )
        };
        match record.has_replay {
            true => add(
                &format!("{place}."),
                record,
                Text::Replay,
                Action::AboutRecord(record.clone()),
            ),
            false => add(&format!("{place}."), record, Text::EraseTool, erase()),
        }
    }
    match best.rows.is_empty() {
        true => page.add_remark(Text::NoRecords),
        false => page.parts.push(Part::Table(best)),
    }
    page.add(Text::Friends, Action::Open(Page::Friends));
    add_way_to_standings(page, now, &Setup::new(rules, 0));
    if let Some(race) = race_of_best(now, &Setup::new(rules, 0)) {
        page.add_beside(Text::RaceBest, race);
    }
}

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
