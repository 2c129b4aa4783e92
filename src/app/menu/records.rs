//! The ten best games, and what can be done with one game.

use super::content::{Content, Item};
use super::erasing;
use super::friends::add_way_to_standings;
use super::situation::Situation;
use crate::app::action::{Action, GameChoice, Medium, Outgoing};
use crate::app::outgoing::replay_link;
use crate::app::page::Page;
use crate::app::viewer::Viewer;
use crate::app::wording;
use crate::rules::{Rules, Setup};
use crate::store::{Erasure, Record, Table, Unfinished};
use crate::text::{Text, say};
use std::rc::Rc;

/// Longer links are cut by some chat programs, so a file is offered first.
const LONGEST_SAFE_LINK: usize = 2000;

pub fn records(page: &mut Content, now: &Situation, rules: Rules) {
    let (language, totals) = (page.language, now.records().totals());
    page.set_title(Text::Records);
    page.most_rows = 12;
    page.lines.push(say!(
        language,
        Totals,
        games = totals.games,
        foods = totals.foods,
        wins = totals.wins,
        longest = totals.longest,
    ));
    let show = |by| Action::TurnTo(Page::Records(now.records().rules_beside(rules, by > 0)));
    let heading = page.add_choice(Text::Rules, &wording::rules(language, &rules), &show);
    heading.label.clear();
    // Its value may be too long to be shown whole.
    if rules != Rules::new(rules.edition) {
        heading.note = wording::rules(language, &rules);
    }

    let (table, store) = (Table::of_rules(rules), &now.context.store);
    let line = |place: &str, record: &Record, when: &str| {
        let result = say!(
            language,
            Record,
            score = record.score,
            length = record.length
        );
        format!("{place}\t{}\t{when}", result.replace("  ", "\t"))
    };
    // They count for the best already, so they are listed too.
    for Unfinished { record, .. } in store.unfinished_in(&table) {
        let label = line("→", &record, language.text(Text::Continue));
        page.add_item(Item::new(label, Action::Continue(record.id)));
    }
    for (place, record) in (1..).zip(now.records().table(&table)) {
        let label = line(&format!("{place}."), record, &record.date.to_string());
        let action = match record.has_replay {
            true => Action::AboutRecord(record.clone()),
            false => erasing::ask(
                Erasure::Game(record.id.clone()),
                language.text(Text::NoReplay).into(),
            ),
        };
        page.add_item(Item::new(label, action));
    }
    if page.rows.len() == 1 {
        page.remarks.push(language.text(Text::NoRecords).into());
    }
    page.add_back();
    if let Some(race) = race_of_best(now, &Setup::new(rules, 0)) {
        page.add_beside(Text::RaceBest, race);
    }
    add_way_to_standings(page, now, &Setup::new(rules, 0));
}

pub fn replay(page: &mut Content, now: &Situation, viewer: &Rc<Viewer>) {
    let (language, setup) = (page.language, viewer.replay().setup());
    let send = |medium| Action::Send(Outgoing::Replay(viewer.clone(), medium));
    page.set_title(Text::Replay);
    page.lines = vec![
        wording::game(language, setup),
        wording::result(language, viewer),
    ];
    if let Some(name) = setup.name(0).filter(|_| viewer.can_be_raced()) {
        page.title = page.labelled(Text::Replay, name);
    }

    page.add(Text::Watch, Action::WatchReplay(viewer.clone()));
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
            erasing::ask(Erasure::Game(id), page.lines.join("  ")),
        );
    }
    if let Some(friend) = store.friend_of(viewer.replay()) {
        let name = wording::friend(language, &friend);
        page.add_beside(
            Text::EraseFriend,
            erasing::ask(Erasure::Friend(friend.id), name),
        );
    }
    page.add_back();
}

/// `None` unless the player has a record with a replay in such a game.
pub fn race_of_best(now: &Situation, setup: &Setup) -> Option<Action> {
    let best = now.records().table(&Table::of(setup)?).first()?;
    best.has_replay
        .then(|| Action::Begin(GameChoice::RaceRecord(best.clone())))
}
