//! A game on the original console: the field on the left and the panel on the right.

use super::controls::{self, FRAMED_ROWS};
use super::field;
use super::frame::{CONSOLE_COLUMNS, Frame, Pane, Viewport};
use super::panel::{self, Panel};
use super::theme::Ink;
use crate::console::{Glyph, WIDE_BLANK, text_width};
use crate::rules::Rules;
use crate::session::{Phase, Play, Session};
use crate::style::{Ending, FoodValue, Position, Style};
use crate::text::{Language, Text};
use alloc::vec;

/// The rows under the field, for prompts and notices.
const FOOTER_ROWS: usize = 3;
/// The least width of the field's side of the console, in squares.
const LEAST_SQUARES: usize = 22;
const CONTROLS_COLUMN: usize = 64;
const BUTTON: (usize, usize) = (8, FRAMED_ROWS);
const PAD_KEY: (usize, usize) = (6, FRAMED_ROWS);

struct Layout<'a> {
    pane: Pane,
    session: &'a Session,
    play: &'a Play,
    viewport: &'a Viewport,
    style: &'static Style,
    /// The field with its wall, in squares.
    size: (usize, usize),
    /// The width of the field's side of the console: now, and at the edition's own size.
    columns: usize,
    own_columns: usize,
}

/// `None` if the window is too small for the console, or an upright tablet that it would half fill.
pub fn draw(session: &Session, play: &Play, viewport: &Viewport) -> Option<Frame> {
    if viewport.touch && viewport.height > viewport.width {
        return None;
    }
    let rules = play.game().rules();
    let style = Style::of(rules.edition);
    let size = field::outer_size(rules);
    let columns = 2 * size.0.max(LEAST_SQUARES);
    let own_columns = 2 * field::outer_size(&Rules::new(rules.edition)).0;
    let console_columns = CONSOLE_COLUMNS + columns - own_columns;
    let rows = style
        .console_rows
        .max(style.corner.1 + size.1 + FOOTER_ROWS);
    viewport.cell_for(console_columns, rows)?;

    let pane = Pane::new(console_columns, 0);
    let mut layout = Layout {
        pane,
        session,
        play,
        viewport,
        style,
        size,
        columns,
        own_columns,
    };
    layout.pane.console.grow_to(rows);
    let is_over = play.phase() == Phase::Over && !play.is_replay();
    if !(is_over && matches!(style.ending, Ending::OnClearedScreen)) {
        field::draw(
            &mut layout.pane.console,
            style.corner,
            session,
            play,
            viewport,
        );
        layout.draw_panel();
    }
    let said = is_over && layout.draw_ending();
    layout.draw_footer(said);
    layout.draw_controls();

    let mut pane = layout.pane;
    pane.cell = viewport.cell_for(console_columns, pane.console.rows())?;
    pane.centre_in(viewport);
    Some(Frame {
        panes: vec![pane],
        field: Some((0, style.corner)),
    })
}

