//! The campaign's map, the player's own levels, and the page of one level.

use super::content::{Badge, Content, Item, MenuKind, Picture};
use super::friends::add_way_to_standings;
use super::records::race_of_best;
use super::situation::Situation;
use crate::app::action::{Action, GameChoice, Outgoing};
use crate::app::editor::Subject;
use crate::app::page::Page;
use crate::app::{campaign, wording};
use crate::options::Plan;
use crate::rules::{Level, Setup};
use crate::store::{Origin, StoredLevel, Table};
use crate::text::{Text, say};
use std::rc::Rc;

const MAP_WIDTH: usize = 6;
/// Finishing a level opens so many after it, so that one hard level stops nobody.
const LEVELS_OPENED: usize = 2;

fn open_offer(now: &Situation, level: &Level) -> Action {
    Action::Open(Page::Offer(
        Plan::for_level(level.clone(), now.edition()).into(),
    ))
}

pub fn campaign_map(page: &mut Content, now: &Situation) {
    let language = page.language;
    let finishes: Vec<_> = campaign::levels()
        .iter()
        .map(|level| now.records().best_finish(level))
        .collect();
    let furthest = finishes
        .iter()
        .rposition(Option::is_some)
        .map_or(0, |index| index + 1);
    page.set_title(Text::Levels);
    page.kind = MenuKind::Map;
    for (index, (level, &finish)) in campaign::levels().iter().zip(&finishes).enumerate() {
        let mut item = Item::new((index + 1).to_string(), open_offer(now, level));
        let name = wording::level_name(language, level);
        (item.thumbnail, item.badge) = (Some(level.clone().into()), finish.map(Badge::from));
        item.note = format!("{name}  {}", wording::finish(language, finish));
        if index >= furthest + LEVELS_OPENED {
            (item.action, item.badge) = (Action::Nothing, Some(Badge::Locked));
            item.note = say!(language, Locked, name = name);
        }
        page.add_to_grid(index, MAP_WIDTH, item);
        if index == furthest {
            page.selected = page.last_spot();
        }
    }
    page.add_back();
    page.add_beside(Text::MyLevels, Action::Open(Page::MyLevels));
    page.add_beside(Text::Editor, Action::OpenEditor(Subject::Latest));
}

pub fn my_levels(page: &mut Content, now: &Situation) {
    let store = &now.context.store;
    page.set_title(Text::MyLevels);
    for stored in store.levels() {
        let is_playable = stored.level.faults().is_empty();
        let action = match is_playable {
            true => open_offer(now, &stored.level),
            false => Action::OpenEditor(Subject::Stored(stored.clone().into())),
        };
        let note = match stored.origin {
            _ if !is_playable => page.language.text(Text::Unfinished),
            Origin::Received => page.language.text(Text::Received),
            Origin::Drawn => "",
        };
        let finish = now.records().best_finish(&stored.level);
        let item = add_to_gallery(page, stored.level, action);
        (item.badge, item.note) = (finish.map(Badge::from), note.into());
    }
    if page.rows.is_empty() {
        page.lines.push(page.language.text(Text::NoLevels).into());
    }
    page.add_back();
    page.add_beside(Text::NewLevel, Action::OpenEditor(Subject::Blank));
    if !store.removed_levels().is_empty() {
        page.add_beside(Text::RemovedLevels, Action::Open(Page::RemovedLevels));
    }
}

pub fn removed_levels(page: &mut Content, now: &Situation) {
    page.set_title(Text::RemovedLevels);
    page.lines
        .push(page.language.text(Text::AboutRemovedLevels).into());
    for stored in now.context.store.removed_levels() {
        add_to_gallery(
            page,
            stored.level.clone(),
            Action::RestoreLevel(stored.into()),
        );
    }
    page.add_back();
}

fn add_to_gallery(page: &mut Content, level: Level, action: Action) -> &mut Item {
    page.kind = MenuKind::Gallery;
    let item = page.add_item(Item::new(
        wording::level_name(page.language, &level),
        action,
    ));
    item.thumbnail = Some(level.into());
    item
}

pub fn offer(page: &mut Content, now: &Situation, plan: &Rc<Plan>) {
    let (language, setup) = (page.language, &plan.setup);
    page.title = wording::game(language, setup);
    page.picture = Some(Picture::Field(setup.clone().into()));
    page.add(
        Text::Start,
        Action::Begin(GameChoice::Offered(plan.clone())),
    );
    if let Some(waiting) = now.waiting {
        page.remarks.push(wording::will_end(language, waiting));
    }
    if let Some(race) =
        race_of_best(now, setup).filter(|_| setup.date.is_none() || setup.level.is_some())
    {
        page.add_beside(Text::RaceBest, race);
    }
    if plan.has_fixed_rules() {
        // A level with a goal is played for steps, and its best finish is told below.
        if setup.level.as_ref().and_then(Level::goal).is_none() {
            page.lines
                .push(say!(language, Best, score = now.best(setup)));
        }
        page.add(Text::Demo, Action::Begin(GameChoice::Demo));
        page.add_beside(
            Text::CopyLink,
            Action::Send(Outgoing::CopyGameLink(plan.clone())),
        );
    }
    match &setup.level {
        Some(level) => describe_level(page, now, setup, level),
        None if plan.is_special() => page.lines.insert(0, wording::rules(language, &setup.rules)),
        None => {}
    }
    page.add_back();
    add_way_to_standings(page, now, setup);
}

fn describe_level(page: &mut Content, now: &Situation, setup: &Setup, level: &Level) {
    let (language, store) = (page.language, &now.context.store);
    page.lines
        .splice(..0, wording::level_facts(language, level));
    if let Some(finish) = now.records().best_finish(level) {
        page.lines.push(wording::finish(language, Some(finish)));
    }
    let records = Table::of(setup).map_or(&[][..], |table| now.records().table(&table));
    if let Some(best) = records.iter().find(|it| it.has_replay) {
        page.add(Text::BestReplay, Action::AboutRecord(best.clone()));
    }
    let (shared, stored) = (Rc::new(level.clone()), store.find_level(level).map(Rc::new));
    match stored.clone().filter(|it| it.origin == Origin::Drawn) {
        Some(own) => page.add(Text::Edit, Action::OpenEditor(Subject::Stored(own))),
        None => page.add(
            Text::EditCopy,
            Action::OpenEditor(Subject::CopyOf(shared.clone())),
        ),
    };
    page.add_beside(Text::SaveFile, Action::Send(Outgoing::LevelFile(shared)));
    let is_this = |removed: &StoredLevel| removed.level == *level;
    if let Some(stored) = stored {
        page.add(Text::RemoveLevel, Action::RemoveLevel(stored));
    } else if let Some(removed) = store.removed_levels().into_iter().find(is_this) {
        page.add(Text::UndoRemoval, Action::RestoreLevel(removed.into()));
    }
}
