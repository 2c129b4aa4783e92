//! The screen on which a level is drawn. Every finished change is stored at once.

use super::context::Context;
use super::effect::Effect;
use super::wording;
use crate::level::{Draft, LevelError, Tool};
use crate::rules::{Cell, Direction, Level, Medals, Walls};
use crate::store::{Origin, Store, StoredLevel};
use crate::text::Text;
use std::rc::Rc;

/// What the editor opens on.
#[derive(Clone)]
pub enum Subject {
    /// The level that the player drew on last, or else a blank one.
    Latest,
    Blank,
    Stored(Rc<StoredLevel>),
    /// A new level of the player's that begins as this one.
    CopyOf(Rc<Level>),
}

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
}

pub struct Editor {
    draft: Draft,
    tool: Tool,
    cursor: Cell,
    /// The draft as it stood after the last finished change, and the same after a check.
    unchanged: Level,
    level: Result<Level, LevelError>,
    /// `None` until a new level is first changed.
    stored: Option<StoredLevel>,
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

    pub(super) fn new(subject: &Subject, store: &Store) -> Self {
        let stored = match subject {
            Subject::Latest => store
                .levels()
                .into_iter()
                .find(|it| it.origin == Origin::Drawn),
            Subject::Stored(stored) => Some(StoredLevel::clone(stored)),
            Subject::Blank | Subject::CopyOf(_) => None,
        };
        let draft = match (&stored, subject) {
            (Some(stored), _) => stored.level.clone().into(),
            (_, Subject::CopyOf(original)) => Draft::from(Level {
                author: String::new(),
                ..Level::clone(original)
            }),
            _ => Draft::default(),
        };
        Self {
            tool: Tool::default(),
            cursor: middle(&draft),
            unchanged: draft.level().clone(),
            level: draft.check(),
            stored,
            draft,
        }
    }

    /// `None` until a new level is first changed.
    pub fn stored(&self) -> Option<&StoredLevel> {
        self.stored.as_ref()
    }

    pub fn can_undo(&self) -> bool {
        self.stored().is_some_and(StoredLevel::can_undo)
    }

    pub fn can_redo(&self) -> bool {
        self.stored().is_some_and(StoredLevel::can_redo)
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
        context.notices.clear();
        if let Err(error) = self.apply(action, context) {
            let message = wording::level_fault(context.language(), error.cause);
            context.notices.add(message);
        }
        self.move_cursor_to(self.cursor);
        self.save(context);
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
                self.draft.release();
                self.save(context);
                self.draft.press(self.tool, cell);
                self.cursor = cell;
            }
            EditAction::Drag(cell) => self.cursor = cell,
            EditAction::Release => self.draft.release(),
            EditAction::Cancel => self.draft.cancel(),
            EditAction::Undo => self.travel(Store::undo_change, context),
            EditAction::Redo => self.travel(Store::redo_change, context),
            EditAction::Resize { width, height } => self.draft.resize(width, height),
            EditAction::SetGoal(goal) => self.draft.set_goal(goal)?,
            EditAction::SetSpeed(speed) => self.draft.set_speed(speed)?,
            EditAction::SetFoods(foods) => self.draft.set_foods(foods)?,
            EditAction::SetWalls(walls) => self.draft.set_walls(walls),
            EditAction::AskName => context.effects.add(Effect::AskName {
                question: context.language().text(Text::Name),
                name: self.draft.name().into(),
            }),
            EditAction::SetName(name) => self.draft.set_name(&name)?,
        }
        Ok(())
    }

    /// Stores the draft, if it has changed. A mere look adds nothing to the player's levels.
    fn save(&mut self, context: &mut Context) {
        if self.draft.is_pressed() || *self.draft.level() == self.unchanged {
            return;
        }
        let mut level = self.draft.level().clone();
        // Medals that were set for another course would be out of reach, or free.
        if level.playing_bytes() != self.unchanged.playing_bytes() {
            level.medals = Medals::default();
        }
        let (store, now_ms) = (&mut context.store, context.host.now_ms());
        let old = self.stored.take();
        let old = old.unwrap_or_else(|| store.create_level(&self.unchanged, now_ms));
        self.show(store.change_level(&old, &level, now_ms));
    }

    /// Goes one change back or forth in the level's history.
    fn travel(
        &mut self,
        step: fn(&mut Store, &StoredLevel, u64) -> Option<StoredLevel>,
        context: &mut Context,
    ) {
        self.draft.release();
        self.save(context);
        if let Some(present) = &self.stored
            && let Some(other) = step(&mut context.store, present, context.host.now_ms())
        {
            self.show(other);
        }
    }

    fn show(&mut self, stored: StoredLevel) {
        (self.draft, self.unchanged) = (stored.level.clone().into(), stored.level.clone());
        (self.level, self.stored) = (self.draft.check(), Some(stored));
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
