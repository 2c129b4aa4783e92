//! The campaign's map, the player's own levels, and the page of one level.

use super::records::race_of_best;
use super::{Badge, Content, Item, Page, Picture};
use crate::app::{Action, App, GameChoice, Outgoing, wording};
use crate::options::Plan;
use crate::rules::{Level, Setup};
use crate::store::{Finish, LevelId, Table};
use crate::text::{Text, say};
use std::rc::Rc;
use std::sync::LazyLock;

const MAP_WIDTH: usize = 6;
/// Finishing a level opens so many after it, so that one hard level stops nobody.
const LEVELS_OPENED: usize = 2;

/// Read once, since the map shows them all.
pub fn campaign() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
        (1..=Level::CAMPAIGN_LENGTH)
            .filter_map(Level::campaign)
            .collect()
    });
    &LEVELS
}

/// From 1.
pub fn campaign_number(level: &Level) -> Option<usize> {
    campaign()
        .iter()
        .position(|it| it == level)
        .map(|index| index + 1)
}

fn best_finish(app: &App, level: &Level) -> Option<Finish> {
    app.context.store.best_finish(LevelId::of(level))
}

fn open_offer(app: &App, level: &Level) -> Action {
    Action::Open(Page::Offer(
        Plan::for_level(level.clone(), app.edition()).into(),
    ))
}

fn badge(finish: Finish) -> Badge {
    finish.medal.map_or(Badge::Tried, Badge::Medal)
}

pub fn campaign_map(page: &mut Content, app: &App) {
    let language = page.language;
    let finishes: Vec<_> = campaign()
        .iter()
        .map(|level| best_finish(app, level))
        .collect();
    let furthest = finishes
        .iter()
        .rposition(Option::is_some)
        .map_or(0, |index| index + 1);
    page.entitle(Text::Levels);
    for (index, (level, &finish)) in campaign().iter().zip(&finishes).enumerate() {
        let mut item = Item::new((index + 1).to_string(), open_offer(app, level));
        let name = wording::level_name(language, level);
        (item.thumbnail, item.badge) = (Some(level), finish.map(badge));
        item.note = format!("{name}  {}", wording::finish(language, finish));
        if index >= furthest + LEVELS_OPENED {
            (item.action, item.badge) = (Action::Nothing, Some(Badge::Locked));
            item.note = say!(language, Locked, name = name);
        }
        page.add_to_grid(index, MAP_WIDTH, item);
        if index == furthest {
            page.first_choice = page.last_spot();
        }
    }
    page.add_back();
    page.add_beside(Text::MyLevels, Action::Open(Page::MyLevels));
    page.add_beside(Text::Editor, Action::OpenEditor(None));
}

pub fn my_levels(page: &mut Content, app: &App) {
    let language = page.language;
    page.entitle(Text::MyLevels);
    for level in app.context.store.my_levels() {
        let item = page.add_item(Item::new(
            wording::level_name(language, &level),
            open_offer(app, &level),
        ));
        item.badge = best_finish(app, &level).map(badge);
        if page.last_spot() == page.selected {
            page.picture = Some(Picture::Field(
                Setup::for_level(level, app.edition()).into(),
            ));
        }
    }
    match page.rows.is_empty() {
        true => page.lines.push(language.text(Text::NoLevels).into()),
        false => _ = page.picture.get_or_insert(Picture::Blank),
    }
    page.add_back();
    page.add_beside(Text::Editor, Action::OpenEditor(None));
}

pub fn offer(page: &mut Content, app: &App, plan: &Rc<Plan>) {
    let (language, setup) = (page.language, &plan.setup);
    page.title = wording::game(language, setup);
    page.picture = Some(Picture::Field(setup.clone().into()));
    page.add(
        Text::Start,
        Action::Begin(GameChoice::Offered(plan.clone())),
    );
    if let Some(held) = &app.held {
        page.remarks.push(wording::will_end(language, held));
    }
    if let Some(race) =
        race_of_best(app, setup).filter(|_| setup.date.is_none() || setup.level.is_some())
    {
        page.add_beside(Text::RaceBest, race);
    }
    if plan.has_fixed_rules() {
        page.lines
            .push(say!(language, Best, score = app.best(setup)));
        page.add(Text::Demo, Action::Begin(GameChoice::Demo));
        page.add_beside(
            Text::CopyLink,
            Action::Send(Outgoing::CopyGameLink(plan.clone())),
        );
    }
    match &setup.level {
        Some(level) => describe_level(page, app, level, setup.date.is_none()),
        None if plan.is_special() => page.lines.insert(0, wording::rules(language, &setup.rules)),
        None => {}
    }
    page.add_back();
}

fn describe_level(page: &mut Content, app: &App, level: &Level, can_be_kept: bool) {
    let language = page.language;
    page.lines
        .splice(..0, wording::level_facts(language, level));
    if let Some(finish) = best_finish(app, level) {
        page.lines.push(wording::finish(language, Some(finish)));
    }
    if let Some(best) = app
        .context
        .store
        .records(Table::of(&app.plan().setup))
        .into_iter()
        .find(|it| it.has_replay)
    {
        page.add(Text::BestReplay, Action::AboutRecord(best));
    }
    let level = Rc::new(level.clone());
    page.add(Text::EditCopy, Action::OpenEditor(Some(level.clone())));
    page.add_beside(
        Text::SaveFile,
        Action::Send(Outgoing::LevelFile(level.clone())),
    );
    if can_be_kept && campaign_number(&level).is_none() {
        add_keep_or_remove(page, app, level);
    }
}

pub fn add_keep_or_remove(page: &mut Content, app: &App, level: Rc<Level>) {
    match app.context.store.my_levels().contains(&level) {
        true => page.add(Text::RemoveLevel, Action::RemoveLevel(level)),
        false => page.add(Text::KeepLevel, Action::KeepLevel(level)),
    };
}
