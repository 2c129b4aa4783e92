//! A page of the menu: heading, lines and items, flowed into the room that there is.

use super::controls::{self, FRAMED_ROWS};
use super::field;
use super::frame::{CONSOLE_COLUMNS, Frame, Pane, Viewport};
use super::theme::Ink;
use crate::console::{Glyph, text_width, wrap};
use crate::session::{Command, Item, Menu, Page, Session};
use crate::style::{Position, Style};
use crate::text::Text;
use alloc::vec;
use alloc::vec::Vec;

/// `o` is the snake, `@` its head and `*` its food.
const BANNER: [&str; 5] = [
    "ooo o  o  o  o o oo@*",
    "o   oo o o o o o o   ",
    "ooo o oo ooo oo  oo  ",
    "  o o  o o o o o o   ",
    "ooo o  o o o o o ooo ",
];
const ITEM_COLUMNS: usize = 38;
/// The longest value, between its arrows.
const VALUE_COLUMNS: usize = 15;

struct Layout<'a> {
    session: &'a Session,
    menu: &'a Menu,
    style: &'static Style,
    pane: Pane,
    /// The columns inside the margins.
    left: usize,
    columns: usize,
    /// The size of one item.
    item: (usize, usize),
}

pub fn draw(session: &Session, menu: &Menu, viewport: &Viewport) -> Frame {
    let style = Style::of(session.plan().rules.edition);
    let layout = |columns: usize, rows, cell, is_console: bool| {
        let margin = if is_console { 4 } else { 1 };
        let inside = columns
            .checked_sub(2 * margin)
            .filter(|&it| it >= ITEM_COLUMNS)?;
        let longest = menu
            .items
            .iter()
            .map(|item| text_width(&item.label) + 2)
            .max();
        let item_rows = match (is_console, viewport.touch) {
            (true, false) => 1,
            (true, true) => viewport.finger_rows(cell),
            (false, _) => controls::button_rows(viewport, cell),
        };
        let item = (longest.unwrap_or(0).max(ITEM_COLUMNS - 2) + 2, item_rows);
        let pane = Pane::new(columns, cell);
        let mut layout = Layout {
            session,
            menu,
            style,
            pane,
            left: margin,
            columns: inside,
            item,
        };
        layout.draw(rows, is_console, !viewport.touch)?;
        layout.pane.centre_in(viewport);
        Some(Frame {
            panes: vec![layout.pane],
            field: None,
        })
    };
    let console = viewport.cell_for(CONSOLE_COLUMNS, style.console_rows);
    let console = console.and_then(|cell| layout(CONSOLE_COLUMNS, style.console_rows, cell, true));
    console.unwrap_or_else(|| {
        viewport.shrink_to_fit(&|cell| {
            let columns = (viewport.width * 2 / cell).min(3 * ITEM_COLUMNS + 2);
            layout(columns, (viewport.height / cell).min(64), cell, false)
        })
    })
}

