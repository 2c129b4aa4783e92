//! What each value is called.

use crate::level::DailyKind;
use crate::level::Tool;
use crate::rules::{Direction, Edition, Medal, Pace, Skill, TreatKind, Walls};
use crate::store::{Control, Theme};
use crate::text::{Language, Text, say};

/// A name, and a line that says how the thing differs from the other choices.
#[derive(Clone, Copy)]
pub struct Described {
    pub name: Text,
    pub about: Text,
}

const fn described(name: Text, about: Text) -> Described {
    Described { name, about }
}

pub fn edition(edition: Edition) -> Described {
    match edition {
        Edition::Classic => described(Text::Classic, Text::AboutClassic),
        Edition::Star => described(Text::Star, Text::AboutStar),
        Edition::Record => described(Text::RecordEdition, Text::AboutRecordEdition),
        Edition::Block => described(Text::Block, Text::AboutBlock),
        Edition::Plain => described(Text::Plain, Text::AboutPlain),
    }
}

pub fn pace(pace: Pace) -> Described {
    match pace {
        Pace::Manual => described(Text::Manual, Text::AboutManual),
        Pace::Steady => described(Text::Steady, Text::AboutSteady),
        Pace::Arcade => described(Text::Arcade, Text::AboutArcade),
        Pace::Turns => described(Text::Turns, Text::AboutTurns),
    }
}

pub fn maze(number: u8) -> Described {
    const MAZES: [Described; *crate::rules::Rules::MAZES.end() as usize + 1] = [
        described(Text::NoMaze, Text::AboutNoMaze),
        described(Text::Maze1, Text::AboutMaze1),
        described(Text::Maze2, Text::AboutMaze2),
        described(Text::Maze3, Text::AboutMaze3),
        described(Text::Maze4, Text::AboutMaze4),
        described(Text::Maze5, Text::AboutMaze5),
        described(Text::Maze6, Text::AboutMaze6),
        described(Text::Maze7, Text::AboutMaze7),
        described(Text::Maze8, Text::AboutMaze8),
    ];
    MAZES[usize::from(number)]
}

pub fn walls(walls: Walls) -> Text {
    match walls {
        Walls::Solid => Text::Solid,
        Walls::Wrap => Text::Wrap,
    }
}

pub fn skill(skill: Skill) -> Text {
    match skill {
        Skill::Beginner => Text::Beginner,
        Skill::Easy => Text::Easy,
        Skill::Normal => Text::Normal,
        Skill::Strong => Text::Strong,
        Skill::Hard => Text::Hard,
    }
}

pub fn medal(medal: Medal) -> Text {
    match medal {
        Medal::Bronze => Text::Bronze,
        Medal::Silver => Text::Silver,
        Medal::Gold => Text::Gold,
    }
}

pub fn about_treat(kind: TreatKind) -> Text {
    match kind {
        TreatKind::Bonus => Text::HelpBonus,
        TreatKind::Slow => Text::HelpSlow,
        TreatKind::Rush => Text::HelpRush,
    }
}

pub fn tool(language: Language, tool: Tool) -> String {
    let text = match tool {
        Tool::Wall => Text::WallTool,
        Tool::Erase => Text::EraseTool,
        Tool::Line => Text::LineTool,
        Tool::Box => Text::BoxTool,
        Tool::Start => Text::StartTool,
        Tool::Food => Text::FoodTool,
        Tool::Portal => Text::PortalTool,
        Tool::Key(letter) => return say!(language, KeyTool, letter = letter),
        Tool::Gate(letter) => {
            return say!(language, GateTool, letter = letter.to_ascii_uppercase());
        }
    };
    language.text(text).into()
}

pub fn theme(theme: Theme) -> Text {
    match theme {
        Theme::Default => Text::DefaultTheme,
        Theme::Legacy => Text::Legacy,
        Theme::Light => Text::Light,
        Theme::HighContrast => Text::HighContrast,
        Theme::ColourBlind => Text::ColourBlind,
    }
}

pub fn direction(direction: Direction) -> Text {
    match direction {
        Direction::Up => Text::Up,
        Direction::Right => Text::Right,
        Direction::Down => Text::Down,
        Direction::Left => Text::Left,
    }
}

pub fn control(control: Control) -> Text {
    match control {
        Control::Up => Text::Up,
        Control::Right => Text::Right,
        Control::Down => Text::Down,
        Control::Left => Text::Left,
        Control::Pause => Text::Pause,
        Control::Faster => Text::Faster,
        Control::Slower => Text::Slower,
    }
}

pub fn daily(kind: DailyKind) -> Text {
    match kind {
        DailyKind::Puzzle => Text::DailyPuzzle,
        DailyKind::Challenge | DailyKind::Daily => Text::Daily,
    }
}
