//! The screen on which a level is drawn. Every finished change is stored at once.

use super::context::Context;
use super::proof::{medals_of_run, with_proof};
use super::prover::{Finding, Prover};
use super::wording;
use crate::level::{Draft, LevelError, LevelFault, Mirror, Tool};
use crate::replay::Replay;
use crate::rules::{Cell, Direction, Level, LevelTile, Medals, World};
use crate::store::{Store, StoredLevel};
use crate::text::{Language, Text, say};
use std::rc::Rc;

/// What the editor opens on.
#[derive(Clone)]
pub enum Subject {
    Blank,
    /// The stored level with this id.
    Stored(String),
    /// A new level of the player's, which begins as a copy of this level.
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
    /// Discards the stroke that is being drawn.
    Cancel,
    Undo,
    Redo,
    /// As [`Draft::set`].
    Set(&'static str, String),
    Mirror(Mirror),
    /// Has the computer look for a win, or stop looking.
    Prove,
    /// Lets the medals follow the proof again.
    ResetMedals,
}

/// What is known of whether a playable level can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    NotYetWon,
    Searching,
    /// The computer has tried, and lost.
    NotFound,
    Unwinnable,
    Won {
        steps: u32,
        is_shortest: bool,
    },
}

pub struct Editor {
    draft: Draft,
    tool: Tool,
    /// The letter of the key and the gate in the tool bar.
    letter: char,
    cursor: Cell,
    /// The draft as it stood after the last finished change.
    unchanged: Level,
    /// The result of checking `unchanged`.
    level: Result<Level, LevelError>,
    dead_ends: Vec<Cell>,
    proof: Proof,
    prover: Option<Prover>,
    /// The medals of the level's first version. In a copy, they were set for somebody else's level.
    copied_medals: Medals,
    /// `None` until a new level is first changed.
    stored: Option<StoredLevel>,
}

impl Editor {
    /// The tools that have no letter, in the order of the tool bar.
    pub const PLAIN_TOOLS: [Tool; 7] = [
        Tool::Wall,
        Tool::Erase,
        Tool::Line,
        Tool::Box,
        Tool::Start,
        Tool::Food,
        Tool::Portal,
    ];

