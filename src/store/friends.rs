//! Friends' games, and how the player's best stands among them.
//!
//! They are rows of their own kind, so nothing that adds up the player's games can count them.

use super::Store;
use super::game::{DailyKind, Finish, FriendGame, Game};
use super::records::Record;
use super::row::{Body, Id, Row};
use super::summary::summarize;
use super::table::{Table, hash, level_id};
use crate::replay::Replay;
use crate::rules::{Date, Medal, Pilot, Setup, World};
use std::cmp::Reverse;

/// One person's best in a contest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// `None` for the player, and empty for a friend who gave none.
    pub name: Option<String>,
    pub finish: Option<Finish>,
    /// Whether a level with a clock was played by turns.
    pub lacks_its_clock: bool,
    pub record: Record,
}

/// What friends compete in. A level is one contest, in whichever edition it is played.
#[derive(PartialEq)]
enum Contest {
    Level(u64),
    Daily(Date),
    Rules(Table),
}

impl Contest {
    fn of_setup(setup: &Setup) -> Option<Self> {
        match (&setup.level, setup.date) {
            (Some(level), _) => Some(Self::Level(level_id(level))),
            (None, Some(date)) => Some(Self::Daily(date)),
            (None, None) => Table::of(setup).map(Self::Rules),
        }
    }

    fn of_game(game: &Game) -> Option<Self> {
        let table = game.table.as_ref()?;
        Some(match (table.level_id(), game.daily) {
            (Some(id), _) => Self::Level(id),
            (None, Some(daily)) => Self::Daily(daily.date),
            (None, None) => Self::Rules(table.clone()),
        })
    }

    /// A day's game counts for its rules too, as it does in the player's records.
    fn has(&self, game: &Game) -> bool {
        match self {
            Self::Rules(table) => game.table.as_ref() == Some(table),
            _ => Self::of_game(game).as_ref() == Some(self),
        }
    }
}

impl Standing {
    /// Less is better. The medal comes before the steps, since a finish by turns earns only bronze.
    pub fn rank(&self) -> (Reverse<Option<Medal>>, u32, Reverse<u32>) {
        let medal = self.finish.and_then(|finish| finish.medal);
        let steps = self.finish.map_or(u32::MAX, |finish| finish.steps);
        (Reverse(medal), steps, Reverse(self.record.score))
    }
}

impl Store {
    /// Keeps a game that ends in `end`. False if it is a match, a demo or the player's own.
    pub fn keep_friend(&mut self, replay: &Replay, end: &World, today: Date, now_ms: u64) -> bool {
        let setup = replay.setup();
        let is_comparable = setup.pilot == Pilot::Human && !setup.lineup.is_match();
        if !is_comparable || replay.steps() == 0 || self.is_own(replay) {
            return false;
        }
        if self.is_friend_kept(replay) != Some(true) {
            let friend = FriendGame {
                name: setup.name(0).unwrap_or_default().into(),
                game: summarize(replay, end, today, today),
            };
            self.put(id_of(replay), Body::Friend(friend), now_ms);
        }
        true
    }

    /// `Some(false)` for a friend's game that has been removed, and `None` for any other replay.
    pub fn is_friend_kept(&self, replay: &Replay) -> Option<bool> {
        Some(self.rows.get(&id_of(replay))?.replay().is_some())
    }

    /// Takes a friend's line out of its table. Their lesser games go too, or one would take its place.
    pub fn remove_friend(&mut self, replay: &Replay, now_ms: u64) {
        let (id, name) = (id_of(replay), replay.setup().name(0));
        let contest = Contest::of_setup(replay.setup());
        let mut removals = Vec::new();
        for (row, friend) in self.friends() {
            if row.id == id
                || (Some(&*friend.name) == name && Contest::of_game(&friend.game) == contest)
            {
                let mut friend = friend.clone();
                friend.game.replay = None;
                removals.push((row.id.clone(), friend));
            }
        }
        for (id, friend) in removals {
            self.put(id, Body::Friend(friend), now_ms);
        }
    }

