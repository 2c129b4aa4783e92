//! Saving a game as it goes, and resuming it.
//!
//! A game is written whole at every food and pause, and a game by turns at every step. To keep
//! those writes small, the plain steps of a long game by turns go into a `moves` row, `ID/moves`.
//!
//! A resumed game may be open in another tab too, or be in a backup. While it stands still it keeps
//! its id, so copies that are quit there count once. With its first step it takes a new id, and the
//! old row becomes `continued`. Two copies that are both played on are therefore two games.

use super::Store;
use super::contest::Contest;
use super::game::{Game, Moves, Owner, Progress, game_id};
use super::records::Record;
use super::row::{Body, Id, Row};
use super::summary::summarize;
use super::table::Table;
use crate::Simulation;
use crate::level::DailyKind;
use crate::replay::Replay;
use crate::rules::{Date, Direction, Pace, Setup};
use std::cmp::Reverse;

/// A game by turns whose replay code has more characters than this gets a `moves` row.
const LONG_CODE: usize = 1000;
/// When the `moves` row has this many steps, the game is written whole again.
const MOST_MOVES: usize = 200;

/// Where one game is saved.
#[derive(Clone, Debug)]
pub struct SaveSlot {
    id: Id,
    /// How far the game had come at the last save; `None` before the first.
    saved: Option<Progress>,
    /// Whether the game was resumed and has not moved since, so that other tabs may have it under
    /// the same id.
    is_shared: bool,
    begun: Date,
    ghost: Option<String>,
    owner: Owner,
    /// As `Game::bare_options`.
    pub bare_options: u32,
}

impl SaveSlot {
    pub fn was_saved(&self) -> bool {
        self.saved.is_some()
    }
}

pub struct SavedGame {
    pub slot: SaveSlot,
    pub simulation: Simulation,
    pub ghost: Option<Replay>,
    pub begun: Date,
}

/// A game that waits to be continued.
#[derive(Clone, Debug)]
pub struct Unfinished {
    pub record: Record,
    pub is_set_aside: bool,
    pub is_match: bool,
    pub bare_options: u32,
}

impl Store {
    pub fn new_slot(&mut self, ghost: Option<&Replay>, owner: Owner, today: Date) -> SaveSlot {
        SaveSlot {
            id: self.new_id(),
            saved: None,
            is_shared: false,
            begun: today,
            ghost: ghost.map(Replay::code),
            owner,
            bare_options: 0,
        }
    }

    /// Stores the game as it stands. Once it is finished, it counts.
    pub fn save(&mut self, slot: &mut SaveSlot, simulation: &Simulation, today: Date, now_ms: u64) {
        let (steps, before) = (simulation.replay().steps(), slot.saved.unwrap_or_default());
        if steps == 0 && slot.saved.is_none() && simulation.world().is_finished() {
            return;
        }
        let mut game = summarize(simulation.replay(), simulation.world(), slot.begun, today);
        game.undos = before.undos.saturating_add((steps < before.steps).into());
        slot.saved = Some(game.progress());
        if slot.is_shared && steps != before.steps {
            self.mark_continued(&slot.id, before, now_ms);
            (slot.id, slot.is_shared) = (self.new_id(), false);
        }
        let stored = self.rows.get(&slot.id).and_then(Row::game);
        if game.is_unfinished {
            (game.ghost, game.bare_options) = (slot.ghost.clone(), slot.bare_options);
            // A resumed game keeps its owner until its first step gives it a new row.
            game.owner = stored.map_or(Some(slot.owner.clone()), |it| it.owner.clone());
        }
        if let Some(moves) = self.one_more_move(&slot.id, &game, simulation) {
            self.put(moves_id(&slot.id), Body::Moves(moves), now_ms);
        } else if stored != Some(&game) {
            self.put(slot.id.clone(), Body::Game(game), now_ms);
        }
    }

    fn mark_continued(&mut self, id: &str, progress: Progress, now_ms: u64) {
        for id in self.ids_of_game(id) {
            self.put(id, Body::Continued(progress), now_ms);
        }
    }

    /// `id`, and the ids of the other rows of a migrated game: see [`game_id`].
    pub(super) fn ids_of_game(&self, id: &str) -> Vec<Id> {
        let others = self.rows_from(format!("{}.", game_id(id)));
        let others = others.map(|row| &*row.id).filter(|other| *other != id);
        others.chain([id]).map(Id::from).collect()
    }

    /// The `moves` row with the last step added. `None` if the game must be written whole: it is
    /// not a long game by turns, or more has changed than one step.
    fn one_more_move(&self, id: &str, game: &Game, simulation: &Simulation) -> Option<Moves> {
        let (stored, world) = (self.rows.get(id)?.game()?, simulation.world());
        let is_long =
            world.rules().pace == Pace::Turns && stored.replay.as_ref()?.len() > LONG_CODE;
        let is_plain = (stored.undos, stored.score) == (game.undos, game.score);
        let mut letters = String::from(self.moves_after(id, stored));
        letters.push(world.field().snakes()[0].heading().letter());
        let follows = game.steps.checked_sub(stored.steps) == Some(letters.len() as u32);
        let is_open = game.is_unfinished && stored.is_unfinished && letters.len() <= MOST_MOVES;
        (is_long && is_plain && follows && is_open).then(|| Moves {
            after: stored.progress(),
            letters,
        })
    }

    fn moves_after(&self, id: &str, game: &Game) -> &str {
        match self.rows.get(&moves_id(id)).map(|row| &row.body) {
            Some(Body::Moves(moves)) if moves.after == game.progress() => &moves.letters,
            _ => "",
        }
    }

