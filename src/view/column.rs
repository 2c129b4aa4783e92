//! Text and buttons, set one below the other.

use super::Scene;
use super::frame::{Line, Pane};
use super::theme::Ink;
use crate::app::{Action, Spot};
use crate::console::{Console, at, shorten, text_width, wrap};
use crate::input::{Response, Target};

/// In CSS pixels, the least height of a button.
const FINGER: usize = 44;

pub struct Button {
    pub face: String,
    /// The key that does the same. It is shown where there is room.
    pub key: Option<String>,
    /// A symbol after the face.
    pub mark: Option<Line>,
    /// For a screen reader.
    pub label: String,
    pub response: Response,
    pub spot: Option<Spot>,
    pub is_selected: bool,
    pub is_dim: bool,
}

impl Button {
    pub fn new(face: &str, action: Action) -> Self {
        Self {
            face: face.into(),
            key: None,
            mark: None,
            label: face.into(),
            response: Response::Tap(action),
            spot: None,
            is_selected: false,
            is_dim: false,
        }
    }
}

/// Its panes and targets are placed from its own top left.
pub struct Column {
    pub panes: Vec<Pane>,
    pub targets: Vec<Target>,
    pub columns: usize,
    pub cell: usize,
    /// In pixels, of all that it holds.
    pub height: usize,
    pub button_height: usize,
}

impl Column {
    pub fn new(scene: Scene, columns: usize, cell: usize) -> Self {
        // Where the text has had to shrink, so do the buttons.
        let finger = scene.viewport.css(FINGER).min(cell * 11 / 4);
        let button_height = finger.max(cell * 7 / 4);
        Self {
            panes: Vec::new(),
            targets: Vec::new(),
            columns,
            cell,
            height: 0,
            button_height,
        }
    }

    pub fn width(&self) -> usize {
        self.columns * self.cell / 2
    }

    pub fn line_height(&self) -> usize {
        self.cell * 5 / 4
    }

    pub fn skip(&mut self, pixels: usize) {
        self.height += pixels;
    }

    /// Adds a pane, in the middle.
    pub fn add(&mut self, mut pane: Pane) {
        let area = pane.area();
        (pane.x, pane.y) = (self.width().saturating_sub(area.width) / 2, self.height);
        self.height += area.height;
        self.panes.push(pane);
    }

    /// A pane as wide as the column, which is still to be added.
    pub fn new_pane(&self, rows: usize, row_height: usize) -> Pane {
        let mut console = Console::new(self.columns);
        console.grow_to(rows);
        Pane {
            row_height,
            y: self.height,
            ..Pane::new(console, self.cell)
        }
    }

    /// Wraps the lines, and centres them.
    pub fn lines(&mut self, lines: &[Line]) {
        let mut pane = self.new_pane(0, self.line_height());
        centre_lines(&mut pane, 0, 0, lines);
        self.add(pane);
    }

    /// Adds the first lines, as far as the column stays within `height`.
    pub fn lines_within(&mut self, lines: &[Line], height: usize) {
        for line in lines {
            let before = self.height;
            self.lines(std::slice::from_ref(line));
            if self.height > height {
                self.panes.pop();
                self.height = before;
                return;
            }
        }
    }

    /// Wraps the lines, and centres them as one block with a straight left edge.
    pub fn block(&mut self, lines: &[Line]) {
        let widest = lines
            .iter()
            .map(|line| text_width(&line.text))
            .max()
            .unwrap_or(0);
        let left = self.columns.saturating_sub(widest) / 2;
        let mut pane = self.new_pane(0, self.line_height());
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
        let width: usize = parts().map(|part| text_width(&part.text) + 2).sum();
        let mut pane = self.new_pane(1, self.line_height());
        let mut column = (self.columns + 2).saturating_sub(width) / 2;
        for part in parts() {
            let text = shorten(&part.text, self.columns.saturating_sub(column));
            column = pane.print(at(column, 0), &text, part.ink) + 2;
        }
        self.add(pane);
    }

