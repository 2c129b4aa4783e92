//! The row, which is the one shape of all that is stored, and how two versions of a row are merged.
//!
//! A row is one line of named values, written as in a URL's query. It begins with its `kind`, which
//! names a variant of [`Body`], its `id`, and its `time` in Unix milliseconds. A count that is left
//! out is 0.
//!
//! ```text
//! kind=game&id=19a37d57bf08119f-1&time=1798200000001&table=0-27-25-0-0-1-0&steps=23&score=10&…
//! kind=setting&id=theme&time=1798200000002&value=light
//! ```
//!
//! Rows with one id are versions of each other, and [`Row::wins_over`] picks the one to keep. A
//! change gets a later time than the version that it replaces, even if the clock has been set back.
//! Merging never compares the times of unrelated rows, so a wrong clock spoils only the rows that
//! were changed by it.

use super::fields::{Fields, Line};
use super::game::{FriendGame, Game, Moves, Progress};
use super::revision::Revision;
use super::settings::Setting;
use crate::replay::Replay;

pub type Id = String;

/// No clock gives a later time than this. A row with a later time is refused, so that adding to a
/// row's time cannot overflow.
pub const LAST_TIME_MS: u64 = 1 << 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub id: Id,
    /// When this version of the row was made.
    pub time_ms: u64,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Body {
    /// A game of the player's.
    Game(Game),
    Moves(Moves),
    /// Takes the place of a game that was resumed at this point, and went on under another id.
    Continued(Progress),
    Friend(FriendGame),
    /// One version of a level or a pack.
    Revision(Revision),
    Setting(Setting),
    /// A number with which the player signs their replays. The id is `player-NUMBER`.
    Player,
    /// A tombstone. It keeps older backups from bringing back what had this id.
    Erased,
    /// Marks a damaged value in the database as reported to the player.
    Seen,
}

impl Row {
    /// The game in this row, if it is the player's own.
    pub fn game(&self) -> Option<&Game> {
        match &self.body {
            Body::Game(game) => Some(game),
            _ => None,
        }
    }

    /// The game in this row, be it the player's or a friend's.
    pub fn any_game(&self) -> Option<&Game> {
        match &self.body {
            Body::Game(game) | Body::Friend(FriendGame { game, .. }) => Some(game),
            _ => None,
        }
    }

    pub fn read_replay(&self) -> Option<Replay> {
        Replay::parse(self.any_game()?.replay.as_ref()?).ok()
    }

    pub fn revision(&self) -> Option<&Revision> {
        match &self.body {
            Body::Revision(revision) => Some(revision),
            _ => None,
        }
    }

    /// Of two versions of a game, the one that went further wins, and a tombstone wins over both. A
    /// `continued` row wins over any copy that went no further. Otherwise the later time wins, and
    /// the text settles a tie, so that every tab picks the same version.
    pub fn wins_over(&self, other: &Self) -> bool {
        use Body::{Continued, Erased, Game};
        let by_progress = match (&self.body, &other.body) {
            (Erased, Game(_) | Continued(_)) => return true,
            (Game(_) | Continued(_), Erased) => return false,
            (Continued(progress), Game(game)) => return progress.covers(game),
            (Game(game), Continued(progress)) => return !progress.covers(game),
            (Continued(own), Continued(other)) => own.cmp(other),
            (Game(own), Game(other)) => own.advancement().cmp(&other.advancement()),
            _ => std::cmp::Ordering::Equal,
        };
        let order = by_progress.then(self.time_ms.cmp(&other.time_ms));
        order.then_with(|| self.line().cmp(&other.line())).is_gt()
    }

    /// Whether this row makes one of its parts obsolete. Moves are obsolete once the game's own row
    /// has overtaken them, and any part once a tombstone is at least as late.
    pub fn voids(&self, part: &Self) -> bool {
        match (&self.body, &part.body) {
            (Body::Game(game), Body::Moves(moves)) => {
                !game.is_unfinished || moves.after < game.progress()
            }
            (_, Body::Moves(_)) => true,
            _ => self.body == Body::Erased && part.time_ms <= self.time_ms,
        }
    }

    pub fn line(&self) -> String {
        let mut line = Line::default();
        let kind = match self.body {
            Body::Game(_) => "game",
            Body::Moves(_) => "moves",
            Body::Continued(_) => "continued",
            Body::Friend(_) => "friend",
            Body::Revision(_) => "revision",
            Body::Setting(_) => "setting",
            Body::Player => "player",
            Body::Erased => "erased",
            Body::Seen => "seen",
        };
        line.add("kind", &kind);
        line.add("id", &self.id);
        line.add("time", &self.time_ms);
        match &self.body {
            Body::Game(game) => game.write(&mut line),
            Body::Moves(moves) => moves.write(&mut line),
            Body::Continued(progress) => progress.write(&mut line),
            Body::Friend(friend) => friend.write(&mut line),
            Body::Revision(revision) => revision.write(&mut line),
            Body::Setting(setting) => setting.write(&mut line),
            Body::Player | Body::Erased | Body::Seen => {}
        }
        line.0
    }

    pub fn parse(line: &str) -> Option<Self> {
        let fields = Fields::split(line)?;
        let id = fields.text("id")?;
        Some(Self {
            id: id.into(),
            time_ms: fields.parse("time").filter(|&it| it <= LAST_TIME_MS)?,
            body: match fields.text("kind")? {
                "game" => Body::Game(Game::read(&fields)?),
                "moves" => Body::Moves(Moves::read(&fields)?),
                "continued" => Body::Continued(Progress::read(&fields)?),
                "friend" => Body::Friend(FriendGame::read(&fields)?),
                "revision" => Body::Revision(Revision::read(&fields)?),
                "setting" => Body::Setting(Setting::read(id, &fields)?),
                "player" => Body::Player,
                "erased" => Body::Erased,
                "seen" => Body::Seen,
                _ => return None,
            },
        })
    }
}
