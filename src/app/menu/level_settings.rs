//! What the editor does apart from drawing.

use super::content::{Content, Item, Picture, cycle, cycle_number};
use super::situation::Situation;
use crate::app::action::{Action, Outgoing};
use crate::app::editor::{EditAction, Subject};
use crate::app::wording;
use crate::level::Draft;
use crate::options::Plan;
use crate::rules::{Rules, Walls};
use crate::store::StoredLevel;
use crate::text::Text;
use std::rc::Rc;
use strum::VariantArray;

const GREATEST_GOAL: u16 = 200;

pub fn level_settings(page: &mut Content, now: &Situation) {
    page.set_title(Text::Editor);
    (page.most_rows, page.picture) = (10, Some(Picture::Blank));
    if let Some(editor) = now.editor {
        add_choices(page, editor.draft());
        match editor.level() {
            Ok(level) => {
                let plan = Rc::new(Plan::for_level(level.clone(), now.edition()));
                page.picture = Some(Picture::Field(plan.setup.clone().into()));
                page.add(Text::CopyLink, Action::Send(Outgoing::CopyGameLink(plan)));
                page.add_beside(
                    Text::SaveFile,
                    Action::Send(Outgoing::LevelFile(level.clone().into())),
                );
            }
            Err(error) => page
                .remarks
                .push(wording::level_fault(page.language, error.cause)),
        }
        // The row is there from the start, so that the first change moves no other.
        let remove = |stored: &StoredLevel| Action::RemoveLevel(stored.clone().into());
        page.add(
            Text::RemoveLevel,
            editor.stored().map_or(Action::Nothing, remove),
        );
    }
    page.add_back();
    page.add_beside(Text::NewLevel, Action::OpenEditor(Subject::Blank));
}

fn add_choices(page: &mut Content, draft: &Draft) {
    let (language, edit) = (page.language, Action::Edit);
    let (width, height) = (draft.width(), draft.height());
    let name = page.labelled(Text::Name, draft.name());
    page.add_item(Item::new(name, edit(EditAction::AskName)));

    let goal = draft
        .goal()
        .map_or(language.text(Text::Unset).into(), |goal| goal.to_string());
    page.add_choice(Text::Goal, &goal, &|by| {
        let goal = draft.goal().unwrap_or(0);
        let next = goal
            .saturating_add_signed(by as i16)
            .min(GREATEST_GOAL.max(goal));
        edit(EditAction::SetGoal((next > 0).then_some(next)))
    });
    let (speed, foods) = (draft.speed(), draft.foods());
    let rung = format!("{speed} / {}", Draft::SPEEDS.end());
    page.add_choice(Text::Speed, &rung, &|by| {
        edit(EditAction::SetSpeed(cycle_number(Draft::SPEEDS, speed, by)))
    });
    page.add_choice(Text::Foods, &foods.to_string(), &|by| {
        edit(EditAction::SetFoods(cycle_number(Rules::FOODS, foods, by)))
    });
    // Going round from the greatest size to the least would cut most of the drawing off.
    let resized = |range, side: u8, by| match cycle_number(range, side, by) {
        next if next.abs_diff(side) == 1 => next,
        _ => side,
    };
    page.add_choice(Text::Width, &width.to_string(), &|by| {
        edit(EditAction::Resize {
            width: resized(Draft::WIDTHS, width, by),
            height,
        })
    });
    page.add_choice(Text::Height, &height.to_string(), &|by| {
        edit(EditAction::Resize {
            width,
            height: resized(Draft::HEIGHTS, height, by),
        })
    });
    page.add_choice(
        Text::Walls,
        language.text(wording::walls(draft.walls())),
        &|by| {
            edit(EditAction::SetWalls(cycle(
                Walls::VARIANTS,
                draft.walls(),
                by,
            )))
        },
    );
}
