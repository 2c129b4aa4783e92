//! The screen on which a level is drawn.

use super::{Context, Effect, wording};
use crate::level::{Draft, LevelError, Tool};
use crate::rules::{Cell, Direction, Level, Walls};
use crate::text::Text;

/// Stands between the draft and the replaced one in the store. No level file has it.
const BEFORE_REPLACED: char = '\u{C}';

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditAction {
    Take(Tool),
    MoveCursor(Direction),
    /// Puts the tool down at the cursor, or lifts it.
    Draw,
    Press(Cell),
    Drag(Cell),
    Release,
    /// Drops the stroke in hand.
    Cancel,
    Undo,
    Redo,
    Resize {
        width: u8,
        height: u8,
    },
    SetGoal(Option<u16>),
    SetSpeed(u8),
    SetFoods(u8),
    SetWalls(Walls),
    AskName,
    SetName(String),
    Clear,
}

pub struct Editor {
    draft: Draft,
    tool: Tool,
    cursor: Cell,
    /// The draft as it stood after the last finished change.
    level: Result<Level, LevelError>,
    /// Its text then. Only a change is saved, so that a mere look replaces no stored draft.
    text: String,
    /// Whether the player has changed this draft, on this visit or an earlier one.
    is_drawn: bool,
    /// The text of the draft that another level took the place of. It is saved beside the draft,
    /// so that Undo brings it back on a later visit too.
    replaced: String,
}

impl Editor {
    /// In the order of the tool bar.
    pub const TOOLS: [Tool; 12] = [
        Tool::Wall,
        Tool::Erase,
        Tool::Line,
        Tool::Box,
        Tool::Start,
        Tool::Portal,
        Tool::Key('a'),
        Tool::Gate('a'),
        Tool::Key('b'),
        Tool::Gate('b'),
        Tool::Key('c'),
        Tool::Gate('c'),
    ];

    /// Opens on the stored draft. A `level` takes its place, as a change that can be undone.
    pub(super) fn new(level: Option<&Level>, context: &Context) -> Self {
        let stored = context.store.draft().unwrap_or_default();
        let (text, replaced) = stored.split_once(BEFORE_REPLACED).unwrap_or((&stored, ""));
        let mut draft = Draft::from_text(replaced)
            .or(Draft::from_text(text))
            .unwrap_or_default();
        draft.replace(Draft::from_text(text).unwrap_or_default());
        let mut editor = Self {
            tool: Tool::default(),
            cursor: middle(&draft),
            level: draft.check(),
            text: draft.text(),
            is_drawn: !stored.is_empty(),
            replaced: replaced.into(),
            draft,
        };
        if let Some(level) = level {
            editor.replace_draft(level.clone().into());
        }
        editor
    }

    /// Nothing is saved until the player changes the new draft.
    fn replace_draft(&mut self, draft: Draft) {
        // A draft that was only looked at is not worth the place of one that was drawn.
        if self.is_drawn {
            self.replaced = self.draft.text();
        }
        self.draft.replace(draft);
        (self.level, self.text, self.is_drawn) = (self.draft.check(), self.draft.text(), false);
        self.cursor = middle(&self.draft);
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The level, or the first thing that is wrong with it.
    pub fn level(&self) -> Result<&Level, LevelError> {
        self.level.as_ref().map_err(|error| *error)
    }

    pub(super) fn perform(&mut self, action: EditAction, context: &mut Context) {
        context.clear_notices();
        if let Err(error) = self.apply(action, context) {
            context.notify(wording::level_fault(context.language(), error.cause));
        }
        self.move_cursor_to(self.cursor);
        if !self.draft.is_pressed() && self.draft.text() != self.text {
            (self.level, self.text) = (self.draft.check(), self.draft.text());
            let now_s = context.now_s();
            context.store.save_draft(
                &format!("{}{BEFORE_REPLACED}{}", self.text, self.replaced),
                now_s,
            );
            self.is_drawn = true;
        }
    }

    fn apply(&mut self, action: EditAction, context: &mut Context) -> Result<(), LevelError> {
        match action {
            EditAction::Take(tool) => {
                self.draft.release();
                self.tool = tool;
            }
            EditAction::MoveCursor(direction) => {
                let Cell { x, y } = self.cursor;
                self.move_cursor_to(match direction {
                    Direction::Up => Cell::new(x, y.saturating_sub(1)),
                    Direction::Right => Cell::new(x + 1, y),
                    Direction::Down => Cell::new(x, y + 1),
                    Direction::Left => Cell::new(x.saturating_sub(1), y),
                });
            }
            EditAction::Draw if self.draft.is_pressed() => self.draft.release(),
            EditAction::Draw => {
                self.draft.press(self.tool, self.cursor);
                if matches!(self.tool, Tool::Start | Tool::Portal | Tool::Key(_)) {
                    self.draft.release();
                }
            }
            EditAction::Press(cell) => {
                self.draft.press(self.tool, cell);
                self.cursor = cell;
            }
            EditAction::Drag(cell) => self.cursor = cell,
            EditAction::Release => self.draft.release(),
            EditAction::Cancel => self.draft.cancel(),
            EditAction::Undo => self.draft.undo(),
            EditAction::Redo => self.draft.redo(),
            EditAction::Resize { width, height } => self.draft.resize(width, height),
            EditAction::SetGoal(goal) => self.draft.set_goal(goal)?,
            EditAction::SetSpeed(speed) => self.draft.set_speed(speed)?,
            EditAction::SetFoods(foods) => self.draft.set_foods(foods)?,
            EditAction::SetWalls(walls) => self.draft.set_walls(walls),
            EditAction::AskName => context.emit(Effect::AskName {
                question: context.language().text(Text::Name),
                name: self.draft.name().into(),
            }),
            EditAction::SetName(name) => self.draft.set_name(&name)?,
            EditAction::Clear => {
                self.replace_draft(Draft::default());
                context.say(Text::DraftReplaced);
            }
        }
        Ok(())
    }

    /// Keeps it on the field. A stroke in hand follows it.
    fn move_cursor_to(&mut self, Cell { x, y }: Cell) {
        self.cursor = Cell::new(
            x.min(self.draft.width() - 1),
            y.min(self.draft.height() - 1),
        );
        self.draft.drag(self.cursor);
    }
}

fn middle(draft: &Draft) -> Cell {
    Cell::new(draft.width() / 2, draft.height() / 2)
}
