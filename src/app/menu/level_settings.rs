//! What the editor does apart from drawing.

use super::levels::{copy_link, save_file};
use super::situation::Situation;
use crate::app::action::Action;
use crate::app::content::{Content, Item, Picture, Widget};
use crate::app::editor::{EditAction, Editor, Proof, Subject};
use crate::app::wording;
use crate::ink::Ink;
use crate::level::{Draft, Mirror};
use crate::options::Plan;
use crate::rules::{Level, Rules, Walls};
use crate::store::StoredLevel;
use crate::text::Text;
use std::rc::Rc;
use strum::VariantArray;

pub fn level_settings(page: &mut Content, now: &Situation) {
    page.set_title(Text::ThisLevel);
    let Some(editor) = now.editor else { return };
    // Every row is there from the start, so that no change moves another.
    let (mut link, mut file) = (Action::Nothing, Action::Nothing);
    if let Ok(level) = editor.level() {
        let plan = Rc::new(Plan::for_level(level.clone(), now.edition()));
        link = copy_link(&plan, editor.stored());
        file = save_file(level, editor.stored());
    }
    let level = editor.draft().level();
    page.picture = Some(Picture::Level(level.clone().into()));
    page.add_line(editor.verdict(page.language), Ink::Accent);
    page.add(Text::Prove, Action::Edit(EditAction::Prove));
    page.add_beside(Text::CopyLink, link);
    page.add_beside(Text::SaveFile, file);
    page.add_field(Text::Name, Widget::name(&level.name, setter("name")));
    page.add_field(
        Text::AuthorName,
        Widget::name(&level.author, setter("author")),
    );

    page.add_heading(Text::Rules);
    add_rules(page, editor.draft());
    let mirror = |mirror| Action::Edit(EditAction::Mirror(mirror));
    page.add(Text::MirrorAcross, mirror(Mirror::LeftAndRight));
    page.add_beside(Text::MirrorDown, mirror(Mirror::TopAndBottom));

    page.add_heading(Text::MedalsAndSeed);
    add_medals(page, editor);
    let remove = |stored: &StoredLevel| Action::SetRemoved {
        id: stored.id.clone(),
        is_removed: true,
    };
    page.add(Text::NewLevel, Action::OpenEditor(Subject::Blank));
    page.add_beside(
        Text::RemoveLevel,
        editor.stored().map_or(Action::Nothing, remove),
    );
}

fn add_medals(page: &mut Content, editor: &Editor) {
    let level = editor.draft().level();
    let mut first = match editor.proof() {
        Proof::Won { steps, .. } => steps,
        _ => 100,
    };
    page.add_remark(Text::AboutMedals);
    for (label, key, steps) in [
        (Text::Gold, "gold", level.medals.gold),
        (Text::Silver, "silver", level.medals.silver),
        (Text::Bronze, "bronze", level.medals.bronze),
    ] {
        page.add_field(label, Widget::number(steps, first, setter(key)));
        first = steps.unwrap_or(first);
    }
    page.add(Text::ResetMedals, Action::Edit(EditAction::ResetMedals));
    let about_seed = page.language.text(Text::AboutSeed);
    page.add_field(Text::Seed, Widget::number(level.seed, 1, setter("seed")))
        .note = about_seed.into();
}

fn set(key: &'static str, value: &str) -> Action {
    Action::Edit(EditAction::Set(key, value.into()))
}

fn setter(key: &'static str) -> Rc<dyn Fn(&str) -> Action> {
    Rc::new(move |value| set(key, value))
}

fn add_rules(page: &mut Content, draft: &Draft) {
    let (language, level) = (page.language, draft.level());
    let note_if_placed = |item: &mut Item| {
        if level.has_placed_foods() {
            item.note = language.text(Text::AboutPlacedFoods).into();
        }
    };
    page.add_choice(
        Text::Pace,
        &[false, true],
        level.is_by_turns,
        &|is_by_turns| match is_by_turns {
            true => Item::new(language.text(Text::Turns), set("pace", "turns")),
            false => Item::new(language.text(Text::Clock), set("pace", "manual")),
        },
    );
    let goal = Widget::number(level.goal.map(u32::from), 1, setter("goal"));
    note_if_placed(page.add_field(Text::Goal, goal));
    note_if_placed(
        page.add_range(Text::Foods, Rules::FOODS, level.foods, &|foods| {
            set("foods", &foods.to_string())
        }),
    );
    page.add_range(Text::Speed, Level::SPEEDS, draft.speed(), &|speed| {
        set("speed", &speed.to_string())
    });
    page.add_field(
        Text::Width,
        Widget::number(Some(level.width.into()), 1, setter("width")),
    );
    page.add_field(
        Text::Height,
        Widget::number(Some(level.height.into()), 1, setter("height")),
    );
    page.add_choice(Text::Walls, Walls::VARIANTS, level.walls, &|walls| {
        let value = walls.into();
        Item::new(language.text(wording::walls(walls)), set("walls", value))
    });
}
