//! The layouts that put the field first. It is a pane of its own, as large as will fit, while the
//! text around it stays at a size that can be read.

use super::column::Column;
use super::frame::{FieldPlace, Frame, Line, Pane};
use super::{Scene, controls};
use crate::console::{Console, at};

const WIDEST_COLUMNS: usize = 56;
const WIDEST_SIDE_COLUMNS: usize = 47;
const LEAST_PAD_COLUMNS: usize = 20;
/// The lines of text that are kept free under the buttons, so that the field stays put when a
/// message comes; and those of a result's box.
const MESSAGE_LINES: usize = 2;
const BOX_LINES: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pad {
    None,
    RoomKept,
    Shown,
    /// For a mouse, which may come and go without moving the field.
    AboveHelp,
}

pub struct Parts<'a> {
    /// With its wall.
    pub field: Console,
    /// Adds the score and the like. It is told whether they stand above the field.
    pub status: &'a dyn Fn(&mut Column, bool),
    /// Adds the buttons and the messages.
    pub controls: &'a dyn Fn(&mut Column),
    pub least_columns: usize,
    pub pad: Pad,
    /// As much as there is room for is shown.
    pub help: Vec<Line>,
}

pub fn draw(scene: Scene, parts: &Parts) -> Frame {
    scene.shrink_to_fit(&|cell| match scene.viewport.is_landscape() {
        true => side_by_side(scene, parts, cell),
        false => stacked(scene, parts, cell),
    })
}

/// Status, field, controls and pad, from the top down.
fn stacked(scene: Scene, parts: &Parts, cell: usize) -> Option<Frame> {
    let viewport = scene.viewport;
    let columns = (viewport.width * 2 / cell)
        .checked_sub(1)?
        .min(WIDEST_COLUMNS);
    columns.checked_sub(parts.least_columns.max(36))?;
    let new_column = || Column::new(scene, columns, cell);
    let (mut above, mut below, mut pad) = (new_column(), new_column(), new_column());
    (parts.status)(&mut above, true);
    (parts.controls)(&mut below);

    let (button, line) = (below.button_height, below.line_height());
    let least_pad = if parts.pad == Pad::None {
        0
    } else {
        2 * button
    };
    let above_pad = cell * 3 / 4 + button + MESSAGE_LINES * line;
    let usual = (above_pad + least_pad).max(BOX_LINES * line + 2 * button);
    let needed = below.height
        + if parts.pad == Pad::Shown {
            least_pad
        } else {
            0
        };
    let room = viewport
        .height
        .checked_sub(above.height + usual.max(needed) + cell / 2)?;
    let mut field = field_within(scene, parts, cell, viewport.width, room)?;

    let spare = viewport.height - above.height - field.area().height - cell / 2;
    let wanted = if parts.pad == Pad::None {
        usual
    } else {
        usual.max(above_pad + 5 * button)
    };
    let below_height = wanted.max(needed).min(spare);
    let top = (spare - below_height) / 2 + cell / 4;
    field.y = top + above.height;
    let below_y = field.y + field.area().height;
    let pad_top = above_pad.max(below.height);
    match parts.pad {
        Pad::Shown => {
            below.lines_within(&parts.help, pad_top);
            controls::add_pad(&mut pad, scene, below_height - pad_top);
        }
        _ => below.lines_within(&parts.help, below_height),
    }

    let (mut frame, left) = (Frame::default(), (viewport.width - above.width()) / 2);
    frame.place(above, left, top);
    field.x = (viewport.width - field.area().width) / 2;
    add_field(&mut frame, field);
    frame.place(below, left, below_y);
    frame.place(pad, left, below_y + pad_top);
    Some(frame)
}

/// Pad, field, and all the rest, from left to right.
fn side_by_side(scene: Scene, parts: &Parts, cell: usize) -> Option<Frame> {
    let viewport = scene.viewport;
    let has_pad_side = matches!(parts.pad, Pad::RoomKept | Pad::Shown);
    let least_pad_columns = if has_pad_side {
        LEAST_PAD_COLUMNS + 1
    } else {
        0
    };
    let room = viewport
        .width
        .checked_sub((parts.least_columns + 4 + least_pad_columns) * cell / 2)?;
    let mut field = field_within(
        scene,
        parts,
        cell,
        room,
        viewport.height.checked_sub(cell / 2)?,
    )?;
    let field_area = field.area();

    let free_columns = (viewport.width - field_area.width) * 2 / cell - 4;
    let pad_columns = match has_pad_side {
        false => 0,
        true => ((free_columns - parts.least_columns - least_pad_columns) / 3 + least_pad_columns)
            .min(30),
    };
    let mut side = Column::new(
        scene,
        (free_columns - pad_columns).min(WIDEST_SIDE_COLUMNS),
        cell,
    );
    (parts.status)(&mut side, false);
    (parts.controls)(&mut side);
    viewport.height.checked_sub(side.height)?;
    field.y = (viewport.height - field_area.height) / 2;
    let side_top = (field.y + cell / 2).min(viewport.height - side.height);
    side.skip(cell / 2);
    let below_controls = (viewport.height - side_top).saturating_sub(side.height);
    if parts.pad == Pad::AboveHelp && below_controls >= 2 * side.button_height {
        let height = below_controls.min(3 * side.button_height);
        controls::add_pad(&mut side, scene, height);
        side.skip(cell / 2);
    }
    side.lines_within(&parts.help, viewport.height - side_top);

    let pad_width = pad_columns * cell / 2;
    let left = (viewport.width - pad_width - field_area.width - cell - side.width()) / 2;
    field.x = left + pad_width;
    let side_left = field.x + field_area.width + cell;
    let mut frame = Frame::default();
    add_field(&mut frame, field);
    frame.place(side, side_left, side_top);
    if parts.pad == Pad::Shown {
        let mut pad = Column::new(scene, pad_columns - 1, cell);
        let height = (4 * pad.button_height).min(viewport.height);
        controls::add_pad(&mut pad, scene, height);
        frame.place(pad, left, (viewport.height - height) * 3 / 4);
    }
    Some(frame)
}

/// The field at the largest size within so many pixels; `None` if text of `cell` leaves it too few.
fn field_within(
    scene: Scene,
    parts: &Parts,
    cell: usize,
    width: usize,
    height: usize,
) -> Option<Pane> {
    let (across, down) = (parts.field.columns() / 2, parts.field.rows());
    let square = (width / across).min(height / down);
    let at_best = (scene.viewport.width / across).min(scene.viewport.height / down);
    // Large text gives way to the field readily, and readable text only at a pinch.
    let least = if cell > scene.least_readable_cell() {
        at_best * 2 / 3
    } else {
        at_best / 3
    };
    (square > least).then(|| Pane::new(parts.field.clone(), square))
}

fn add_field(frame: &mut Frame, field: Pane) {
    frame.field = Some(FieldPlace {
        pane: frame.panes.len(),
        corner: at(0, 0),
    });
    frame.panes.push(field);
}
