//! The player's own levels and packs, and the page of one level.

use super::content::{Badge, Content, Picture};
use super::friends::add_way_to_standings;
use super::gallery::{add_level, add_pack};
use super::records::race_of_best;
use super::situation::Situation;
use super::unfinished::add_start;
use super::versions::add_removal;
use crate::app::action::{Action, GameChoice, Outgoing};
use crate::app::editor::Subject;
use crate::app::packs::{PackId, Stage};
use crate::app::page::Page;
use crate::app::wording;
use crate::options::Plan;
use crate::rules::{Level, Pace, Setup};
use crate::store::{Origin, StoredLevel, Table};
use crate::text::{Text, say};
use std::rc::Rc;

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

/// The actions that copy the link to a game, and save its level as a file.
pub fn sharing(plan: &Rc<Plan>, stored: Option<&StoredLevel>) -> (Action, Action) {
    let Some(StoredLevel { id, .. }) = stored else {
        let file = plan
            .setup
            .level
            .clone()
            .map(|it| Outgoing::LevelFile(it.into()));
        let link = Action::Send(Outgoing::CopyGameLink(plan.clone()));
        return (link, file.map_or(Action::Nothing, Action::Send));
    };
    let (link, file) = (
        Outgoing::CopyStoredLink(id.clone()),
        Outgoing::StoredFile(id.clone()),
    );
    (Action::Send(link), Action::Send(file))
}

/// `id` is that of the stored level, if the page was opened as that.
pub fn offer(page: &mut Content, now: &Situation, plan: &Rc<Plan>, id: Option<&String>) {
    let (language, setup, store) = (page.language, &plan.setup, &now.context.store);
    let stored = match id {
        Some(id) => store.level(id),
        None => setup.level.as_ref().and_then(|it| store.find_level(it)),
    };
    let (copy_link, save_file) = sharing(plan, stored.as_ref());
    page.title = wording::game(language, setup);
    page.picture = Some(Picture::Field(setup.clone().into()));
    add_start(
        page,
        now,
        setup,
        Text::Start,
        Action::Begin(GameChoice::Offered(plan.clone())),
    );
    if let Some(race) =
        race_of_best(now, setup).filter(|_| setup.date.is_none() || setup.level.is_some())
    {
        match page.last_spot().column {
            0 => page.add_beside(Text::RaceBest, race),
            _ => page.add(Text::RaceBest, race),
        };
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
        page.add(Text::CopyLink, copy_link);
        // A demo would give a puzzle away.
        if !level.is_some_and(Level::has_placed_foods) {
            page.add_beside(Text::Demo, Action::Begin(GameChoice::Demo));
        }
    }
    match &setup.level {
        Some(level) => {
            describe_level(page, now, setup, level);
            add_editing(page, now, level, stored, save_file);
        }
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
fn add_proof(page: &mut Content, setup: &Setup, level: &Level, is_won: bool) {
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
        None if is_won => return,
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
    let finish = store.best_finish(level);
    add_proof(page, setup, level, finish.is_some());
    if let Some(finish) = finish {
        page.lines.push(wording::finish(language, Some(finish)));
    }
    let records = Table::of(setup).map_or(&[][..], |table| now.records().table(&table));
    if let Some(best) = records.iter().find(|it| it.has_replay) {
        page.add(Text::BestReplay, Action::AboutRecord(best.clone()));
    }
}

fn add_editing(
    page: &mut Content,
    now: &Situation,
    level: &Level,
    stored: Option<StoredLevel>,
    save_file: Action,
) {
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
    page.add_beside(Text::SaveFile, save_file);
    if let Some(stored) = stored {
        add_removal(page, now, &stored.id, stored.is_removed);
    }
}