impl Layout<'_> {
    /// A position of the edition's panel, moved with the field's right edge.
    fn beside(&self, (column, row): Position) -> Position {
        (column + self.columns - self.own_columns, row)
    }

    fn say(&mut self, at: Position, line: usize, text: &str, ink: Ink) -> usize {
        let (column, row) = self.beside(at);
        self.pane.print((column, row + line), text, ink)
    }

    fn draw_panel(&mut self) {
        let (style, language) = (self.style, self.session.language());
        let panel = Panel::new(language, self.play);
        let after_score = self.say(style.score, 0, &panel.score, Ink::Text);
        let value = match style.food_value {
            FoodValue::At(position) => self.beside(position),
            _ => (
                (after_score + 2).max(self.beside(style.score).0 + 13),
                style.score.1,
            ),
        };
        self.pane.print(value, &panel.food_value, Ink::Text);
        self.say(style.best, 0, &panel.best, Ink::Text);
        for (line, extra) in panel.extras.iter().enumerate() {
            self.say(style.extras, line, extra, Ink::Treat);
        }
        if let Some(title) = style.help_title {
            self.say(title, 0, language.text(Text::Title), Ink::Accent);
        }
        for (line, help) in panel.help.iter().take(style.help_lines).enumerate() {
            self.say(style.help, line, help, Ink::Dim);
        }
    }

    /// The end message, over the field. False if the field is too small for it.
    fn draw_ending(&mut self) -> bool {
        let (corner, language) = (self.style.corner, self.session.language());
        let inside = 2 * (self.size.0 - 2);
        let mut lines = panel::messages(self.session, self.play, self.viewport);
        let again = lines
            .pop_if(|line| line.1 == Ink::Text)
            .map_or("", |line| line.0);
        let score = Panel::new(language, self.play).score;
        lines.insert(1, (&score, Ink::Text));

        let is_own_size =
            self.size == field::outer_size(&Rules::new(self.play.game().rules().edition));
        let middle = corner.1 + self.size.1 / 2 - 2;
        let (message, prompt, placed) = match self.style.ending {
            Ending::At { message, again } if is_own_size => {
                (message, again, language != Language::English)
            }
            _ if self.size.0 < LEAST_SQUARES => return false,
            _ => ((0, middle), (0, middle + 4), false),
        };
        let place = |at: Position, line: usize, text: &str| match placed {
            true => (at.0, at.1 + line),
            false => (
                corner.0 + 2 + inside.saturating_sub(text_width(text)) / 2,
                at.1 + line,
            ),
        };
        let mut texts = vec![(place(prompt, 0, again), again, Ink::Text)];
        for (line, &(text, ink)) in lines.iter().enumerate() {
            texts.push((place(message, line, text), text, ink));
        }
        for &((column, row), text, _) in &texts {
            self.clear_around(column, row, text_width(text));
        }
        for (at, text, ink) in texts {
            self.pane.print(at, text, ink);
        }
        true
    }

    /// Blanks the field's squares under a line of text, and one more on either side.
    fn clear_around(&mut self, column: usize, row: usize, width: usize) {
        for square in 1..self.size.0 - 1 {
            let left = self.style.corner.0 + 2 * square;
            if width > 0 && left + 4 > column && left < column + width + 2 {
                self.pane.console.put(
                    left,
                    row,
                    Glyph {
                        character: WIDE_BLANK,
                        ink: 0,
                    },
                );
            }
        }
    }

    fn draw_footer(&mut self, has_said_messages: bool) {
        let (left, notices) = (self.style.corner.0, self.session.notices());
        let mut row = self.style.corner.1 + self.size.1 + usize::from(notices.is_empty());
        if !has_said_messages {
            for (text, ink) in panel::messages(self.session, self.play, self.viewport) {
                row = self.pane.centre((left, row), self.columns, text, ink);
            }
        }
        for notice in notices {
            row = self
                .pane
                .centre((left, row), self.columns, notice, Ink::Selected);
        }
    }

    /// The original had none, so they show only for a player who points.
    fn draw_controls(&mut self) {
        let (play, language) = (self.play, self.session.language());
        let has_pad = controls::wants_pad(self.session, self.viewport.pointing);
        let (left, top) = self.beside((CONTROLS_COLUMN, self.style.console_rows - 2 * FRAMED_ROWS));
        if self.viewport.pointing || has_pad || play.is_replay() {
            controls::draw_buttons(&mut self.pane, (left, top), BUTTON, 2, language, play);
        }
        if play.is_replay() {
            let size = (4 * BUTTON.0, FRAMED_ROWS);
            controls::draw_seek_bar(&mut self.pane, (left, top - FRAMED_ROWS), size, play);
        } else if has_pad && controls::is_steerable(play) {
            controls::draw_pad(
                &mut self.pane,
                (left + 2 * BUTTON.0 + 2, top),
                PAD_KEY,
                2,
                language,
            );
        }
    }
}