    /// The games that can be continued at `place`, the last played first. With a setup, only the
    /// games of its contest.
    pub fn unfinished(&self, place: &Owner, like: Option<&Setup>) -> Vec<Unfinished> {
        let contest = like.map(Contest::of_setup);
        self.list_unfinished(&|game| {
            game.owner.as_ref().is_none_or(|it| it.includes(place))
                && (contest.is_none() || Contest::of_game(game) == contest)
        })
    }

    /// The games that will join this table when they end, whichever their owner.
    pub fn unfinished_in(&self, table: &Table) -> Vec<Unfinished> {
        self.list_unfinished(&|game| game.table.as_ref() == Some(table))
    }

    fn list_unfinished(&self, is_wanted: &dyn Fn(&Game) -> bool) -> Vec<Unfinished> {
        let (mut list, order) = (Vec::new(), |it: &Unfinished| {
            (it.is_set_aside, Reverse(it.record.time_ms))
        });
        for (row, game) in self.unfinished_rows().filter(|(_, game)| is_wanted(game)) {
            let new = Unfinished {
                record: Record::of(row, game),
                is_set_aside: game.is_set_aside,
                is_match: game.table.as_ref().is_some_and(Table::is_match),
                bare_options: game.bare_options,
            };
            list.insert(list.partition_point(|it| order(it) < order(&new)), new);
        }
        list
    }

    pub fn resume(&self, id: &str, place: &Owner) -> Option<SavedGame> {
        let row = self.rows.get(id)?;
        let (game, mut simulation) = (row.game()?, Simulation::resume(row.read_replay()?).ok()?);
        for letter in self.moves_after(id, game).chars() {
            simulation.step(&[Direction::ALL.into_iter().find(|it| it.letter() == letter)]);
        }
        let (begun, steps) = (game.date?, simulation.replay().steps());
        (!simulation.world().is_finished()).then(|| SavedGame {
            slot: SaveSlot {
                id: id.into(),
                saved: Some(Progress {
                    steps,
                    ..game.progress()
                }),
                is_shared: true,
                begun,
                ghost: game.ghost.clone(),
                owner: place.clone(),
                bare_options: game.bare_options,
            },
            ghost: game.ghost.as_ref().and_then(|it| Replay::parse(it).ok()),
            simulation,
            begun,
        })
    }

    /// Ends the games that the new one in `slot` replaces. Their scores count.
    pub fn end_games_like(&mut self, slot: &SaveSlot, setup: &Setup, today: Date, now_ms: u64) {
        for waiting in self.unfinished(&slot.owner, Some(setup)) {
            if let Some(mut saved) = self.resume(&waiting.record.id, &slot.owner) {
                saved.simulation.quit();
                self.save(&mut saved.slot, &saved.simulation, today, now_ms);
            }
        }
    }

    /// Makes the game in `slot` the one that the next visit opens on.
    pub fn set_others_aside(&mut self, slot: &SaveSlot) {
        for waiting in self.unfinished(&slot.owner, None) {
            let (id, is_other) = (waiting.record.id.clone(), waiting.record.id != slot.id);
            if waiting.is_set_aside != is_other {
                self.amend_game(id, &|game| game.is_set_aside = is_other);
            }
        }
    }

    pub(super) fn amend_game(&mut self, id: Id, change: &dyn Fn(&mut Game)) {
        if let Some(mut game) = self.rows.get(&id).and_then(Row::game).cloned() {
            change(&mut game);
            self.put_at(id, Body::Game(game), 0);
        }
    }

    /// False once the game in `slot` has been erased.
    pub fn has_game(&self, slot: &SaveSlot) -> bool {
        self.rows
            .get(&slot.id)
            .is_some_and(|it| it.body != Body::Erased)
    }

    /// The score to beat in a game with this setup. Unfinished games count, except the game in
    /// `own`.
    pub fn best(&self, setup: &Setup, own: Option<&SaveSlot>) -> u32 {
        let table = Table::of(setup);
        let day = setup.date.zip(DailyKind::of(setup));
        let finished = match (day, &table) {
            (Some((date, kind)), _) => self.records.day(date).of(kind).best,
            (_, Some(table)) => self.records.table(table).first().map_or(0, |it| it.score),
            _ => 0,
        };
        let is_alike = |game: &Game| match day {
            Some(_) => game.daily.map(|it| (it.date, it.kind)) == day,
            None => game.table == table,
        };
        self.unfinished_rows()
            .filter(|(row, game)| is_alike(game) && own.is_none_or(|own| own.id != row.id))
            .fold(finished, |best, (_, game)| best.max(game.score))
    }

    /// The game's place among the records, from 1.
    pub fn rank(&self, slot: &SaveSlot, setup: &Setup) -> Option<usize> {
        let mut records = self.records.table(&Table::of(setup)?).iter();
        Some(records.position(|it| game_id(&it.id) == game_id(&slot.id))? + 1)
    }

    pub fn replay_of(&self, record: &Record) -> Option<Replay> {
        self.rows.get(&record.id)?.read_replay()
    }

    pub(super) fn unfinished_rows(&self) -> impl Iterator<Item = (&Row, &Game)> {
        let rows = self.records.unfinished.iter().map(|id| &self.rows[id]);
        rows.filter_map(|row| Some((row, row.game()?)))
    }
}

fn moves_id(game: &str) -> Id {
    format!("{game}/moves")
}
