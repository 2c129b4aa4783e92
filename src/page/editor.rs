//! The panel beside the editor's grid: the tools, and what is wrong with the draft.

use super::controls;
use super::model::{Layout, Model};
use crate::app::{
    Action, Arrangement, Content, EditAction, Editor, Item, Part, Picture, Proof, Widget, cycle,
    wording,
};
use crate::ink::{Ink, line};
use crate::input::Shown;
use crate::level::Tool;
use crate::rules::{Cell, Edition};
use crate::text::Text;
use crate::view::{Scene, message};

pub fn model(scene: Scene, editor: &Editor) -> Model {
    let (language, draft) = (scene.language(), editor.draft());
    let mut content = Content::new(language);
    content.title = if draft.name().is_empty() {
        scene.text(Text::Unnamed)
    } else {
        draft.name()
    }
    .into();
    controls::add_row(&mut content, Arrangement::Tools, tools(scene, editor));

    let mut buttons = controls::buttons(scene, Shown::Button);
    for button in &mut buttons {
        let is_disabled = match button.action {
            Action::Edit(EditAction::Undo) => !editor.can_undo(),
            Action::Edit(EditAction::Redo) => !editor.can_redo(),
            _ => editor.level().is_err(),
        };
        button.is_primary = matches!(button.action, Action::Begin(_)) && !is_disabled;
        if is_disabled {
            button.action = Action::Nothing;
        }
    }
    controls::add_row(&mut content, Arrangement::Buttons, buttons);

    let ink = match (editor.level(), editor.proof()) {
        (Err(_), _) | (_, Proof::Unwinnable) => Ink::Crash,
        (_, Proof::Won { .. }) => Ink::Accent,
        _ => Ink::Text,
    };
    let mut said = vec![line(editor.verdict(language), ink)];
    if editor.level().is_ok() && !editor.dead_ends().is_empty() {
        said.push(line(scene.text(Text::DeadEnds), Ink::Treat));
    }
    said.extend(message::notices(scene));
    let announcement = Vec::from_iter(said.iter().map(|it| &*it.text)).join("\n");
    content.parts.push(Part::Message(said));
    controls::add_links(&mut content, scene);
    let Cell { x, y } = editor.cursor();
    Model {
        kicker: format!(
            "{} · {}×{}",
            scene.text(Text::Editor),
            draft.width(),
            draft.height()
        ),
        status: format!("{} ({x}, {y})", wording::tool(language, editor.tool())),
        announcement,
        ..Model::new(Layout::Editor, content)
    }
}

fn tools(scene: Scene, editor: &Editor) -> Vec<Item> {
    let take = |tool| Action::Edit(EditAction::Take(tool));
    let button = |&tool: &Tool| Item {
        widget: Widget::Toggle(tool == editor.tool()),
        picture: Some(Picture::Sketch(Edition::Classic, icon(tool))),
        ..Item::new(wording::tool(scene.language(), tool), take(tool))
    };
    let (letter, next) = (
        editor.letter(),
        cycle(&editor.letters(), editor.letter(), 1),
    );
    let lettered = [Tool::Key(letter), Tool::Gate(letter)];
    let mut tools = Vec::from_iter(Editor::PLAIN_TOOLS.iter().chain(&lettered).map(button));
    let next_letter = Item::new(format!("{letter} → {next}"), take(Tool::Key(next)));
    tools.push(Item {
        id: "next letter".into(),
        ..next_letter
    });
    tools
}

/// The rows of a [`Picture::Sketch`].
fn icon(tool: Tool) -> &'static str {
    match tool {
        Tool::Wall => "#",
        Tool::Erase => "-",
        Tool::Line => "..# .#. #..",
        Tool::Box => "### #.# ###",
        Tool::Start => "@",
        Tool::Food => "*",
        Tool::Portal => "O",
        Tool::Key(_) => "k",
        Tool::Gate(_) => "G",
    }
}
