//! A pack's map and its ending, for the campaigns and the players' packs alike.

use super::situation::Situation;
use crate::app::action::Action;
use crate::app::content::{Arrangement, Badge, Content, Item, Part, Picture};
use crate::app::editor::Subject;
use crate::app::packs::{LoadedPack, PackId, Stage};
use crate::app::page::Page;
use crate::app::wording;
use crate::ink::{Ink, medal_glyph};
use crate::level::Campaign;
use crate::rules::Medal;
use crate::store::{Finish, Store};
use crate::text::{Language, Text, say};

const CHAPTER_LENGTH: usize = 6;
/// In a campaign, winning a level opens this many after it, so that one hard level stops nobody.
const LEVELS_OPENED: usize = 2;

/// The player's best finish in each level of a pack.
pub struct Progress(Vec<Option<Finish>>);

impl Progress {
    pub fn of(pack: &LoadedPack, store: &Store) -> Self {
        Self(pack.levels.iter().map(|it| store.best_finish(it)).collect())
    }

    /// Such as "7 of 24 · ★ 3".
    pub fn summary(&self, language: Language) -> String {
        let won = say!(language, SoManyOf, some = self.won(), all = self.0.len());
        match self.count(Medal::Gold) {
            0 => won,
            golds => format!("{won} · ★ {golds}"),
        }
    }

    fn won(&self) -> usize {
        self.0.iter().flatten().count()
    }

    fn count(&self, medal: Medal) -> usize {
        self.0
            .iter()
            .flatten()
            .filter(|it| it.medal == Some(medal))
            .count()
    }

    /// The index of the level after the last that is won.
    fn furthest(&self) -> usize {
        self.0
            .iter()
            .rposition(Option::is_some)
            .map_or(0, |index| index + 1)
    }

    fn next_to_play(&self) -> Option<usize> {
        let lacks_gold =
            |finish: &Option<Finish>| finish.and_then(|it| it.medal) < Some(Medal::Gold);
        Some(self.furthest())
            .filter(|&index| index < self.0.len())
            .or(self.0.iter().position(Option::is_none))
            .or(self.0.iter().position(lacks_gold))
    }

    fn add_figures(&self, page: &mut Content) {
        page.add_figure(
            Text::WonLabel,
            &format!("{}/{}", self.won(), self.0.len()),
            Ink::Text,
        );
        for medal in [Medal::Gold, Medal::Silver, Medal::Bronze] {
            page.add_figure(
                wording::medal(medal),
                &self.count(medal),
                medal_glyph(medal).1,
            );
        }
    }
}

pub fn map(page: &mut Content, now: &Situation, id: &PackId) {
    let (language, pack) = (page.language, LoadedPack::load(id, &now.context.store));
    let progress = Progress::of(&pack, &now.context.store);
    let (furthest, next_to_play) = (progress.furthest(), progress.next_to_play());
    let is_campaign = matches!(id, PackId::Campaign(_));
    page.title = wording::pack_name(language, id, &pack.name);
    progress.add_figures(page);
    for (index, (level, &finish)) in pack.levels.iter().zip(&progress.0).enumerate() {
        if is_campaign && index % CHAPTER_LENGTH == 0 {
            let chapter = say!(language, Chapter, number = index / CHAPTER_LENGTH + 1);
            page.parts.push(Part::Heading(chapter));
        }
        let name = wording::level_name(language, level);
        // A campaign's names have their numbers already.
        let label = if is_campaign {
            name
        } else {
            format!("{}. {name}", index + 1)
        };
        let mut item = Item {
            picture: Some(Picture::Level(level.clone())),
            badge: finish.map(Badge::from),
            note: wording::finish(language, finish),
            is_primary: Some(index) == next_to_play,
            ..Item::new(
                label,
                Action::BeginStage(Stage {
                    pack: pack.clone(),
                    index,
                }),
            )
        };
        // A friend's pack has no locks, since nothing says that each of its levels can be won.
        if is_campaign && index >= furthest + LEVELS_OPENED {
            (item.action, item.badge) = (Action::Nothing, Some(Badge::Locked));
            item.note = language.text(Text::Locked).into();
        }
        if page
            .add_to_grid(Arrangement::Tiles, CHAPTER_LENGTH, item)
            .is_primary
        {
            page.select_last();
        }
    }
    match id {
        PackId::Stored(id) => {
            page.add(Text::ThisPack, Action::Open(Page::PackSettings(id.clone())));
            page.add_remark(Text::PackIsKept);
        }
        PackId::Campaign(_) => page.add_remark(Text::AboutLocks),
    }
}

pub fn ending(page: &mut Content, now: &Situation, pack: &LoadedPack) {
    let (language, progress) = (page.language, Progress::of(pack, &now.context.store));
    let name = wording::pack_name(language, &pack.id, &pack.name);
    page.title = say!(language, Ending, name = name);
    page.picture = Some(Picture::Banner(language.text(Text::Banner)));
    progress.add_figures(page);
    // A level with no goal cannot be won, so it does not count as a gap.
    let with_goal =
        (progress.0.iter().zip(&pack.levels)).filter(|(_, level)| level.goal().is_some());
    let worst = with_goal.map(|(finish, _)| finish.map(|it| it.medal)).min();
    let farewell = match worst {
        None => Text::EndingWithoutGoals,
        Some(None) => Text::EndingWithGaps,
        Some(Some(Some(Medal::Gold))) => Text::EndingInGold,
        Some(Some(_)) => Text::EndingWhole,
    };
    page.add_line(language.text(farewell), Ink::Text);
    page.add(Text::Menu, Action::Back).is_primary = true;
    if pack.id == PackId::Campaign(Campaign::Levels) {
        page.add_beside(Text::Puzzles, Action::Open(Page::PUZZLES));
    }
    page.add_beside(Text::NewLevel, Action::OpenEditor(Subject::Blank));
}
