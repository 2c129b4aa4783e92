//! Text and buttons, set one below the other.

use super::button::Button;
use super::frame::Frame;
use super::layout::{Constraint, Fit, TextSize, horizontal, require};
use super::pane::{Line, Pane};
use super::theme::Ink;
use crate::console::{Console, at, shorten, text_width, wrap};
use crate::pixels::Area;
use std::ops::Range;

/// The columns between two figures on one line.
const FIGURE_GAP: usize = 2;

pub struct Column {
    /// What it holds, placed from its own top left.
    pub drawn: Frame,
    pub size: TextSize,
    pub columns: usize,
    /// In pixels, of all that it holds.
    pub height: usize,
}

impl Column {
    pub fn new(size: TextSize, columns: usize) -> Self {
        Self {
            drawn: Frame::default(),
            size,
            columns,
            height: 0,
        }
    }

    /// With as many columns as `area` has room for.
    pub fn across(size: TextSize, area: Area) -> Self {
        Self::new(size, area.width / size.columns(1))
    }

    pub fn width(&self) -> usize {
        self.size.columns(self.columns)
    }

    /// Puts it on the frame, at the top of `area` and in the middle across.
    pub fn place(self, frame: &mut Frame, area: Area) -> Fit<()> {
        require(self.height <= area.height)?;
        let [middle] = horizontal(area, [Constraint::Length(self.width())])?;
        frame.add(self.drawn, middle.x, middle.y);
        Ok(())
    }

    pub fn skip(&mut self, pixels: usize) {
        self.height += pixels;
    }

    /// The area of this height below all that it holds.
    pub fn next_area(&self, height: usize) -> Area {
        Area {
            x: 0,
            y: self.height,
            width: self.width(),
            height,
        }
    }

    /// Adds a pane, which keeps its place across.
    pub fn add(&mut self, mut pane: Pane) {
        pane.y = self.height;
        self.height += pane.area().height;
        self.drawn.panes.push(pane);
    }

    /// A pane as wide as the column, which is still to be added.
    pub fn new_pane(&self, rows: usize, row_height: usize) -> Pane {
        let mut console = Console::new(self.columns);
        console.grow_to(rows);
        Pane {
            row_height,
            y: self.height,
            ..Pane::new(console, self.size.cell)
        }
    }

    /// Wraps the lines, and centres them.
    pub fn lines(&mut self, lines: &[Line]) {
        let mut pane = self.new_pane(0, self.size.lines(1));
        centre_lines(&mut pane, 0, lines);
        self.add(pane);
    }

    /// Adds the first lines, as far as the column stays within `height`.
    pub fn lines_within(&mut self, lines: &[Line], height: usize) {
        for line in lines {
            if self.height + self.size.lines(wrap(&line.text, self.columns).len()) > height {
                return;
            }
            self.lines(std::slice::from_ref(line));
        }
    }

    /// Wraps the lines, and centres them as one block with a straight left edge.
    pub fn block(&mut self, lines: &[Line]) {
        let widest = lines.iter().map(|line| text_width(&line.text)).max();
        let left = self.columns.saturating_sub(widest.unwrap_or(0)) / 2;
        let mut pane = self.new_pane(0, self.size.lines(1));
        for line in lines {
            for text in wrap(&line.text, self.columns) {
                pane.print(at(left, pane.console.rows()), text, line.ink);
            }
        }
        self.add(pane);
    }

    /// Sets the parts side by side on exactly one line, so that nothing below it ever moves.
    pub fn one_line(&mut self, parts: &[&Line]) {
        let parts = || parts.iter().filter(|part| !part.text.is_empty());
        let width: usize = parts()
            .map(|part| text_width(&part.text) + FIGURE_GAP)
            .sum();
        let mut pane = self.new_pane(1, self.size.lines(1));
        let mut column = (self.columns + FIGURE_GAP).saturating_sub(width) / 2;
        for part in parts() {
            let text = shorten(&part.text, self.columns.saturating_sub(column));
            column = pane.print(at(column, 0), &text, part.ink) + FIGURE_GAP;
        }
        self.add(pane);
    }

    /// One line at up to twice the size, in the height of two. `beside` stands to its right.
    pub fn headline(&mut self, line: &Line, beside: &[&Line]) {
        let widest = beside
            .iter()
            .map(|it| text_width(&it.text) + FIGURE_GAP)
            .max();
        let beside_columns = widest.unwrap_or(0).min(self.columns * 2 / 3);
        let room = self.size.columns(self.columns - beside_columns);
        let columns = text_width(&line.text).max(1);
        let mut large = Pane::new(
            Console::new(columns),
            2 * (room / columns).clamp(1, self.size.cell),
        );
        large.print(at(0, 0), &line.text, line.ink);
        (large.y, large.row_height) = (self.height, self.size.lines(2));
        if beside.is_empty() {
            large.x = room.saturating_sub(large.area().width) / 2;
            return self.add(large);
        }
        self.drawn.panes.push(large);
        let mut small = Column::new(self.size, beside_columns)
            .new_pane(beside.len(), self.size.lines(2) / beside.len());
        for (row, line) in beside.iter().enumerate() {
            let text = shorten(&line.text, beside_columns);
            small.print(at(beside_columns - text_width(&text), row), &text, line.ink);
        }
        self.add(Pane { x: room, ..small });
    }