    pub(super) fn new(subject: &Subject, store: &Store) -> Self {
        let stored = match subject {
            Subject::Stored(id) => store.level(id),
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
        let first = stored.as_ref().and_then(|it| store.first_version(&it.id));
        let mut editor = Self {
            tool: Tool::default(),
            letter: 'a',
            cursor: middle(&draft),
            unchanged: draft.level().clone(),
            level: draft.check(),
            dead_ends: Vec::new(),
            proof: Proof::NotYetWon,
            prover: None,
            copied_medals: first.as_ref().unwrap_or(draft.level()).medals,
            stored,
            draft,
        };
        editor.check();
        editor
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

    /// The letter of the key and the gate in the tool bar.
    pub fn letter(&self) -> char {
        self.letter
    }

    /// The letters on offer: `a` to `c`, those of the level's keys and gates, and one that is new.
    pub fn letters(&self) -> Vec<char> {
        let tiles = &self.unchanged.tiles;
        let is_used = |&letter: &char| {
            tiles.contains(&LevelTile::Key(letter)) || tiles.contains(&LevelTile::Gate(letter))
        };
        let new = ('a'..='z').find(|it| !is_used(it));
        ('a'..='z')
            .filter(|it| *it <= 'c' || Some(*it) == new || is_used(it))
            .collect()
    }

    /// All the tools, in the order in which the next-tool key goes through them.
    pub fn tools(&self) -> Vec<Tool> {
        let mut tools = Self::PLAIN_TOOLS.to_vec();
        for letter in self.letters() {
            tools.extend([Tool::Key(letter), Tool::Gate(letter)]);
        }
        tools
    }

    pub fn dead_ends(&self) -> &[Cell] {
        &self.dead_ends
    }

    pub fn proof(&self) -> Proof {
        self.prover
            .as_ref()
            .map_or(self.proof, |_| Proof::Searching)
    }

    /// One sentence on how the level stands: not playable, not yet won, or won.
    pub fn verdict(&self, language: Language) -> String {
        let text = match (&self.level, self.proof()) {
            (Err(error), _) => {
                let cause = wording::level_fault(language, error.cause);
                let place = error
                    .cell
                    .map_or(String::new(), |Cell { x, y }| format!(" ({x}, {y})"));
                return say!(language, NotPlayable, cause = cause + &place);
            }
            (
                _,
                Proof::Won {
                    steps,
                    is_shortest: true,
                },
            ) => return say!(language, ProvenShortest, steps = steps),
            (_, Proof::Won { steps, .. }) => return say!(language, Proven, steps = steps),
            (Ok(level), _) if level.goal().is_none() => Text::Playable,
            (_, Proof::NotYetWon) => Text::NotYetWon,
            (_, Proof::Searching) => Text::Searching,
            (_, Proof::NotFound) => Text::NoWinFound,
            (_, Proof::Unwinnable) => Text::Unwinnable,
        };
        language.text(text).into()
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
                if let Tool::Key(letter) | Tool::Gate(letter) = tool {
                    self.letter = letter;
                }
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
                if matches!(
                    self.tool,
                    Tool::Start | Tool::Food | Tool::Portal | Tool::Key(_)
                ) {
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
            EditAction::Undo => self.undo_or_redo(Store::undo_change, context),
            EditAction::Redo => self.undo_or_redo(Store::redo_change, context),
            EditAction::Set(key, value) => self.set(key, &value)?,
            EditAction::Mirror(mirror) => self.draft.mirror(mirror),
            EditAction::Prove => {
                self.draft.release();
                self.save(context);
                let level = self.level().ok().filter(|it| it.goal().is_some());
                self.prover = level
                    .filter(|_| self.prover.is_none())
                    .and_then(Prover::new);
            }
            EditAction::ResetMedals => {
                let mut level = self.draft.level().clone();
                level.medals = medals_of_run(&level.solution);
                self.draft = level.into();
            }
        }
        Ok(())
    }

    fn set(&mut self, key: &'static str, value: &str) -> Result<(), LevelError> {
        // Only the solver knows the fewest steps, so only its proof can rule out a medal's limit.
        if let Proof::Won {
            steps: least,
            is_shortest: true,
        } = self.proof
            && matches!(key, "gold" | "silver" | "bronze")
            && value.trim().parse().is_ok_and(|steps: u32| steps < least)
        {
            return Err(LevelFault::ImpossibleMedal { key, least }.into());
        }
        self.draft.set(key, value)
    }

    pub(super) fn interval_ms(&self) -> u32 {
        self.prover.as_ref().map_or(0, |_| Prover::REST_MS)
    }

    /// Catches up with what another tab has made of the level.
    pub(super) fn follow_store(&mut self, store: &Store) {
        if let Some(shown) = self.stored.as_ref().filter(|_| !self.draft.is_pressed())
            && let Some(present) = store.level(&shown.id).filter(|it| it != shown)
        {
            self.show(present);
            self.move_cursor_to(self.cursor);
        }
    }

    /// False until the level is first changed, and once it is erased.
    pub(super) fn is_in(&self, store: &Store) -> bool {
        self.stored()
            .is_some_and(|it| store.level(&it.id).is_some())
    }

    /// One slice of the search for a win. True if that has ended.
    pub(super) fn tick(&mut self, context: &mut Context) -> bool {
        let Some(finding) = self.prover.as_mut().and_then(|it| it.work(&*context.host)) else {
            return false;
        };
        self.prover = None;
        match (finding, self.proof) {
            (Finding::Win { run, is_shortest }, _) => self.take_run(run, is_shortest, context),
            (_, Proof::Won { .. }) => {}
            (Finding::Unwinnable, _) => self.proof = Proof::Unwinnable,
            (Finding::Nothing, _) => self.proof = Proof::NotFound,
        }
        true
    }

    /// A trial that is won proves the level, unless a run as short has done so.
    pub(super) fn note_trial(&mut self, world: &World, replay: &Replay, context: &mut Context) {
        let (steps, has_won) = (world.steps(), world.goal() == Some(world.eaten()));
        if has_won && self.is_shorter_than_proof(steps) && steps as usize <= Level::LONGEST_SOLUTION
        {
            self.take_run(replay.directions(), false, context);
            context
                .notices
                .add(say!(context.language(), Proven, steps = steps));
        }
    }

    fn is_shorter_than_proof(&self, run_steps: u32) -> bool {
        !matches!(self.proof, Proof::Won { steps, .. } if steps <= run_steps)
    }

    /// Stores a winning run as the level's solution, if it is shorter than the present one. Medals
    /// that a shortest run proves to be out of reach are reset.
    fn take_run(&mut self, run: Vec<Direction>, is_shortest: bool, context: &mut Context) {
        let (
            steps,
            Medals {
                gold,
                silver,
                bronze,
            },
        ) = (run.len() as u32, self.unchanged.medals);
        let is_out_of_reach =
            is_shortest && gold.or(silver).or(bronze).is_some_and(|it| it < steps);
        if self.is_shorter_than_proof(steps) || is_out_of_reach {
            let mut level = with_proof(&self.unchanged, run);
            if is_out_of_reach {
                level.medals = medals_of_run(&level.solution);
            }
            self.store(&level, Store::amend_level, context);
        }
        if is_shortest {
            self.proof = Proof::Won { steps, is_shortest };
        }
    }

    /// Stores the draft, if it has changed. A level that is opened and left untouched is not added
    /// to the player's levels.
    fn save(&mut self, context: &mut Context) {
        if self.draft.is_pressed() {
            // A stroke is changing the level, so the search's result would be out of date.
            self.prover = None;
            return;
        }
        if *self.draft.level() == self.unchanged {
            return;
        }
        let mut level = self.draft.level().clone();
        if !plays_alike(&level, &self.unchanged) {
            // Medals that came with a copy or followed the old proof do not fit the changed level.
            if [self.copied_medals, medals_of_run(&level.solution)].contains(&level.medals) {
                level.medals = Medals::default();
            }
            level.solution.clear();
        }
        self.store(&level, Store::change_level, context);
    }

    fn store(
        &mut self,
        level: &Level,
        change: fn(&mut Store, &StoredLevel, &Level, u64) -> Option<StoredLevel>,
        context: &mut Context,
    ) {
        let (store, now_ms) = (&mut context.store, context.host.now_ms());
        if let Some(old) = self
            .stored
            .clone()
            .or_else(|| store.create_level(&self.unchanged, now_ms))
            && let Some(new) = change(store, &old, level, now_ms)
        {
            self.show(new);
        }
    }

    fn undo_or_redo(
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
        let is_alike = plays_alike(&stored.level, &self.unchanged);
        let is_as_proven = is_alike && stored.level.solution == self.unchanged.solution;
        let known = self.proof;
        (self.draft, self.unchanged) = (stored.level.clone().into(), stored.level.clone());
        self.stored = Some(stored);
        self.check();
        if !is_alike {
            self.prover = None;
        } else if is_as_proven && known != Proof::NotYetWon {
            self.proof = known;
        }
    }

    fn check(&mut self) {
        let checked = self.draft.check();
        self.level = checked.and_then(|level| level.medal_fault().map_or(Ok(level), Err));
        let level = self.level.as_ref().ok();
        self.dead_ends = level.map_or(Vec::new(), Level::dead_ends);
        self.proof = match level.and_then(Level::proven_steps) {
            Some(steps) => Proof::Won {
                steps,
                is_shortest: false,
            },
            None => Proof::NotYetWon,
        };
    }

    /// Moves the cursor, but not off the field. A stroke that is being drawn follows it.
    fn move_cursor_to(&mut self, Cell { x, y }: Cell) {
        self.cursor = Cell::new(
            x.min(self.draft.width() - 1),
            y.min(self.draft.height() - 1),
        );
        self.draft.drag(self.cursor);
    }
}

fn plays_alike(one: &Level, other: &Level) -> bool {
    one.playing_bytes() == other.playing_bytes()
}

fn middle(draft: &Draft) -> Cell {
    Cell::new(draft.width() / 2, draft.height() / 2)
}
