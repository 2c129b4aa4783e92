//! Friends' games, and how the player's best stands among them.
//!
//! They are rows of their own kind, so nothing that adds up the player's games can count them.

use super::Store;
use super::contest::Contest;
use super::game::{Finish, FriendGame, Game};
use super::records::Record;
use super::row::{Body, Id, Row};
use super::summary::summarize;
use super::table::{Table, hash};
use crate::level::DailyKind;
use crate::replay::Replay;
use crate::rules::{Date, Help, Medal, Pilot, Setup, World};
use std::cmp::Reverse;

const FRIEND: &str = "friend-";
const PLAYER: &str = "player-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Friend {
    /// The same in all their games, under whatever name.
    pub id: u64,
    /// The name in their latest game, which may be empty.
    pub name: String,
    pub has_namesake: bool,
}

/// One person's best in a contest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// `None` for the player.
    pub friend: Option<Friend>,
    pub finish: Option<Finish>,
    /// In a level, the foods eaten. They mean the same in every edition, as scores do not.
    pub foods: Option<u32>,
    pub help: Option<Help>,
    pub record: Record,
}

impl Standing {
    /// A key to sort by, the best first. The medal comes before the steps, since a finish with help
    /// earns only bronze.
    pub fn rank(&self) -> (Reverse<Option<Medal>>, u32, Reverse<u32>) {
        let medal = self.finish.and_then(|finish| finish.medal);
        let steps = self.finish.map_or(u32::MAX, |finish| finish.steps);
        let amount = self.foods.unwrap_or(self.record.score);
        (Reverse(medal), steps, Reverse(amount))
    }

    fn new(friend: Option<Friend>, row: &Row, game: &Game, setup: &Setup) -> Self {
        /// A row may have no count of foods. The snake has then grown from this length by one for
        /// each food.
        const UNFED_LENGTH: u32 = 3;
        let foods = game
            .totals
            .foods
            .max(game.totals.longest.saturating_sub(UNFED_LENGTH));
        let help = game.table.as_ref().and_then(Table::help);
        let win = setup.level.as_ref().zip(game.finish);
        Self {
            friend,
            finish: win.map(|(level, it)| Finish::on(level, it.steps, help.is_some())),
            foods: setup.level.as_ref().map(|_| foods),
            help,
            record: Record::of(row, game),
        }
    }
}

impl Store {
    /// The number with which the player signs shared games, to tell them from those of others with
    /// the same nickname. Each browser draws a number. If a backup brings another, the older number
    /// is used.
    pub fn player(&mut self, now_ms: u64) -> u32 {
        let oldest = self.rows_from(PLAYER.into()).min_by_key(|row| row.time_ms);
        let number = oldest.and_then(|row| row.id[PLAYER.len()..].parse().ok());
        number.unwrap_or_else(|| {
            let number = hash(self.new_id().as_bytes()) as u32;
            self.put(format!("{PLAYER}{number}"), Body::Player, now_ms);
            number
        })
    }

    fn is_player(&self, number: u32) -> bool {
        self.rows.contains_key(&format!("{PLAYER}{number}"))
    }

    /// Whether the player played this game. An unsigned replay is recognised by its moves and its
    /// name.
    pub fn is_own(&self, replay: &Replay) -> bool {
        match replay.player() {
            Some(number) => self.is_player(number),
            None => self.own_row(replay).is_some(),
        }
    }

    /// The row of the player's own game with this replay. If they played the very same game twice,
    /// it is the later row.
    fn own_row(&self, replay: &Replay) -> Option<&Row> {
        let (game, name) = (replay.unsigned(), replay.setup().name(0));
        let is_signed_as_own = match replay.player() {
            Some(number) => self.is_player(number),
            None => name.is_none() || name == self.settings.nickname.as_deref(),
        };
        let is_as_long = |row: &&Row| row.game().is_some_and(|it| it.steps == replay.steps());
        let is_it = |own: Replay| own == *replay || is_signed_as_own && own.unsigned() == game;
        let candidates = self.rows.values().filter(is_as_long);
        candidates
            .filter(|row| row.read_replay().is_some_and(is_it))
            .max_by_key(|row| row.time_ms)
    }

    /// The id of the row that holds this game, be it the player's or a friend's.
    pub fn find_game(&self, replay: &Replay) -> Option<Id> {
        let kept = self
            .rows
            .get(&id_of(replay))
            .filter(|it| it.any_game().is_some());
        Some(kept.or_else(|| self.own_row(replay))?.id.clone())
    }

    /// Stores a friend's game, whose last state is `end`. False if it is a match, a demo, a game
    /// with no steps or the player's own.
    pub fn keep_friend(&mut self, replay: &Replay, end: &World, today: Date, now_ms: u64) -> bool {
        let setup = replay.setup();
        let is_comparable = setup.pilot == Pilot::Human && !setup.lineup.is_match();
        if !is_comparable || replay.steps() == 0 || self.is_own(replay) {
            return false;
        }
        if self.find_game(replay).is_none() {
            let friend = FriendGame {
                name: setup.name(0).unwrap_or_default().into(),
                player: replay.player(),
                game: summarize(replay, end, today, today),
            };
            self.put(id_of(replay), Body::Friend(friend), now_ms);
        }
        true
    }

    /// Erases the friends' games that are really the player's. A new browser takes the player's own
    /// link for a friend's, until their backup brings the game.
    pub(super) fn drop_own_from_friends(&mut self) {
        let is_own = |row: &&Row| {
            row.read_replay()
                .is_some_and(|it| self.own_row(&it).is_some())
        };
        let own = self.rows_from(FRIEND.into()).filter(is_own);
        for id in Vec::from_iter(own.map(|row| row.id.clone())) {
            self.put_at(id, Body::Erased, 0);
        }
    }

