//! The player's own levels and packs, and the page of one level.

use super::friends::add_standings_button;
use super::gallery::{add_level, add_pack};
use super::replay::race_of_best;
use super::situation::Situation;
use super::unfinished::add_start;
use super::versions::add_removal;
use crate::app::action::{Action, GameChoice, Outgoing};
use crate::app::content::{Badge, Content, Item, Picture};
use crate::app::editor::Subject;
use crate::app::packs::{PackId, Stage};
use crate::app::page::Page;
use crate::app::wording;
use crate::ink::{Ink, medal_glyph};
use crate::options::Plan;
use crate::rules::{Level, Medal, Pace, Setup};
use crate::store::{Origin, StoredLevel, Table};
use crate::text::{Text, say};
use std::rc::Rc;

pub fn my_levels(page: &mut Content, now: &Situation) {
    let store = &now.context.store;
    page.set_title(Text::MakeLevel);
    let (packs, levels) = (store.packs(), store.levels());
    page.add(Text::NewLevel, Action::OpenEditor(Subject::Blank))
        .is_primary = true;
    page.add_beside(Text::NewPack, Action::NewPack);
    if !store.removed_levels().is_empty() || packs.iter().any(|pack| pack.is_removed) {
        page.add_beside(Text::RemovedLevels, Action::Open(Page::RemovedLevels));
    }
    page.add_heading(Text::MyLevels);
    if levels.is_empty() && packs.iter().all(|pack| pack.is_removed) {
        page.add_remark(Text::NoLevels);
    }
    for pack in packs.iter().filter(|pack| !pack.is_removed) {
        let opened = match pack.level_count() {
            0 => Page::PackSettings(pack.id.clone()),
            _ => Page::Map(PackId::Stored(pack.id.clone())),
        };
        add_pack(page, pack, Action::Open(opened));
    }
    for stored in levels {
        let is_playable = stored.level.faults().is_empty();
        let action = match is_playable {
            true => Action::Open(Page::Level {
                plan: Plan::for_level(stored.level.clone(), now.edition()).into(),
                id: stored.id,
            }),
            false => Action::OpenEditor(Subject::Stored(stored.id)),
        };
        let note = match stored.origin {
            _ if !is_playable => page.language.text(Text::Unfinished),
            Origin::Received => page.language.text(Text::Received),
            Origin::Drawn => "",
        };
        let finish = now.context.store.best_finish(&stored.level);
        let item = add_level(page, stored.level, action);
        (item.badge, item.note) = (finish.map(Badge::from), note.into());
    }
}

/// A stored level's link has its stamp, so that a friend's copy is brought up to date.
pub fn copy_link(plan: &Rc<Plan>, stored: Option<&StoredLevel>) -> Action {
    Action::Send(match stored {
        Some(stored) => Outgoing::CopyStoredLink(stored.id.clone()),
        None => Outgoing::CopyGameLink(plan.clone()),
    })
}

pub fn save_file(level: &Level, stored: Option<&StoredLevel>) -> Action {
    Action::Send(match stored {
        Some(stored) => Outgoing::StoredFile(stored.id.clone()),
        None => Outgoing::LevelFile(level.clone().into()),
    })
}

/// The page from which one game is started. `id` is given if the page was opened for a stored
/// level.
pub fn offer(page: &mut Content, now: &Situation, plan: &Rc<Plan>, id: Option<&String>) {
    let (language, setup, store) = (page.language, &plan.setup, &now.context.store);
    let stored = match id {
        Some(id) => store.level(id),
        None => setup.level.as_ref().and_then(|it| store.find_level(it)),
    };
    page.title = wording::game(language, setup);
    page.picture = Picture::of_start(setup);
    match &setup.level {
        Some(level) => describe_level(page, now, setup, level),
        None if plan.is_special() => {
            page.add_line(wording::rules(language, &setup.rules), Ink::Dim)
        }
        None => {}
    }
    let level = setup.level.as_ref();
    // A level with a goal is played for steps, and not for a score.
    if plan.has_fixed_rules() && level.and_then(Level::goal).is_none() {
        page.add_figure(Text::BestLabel, &now.best(setup), Ink::Text);
    }
    add_start(
        page,
        now,
        setup,
        Text::Start,
        Action::Begin(GameChoice::Offered(plan.clone())),
    );
    if let Some(race) = race_of_best(now, setup).filter(|_| setup.date.is_none() || level.is_some())
    {
        page.add_beside(Text::RaceBest, race);
    }
    add_standings_button(page, now, setup);
    if plan.has_fixed_rules() {
        if level.is_some_and(|level| !level.is_by_turns()) {
            add_pace(page, plan);
        }
        page.add(Text::CopyLink, copy_link(plan, stored.as_ref()));
        // A demo would give a puzzle away.
        if !level.is_some_and(Level::has_placed_foods) {
            page.add_beside(Text::Demo, Action::Begin(GameChoice::Demo));
        }
    }
    if let Some(level) = level {
        add_replays(page, now, setup, level);
        add_editing(page, now, level, stored);
    }
}

