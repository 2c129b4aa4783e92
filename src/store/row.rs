//! The one shape of all that is stored.

use super::fields::{Fields, Line};
use super::game::{FriendGame, Game};
use super::pack_row::PackRow;
use super::revision::Revision;
use super::settings::Setting;
use crate::replay::Replay;

pub type Id = String;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub id: Id,
    /// When this version of the row was made.
    pub time_ms: u64,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Body {
    Game(Game),
    Friend(FriendGame),
    Level(Revision),
    Pack(PackRow),
    Setting(Setting),
    /// Marks old or damaged data as dealt with.
    Seen,
}

impl Row {
    /// The player's own.
    pub fn game(&self) -> Option<&Game> {
        match &self.body {
            Body::Game(game) => Some(game),
            _ => None,
        }
    }

    /// The replay code of a game, be it the player's or a friend's.
    pub fn replay(&self) -> Option<&str> {
        match &self.body {
            Body::Game(game) | Body::Friend(FriendGame { game, .. }) => game.replay.as_deref(),
            _ => None,
        }
    }

    pub fn read_replay(&self) -> Option<Replay> {
        Replay::parse(self.replay()?).ok()
    }

    pub fn revision(&self) -> Option<&Revision> {
        match &self.body {
            Body::Level(revision) => Some(revision),
            _ => None,
        }
    }

    /// As a backup holds it, so that an unfinished game is offered wherever the backup is opened.
    pub fn without_owner(&self) -> Self {
        let mut row = self.clone();
        if let Body::Game(game) = &mut row.body {
            game.owner = None;
        }
        row
    }

    /// Of two versions of a game, the one that went further wins. Otherwise the last writer wins,
    /// and the text settles a tie, so that every tab picks the same.
    pub fn wins_over(&self, other: &Self) -> bool {
        let rank = |row: &Self| (row.game().map(Game::advancement), row.time_ms);
        let order = rank(self).cmp(&rank(other));
        order.then_with(|| self.line().cmp(&other.line())).is_gt()
    }

    pub fn line(&self) -> String {
        let mut line = Line::default();
        let kind = match self.body {
            Body::Game(_) => "game",
            Body::Friend(_) => "friend",
            Body::Level(_) => "level",
            Body::Pack(_) => "pack",
            Body::Setting(_) => "setting",
            Body::Seen => "seen",
        };
        line.add("kind", &kind);
        line.add("id", &self.id);
        line.add("time", &self.time_ms);
        match &self.body {
            Body::Game(game) => game.write(&mut line),
            Body::Friend(friend) => friend.write(&mut line),
            Body::Level(revision) => revision.write(&mut line),
            Body::Pack(pack) => pack.write(&mut line),
            Body::Setting(setting) => setting.write(&mut line),
            Body::Seen => {}
        }
        line.0
    }

    pub fn parse(line: &str) -> Option<Self> {
        let fields = Fields::split(line)?;
        let id = fields.text("id")?;
        Some(Self {
            id: id.into(),
            time_ms: fields.parse("time")?,
            body: match fields.text("kind")? {
                "game" => Body::Game(Game::read(&fields)?),
                "friend" => Body::Friend(FriendGame::read(&fields)?),
                "level" => Body::Level(Revision::read(&fields)?),
                "pack" => Body::Pack(PackRow::read(&fields)?),
                "setting" => Body::Setting(Setting::read(id, &fields)?),
                "seen" => Body::Seen,
                _ => return None,
            },
        })
    }
}
