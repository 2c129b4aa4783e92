//! What the editor does apart from drawing.

use super::content::{Content, Item, Picture, cycle_number};
use super::levels::sharing;
use super::situation::Situation;
use crate::app::action::Action;
use crate::app::editor::{EditAction, Proof, Subject};
use crate::app::page::Page;
use crate::app::wording;
use crate::level::{Draft, Mirror};
use crate::options::Plan;
use crate::rules::{Level, Rules, Walls};
use crate::store::StoredLevel;
use crate::text::Text;
use std::rc::Rc;

pub fn level_settings(page: &mut Content, now: &Situation) {
    page.set_title(Text::Editor);
    page.picture = Some(Picture::Blank);
    if let Some(editor) = now.editor {
        // Every row is there from the start, so that no change moves another.
        let (mut link, mut file) = (Action::Nothing, Action::Nothing);
        if let Ok(level) = editor.level() {
            let plan = Rc::new(Plan::for_level(level.clone(), now.edition()));
            page.picture = Some(Picture::Field(plan.setup.clone().into()));
            (link, file) = sharing(&plan, editor.stored());
        }
        let level = editor.draft().level();
        page.add_text(Text::Name, &level.name, setter("name"));
        page.add_text(Text::AuthorName, &level.author, setter("author"));
        page.add(Text::MedalsAndSeed, Action::Open(Page::MedalSettings));
        page.add_beside(Text::Prove, Action::Edit(EditAction::Prove));
        page.add(Text::CopyLink, link);
        page.add_beside(Text::SaveFile, file);
        add_choices(page, editor.draft());
        let mirror = |mirror| Action::Edit(EditAction::Mirror(mirror));
        page.add(Text::MirrorAcross, mirror(Mirror::LeftAndRight));
        page.add_beside(Text::MirrorDown, mirror(Mirror::TopAndBottom));
        let remove = |stored: &StoredLevel| Action::SetRemoved {
            id: stored.id.clone(),
            is_removed: true,
        };
        page.add(
            Text::RemoveLevel,
            editor.stored().map_or(Action::Nothing, remove),
        );
        page.remarks.push(editor.verdict(page.language));
    }
    page.add_back();
    page.add_beside(Text::NewLevel, Action::OpenEditor(Subject::Blank));
}

pub fn medal_settings(page: &mut Content, now: &Situation) {
    page.set_title(Text::MedalsAndSeed);
    page.lines
        .push(page.language.text(Text::AboutMedals).into());
    if let Some(editor) = now.editor {
        let level = editor.draft().level();
        let mut first = match editor.proof() {
            Proof::Won { steps, .. } => steps,
            _ => 100,
        };
        for (label, key, steps) in [
            (Text::Gold, "gold", level.medals.gold),
            (Text::Silver, "silver", level.medals.silver),
            (Text::Bronze, "bronze", level.medals.bronze),
        ] {
            page.add_number(label, steps, first, setter(key));
            first = steps.unwrap_or(first);
        }
        page.add(Text::ResetMedals, Action::Edit(EditAction::ResetMedals));
        page.add_number(Text::Seed, level.seed, 1, setter("seed"))
            .note = page.language.text(Text::AboutSeed).into();
        page.remarks.push(editor.verdict(page.language));
    }
    page.add_back();
}

fn set(key: &'static str, value: &str) -> Action {
    Action::Edit(EditAction::Set(key, value.into()))
}

fn setter(key: &'static str) -> Box<dyn Fn(&str) -> Action> {
    Box::new(move |value| set(key, value))
}

fn add_choices(page: &mut Content, draft: &Draft) {
    let (language, level) = (page.language, draft.level());
    let note_if_placed = |item: &mut Item| {
        if level.has_placed_foods() {
            item.note = language.text(Text::AboutPlacedFoods).into();
        }
    };
    let (pace, other) = match level.is_by_turns {
        true => (Text::Turns, "manual"),
        false => (Text::Clock, "turns"),
    };
    page.add_choice(Text::Pace, language.text(pace), &|_| set("pace", other));
    note_if_placed(page.add_number(Text::Goal, level.goal.map(u32::from), 1, setter("goal")));
    note_if_placed(
        page.add_choice(Text::Foods, &level.foods.to_string(), &|by| {
            set(
                "foods",
                &cycle_number(Rules::FOODS, level.foods, by).to_string(),
            )
        }),
    );
    let rung = format!("{} / {}", draft.speed(), Level::SPEEDS.end());
    page.add_choice(Text::Speed, &rung, &|by| {
        set(
            "speed",
            &cycle_number(Level::SPEEDS, draft.speed(), by).to_string(),
        )
    });
    page.add_number(Text::Width, Some(level.width.into()), 1, setter("width"));
    page.add_number(Text::Height, Some(level.height.into()), 1, setter("height"));
    let other = if level.walls == Walls::Solid {
        "wrap"
    } else {
        "solid"
    };
    page.add_choice(
        Text::Walls,
        language.text(wording::walls(level.walls)),
        &|_| set("walls", other),
    );
}
