//! The layouts that put the field first. It is a pane of its own, as large as will fit, while the
//! text around it stays at a size that can be read.

use super::column::Column;
use super::controls::add_dpad;
use super::frame::Frame;
use super::layout::Constraint::{Between, Length, Min};
use super::layout::{Fit, TextSize, horizontal, require, vertical};
use super::pane::{Line, Pane};
use super::scene::Scene;
use crate::console::Console;
use crate::pixels::Area;
use std::ops::Range;

/// In columns: the text above and below the field, the most beside it, and a pad at its side.
const STACKED_COLUMNS: Range<usize> = 43..56;
const MOST_SIDE_COLUMNS: usize = 47;
const DPAD_COLUMNS: Range<usize> = 20..30;
/// The lines that are kept free under the buttons, so that the field stays put when a message or
/// a result comes.
const MESSAGE_LINES: usize = 2;
const RESULT_LINES: usize = 6;
/// The direction pad's height, in buttons.
const DPAD_BUTTONS: Range<usize> = 2..4;

/// The direction pad.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dpad {
    None,
    /// It is hidden for now. No button may take its place, since a thumb may still be tapping there.
    RoomKept,
    Shown,
    /// For a mouse, which may come and go without moving the field.
    AboveHelp,
}

/// Where the text stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    AboveAndBelow,
    Beside,
}

pub struct Parts<'a> {
    /// With its wall.
    pub field: Console,
    /// Adds the score and the like.
    pub status: &'a dyn Fn(&mut Column, Placement),
    /// Adds the buttons and the messages.
    pub controls: &'a dyn Fn(&mut Column, Placement),
    /// What the text beside the field needs.
    pub least_columns: usize,
    pub dpad: Dpad,
    /// As much as there is room for is shown.
    pub help: Vec<Line>,
}

pub fn draw(scene: Scene, parts: &Parts) -> Frame {
    scene.shrink_to_fit(&|size| match scene.viewport.is_landscape() {
        true => side_by_side(scene, parts, size),
        false => stacked(scene, parts, size),
    })
}

/// Status, field, controls and pad, from the top down.
fn stacked(scene: Scene, parts: &Parts, size: TextSize) -> Fit<Frame> {
    let screen = scene.viewport.area();
    let text_width = Between(
        size.columns(STACKED_COLUMNS.start),
        size.columns(STACKED_COLUMNS.end),
    );
    let [text] = horizontal(size.within_margins(screen)?, [text_width])?;
    let (mut status, mut controls) = (Column::across(size, text), Column::across(size, text));
    (parts.status)(&mut status, Placement::AboveAndBelow);
    controls.skip(size.small_gap());
    (parts.controls)(&mut controls, Placement::AboveAndBelow);

    let button_row = size.small_gap() + size.button;
    let above_dpad = button_row + size.lines(MESSAGE_LINES);
    let (least_dpad, most_dpad) = (
        DPAD_BUTTONS.start * size.button,
        DPAD_BUTTONS.end * size.button,
    );
    let result = button_row + size.lines(RESULT_LINES);
    let (kept, wanted) = match parts.dpad {
        Dpad::None => (result, result + size.button),
        _ => (result.max(above_dpad + least_dpad), above_dpad + most_dpad),
    };
    let shown_dpad = if parts.dpad == Dpad::Shown {
        least_dpad
    } else {
        0
    };
    let least_below = kept.max(controls.height + shown_dpad);

    let [_, field_room, _] =
        vertical(screen, [Length(status.height), Min(0), Length(least_below)])?;
    let field = field_within(scene, &parts.field, size, field_room)?;
    let [status_area, field_area, below] = vertical(
        screen,
        [
            Length(status.height),
            Length(field.area().height),
            Between(least_below, wanted),
        ],
    )?;

    let mut frame = Frame::default();
    status.place(&mut frame, status_area)?;
    frame.add_field(field.centred_in(field_area)?);
    if parts.dpad != Dpad::Shown {
        controls.lines_within(&parts.help, below.height);
        controls.place(&mut frame, below)?;
        return Ok(frame);
    }
    let [controls_area, dpad_area] =
        vertical(below, [Length(above_dpad.max(controls.height)), Min(0)])?;
    controls.lines_within(&parts.help, controls_area.height);
    controls.place(&mut frame, controls_area)?;
    let mut dpad = Column::across(size, text);
    add_dpad(&mut dpad, scene, dpad_area.height);
    dpad.place(&mut frame, dpad_area)?;
    Ok(frame)
}

