//! A game in a window too small for the console. The field is a pane of its own, as large as
//! will fit, while the text around it stays at a size that can be read.

use super::controls;
use super::field;
use super::frame::{Frame, Pane, Viewport};
use super::panel::{self, Panel};
use super::theme::Ink;
use crate::ascii::fill;
use crate::session::{Play, Session};
use alloc::vec;

/// A frame around the longest label.
const BUTTON_COLUMNS: usize = 8;
const MOST_BUTTONS_ACROSS: usize = 5;
const WIDEST_COLUMNS: usize = 60;
/// The rows kept free for messages, so that the field stays put when one appears.
const MESSAGE_ROWS: usize = 2;
const ENDING_ROWS: usize = 4;
const TALLEST_PAD_KEY: usize = 5;

struct Layout<'a> {
    session: &'a Session,
    play: &'a Play,
    viewport: &'a Viewport,
    panel: Panel,
    /// The height of a row of text.
    cell: usize,
    button_rows: usize,
    has_pad: bool,
}

/// `None` if it does not fit with text rows of `cell` pixels.
pub fn draw(session: &Session, play: &Play, viewport: &Viewport, cell: usize) -> Option<Frame> {
    let layout = Layout {
        session,
        play,
        viewport,
        panel: Panel::new(session.language(), play),
        cell,
        button_rows: controls::button_rows(viewport, cell),
        has_pad: play.player().is_some()
            && controls::wants_pad(session, viewport.touch || viewport.pressed),
    };
    match viewport.width * 4 > viewport.height * 5 {
        true => layout.side_by_side(),
        false => layout.stacked(),
    }
}

impl Layout<'_> {
    /// Score, field, buttons, messages and pad, from the top down.
    fn stacked(&self) -> Option<Frame> {
        let Self {
            viewport,
            panel,
            cell,
            button_rows,
            ..
        } = self;
        let columns = (viewport.width * 2 / cell).min(WIDEST_COLUMNS);
        columns.checked_sub(MOST_BUTTONS_ACROSS * BUTTON_COLUMNS)?;
        let mut above = Pane::new(columns, *cell);
        above.append(
            &fill(
                "{}  {}  {}",
                &[&panel.score, &panel.food_value, &panel.best],
            ),
            Ink::Text,
        );
        self.append_extras(&mut above);

        let mut below = Pane::new(columns, *cell);
        let down = 1 + usize::from(self.play.is_replay());
        let rows_of_controls = self.append_controls(
            &mut below,
            down,
            controls::buttons(self.play).len().div_ceil(down),
        );
        let least_pad = if self.has_pad { 2 * button_rows } else { 0 };
        let shown_pad = if controls::is_steerable(self.play) {
            least_pad
        } else {
            0
        };
        let kept = (rows_of_controls + ENDING_ROWS.max(MESSAGE_ROWS + least_pad))
            .max(below.console.rows() + shown_pad);

        let room = viewport
            .height
            .checked_sub(above.height() + (kept + 1) * cell)?;
        let mut field = self.field(viewport.width, room)?;
        let spare = room - field.height();
        let most_pad = (3 * TALLEST_PAD_KEY).min(3 * least_pad).max(least_pad);
        let pad_rows = (least_pad + spare / cell).min(most_pad);
        let mut pad = self.pad(columns.min(42), pad_rows);

        let mut y = (spare - (pad_rows - least_pad) * cell) / 2;
        for pane in [&mut above, &mut field, &mut below, &mut pad] {
            pane.centre_in(viewport);
            pane.y = y + cell / 2;
            y += pane.height();
        }
        pad.y = below.y + (kept - least_pad) * cell;
        Some(Frame {
            panes: vec![above, field, below, pad],
            field: Some((1, (0, 0))),
        })
    }

    /// Pad, field, and all the rest, from left to right.
    fn side_by_side(&self) -> Option<Frame> {
        let Self {
            viewport,
            panel,
            cell,
            ..
        } = self;
        let (sides, least_columns) = if self.has_pad { (2, 20) } else { (1, 26) };
        let room = viewport
            .width
            .checked_sub(sides * least_columns * cell / 2)?;
        let mut field = self.field(room, viewport.height)?;
        let columns = ((viewport.width - field.width()) * 2 / cell / sides - 2).min(36);

        let mut right = Pane::new(columns, *cell);
        for line in [&panel.score, &panel.food_value, &panel.best] {
            right.append(line, Ink::Text);
        }
        self.append_extras(&mut right);
        let kept = self.append_controls(&mut right, 4, 2) + ENDING_ROWS;
        if !viewport.touch && right.console.rows() <= kept && (kept + 8) * cell <= viewport.height {
            right.console.grow_to(kept);
            for line in panel.help.iter().take(4) {
                right.append(line, Ink::Dim);
            }
        }
        viewport.height.checked_sub(right.height())?;
        let mut pad = self.pad(columns, (viewport.height / cell).min(3 * TALLEST_PAD_KEY));

        let (side, gap) = (right.width() + cell, cell / 2);
        field.centre_in(viewport);
        field.x = (viewport.width - field.width() - sides * side) / 2 + (sides - 1) * side;
        (right.x, right.y) = (
            field.x + field.width() + gap,
            field.y.min(viewport.height - right.height()),
        );
        pad.centre_in(viewport);
        pad.x = field.x.saturating_sub(side) + gap;
        Some(Frame {
            panes: vec![field, right, pad],
            field: Some((0, (0, 0))),
        })
    }

    /// The field at the largest size within so many pixels.
    fn field(&self, width: usize, height: usize) -> Option<Pane> {
        let (across, down) = field::outer_size(self.play.game().rules());
        let square = (width / across).min(height / down);
        // Smaller text is better than a field that is mostly given up for it.
        if square * across.max(down) < self.viewport.width.min(self.viewport.height) / 2
            || square == 0
        {
            return None;
        }
        let mut pane = Pane::new(2 * across, square);
        field::draw(
            &mut pane.console,
            (0, 0),
            self.session,
            self.play,
            self.viewport,
        );
        Some(pane)
    }

    fn append_extras(&self, pane: &mut Pane) {
        for line in &self.panel.extras {
            pane.append(line, Ink::Treat);
        }
    }

    /// Adds the buttons and then the messages, and returns the row between them.
    fn append_controls(&self, pane: &mut Pane, down: usize, across: usize) -> usize {
        let columns = pane.console.columns();
        if self.play.is_replay() {
            controls::draw_seek_bar(
                pane,
                (0, pane.console.rows()),
                (columns, self.button_rows),
                self.play,
            );
        }
        let (top, size) = (pane.console.rows(), (columns / across, self.button_rows));
        controls::draw_buttons(
            pane,
            (columns % across / 2, top),
            size,
            down,
            self.session.language(),
            self.play,
        );
        let bottom = top + down * self.button_rows;
        pane.console.grow_to(bottom);
        for (text, ink) in panel::messages(self.session, self.play, self.viewport) {
            pane.append(text, ink);
        }
        for notice in self.session.notices() {
            pane.append(notice, Ink::Selected);
        }
        bottom
    }

    /// Empty unless there is a snake to steer with it.
    fn pad(&self, columns: usize, rows: usize) -> Pane {
        let mut pane = Pane::new(columns, self.cell);
        let down = (rows / self.button_rows).min(3);
        if self.has_pad && controls::is_steerable(self.play) && down >= 2 {
            let key = (columns / 3, rows / down);
            controls::draw_pad(
                &mut pane,
                (columns % 3 / 2, 0),
                key,
                down,
                self.session.language(),
            );
        }
        pane
    }
}
