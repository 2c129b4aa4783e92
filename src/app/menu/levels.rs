//! The player's own levels and packs, and the page of one level.

use super::content::{Badge, Content, Item, MenuKind, Picture};
use super::friends::add_way_to_standings;
use super::records::race_of_best;
use super::situation::Situation;
use crate::app::action::{Action, GameChoice, Outgoing};
use crate::app::editor::Subject;
use crate::app::packs::{PackChange, PackId, Stage};
use crate::app::page::Page;
use crate::app::wording;
use crate::options::Plan;
use crate::rules::{Level, Pace, Setup};
use crate::store::{Origin, StoredLevel, StoredPack, Table};
use crate::text::{Text, say};
use std::rc::Rc;

fn open_offer(now: &Situation, level: &Level) -> Action {
    Action::Open(Page::Offer(
        Plan::for_level(level.clone(), now.edition()).into(),
    ))
}

pub fn my_levels(page: &mut Content, now: &Situation) {
    let store = &now.context.store;
    page.set_title(Text::MyLevels);
    let packs = store.packs();
    for pack in packs.iter().filter(|pack| !pack.is_removed) {
        let opened = match pack.level_count() {
            0 => Page::PackSettings(pack.id.clone()),
            _ => Page::Map(PackId::Stored(pack.id.clone())),
        };
        add_pack(page, pack, Action::Open(opened));
    }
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
    if !store.removed_levels().is_empty() || packs.iter().any(|pack| pack.is_removed) {
        page.add(Text::RemovedLevels, Action::Open(Page::RemovedLevels));
    }
    page.add_back();
    page.add_beside(Text::NewLevel, Action::OpenEditor(Subject::Blank));
    page.add_beside(Text::NewPack, Action::NewPack);
}

pub fn removed_levels(page: &mut Content, now: &Situation) {
    page.set_title(Text::RemovedLevels);
    page.lines
        .push(page.language.text(Text::AboutRemovedLevels).into());
    for pack in now
        .context
        .store
        .packs()
        .iter()
        .filter(|pack| pack.is_removed)
    {
        add_pack(
            page,
            pack,
            Action::ChangePack(pack.id.clone(), PackChange::SetRemoved(false)),
        );
    }
    for stored in now.context.store.removed_levels() {
        add_to_gallery(
            page,
            stored.level.clone(),
            Action::RestoreLevel(stored.into()),
        );
    }
    page.add_back();
}

/// Its picture is that of its first level.
fn add_pack(page: &mut Content, pack: &StoredPack, action: Action) {
    let name = wording::pack_name(page.language, &PackId::Stored(pack.id.clone()), &pack.name);
    let label = say!(
        page.language,
        PackOf,
        name = name,
        count = pack.level_count()
    );
    page.kind = MenuKind::Gallery;
    page.add_item(Item::new(label, action)).thumbnail = pack.levels().next().map(Rc::new);
}

pub fn add_to_gallery(page: &mut Content, level: Level, action: Action) -> &mut Item {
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
        let level = setup.level.as_ref();
        if level.is_some_and(|level| !level.is_by_turns()) {
            add_pace(page, plan);
        }
        // A level with a goal is played for steps, and its best finish is told below.
        if level.and_then(Level::goal).is_none() {
            page.lines
                .push(say!(language, Best, score = now.best(setup)));
        }
        page.add(
            Text::CopyLink,
            Action::Send(Outgoing::CopyGameLink(plan.clone())),
        );
        // A demo would give a puzzle away.
        if !level.is_some_and(Level::has_placed_foods) {
            page.add_beside(Text::Demo, Action::Begin(GameChoice::Demo));
        }
    }
    match &setup.level {
        Some(level) => describe_level(page, now, setup, level),
        None if plan.is_special() => page.lines.insert(0, wording::rules(language, &setup.rules)),
        None => {}
    }
    page.add_back();
    add_way_to_standings(page, now, setup);
}

/// The choice between the level's clock and turns.
fn add_pace(page: &mut Content, plan: &Plan) {
    let (mut other, is_by_turns) = (plan.clone(), plan.setup.rules.pace == Pace::Turns);
    other.setup.rules.pace = if is_by_turns {
        Pace::Manual
    } else {
        Pace::Turns
    };
    let (other, language) = (Page::Offer(other.into()), page.language);
    let pace = language.text(if is_by_turns {
        Text::Turns
    } else {
        Text::Clock
    });
    page.add_choice(Text::Pace, pace, &|_| Action::TurnTo(other.clone()))
        .note = language.text(Text::AboutLevelByTurns).into();
}

/// Says whether a level is proven. The game's own are, and their solutions are not given away.
fn add_proof(page: &mut Content, setup: &Setup, level: &Level) {
    if setup.date.is_some() || Stage::in_campaign(level).is_some() {
        return;
    }
    let line = match level.proven_steps() {
        Some(steps) => {
            if setup.seed == level.seed().unwrap_or(0) {
                page.add(Text::WatchProof, Action::WatchProof);
                page.add_beside(Text::RaceProof, Action::Begin(GameChoice::RaceProof));
            }
            say!(page.language, Proven, steps = steps)
        }
        None if !level.solution().is_empty() => page.language.text(Text::ProofFails).into(),
        None if level.goal().is_some() => page.language.text(Text::NotProven).into(),
        None => return,
    };
    page.lines.push(line);
}

fn describe_level(page: &mut Content, now: &Situation, setup: &Setup, level: &Level) {
    let (language, store) = (page.language, &now.context.store);
    page.lines
        .splice(..0, wording::level_facts(language, level));
    if let Some(Stage { pack, index }) = now.context.stage_of(level)
        && matches!(pack.id, PackId::Stored(_))
    {
        let name = wording::pack_name(language, &pack.id, &pack.name);
        page.lines
            .insert(0, format!("{name}  {}/{}", index + 1, pack.levels.len()));
    }
    add_proof(page, setup, level);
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
