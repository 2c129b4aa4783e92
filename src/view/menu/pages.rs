//! Sets a menu's rows as its kind asks, and breaks them into pages where they do not all fit.

use super::{calendar, items, levels};
use crate::app::{Action, Content, MenuKind, Spot};
use crate::text::Text;
use crate::view::button::Button;
use crate::view::column::Column;
use crate::view::layout::{Fit, require};
use crate::view::scene::Scene;
use crate::view::theme::Ink;

/// With fewer rows to a page, smaller text serves better.
const LEAST_ROWS_A_PAGE: usize = 3;

/// Adds the page that has the selection, within `height`. The last row is on every page. The
/// column then has the height of the fullest page, so that nothing moves when a page is turned.
pub fn add(
    column: &mut Column,
    scene: Scene,
    content: &Content,
    height: usize,
    may_page: bool,
) -> Fit<()> {
    let (button, top, foot) = (column.size.button, column.height, content.rows.len() - 1);
    let level_row = levels::row_height(column, content, height);
    let row_height = |row: usize| match content.kind {
        MenuKind::Map | MenuKind::Gallery if levels::has_levels(content, row) => level_row,
        MenuKind::Calendar if calendar::is_first_week(content, row) => {
            button + column.size.lines(1)
        }
        _ => button,
    };
    let rows_to_come = content.most_rows.saturating_sub(content.rows.len());
    let whole = (0..=foot).map(row_height).sum::<usize>() + rows_to_come * button;
    require(whole <= height || may_page)?;

    // The first row of each page. A page has its own rows, the row that turns it, and the foot.
    let (mut firsts, mut fullest) = (vec![0], whole);
    if whole > height {
        let (mut used, mut most_used) = (2 * button, 0);
        for row in 0..foot {
            if used + row_height(row) > height {
                require(row - firsts[firsts.len() - 1] >= LEAST_ROWS_A_PAGE)?;
                firsts.push(row);
                used = 2 * button;
            }
            used += row_height(row);
            most_used = most_used.max(used);
        }
        fullest = if rows_to_come > 0 {
            height / button * button
        } else {
            most_used
        };
        require(most_used.max(2 * button) <= fullest)?;
    }
    let page = firsts
        .iter()
        .rposition(|&first| first <= content.selected.row)
        .unwrap_or(0);

    for row in firsts[page]..*firsts.get(page + 1).unwrap_or(&foot) {
        match content.kind {
            MenuKind::Map if levels::has_levels(content, row) => {
                levels::add_map_row(column, content, row, level_row)
            }
            MenuKind::Gallery if levels::has_levels(content, row) => {
                levels::add_gallery_row(column, content, row, level_row)
            }
            MenuKind::Calendar if calendar::has_days(content, row) => {
                calendar::add_week(column, scene, content, row)
            }
            _ => items::add_row(column, content, row),
        }
    }
    let mut foot = items::buttons(content, foot);
    if firsts.len() > 1 {
        column.height = top + fullest - 2 * button;
        column.row(page_turners(scene, &firsts, page));
        // Pointing at the foot must not turn to the last page.
        foot.iter_mut().for_each(|button| button.spot = None);
    }
    column.row(foot);
    column.height = top + fullest;
    Ok(())
}

/// They go round from the last page to the first.
fn page_turners(scene: Scene, firsts: &[usize], page: usize) -> Vec<Button> {
    let turn = |label, by: usize| {
        let row = firsts[(page + by) % firsts.len()];
        Button::new(scene.text(label), Action::Select(Spot { row, column: 0 }))
    };
    let number = Button {
        ink: Ink::Dim,
        ..Button::new(&format!("{}/{}", page + 1, firsts.len()), Action::Nothing)
    };
    vec![
        turn(Text::PreviousPage, firsts.len() - 1),
        number,
        turn(Text::NextPage, 1),
    ]
}
