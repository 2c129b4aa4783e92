//! The editor: the draft, its tools, and what is wrong with it.

use super::around::{self, Dpad, Parts};
use super::button::Button;
use super::column::Column;
use super::field::{self, FieldPen};
use super::frame::Frame;
use super::pane::{Line, Pane, line};
use super::scene::Scene;
use super::theme::Ink;
use super::{controls, help, message};
use crate::app::{Action, EditAction, Editor, Proof, cycle, wording};
use crate::console::{Console, Glyph, at};
use crate::input::{DrawingGrid, Response, Shown, Target, Zoom};
use crate::level::Tool;
use crate::rules::{Cell, LevelTile};
use crate::text::Text;

/// A tool's name has six columns, with one of padding on either side and one to the next tool.
const TOOL_COLUMNS: usize = 9;
const LEAST_TOOLS_ACROSS: usize = 4;

pub fn draw(scene: Scene, editor: &Editor) -> Frame {
    let (language, draft) = (scene.language(), editor.draft());
    let name = if draft.name().is_empty() {
        scene.text(Text::Unnamed)
    } else {
        draft.name()
    };
    let heading = line(
        format!("{name}  {}x{}", draft.width(), draft.height()),
        Ink::Accent,
    );
    let mut said = vec![verdict(scene, editor)];
    // The line is kept even when it is blank, or the field would move from one stroke to the next.
    if editor.level().is_ok() {
        let legend = if editor.dead_ends().is_empty() {
            ""
        } else {
            scene.text(Text::DeadEnds)
        };
        said.push(line(legend, Ink::Treat));
    }
    said.extend(message::notices(scene));
    let add_controls = |column: &mut Column, _| {
        let tool_button = |&tool| Button {
            is_selected: tool == editor.tool(),
            ..Button::new(
                &wording::tool(language, tool),
                Action::Edit(EditAction::Take(tool)),
            )
        };
        let (letter, next) = (
            editor.letter(),
            cycle(&editor.letters(), editor.letter(), 1),
        );
        let lettered = [Tool::Key(letter), Tool::Gate(letter)];
        let mut tools =
            Vec::from_iter(Editor::PLAIN_TOOLS.iter().chain(&lettered).map(tool_button));
        tools.push(Button::new(
            &format!("{letter} → {next}"),
            Action::Edit(EditAction::Take(Tool::Key(next))),
        ));
        tools.push(Button {
            ink: if editor.level().is_ok() {
                Ink::Text
            } else {
                Ink::Dim
            },
            is_selected: editor.proof() == Proof::Searching,
            ..Button::new(scene.text(Text::Prove), Action::Edit(EditAction::Prove))
        });
        let rows = tools.len().div_ceil((column.columns + 1) / TOOL_COLUMNS);
        let across = tools.len().div_ceil(rows);
        column.grid(tools, across);
        let mut buttons = controls::buttons(scene);
        for button in &mut buttons {
            let is_useless = match button.response {
                Response::Tap(Action::Edit(EditAction::Undo)) => !editor.can_undo(),
                Response::Tap(Action::Edit(EditAction::Redo)) => !editor.can_redo(),
                Response::Tap(Action::Begin(_)) => editor.level().is_err(),
                _ => false,
            };
            button.ink = if is_useless { Ink::Dim } else { Ink::Text };
        }
        column.buttons(buttons);
        column.skip(column.size.small_gap());
        column.lines(&said);
    };
    let mut hints = vec![help::in_editor(scene)];
    hints.extend(help::hints(scene, &|binding| binding.shown == Shown::Help));
    let parts = Parts {
        field: draw_draft(scene, editor),
        status: &|column, _| column.one_line(&[&heading]),
        controls: &add_controls,
        least_columns: LEAST_TOOLS_ACROSS * TOOL_COLUMNS - 1,
        dpad: Dpad::None,
        help: hints.into_iter().map(|hint| line(hint, Ink::Dim)).collect(),
    };
    let mut frame = around::draw(scene, &parts);
    if let Some(place) = frame.field {
        let pane = &mut frame.panes[place.pane];
        let grid = enlarge(pane, scene.input.state.zoom);
        frame
            .targets
            .push(Target::unlabelled(pane.area(), Response::Draw(grid)));
    }
    let Cell { x, y } = editor.cursor();
    frame.spoken_status = format!("{} ({x}, {y})", wording::tool(language, editor.tool()));
    frame.spoken_page = [&heading]
        .into_iter()
        .chain(&said)
        .map(|line| line.text.clone())
        .collect();
    frame
}

/// Shows a part of the field in the room of the whole, with the point that the fingers hold as near
/// to them as whole squares allow.
fn enlarge(pane: &mut Pane, zoom: Option<Zoom>) -> DrawingGrid {
    let (area, across, down) = (pane.area(), pane.console.columns() / 2, pane.console.rows());
    let mut grid = DrawingGrid {
        square: pane.cell,
        left: 0,
        top: 0,
        across,
        down,
    };
    if let Some(zoom) = zoom {
        let square = (pane.cell * zoom.percent / 100)
            .min(area.width.min(area.height) / 2)
            .max(pane.cell);
        let (columns, rows) = (area.width / square, area.height / square);
        let hidden = |held: i32, pixel: i32, start: usize, most: usize| {
            let hundredths = held - (pixel - start as i32) * 100 / square as i32;
            ((hundredths + 50) / 100).clamp(0, most as i32) as usize
        };
        grid.square = square;
        grid.left = hidden(zoom.held.x, zoom.at.x, area.x, across - columns);
        grid.top = hidden(zoom.held.y, zoom.at.y, area.y, down - rows);
        let part = pane
            .console
            .part(at(2 * grid.left, grid.top), 2 * columns, rows);
        if let Ok(enlarged) = Pane::new(part, square).centred_in(area) {
            *pane = enlarged;
        }
    }
    grid
}

fn verdict(scene: Scene, editor: &Editor) -> Line {
    let ink = match (editor.level(), editor.proof()) {
        (Err(_), _) | (_, Proof::Unwinnable) => Ink::Crash,
        (_, Proof::Won { .. }) => Ink::Accent,
        _ => Ink::Text,
    };
    line(editor.verdict(scene.language()), ink)
}

fn draw_draft(scene: Scene, editor: &Editor) -> Console {
    let draft = editor.draft();
    let faulty = editor.level().err().and_then(|error| error.cell);
    let cursor = Some(editor.cursor()).filter(|_| !scene.is_touch());
    let mut console = field::console_for(draft.width());
    let mut pen = FieldPen {
        scene,
        console: &mut console,
        corner: at(0, 0),
        floor: field::BLANK,
    };
    pen.border(draft.width(), draft.height(), draft.walls());
    // Both go row after row.
    let mut dead_ends = editor.dead_ends().iter().peekable();
    for (cell, tile) in draft.tiles() {
        let is_dead_end = dead_ends.next_if_eq(&&cell).is_some() && tile == LevelTile::Free;
        let glyph = if is_dead_end {
            Ink::Treat.glyph('◇')
        } else {
            pen.tile(tile)
        };
        let on = |paper: Ink| Glyph {
            paper: paper as u8,
            ink: Ink::Background as u8,
            ..glyph
        };
        pen.put(
            cell,
            match tile {
                _ if Some(cell) == cursor => on(Ink::Accent),
                _ if Some(cell) == faulty => on(Ink::Crash),
                _ if is_dead_end => glyph,
                // A chequer makes cells easy to count.
                LevelTile::Free if (cell.x + cell.y) % 2 == 0 => on(Ink::Button),
                _ => glyph,
            },
        );
    }
    console
}