    pub fn boxed(&mut self, lines: &[Line]) {
        let mut pane = self.new_pane(1, self.line_height());
        let bottom = centre_lines(&mut pane, 2, 1, lines);
        let edge = "─".repeat(self.columns - 2);
        pane.print(at(0, 0), &format!("┌{edge}┐"), Ink::Dim);
        for row in 1..bottom {
            pane.print(at(0, row), "│", Ink::Dim);
            pane.print(at(self.columns - 1, row), "│", Ink::Dim);
        }
        pane.print(at(0, bottom), &format!("└{edge}┘"), Ink::Dim);
        self.add(pane);
    }

    /// Rows of `across` places, of which the last may have some left empty.
    pub fn grid(&mut self, buttons: Vec<Button>, across: usize) {
        let mut buttons = buttons.into_iter().peekable();
        while buttons.peek().is_some() {
            self.row((0..across).map(|_| buttons.next()).collect());
        }
    }

    /// One row, which the buttons share equally.
    pub fn buttons(&mut self, buttons: Vec<Button>) {
        let across = buttons.len();
        self.grid(buttons, across);
    }

    pub fn row(&mut self, places: Vec<Option<Button>>) {
        let mut pane = self.new_pane(1, self.button_height);
        let count = places.len();
        for (nth, button) in places.into_iter().enumerate() {
            if let Some(button) = button {
                let columns = self.share(nth, count);
                self.put_button(&mut pane, columns, button);
            }
        }
        self.add(pane);
    }

    /// The columns of one of `count` equal places, which have a column between them.
    pub fn share(&self, nth: usize, count: usize) -> std::ops::Range<usize> {
        let edge = |nth: usize| nth * (self.columns + 1) / count;
        edge(nth)..edge(nth + 1) - 1
    }

    pub fn put_button(&mut self, pane: &mut Pane, columns: std::ops::Range<usize>, button: Button) {
        let (paper, ink) = match button {
            Button {
                is_selected: true, ..
            } => (Ink::Accent, Ink::Background),
            Button { is_dim: true, .. } => (Ink::Button, Ink::Dim),
            _ => (Ink::Button, Ink::Text),
        };
        let mut print = |column, text: &str, own: Ink| {
            let ink = if button.is_selected { ink } else { own };
            pane.console
                .print(at(column, 0), text, ink as u8, paper as u8)
        };
        let mark = button.mark.clone().unwrap_or_default();
        let face = shorten(
            &button.face,
            columns.len().saturating_sub(text_width(&mark.text)),
        );
        let width = text_width(&face) + text_width(&mark.text);
        let mut keys = button
            .key
            .iter()
            .flat_map(|key| [format!("{key}: "), format!("{key} ")]);
        let key = keys
            .find(|key| width + text_width(key) < columns.len())
            .unwrap_or_default();

        print(columns.start, &" ".repeat(columns.len()), ink);
        let left = columns.start + (columns.len() - width - text_width(&key)) / 2;
        let after_key = print(left, &key, Ink::Accent);
        let after_face = print(after_key, &face, ink);
        print(after_face, &mark.text, mark.ink);
        let area = pane.area_of(at(columns.start, 0), columns.len(), 1);
        self.targets.push(Target {
            area,
            response: button.response,
            label: button.label,
            spot: button.spot,
        });
    }
}

/// Writes within `margin` columns of both edges, from `row` on. Returns the row after the last.
fn centre_lines(pane: &mut Pane, margin: usize, mut row: usize, lines: &[Line]) -> usize {
    let columns = pane.console.columns() - 2 * margin;
    for line in lines {
        for text in wrap(&line.text, columns) {
            pane.print(
                at(margin + columns.saturating_sub(text_width(text)) / 2, row),
                text,
                line.ink,
            );
            row += 1;
        }
    }
    pane.console.grow_to(row);
    row
}
