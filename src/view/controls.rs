//! Buttons, the direction pad and the seek bar.

use super::frame::{Pane, Viewport};
use super::theme::Ink;
use crate::rules::{Direction, Pace};
use crate::session::{Command, Deed, Driver, GameChoice, Order, Phase, Play, Session};
use crate::store::PadMode;
use crate::style::Position;
use crate::text::{Language, Text};
use alloc::vec::Vec;

/// A frame and a label.
pub const FRAMED_ROWS: usize = 3;
/// Columns and rows.
pub type Size = (usize, usize);

/// Whether the player wants a pad, given that `pointer` says if a mouse or finger is at work.
pub fn wants_pad(session: &Session, pointer: bool) -> bool {
    match session.settings().pad {
        PadMode::Auto => pointer,
        mode => mode == PadMode::On,
    }
}

pub fn is_steerable(play: &Play) -> bool {
    play.player().is_some() && matches!(play.phase(), Phase::Ready | Phase::Playing)
}

pub fn button_rows(viewport: &Viewport, cell: usize) -> usize {
    viewport.finger_rows(cell).max(FRAMED_ROWS)
}

/// The buttons for a game as it stands. Quit is never next to Pause.
pub fn buttons(play: &Play) -> Vec<(Text, Command)> {
    let mut buttons = Vec::new();
    let mut add = |text, command| buttons.push((text, command));
    let phase = play.phase();
    let order = Command::Field;
    if phase == Phase::Over && !play.is_replay() {
        add(Text::PlayAgain, Command::Begin(GameChoice::Again));
        add(Text::Replay, Command::Share(Deed::AboutGame));
        add(Text::Menu, Command::Home);
        return buttons;
    }
    match phase {
        Phase::Playing => add(Text::Pause, order(Order::Pause)),
        Phase::Paused => add(Text::Resume, order(Order::Go)),
        Phase::Ready | Phase::Over => add(Text::Start, order(Order::Go)),
    }
    match play.driver {
        Driver::Replay(_) => {
            add(Text::More, Command::Share(Deed::AboutGame));
            add(Text::Slower, order(Order::Slower));
            add(Text::StepBack, order(Order::Step(-1)));
            add(Text::Faster, order(Order::Faster));
            add(Text::StepOn, order(Order::Step(1)));
            add(Text::Back, Command::Back);
            return buttons;
        }
        Driver::Autopilot(..) => add(Text::Haste, order(Order::Haste)),
        Driver::Player(..) => {
            // The arcade pace has no speed keys; its buttons are greyed out.
            let manual = play.game().rules().pace == Pace::Manual;
            let speed = |change| {
                if manual {
                    order(change)
                } else {
                    Command::Nothing
                }
            };
            add(Text::Slower, speed(Order::Slower));
            add(Text::Faster, speed(Order::Faster));
        }
    }
    if phase != Phase::Ready {
        add(Text::Quit, order(Order::Quit));
    }
    if phase != Phase::Playing {
        add(Text::Menu, Command::Home);
    }
    buttons
}

pub fn draw_frame(pane: &mut Pane, (left, top): Position, (columns, rows): Size, ink: Ink) {
    // 0 for the first row or column, 2 for the last, and 1 between.
    let part = |at, count: usize| usize::from(at > 0) + usize::from(at == count - 1);
    for y in 0..rows {
        for x in 0..columns {
            let piece =
                ["┌", "─", "┐", "│", "", "│", "└", "─", "┘"][part(y, rows) * 3 + part(x, columns)];
            pane.print((left + x, top + y), piece, ink);
        }
    }
}

fn draw_button(
    pane: &mut Pane,
    corner: Position,
    size: Size,
    face: &str,
    name: &str,
    command: Command,
) {
    let (ink, name) = match command {
        Command::Nothing => (Ink::Dim, ""),
        _ => (Ink::Text, name),
    };
    draw_frame(pane, corner, size, Ink::Dim);
    pane.centre(
        (corner.0 + 1, corner.1 + (size.1 - 1) / 2),
        size.0 - 2,
        face,
        ink,
    );
    pane.add_hotspot(corner, size, command, name, None);
}

/// Fills columns of `down` buttons, so that the first keep their places as others come and go.
pub fn draw_buttons(
    pane: &mut Pane,
    corner: Position,
    size: Size,
    down: usize,
    language: Language,
    play: &Play,
) {
    for (nth, (text, command)) in buttons(play).into_iter().enumerate() {
        let corner = (
            corner.0 + nth / down * size.0,
            corner.1 + nth % down * size.1,
        );
        let label = language.text(text);
        draw_button(pane, corner, size, label, label, command);
    }
}

/// Three keys wide; a cross if it is three `down`, and like the arrow keys if two.
pub fn draw_pad(pane: &mut Pane, corner: Position, key: Size, down: usize, language: Language) {
    let keys = [("↑", 1, 0), ("→", 2, 1), ("↓", 1, down - 1), ("←", 0, 1)];
    for (nth, (arrow, x, y)) in keys.into_iter().enumerate() {
        let corner = (corner.0 + x * key.0, corner.1 + y * key.1);
        let steer = Command::Field(Order::Steer(Direction::ALL[nth]));
        draw_button(
            pane,
            corner,
            key,
            arrow,
            language.choice(Text::Directions, nth),
            steer,
        );
    }
}

pub fn draw_seek_bar(pane: &mut Pane, (left, top): Position, (columns, rows): Size, play: &Play) {
    let last = columns as u32 - 2;
    let steps = play.replay().steps();
    let reached = (play.game().steps() * last)
        .checked_div(steps)
        .unwrap_or(last);
    for column in 0..last + 2 {
        let corner = (left + column as usize, top);
        let place = (corner.0, top + rows / 2);
        match column.checked_sub(reached) {
            None => pane.print(place, "=", Ink::Accent),
            Some(0) => pane.print(place, "●", Ink::Accent),
            Some(1) => 0,
            Some(_) => pane.print(place, "-", Ink::Dim),
        };
        let seek = Command::Field(Order::Seek((steps * column).div_ceil(last)));
        pane.add_hotspot(corner, (1, rows), seek, "", None);
    }
}
