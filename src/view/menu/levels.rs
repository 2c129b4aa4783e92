//! Levels with their thumbnails: in the grid of a map, or one to a row in a gallery.

use super::items;
use crate::app::{Badge, Content, Item, MenuKind};
use crate::pixels::Area;
use crate::view::column::Column;
use crate::view::thumbnail::Thumbnail;

/// A map shrinks its pictures to get so many rows on one page, and is paged beyond that.
const MAP_ROWS_A_PAGE: usize = 5;
const GALLERY_PICTURE_COLUMNS: usize = 10;

pub fn has_levels(content: &Content, row: usize) -> bool {
    content.rows[row][0].thumbnail.is_some()
}

/// Of a row of levels, where all the page's rows have `height` between them.
pub fn row_height(column: &Column, content: &Content, height: usize) -> usize {
    let size = column.size;
    if content.kind != MenuKind::Map {
        return size.button * 3 / 2;
    }
    let rows = (0..content.rows.len())
        .filter(|&row| has_levels(content, row))
        .count();
    let other_rows = content.rows.len() - rows + usize::from(rows > MAP_ROWS_A_PAGE);
    let share = height.saturating_sub(other_rows * size.button) / rows.clamp(1, MAP_ROWS_A_PAGE);
    let label = size.lines(1) + size.gap();
    let with_square_picture = column.width() / across(content) + label;
    share
        .min(with_square_picture)
        .max(size.button.max(label + 2 * size.cell))
}

/// The last row of a map may be shorter than the others.
fn across(content: &Content) -> usize {
    let full_row = content.rows.iter().find(|row| row[0].thumbnail.is_some());
    full_row.map_or(1, Vec::len).max(4)
}

/// A picture above each number. Both are the level's target.
pub fn add_map_row(column: &mut Column, content: &Content, row: usize, height: usize) {
    let (size, across, whole) = (column.size, across(content), column.next_area(height));
    let first_thumbnail = column.drawn.thumbnails.len();
    let pictures = column.next_area(height - size.lines(1) - size.gap());
    for (nth, item) in content.rows[row].iter().enumerate() {
        let place = column.grid_place(nth, across);
        let (x, width) = (size.columns(place.start), size.columns(place.len()));
        add_thumbnail(
            column,
            item,
            Area {
                x,
                width,
                ..pictures
            },
        );
    }
    column.skip(pictures.height);
    // Each picture stands on its number.
    for thumbnail in &mut column.drawn.thumbnails[first_thumbnail..] {
        thumbnail.area.y = pictures.bottom() - thumbnail.area.height;
    }
    let first_target = column.drawn.targets.len();
    column.size.button = size.lines(1);
    column.grid(items::buttons(content, row), across);
    for target in &mut column.drawn.targets[first_target..] {
        (target.area.y, target.area.height) = (whole.y, whole.height);
    }
    (column.size, column.height) = (size, whole.bottom());
}

/// The picture to the left of the name. Both are the level's target.
pub fn add_gallery_row(column: &mut Column, content: &Content, row: usize, height: usize) {
    let (size, whole) = (column.size, column.next_area(height));
    let width = size.columns(GALLERY_PICTURE_COLUMNS);
    if let Ok(room) = size.within_margins(Area { width, ..whole }) {
        add_thumbnail(column, &content.rows[row][0], room);
    }
    let mut name = Column::new(size, column.columns - GALLERY_PICTURE_COLUMNS);
    name.size.button = height;
    name.row(items::buttons(content, row));
    let first_target = column.drawn.targets.len();
    column.drawn.add(name.drawn, width, whole.y);
    let target = &mut column.drawn.targets[first_target].area;
    (target.x, target.width) = (0, target.width + width);
    column.skip(height);
}

fn add_thumbnail(column: &mut Column, item: &Item, room: Area) {
    let is_locked = item.badge == Some(Badge::Locked);
    let thumbnail =
        (item.thumbnail.as_ref()).and_then(|level| Thumbnail::new(level, room, is_locked));
    column.drawn.thumbnails.extend(thumbnail);
}