/// The choice between the level's clock and turns.
fn add_pace(page: &mut Content, plan: &Plan) {
    let language = page.language;
    let option = |pace| {
        let mut plan = plan.clone();
        plan.setup.rules.pace = pace;
        let name = if pace == Pace::Turns {
            Text::Turns
        } else {
            Text::Clock
        };
        Item::new(
            language.text(name),
            Action::TurnTo(Page::Offer(plan.into())),
        )
    };
    page.add_choice(
        Text::Pace,
        &[Pace::Manual, Pace::Turns],
        plan.setup.rules.pace,
        &option,
    )
    .note = language.text(Text::AboutLevelByTurns).into();
}

/// The game's own levels are all proven, and their solutions are not given away.
fn shows_proof(setup: &Setup, level: &Level) -> bool {
    setup.date.is_none() && Stage::in_campaign(level).is_none()
}

fn describe_level(page: &mut Content, now: &Situation, setup: &Setup, level: &Level) {
    let (language, finish) = (page.language, now.context.store.best_finish(level));
    if let Some(Stage { pack, index }) = now.context.stage_of(level)
        && matches!(pack.id, PackId::Stored(_))
    {
        let name = wording::pack_name(language, &pack.id, &pack.name);
        page.add_line(
            format!("{name} · {}/{}", index + 1, pack.levels.len()),
            Ink::Dim,
        );
    }
    if !level.author().is_empty() {
        page.add_line(say!(language, Author, name = level.author()), Ink::Dim);
    }
    if let Some(foods) = level.goal() {
        page.add_figure(Text::FoodsToEat, &foods, Ink::Text);
        for medal in [Medal::Gold, Medal::Silver, Medal::Bronze] {
            if let Some(steps) = level.medals().most_steps(medal) {
                let limit = say!(language, StepLimit, steps = steps);
                page.add_figure(wording::medal(medal), &limit, medal_glyph(medal).1);
            }
        }
    }
    match level.proven_steps() {
        _ if !shows_proof(setup, level) => {}
        Some(steps) => page.add_line(say!(language, Proven, steps = steps), Ink::Dim),
        None if finish.is_some() => {}
        None if !level.solution().is_empty() => page.add_remark(Text::ProofFails),
        None if level.goal().is_some() => page.add_remark(Text::NotProven),
        None => {}
    }
    if finish.is_some() {
        page.add_line(wording::finish(language, finish), Ink::Accent);
    }
}

fn add_replays(page: &mut Content, now: &Situation, setup: &Setup, level: &Level) {
    let has_own_seed = setup.seed == level.seed().unwrap_or(0);
    if shows_proof(setup, level) && has_own_seed && level.proven_steps().is_some() {
        page.add(Text::WatchProof, Action::WatchProof);
        page.add_beside(Text::RaceProof, Action::Begin(GameChoice::RaceProof));
    }
    let records = Table::of(setup).map_or(&[][..], |table| now.records().table(&table));
    if let Some(best) = records.iter().find(|it| it.has_replay) {
        page.add(Text::BestReplay, Action::AboutRecord(best.clone()));
    }
}

fn add_editing(page: &mut Content, now: &Situation, level: &Level, stored: Option<StoredLevel>) {
    match stored.as_ref().filter(|it| it.origin == Origin::Drawn) {
        Some(own) => page.add(
            Text::Edit,
            Action::OpenEditor(Subject::Stored(own.id.clone())),
        ),
        None => page.add(
            Text::EditCopy,
            Action::OpenEditor(Subject::CopyOf(level.clone().into())),
        ),
    };
    page.add_beside(Text::SaveFile, save_file(level, stored.as_ref()));
    if let Some(stored) = stored {
        add_removal(page, now, &stored.id, stored.is_removed);
    }
}