    /// The best of each friend and of the player in such a game, the best first.
    pub fn standings(&self, setup: &Setup) -> Vec<Standing> {
        let mut standings: Vec<Standing> = Vec::new();
        let Some(contest) = Contest::of_setup(setup) else {
            return standings;
        };
        let friends = self
            .friends()
            .map(|(row, it)| (row, &it.game, Some(&it.name)));
        let own = self.finished().map(|(row, game)| (row, game, None));
        for (row, game, name) in own.chain(friends).filter(|(_, game, _)| contest.has(game)) {
            let new = Standing {
                name: name.cloned(),
                finish: game.finish,
                lacks_its_clock: game.table.as_ref().is_some_and(Table::lacks_its_clock),
                record: Record::of(row, game),
            };
            let place = standings.partition_point(|it| it.rank() <= new.rank());
            // Games with no name may be from different people.
            let is_same_person =
                |it: &Standing| it.name == new.name && name.is_none_or(|it| !it.is_empty());
            match standings.iter().position(is_same_person) {
                Some(old) if old < place => continue,
                Some(old) => _ = standings.remove(old),
                None => {}
            }
            standings.insert(place, new);
        }
        standings
    }

    pub fn has_friends_in(&self, setup: &Setup) -> bool {
        Contest::of_setup(setup)
            .is_some_and(|contest| self.friends().any(|(_, it)| contest.has(&it.game)))
    }

    /// One game's setup for each contest that has friends in it, the latest to arrive first.
    pub fn contests(&self) -> Vec<Setup> {
        let mut friends: Vec<(&Row, &FriendGame)> = Vec::new();
        for (row, friend) in self.friends() {
            let place = friends.partition_point(|(it, _)| it.time_ms > row.time_ms);
            friends.insert(place, (row, friend));
        }
        let (mut seen, mut setups) = (Vec::new(), Vec::new());
        for (row, friend) in friends {
            let contest = Contest::of_game(&friend.game);
            if !seen.contains(&contest) {
                seen.push(contest);
                setups.extend(row.read_replay().map(|it| it.setup().clone()));
            }
        }
        setups
    }

    /// Whether the player played this very game, under whatever name it has now.
    pub fn is_own(&self, replay: &Replay) -> bool {
        let unnamed = replay.with_names(Vec::new());
        let is_as_long = |row: &&Row| row.game().is_some_and(|it| it.steps == replay.steps());
        let candidates = self.rows.values().filter(is_as_long);
        candidates
            .filter_map(Row::read_replay)
            .any(|own| own.with_names(Vec::new()) == unnamed)
    }

    /// Whether this is a day's challenge that the player has yet to play to an end.
    pub fn is_unplayed_challenge(&self, setup: &Setup) -> bool {
        let (Some(date), Some(_)) = (setup.date, &setup.level) else {
            return false;
        };
        let mut days = self.finished().filter_map(|(_, game)| game.daily);
        !days.any(|day| (day.date, day.kind) == (date, DailyKind::Challenge))
    }

    fn finished(&self) -> impl Iterator<Item = (&Row, &Game)> {
        let games = self
            .rows
            .values()
            .filter_map(|row| Some((row, row.game()?)));
        games.filter(|(_, game)| !game.is_unfinished)
    }

    /// Without those that are removed.
    fn friends(&self) -> impl Iterator<Item = (&Row, &FriendGame)> {
        self.rows.values().filter_map(|row| match &row.body {
            Body::Friend(friend) if friend.game.replay.is_some() => Some((row, friend)),
            _ => None,
        })
    }
}

/// It is the same in every browser, so a link that is opened twice is one row.
fn id_of(replay: &Replay) -> Id {
    format!("friend-{}", hash(replay.code().as_bytes()))
}