impl Layout<'_> {
    /// `None` if `rows` are too few.
    fn draw(&mut self, rows: usize, is_console: bool, has_keys: bool) -> Option<()> {
        let (session, menu) = (self.session, self.menu);
        let mut lines = Vec::new();
        for line in &menu.lines {
            lines.append(&mut wrap(line, self.columns));
        }
        let mut notice_rows = 0;
        for notice in session.notices() {
            notice_rows += wrap(notice, self.columns).len();
        }
        let gap = usize::from(!lines.is_empty());
        let edges = if is_console { 4 } else { 0 };
        let words = 2 + lines.len() + gap + notice_rows + usize::from(notice_rows > 0);
        let room = rows.checked_sub(edges + words)?;

        let (count, most_across) = (menu.items.len(), self.columns / self.item.0);
        let most_down = room / self.item.1;
        if most_down * most_across < 2 {
            return None;
        }
        let across = count.div_ceil(most_down).min(most_across);
        let down = count.div_ceil(across).min(most_down);
        let mut spare = room - down * self.item.1;

        self.pane.console.grow_to(rows);
        let has_banner = session.page() == Some(Page::Welcome)
            && spare > BANNER.len()
            && self.pane.console.columns() >= 2 * BANNER[0].len();
        spare -= if has_banner { BANNER.len() + 1 } else { 0 };
        let mut row = edges / 2 + spare / 2;
        if has_banner {
            row = self.draw_banner(row);
        }
        row = self.centre(row, menu.title, Ink::Accent) + 1;
        row = self.draw_lines(row, &lines) + gap;
        self.draw_items(row, across, down);
        row += down * self.item.1 + 1;
        for notice in session.notices() {
            row = self.centre(row, notice, Ink::Selected);
        }
        if is_console {
            let wall = field::wall(session, self.style);
            field::draw_border(
                &mut self.pane.console,
                (0, 0),
                (CONSOLE_COLUMNS / 2, rows),
                wall,
            );
            if has_keys {
                self.centre(rows - 2, session.language().text(Text::MenuHint), Ink::Dim);
            }
        }
        Some(())
    }

    fn centre(&mut self, row: usize, text: &str, ink: Ink) -> usize {
        self.pane.centre((self.left, row), self.columns, text, ink)
    }

    fn draw_banner(&mut self, top: usize) -> usize {
        let left = self.pane.console.columns() / 2 - BANNER[0].len();
        for (y, art) in BANNER.iter().enumerate() {
            for (x, mark) in art.bytes().enumerate() {
                let (character, ink) = match mark {
                    b'o' => (self.style.body, Ink::Snake),
                    b'@' => (self.style.body, Ink::Head),
                    b'*' => (self.style.food, Ink::Food),
                    _ => continue,
                };
                self.pane.console.put(
                    left + 2 * x,
                    top + y,
                    Glyph {
                        character,
                        ink: ink as u8,
                    },
                );
            }
        }
        top + BANNER.len() + 1
    }

    /// A few lines are centred. More are a list, which reads better flush left.
    fn draw_lines(&mut self, top: usize, lines: &[&str]) -> usize {
        let widest = lines.iter().map(|line| text_width(line)).max().unwrap_or(0);
        for (nth, line) in lines.iter().enumerate() {
            let width = if lines.len() > 5 {
                widest
            } else {
                text_width(line)
            };
            self.pane.print(
                (self.left + (self.columns - width) / 2, top + nth),
                line,
                Ink::Text,
            );
        }
        top + lines.len()
    }

    /// Where the items do not all fit, the last place leads on to the next few.
    fn draw_items(&mut self, top: usize, across: usize, down: usize) {
        let Menu {
            items, selected, ..
        } = self.menu;
        let (size, places) = (self.item, across * down);
        let left = self.left + (self.columns - across * size.0) / 2;
        let corner = |place: usize| (left + place / down * size.0, top + place % down * size.1);
        let at_once = if items.len() > places {
            places - 1
        } else {
            places
        };
        let first = selected - selected % at_once;
        for (nth, item) in items.iter().enumerate().skip(first).take(at_once) {
            self.draw_item(corner(nth - first), item, Some(nth as u8));
        }
        if at_once < places {
            let next = if first + at_once < items.len() {
                first + at_once
            } else {
                0
            };
            let more = Item {
                label: self.session.language().text(Text::NextPage).into(),
                value: "".into(),
                command: Command::Select(next as u8),
            };
            self.draw_item(corner(at_once), &more, None);
        }
    }

    fn draw_item(&mut self, corner: Position, item: &Item, nth: Option<u8>) {
        let (pane, (columns, rows)) = (&mut self.pane, self.item);
        let is_selected = nth == Some(self.menu.selected as u8);
        let (left, row) = (corner.0 + 1, corner.1 + (rows - 1) / 2);
        let ink = if is_selected {
            Ink::Selected
        } else {
            Ink::Text
        };
        if rows >= FRAMED_ROWS {
            controls::draw_frame(
                pane,
                corner,
                self.item,
                if is_selected { Ink::Accent } else { Ink::Dim },
            );
        }
        for column in left..left + columns - 2 {
            pane.print((column, row), " ", ink);
        }
        pane.print((left + 1, row), &item.label, ink);
        if let (Command::Turn(knob, _), false) = (item.command, item.value.is_empty()) {
            let value = corner.0 + columns - 4 - VALUE_COLUMNS;
            pane.print((value - 2, row), "←", ink);
            pane.centre((value, row), VALUE_COLUMNS, &item.value, ink);
            pane.print((value + VALUE_COLUMNS, row), "→", ink);
            pane.add_hotspot(
                (value - 5, corner.1),
                (8, rows),
                Command::Turn(knob, -1),
                "",
                nth,
            );
        }
        pane.add_hotspot(corner, self.item, item.command, &item.spoken(), nth);
    }
}
