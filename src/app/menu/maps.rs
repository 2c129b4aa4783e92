//! A pack's map and its ending. The campaigns and the players' packs have the same.

use super::content::{Badge, Content, Item, MenuKind, Picture};
use super::situation::Situation;
use crate::app::action::Action;
use crate::app::editor::Subject;
use crate::app::packs::{LoadedPack, PackId, Stage};
use crate::app::page::Page;
use crate::app::wording;
use crate::level::Campaign;
use crate::rules::Medal;
use crate::store::Finish;
use crate::text::{Text, say};

const MAP_WIDTH: usize = 6;
/// In a campaign, finishing a level opens so many after it, so that one hard level stops nobody.
const LEVELS_OPENED: usize = 2;

pub fn map(page: &mut Content, now: &Situation, id: &PackId) {
    let (language, pack) = (page.language, LoadedPack::load(id, &now.context.store));
    let finishes = add_totals(page, now, &pack);
    let furthest = finishes
        .iter()
        .rposition(Option::is_some)
        .map_or(0, |index| index + 1);
    let lacks_gold = |finish: &Option<Finish>| finish.and_then(|it| it.medal) < Some(Medal::Gold);
    let next_to_play = Some(furthest)
        .filter(|&index| index < finishes.len())
        .or(finishes.iter().position(Option::is_none))
        .or(finishes.iter().position(lacks_gold));
    page.title = wording::pack_name(language, id, &pack.name);
    page.kind = MenuKind::Map;
    for (index, (level, &finish)) in pack.levels.iter().zip(&finishes).enumerate() {
        let stage = Stage {
            pack: pack.clone(),
            index,
        };
        let mut item = Item::new((index + 1).to_string(), Action::OpenStage(stage));
        let name = wording::level_name(language, level);
        (item.thumbnail, item.badge) = (Some(level.clone()), finish.map(Badge::from));
        item.note = format!("{name}  {}", wording::finish(language, finish));
        // A friend's pack has no locks, since nothing says that each of its levels can be won.
        if matches!(id, PackId::Campaign(_)) && index >= furthest + LEVELS_OPENED {
            (item.action, item.badge) = (Action::Nothing, Some(Badge::Locked));
            item.note = say!(language, Locked, name = name);
        }
        page.add_to_grid(index, MAP_WIDTH, item);
        if Some(index) == next_to_play {
            page.selected = page.last_spot();
        }
    }
    page.add_back();
    match id {
        PackId::Campaign(Campaign::Levels) => {
            page.add_beside(Text::Puzzles, Action::Open(Page::PUZZLES));
            page.add_beside(Text::MyLevels, Action::Open(Page::MyLevels));
            page.add_beside(Text::Editor, Action::OpenEditor(Subject::Latest));
        }
        PackId::Campaign(Campaign::Puzzles) => {}
        PackId::Stored(id) => {
            page.add_beside(Text::ThisPack, Action::Open(Page::PackSettings(id.clone())));
            page.remarks.push(language.text(Text::PackIsKept).into());
        }
    }
}

pub fn ending(page: &mut Content, now: &Situation, pack: &LoadedPack) {
    let language = page.language;
    let name = wording::pack_name(language, &pack.id, &pack.name);
    (page.title, page.picture) = (say!(language, Ending, name = name), Some(Picture::Banner));
    let finishes = add_totals(page, now, pack);
    // A level with no goal can be neither won nor passed by.
    let with_goal = finishes
        .iter()
        .zip(&pack.levels)
        .filter(|(_, level)| level.goal().is_some());
    let worst = with_goal.map(|(finish, _)| finish.map(|it| it.medal)).min();
    let farewell = match worst {
        None => Text::EndingWithoutGoals,
        Some(None) => Text::EndingWithGaps,
        Some(Some(Some(Medal::Gold))) => Text::EndingInGold,
        Some(Some(_)) => Text::EndingWhole,
    };
    page.lines.push(language.text(farewell).into());
    page.add_back();
    if pack.id == PackId::Campaign(Campaign::Levels) {
        page.add_beside(Text::Puzzles, Action::Open(Page::PUZZLES));
    }
    page.add_beside(Text::NewLevel, Action::OpenEditor(Subject::Blank));
}

/// Adds a line that counts the finishes and the medals. Returns the best finish of each level.
fn add_totals(page: &mut Content, now: &Situation, pack: &LoadedPack) -> Vec<Option<Finish>> {
    let finishes = Vec::from_iter(
        pack.levels
            .iter()
            .map(|it| now.context.store.best_finish(it)),
    );
    let won = || finishes.iter().flatten();
    let total = |medal| {
        (
            medal,
            Some(won().filter(|it| it.medal == Some(medal)).count() as u32),
        )
    };
    let medals = wording::medal_figures(
        page.language,
        &[Medal::Gold, Medal::Silver, Medal::Bronze].map(total),
    );
    page.lines
        .push(format!("{}/{}  {medals}", won().count(), finishes.len()));
    finishes
}
