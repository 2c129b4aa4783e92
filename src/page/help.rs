//! The Help page: the controls of the device in use, and what the things on the field mean.

use crate::app::{Content, DataRow, DataTable, Part};
use crate::ink::{Ink, line};
use crate::input::Signal::{self, Escape, Faster, Letter, Pause, Slower};
use crate::rules::TreatKind::{Bonus, Rush, Slow};
use crate::style::Style;
use crate::text::{Text, say};
use crate::view::{GHOST, OPEN_EDGE, Scene, help, treat_symbol};

const IN_GAME: [(Signal, Text); 10] = [
    (Pause, Text::Pause),
    (Faster, Text::Faster),
    (Slower, Text::Slower),
    (Letter('z'), Text::Undo),
    (Letter('r'), Text::Restart),
    (Letter('h'), Text::HintButton),
    (Letter('l'), Text::Describe),
    (Letter('m'), Text::Sound),
    (Letter('n'), Text::Menu),
    (Escape, Text::Quit),
];

const IN_EDITOR: [(Signal, Text); 3] = [
    (Signal::Confirm, Text::Draw),
    (Faster, Text::NextTool),
    (Slower, Text::ToolBefore),
];

pub fn add_to(content: &mut Content, scene: Scene) {
    let (language, style) = (scene.language(), Style::of(scene.app.edition()));
    content.add_line(say!(language, HelpGoal, food = style.food), Ink::Text);
    content.add_remark(Text::HelpScore);

    content.add_heading(Text::Controls);
    let mut controls = DataTable::new(language, &[Text::JobLabel, Text::ControlLabel]);
    let seats = scene.app.current_game().map_or(1, |it| it.players().max(1));
    for seat in 0..seats {
        let job = match seats {
            1 => scene.text(Text::Steer).into(),
            _ => say!(language, Player, number = seat + 1),
        };
        controls.add(&[&job, &help::steering(scene, seat, seats)], None);
    }
    add_keys(&mut controls, scene, &IN_GAME);
    content.parts.push(Part::Table(controls));

    content.add_heading(Text::OnTheField);
    let mut things = DataTable::new(language, &[Text::SymbolLabel, Text::MeaningLabel]);
    for (symbol, ink, meaning) in [
        (style.food, Ink::Food, Text::HelpFood),
        (style.wall, Ink::Wall, Text::HelpCrash),
        (OPEN_EDGE, Ink::Dim, Text::HelpWrap),
        (treat_symbol(Bonus), Ink::Treat, Text::AboutBonus),
        (treat_symbol(Slow), Ink::Treat, Text::AboutSlow),
        (treat_symbol(Rush), Ink::Treat, Text::AboutRush),
        ('①', Ink::Accent, Text::HelpPortals),
        ('a', Ink::Treat, Text::HelpKeys),
        (GHOST, Ink::Dim, Text::HelpGhost),
    ] {
        let cells = vec![line(symbol, ink), line(scene.text(meaning), Ink::Text)];
        things.rows.push(DataRow {
            cells,
            button: None,
        });
    }
    content.parts.push(Part::Table(things));

    content.add_heading(Text::Editor);
    let mut editor = DataTable::new(language, &[Text::JobLabel, Text::ControlLabel]);
    editor.add(&[scene.text(Text::MoveCursor), "↑↓←→"], None);
    add_keys(&mut editor, scene, &IN_EDITOR);
    match scene.is_touch() {
        true => content.add_remark(Text::PinchToZoom),
        false => content.parts.push(Part::Table(editor)),
    }
}

fn add_keys(table: &mut DataTable, scene: Scene, jobs: &[(Signal, Text)]) {
    for &(signal, job) in jobs {
        if let Some(key) = scene.input.name_in_game(signal, scene.app) {
            table.add(&[scene.text(job), &key], None);
        }
    }
}