    pub fn boxed(&mut self, lines: &[Line], ink: Ink) {
        let mut pane = self.new_pane(1, self.size.lines(1));
        centre_lines(&mut pane, 2, lines);
        let (bottom, edge) = (pane.console.rows(), "─".repeat(self.columns - 2));
        pane.print(at(0, 0), &format!("┌{edge}┐"), ink);
        for row in 1..bottom {
            pane.print(at(0, row), "│", ink);
            pane.print(at(self.columns - 1, row), "│", ink);
        }
        pane.print(at(0, bottom), &format!("└{edge}┘"), ink);
        self.add(pane);
    }

    /// One row, or more if the buttons need more.
    pub fn buttons(&mut self, mut buttons: Vec<Button>) {
        let needed: usize = buttons.iter().map(|it| self.columns_for(it) + 1).sum();
        if needed > self.columns + 1 && buttons.len() > 1 {
            let rest = buttons.split_off(buttons.len() / 2);
            self.buttons(buttons);
            self.buttons(rest);
        } else if !buttons.is_empty() {
            self.row(buttons);
        }
    }

    /// One row, in equal shares if each button fits its own, and by their needs if not.
    pub fn row(&mut self, buttons: Vec<Button>) {
        // Each has a blank column after it, of which the last lies beyond the edge.
        let (count, whole) = (buttons.len(), self.columns + 1);
        let mut needs = Vec::from_iter(buttons.iter().map(|it| self.columns_for(it) + 1));
        if needs.iter().all(|&need| need <= whole / count) || needs.iter().sum::<usize>() > whole {
            needs.fill(0);
        }
        let to_share = whole - needs.iter().sum::<usize>();
        let edge = |nth: usize| needs[..nth].iter().sum::<usize>() + to_share * nth / count;
        let mut pane = self.new_pane(1, self.size.button);
        for (nth, button) in buttons.into_iter().enumerate() {
            self.put_button(&mut pane, edge(nth)..edge(nth + 1) - 1, button);
        }
        self.add(pane);
    }

    /// Rows of `across` places, of which the last may have some left empty.
    pub fn grid(&mut self, buttons: Vec<Button>, across: usize) {
        let mut buttons = buttons.into_iter().peekable();
        while buttons.peek().is_some() {
            self.grid_row((0..across).map(|_| buttons.next()).collect());
        }
    }

    /// Places that are all equally wide. Their targets leave no gaps.
    pub fn grid_row(&mut self, places: Vec<Option<Button>>) {
        let (mut pane, count) = (self.new_pane(1, self.size.button), places.len());
        let row = pane.area();
        for (nth, button) in places.into_iter().enumerate() {
            if let Some(button) = button {
                button.print(&mut pane, self.grid_place(nth, count));
                let (x, width) = (nth * row.width / count, row.width / count);
                self.drawn
                    .targets
                    .push(button.into_target(Area { x, width, ..row }));
            }
        }
        self.add(pane);
    }

    /// The columns of one of `count` equal places, which have a blank column between them.
    pub fn grid_place(&self, nth: usize, count: usize) -> Range<usize> {
        let pitch = (self.columns + 1) / count;
        let start = (self.columns + 1) % count / 2 + nth * pitch;
        start..start + pitch - 1
    }

    pub fn put_button(&mut self, pane: &mut Pane, columns: Range<usize>, button: Button) {
        let area = pane.area_of(at(columns.start, 0), columns.len(), 1);
        button.print(pane, columns);
        self.drawn.targets.push(button.into_target(area));
    }

    /// The columns that are as wide as a button is high.
    pub fn finger_columns(&self) -> usize {
        self.size.button.div_ceil(self.size.columns(1))
    }

    fn columns_for(&self, button: &Button) -> usize {
        button.columns().max(self.finger_columns())
    }
}

/// Writes below the pane's last row, within `margin` columns of both edges.
fn centre_lines(pane: &mut Pane, margin: usize, lines: &[Line]) {
    let columns = pane.console.columns() - 2 * margin;
    for line in lines {
        for text in wrap(&line.text, columns) {
            let (left, row) = (
                margin + columns.saturating_sub(text_width(text)) / 2,
                pane.console.rows(),
            );
            pane.console.grow_to(row + 1);
            pane.print(at(left, row), text, line.ink);
        }
    }
}
