//! The ten best games, and what can be done with one game.

use super::content::{Content, Item};
use super::friends::add_way_to_standings;
use super::situation::Situation;
use crate::app::action::{Action, GameChoice, Medium, Outgoing};
use crate::app::outgoing::replay_link;
use crate::app::page::Page;
use crate::app::viewer::Viewer;
use crate::app::wording;
use crate::rules::{Rules, Setup};
use crate::store::Table;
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

    let records = now.records().table(&Table::of_rules(rules));
    if records.is_empty() {
        page.remarks.push(language.text(Text::NoRecords).into());
    }
    for (place, record) in (1..).zip(records) {
        let result = say!(
            language,
            Record,
            score = record.score,
            length = record.length
        );
        let label = format!("{place}.\t{}\t{}", result.replace("  ", "\t"), record.date);
        page.add_item(Item::new(label, Action::AboutRecord(record.clone())));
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
    match store.is_friend_kept(viewer.replay()) {
        Some(true) => _ = page.add(Text::RemoveFriend, Action::RemoveFriend(viewer.clone())),
        Some(false) => _ = page.add(Text::UndoRemoval, Action::RestoreFriend(viewer.clone())),
        None => {}
    }
    if let Some(race) = race_of_best(now, setup) {
        page.add(Text::RaceBest, race);
    }
    page.add_back();
}

/// `None` unless the player has a record with a replay in such a game.
pub fn race_of_best(now: &Situation, setup: &Setup) -> Option<Action> {
    let best = now.records().table(&Table::of(setup)?).first()?;
    best.has_replay
        .then(|| Action::Begin(GameChoice::RaceRecord(best.clone())))
}
