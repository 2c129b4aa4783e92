//! The editor: the draft, its tools, and what is wrong with it.

use super::around::{self, Pad, Parts};
use super::column::{Button, Column};
use super::field::{self, FieldPen};
use super::frame::{Frame, Line, line};
use super::theme::Ink;
use super::{Scene, controls, help, message};
use crate::app::{Action, EditAction, Editor, wording};
use crate::console::{Console, Glyph, at};
use crate::input::{Device, Response, Shown, Target};
use crate::rules::{Cell, LevelTile};
use crate::text::{Text, say};

const TOOLS_ACROSS: usize = 6;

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
    said.extend(message::notices(scene));
    let add_controls = |column: &mut Column| {
        let tool_button = |&tool| Button {
            is_selected: tool == editor.tool(),
            ..Button::new(
                &wording::tool(language, tool),
                Action::Edit(EditAction::Take(tool)),
            )
        };
        column.skip(column.cell / 4);
        column.grid(
            Editor::TOOLS.iter().map(tool_button).collect(),
            TOOLS_ACROSS,
        );
        let mut buttons = controls::buttons(scene);
        for button in &mut buttons {
            button.is_dim = match button.response {
                Response::Tap(Action::Edit(EditAction::Undo)) => !editor.can_undo(),
                Response::Tap(Action::Edit(EditAction::Redo)) => !editor.can_redo(),
                Response::Tap(Action::Begin(_)) => editor.level().is_err(),
                _ => false,
            };
        }
        column.buttons(buttons);
        column.skip(column.cell / 4);
        column.lines(&said);
    };
    let mut hints = Vec::from_iter(help::cursor(scene));
    hints.extend(help::hints(scene, &|binding| binding.shown == Shown::Help));
    let parts = Parts {
        field: draw_draft(scene, editor),
        status: &|column, _| column.one_line(&[&heading]),
        controls: &add_controls,
        least_columns: 7 * TOOLS_ACROSS - 1,
        pad: Pad::None,
        help: hints.into_iter().map(|hint| line(hint, Ink::Dim)).collect(),
    };
    let mut frame = around::draw(scene, &parts);
    if let Some(place) = frame.field {
        let response = Response::Draw {
            across: parts.field.columns() / 2,
            down: parts.field.rows(),
        };
        frame.targets.push(Target {
            area: frame.panes[place.pane].area(),
            response,
            label: String::new(),
            spot: None,
        });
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

fn verdict(scene: Scene, editor: &Editor) -> Line {
    let language = scene.language();
    let Err(error) = editor.level() else {
        return line(scene.text(Text::Playable), Ink::Dim);
    };
    let cause = wording::level_fault(language, error.cause);
    let text = match error.cell {
        Some(Cell { x, y }) => format!("{cause} ({x}, {y})"),
        None => cause,
    };
    line(say!(language, NotPlayable, cause = text), Ink::Crash)
}

fn draw_draft(scene: Scene, editor: &Editor) -> Console {
    let draft = editor.draft();
    let faulty = editor.level().err().and_then(|error| error.cell);
    let cursor = Some(editor.cursor()).filter(|_| scene.input.usage.device != Device::Touch);
    let mut console = field::console_for(draft.width());
    let mut pen = FieldPen {
        scene,
        console: &mut console,
        corner: at(0, 0),
    };
    pen.border(draft.width(), draft.height(), draft.walls());
    for (cell, square) in draft.tiles() {
        let glyph = pen.square(square);
        let on = |paper: Ink| Glyph {
            paper: paper as u8,
            ink: Ink::Background as u8,
            ..glyph
        };
        pen.put(
            cell,
            match square {
                _ if Some(cell) == cursor => on(Ink::Accent),
                _ if Some(cell) == faulty => on(Ink::Crash),
                // A chequer makes cells easy to count.
                LevelTile::Free if (cell.x + cell.y) % 2 == 0 => on(Ink::Button),
                _ => glyph,
            },
        );
    }
    console
}