/// Pad, field, and all the rest, from left to right.
fn side_by_side(scene: Scene, parts: &Parts, size: TextSize) -> Fit<Frame> {
    let screen = size.within_margins(scene.viewport.area())?;
    let (least_dpad, most_dpad) = match parts.dpad {
        Dpad::RoomKept | Dpad::Shown => (
            size.columns(DPAD_COLUMNS.start),
            size.columns(DPAD_COLUMNS.end),
        ),
        Dpad::None | Dpad::AboveHelp => (0, 0),
    };
    let (least_side, most_side) = (
        size.columns(parts.least_columns),
        size.columns(MOST_SIDE_COLUMNS),
    );
    let gap = Length(size.gap());
    let [_, _, field_room, _, _] = horizontal(
        screen,
        [Length(least_dpad), gap, Min(0), gap, Length(least_side)],
    )?;
    let field = field_within(scene, &parts.field, size, field_room)?;
    let [dpad_area, _, field_area, _, side_area] = horizontal(
        screen,
        [
            Between(least_dpad, most_dpad),
            gap,
            Length(field.area().width),
            Between(size.gap(), size.cell),
            Between(least_side, most_side),
        ],
    )?;
    let field = field.centred_in(field_area)?;

    let mut side = Column::across(size, side_area);
    (parts.status)(&mut side, Placement::Beside);
    side.skip(size.small_gap());
    (parts.controls)(&mut side, Placement::Beside);
    // It begins level with the field, unless it needs the room above.
    let [_, side_area] = vertical(
        side_area,
        [Between(0, field.y - screen.y), Min(side.height)],
    )?;
    let mut frame = Frame::default();
    frame.add_field(field);
    side.skip(size.gap());
    let free = side_area.height.saturating_sub(side.height);
    if parts.dpad == Dpad::AboveHelp && free >= DPAD_BUTTONS.start * size.button {
        add_dpad(&mut side, scene, free.min(3 * size.button));
        side.skip(size.gap());
    }
    side.lines_within(&parts.help, side_area.height);
    // A last gap need not fit.
    side.height = side.height.min(side_area.height);
    side.place(&mut frame, side_area)?;

    if parts.dpad == Dpad::Shown {
        let height = Between(
            DPAD_BUTTONS.start * size.button,
            DPAD_BUTTONS.end * size.button,
        );
        // It stands low, where the thumb rests.
        let [_, _, dpad_area, _] = vertical(dpad_area, [Min(0), Min(0), height, Min(0)])?;
        let mut dpad = Column::across(size, dpad_area);
        add_dpad(&mut dpad, scene, dpad_area.height);
        dpad.place(&mut frame, dpad_area)?;
    }
    Ok(frame)
}

/// The field at its largest in `room`, unless text of this size has left it too little.
pub fn field_within(scene: Scene, field: &Console, size: TextSize, room: Area) -> Fit<Pane> {
    let pane = Pane::filling(field.clone(), room)?;
    let at_best = Pane::filling(field.clone(), scene.viewport.area())?.cell;
    // Large text gives way to the field readily, and readable text only at a pinch.
    let least = match size.cell > scene.least_readable_cell() {
        true => at_best * 2 / 3,
        false => at_best / 3,
    };
    require(pane.cell > least)?;
    Ok(pane)
}