    /// The last to have sent a game comes first.
    pub fn friends(&self) -> Vec<Friend> {
        let mut friends: Vec<Friend> = Vec::new();
        for (row, game) in self.friend_games() {
            if let Some(id) = self.friend_id(row, game)
                && friends.iter().all(|it| it.id != id)
            {
                let namesake = friends.iter_mut().find(|it| it.name == game.name);
                let has_namesake = namesake.map(|it| it.has_namesake = true).is_some();
                let name = game.name.clone();
                friends.push(Friend {
                    id,
                    name,
                    has_namesake,
                });
            }
        }
        friends
    }

    /// Who sent this game, if it is kept.
    pub fn friend_of(&self, replay: &Replay) -> Option<Friend> {
        let row = self.rows.get(&id_of(replay))?;
        let Body::Friend(game) = &row.body else {
            return None;
        };
        let id = self.friend_id(row, game)?;
        self.friends().into_iter().find(|it| it.id == id)
    }

    /// The [`Friend::id`] of the sender, or `None` if the game has turned out to be the player's.
    /// Unsigned games are grouped by their name. An unsigned game with no name may be anybody's, so
    /// it counts as a friend of its own.
    pub(super) fn friend_id(&self, row: &Row, game: &FriendGame) -> Option<u64> {
        match game.player {
            Some(number) => (!self.is_player(number)).then_some(number.into()),
            None if game.name.is_empty() => Some(hash(row.id.as_bytes())),
            None => Some(hash(game.name.as_bytes())),
        }
    }

    /// The best game of each friend and of the player in the contest of `setup`, the best first.
    pub fn standings(&self, setup: &Setup) -> Vec<Standing> {
        self.best_of_each(&mut self.finished(), setup)
    }

    fn best_of_each<'a>(
        &'a self,
        own: &mut dyn Iterator<Item = (&'a Row, &'a Game)>,
        setup: &Setup,
    ) -> Vec<Standing> {
        let (contest, friends) = (Contest::of_setup(setup), self.friends());
        let own = own.map(|(row, game)| (row, game, None));
        let sent = self.friend_games().into_iter().rev();
        let sent = sent.map(|(row, it)| (row, &it.game, self.friend_id(row, it)));
        let mut standings: Vec<Standing> = Vec::new();
        for (row, game, id) in own.chain(sent).filter(|(_, game, _)| contest.counts(game)) {
            let friend = friends.iter().find(|it| Some(it.id) == id).cloned();
            let new = Standing::new(friend, row, game, setup);
            let place = standings.partition_point(|it| it.rank() <= new.rank());
            match standings.iter().position(|it| it.friend == new.friend) {
                Some(old) if old < place => continue,
                Some(old) => _ = standings.remove(old),
                None => {}
            }
            standings.insert(place, new);
        }
        standings
    }

    /// As [`Store::standings`], without the player.
    pub fn standings_of_friends(&self, setup: &Setup) -> Vec<Standing> {
        self.best_of_each(&mut std::iter::empty(), setup)
    }

    pub fn has_friends_in(&self, setup: &Setup) -> bool {
        let (contest, mut games) = (Contest::of_setup(setup), self.friend_games().into_iter());
        games.any(|(row, it)| contest.counts(&it.game) && self.friend_id(row, it).is_some())
    }

    /// One game's setup for each contest that has friends in it, the latest to arrive first.
    pub fn contests(&self) -> Vec<Setup> {
        let (mut seen, mut setups) = (Vec::new(), Vec::new());
        for (row, friend) in self.friend_games() {
            let contest = Contest::of_game(&friend.game);
            if !seen.contains(&contest) && self.friend_id(row, friend).is_some() {
                seen.push(contest);
                setups.extend(row.read_replay().map(|it| it.setup().clone()));
            }
        }
        setups
    }

    /// Whether other people's replays of this game are hidden, since they would spoil it. That
    /// holds for a day's puzzle until the player has solved it, and for a day's challenge until
    /// they have played it to an end.
    pub fn is_sealed(&self, setup: &Setup) -> bool {
        match setup.date.zip(DailyKind::of(setup)) {
            Some((date, DailyKind::Puzzle)) => self.records.day(date).puzzle.finish.is_none(),
            Some((date, DailyKind::Challenge)) => {
                let mut days = self.finished().filter_map(|(_, game)| game.daily);
                !days.any(|day| (day.date, day.kind) == (date, DailyKind::Challenge))
            }
            _ => false,
        }
    }

    fn finished(&self) -> impl Iterator<Item = (&Row, &Game)> {
        let games = self
            .rows
            .values()
            .filter_map(|row| Some((row, row.game()?)));
        games.filter(|(_, game)| !game.is_unfinished)
    }

    /// The latest to arrive comes first.
    pub(super) fn friend_games(&self) -> Vec<(&Row, &FriendGame)> {
        let mut games: Vec<(&Row, &FriendGame)> = Vec::new();
        for row in self.rows_from(FRIEND.into()) {
            if let Body::Friend(game) = &row.body {
                let place = games.partition_point(|(it, _)| it.time_ms > row.time_ms);
                games.insert(place, (row, game));
            }
        }
        games
    }
}

/// The id of a friend's game. It is made from the replay code, so a link that is opened twice, or
/// in two browsers, is one row.
fn id_of(replay: &Replay) -> Id {
    format!("{FRIEND}{}", hash(replay.code().as_bytes()))
}
