//! Saving a game as it goes, and resuming it.
//!
//! A resumed game may be open in another tab too, or in a backup. So it keeps its id only while it
//! stands still: copies that are quit there are one row. Its first step makes it a child row.
//!
//! Of two versions of a row the later is the one that went further. An undo goes back, so a row
//! also counts its undos, and those are compared first.

use super::Store;
use super::game::{DailyKind, Game, Parent, game_id};
use super::records::Record;
use super::row::{Body, Id, Row};
use super::summary::{daily_kind, summarize};
use super::table::Table;
use crate::Simulation;
use crate::replay::Replay;
use crate::rules::{Date, Setup};

/// Where one game is saved.
#[derive(Clone, Debug)]
pub struct SaveSlot {
    id: Id,
    parent: Option<Parent>,
    /// Where a resumed game stood, until it moves on.
    resumed_at: Option<Parent>,
    /// The steps at the last save, and how often a save had fewer than the one before.
    steps: u32,
    undos: u32,
    begun: Date,
    ghost: Option<String>,
    owner: String,
    /// See [`Game::bare_options`].
    pub bare_options: u32,
}

pub struct SavedGame {
    pub slot: SaveSlot,
    pub simulation: Simulation,
    pub ghost: Option<Replay>,
    pub begun: Date,
}

impl Store {
    /// `owner` names the page or the element that will offer to go on with the game.
    pub fn new_slot(&mut self, ghost: Option<&Replay>, owner: &str, today: Date) -> SaveSlot {
        SaveSlot {
            id: self.new_id(),
            parent: None,
            resumed_at: None,
            steps: 0,
            undos: 0,
            begun: today,
            ghost: ghost.map(Replay::code),
            owner: owner.into(),
            bare_options: 0,
        }
    }

    /// Stores the game as it stands. Once it is finished, it counts.
    pub fn save(&mut self, slot: &mut SaveSlot, simulation: &Simulation, today: Date, now_ms: u64) {
        let steps = simulation.replay().steps();
        slot.undos = slot.undos.saturating_add((steps < slot.steps).into());
        slot.steps = steps;
        if let Some(parent) = slot.resumed_at.take_if(|parent| steps != parent.steps) {
            (slot.id, slot.parent) = (self.new_id(), Some(parent));
        }
        let stored = self.rows.get(&slot.id).and_then(Row::game);
        let mut game = summarize(simulation.replay(), simulation.world(), slot.begun, today);
        (game.parent, game.undos) = (slot.parent.clone(), slot.undos);
        if game.is_unfinished {
            (game.ghost, game.bare_options) = (slot.ghost.clone(), slot.bare_options);
            // A mere look at a game does not make it one's own.
            game.owner = stored.map_or(Some(slot.owner.clone()), |it| it.owner.clone());
        }
        if stored != Some(&game) && (steps > 0 || game.is_unfinished || stored.is_some()) {
            self.put(slot.id.clone(), Body::Game(game), now_ms);
        }
    }

    /// The unfinished game of `owner` that was saved last. Any others wait until it has ended.
    pub fn resume(&self, owner: &str) -> Option<SavedGame> {
        let is_offered = |(_, game): &(_, &Game)| game.owner.as_ref().is_none_or(|it| it == owner);
        let mut latest: Option<(u64, SavedGame)> = None;
        for (row, game) in self.unfinished().filter(is_offered) {
            if latest
                .as_ref()
                .is_none_or(|(time_ms, _)| row.time_ms >= *time_ms)
                && let Some(saved) = resume(row, game, owner)
            {
                latest = Some((row.time_ms, saved));
            }
        }
        latest.map(|(_, saved)| saved)
    }

    /// Whether the game in `slot` has been ended or played on elsewhere.
    pub fn is_superseded(&self, slot: &SaveSlot, simulation: &Simulation) -> bool {
        let steps = simulation.replay().steps();
        !self
            .unfinished()
            .any(|(row, game)| row.id == slot.id && (game.undos, game.steps) <= (slot.undos, steps))
    }

    /// The score to beat in such a game. Unfinished games count, but for the one in `own`.
    pub fn best(&self, setup: &Setup, own: Option<&SaveSlot>) -> u32 {
        let (table, kind) = (Table::of(setup), daily_kind(setup));
        let finished = match (setup.date.map(|date| self.records.day(date)), &table) {
            (Some(day), _) if kind == DailyKind::Daily => day.daily_best,
            (Some(day), _) => day.challenge_best,
            (_, Some(table)) => self.records.table(table).first().map_or(0, |it| it.score),
            _ => 0,
        };
        let is_alike = |game: &Game| match setup.date {
            Some(date) => game
                .daily
                .is_some_and(|it| (it.date, it.kind) == (date, kind)),
            None => game.table == table,
        };
        self.unfinished()
            .filter(|(row, game)| is_alike(game) && own.is_none_or(|own| own.id != row.id))
            .fold(finished, |best, (_, game)| best.max(game.score))
    }

    /// The game's place among the records, from 1.
    pub fn rank(&self, slot: &SaveSlot, setup: &Setup) -> Option<usize> {
        let records = self.records.table(&Table::of(setup)?);
        Some(
            records
                .iter()
                .position(|it| game_id(&it.id) == game_id(&slot.id))?
                + 1,
        )
    }

    pub fn replay_of(&self, record: &Record) -> Option<Replay> {
        self.rows.get(&record.id)?.read_replay()
    }

    fn unfinished(&self) -> impl Iterator<Item = (&Row, &Game)> {
        let rows = self.records.unfinished.iter().map(|id| &self.rows[id]);
        rows.filter_map(|row| Some((row, row.game()?)))
    }
}

fn resume(row: &Row, game: &Game, owner: &str) -> Option<SavedGame> {
    let simulation = Simulation::resume(row.read_replay()?).ok()?;
    let begun = game.date?;
    (!simulation.world().is_finished()).then(|| SavedGame {
        slot: SaveSlot {
            id: row.id.clone(),
            parent: game.parent.clone(),
            resumed_at: Some(Parent {
                id: game_id(&row.id).into(),
                steps: game.steps,
                foods: game.totals.foods,
                undos: game.undos,
            }),
            steps: game.steps,
            undos: game.undos,
            begun,
            ghost: game.ghost.clone(),
            owner: owner.into(),
            bare_options: game.bare_options,
        },
        ghost: game.ghost.as_ref().and_then(|it| Replay::parse(it).ok()),
        simulation,
        begun,
    })
}
