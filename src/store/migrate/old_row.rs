//! A row of version 3. Games, friends and settings had today's fields, but for those named here.
//!
//! | kind | fields |
//! |---|---|
//! | `game` | `parent`, `parent_steps`, `parent_foods`, `parent_undos`: the saved game that it went on from. `owner`: `#ID`, or `PATH:PLACE`. |
//! | `friend` | With no `replay`, it had been removed. |
//! | `level` | One revision: `origin`, `parent`, `undo`, `redo`, and the drawing as `level`. With no drawing, its parent had been removed. |
//! | `pack` | `name`, `removed`, and `members` or `levels`. Each change replaced the row. |

use crate::store::fields::Fields;
use crate::store::game::{FriendGame, Game, Owner, Progress};
use crate::store::revision::{Content, Revision};
use crate::store::row::{Id, LAST_TIME_MS};
use crate::store::settings::Setting;

pub struct OldRow {
    pub id: Id,
    pub time_ms: u64,
    pub body: OldBody,
}

pub enum OldBody {
    Game(Game, Option<Parent>),
    Friend(FriendGame),
    /// The revision's `parent`, `undo` and `redo` are ids of old rows.
    Level(Revision),
    Pack {
        content: Content,
        is_removed: bool,
    },
    Setting(Setting),
    Seen,
}

pub struct Parent {
    pub id: Id,
    pub progress: Progress,
}

impl OldRow {
    pub fn parse(line: &str) -> Option<Self> {
        let fields = Fields::split(line)?;
        let id = fields.text("id")?;
        Some(Self {
            id: id.into(),
            time_ms: fields.parse::<u64>("time")?.min(LAST_TIME_MS / 2),
            body: match fields.text("kind")? {
                "game" => read_game(&fields)?,
                "friend" => OldBody::Friend(FriendGame::read(&fields)?),
                "level" => OldBody::Level(Revision {
                    content: fields.string("level").map(|drawing| Content {
                        drawings: vec![drawing],
                        ..Content::default()
                    }),
                    ..Revision::read(&fields)?
                }),
                "pack" => OldBody::Pack {
                    content: Content::read(&fields)?,
                    is_removed: fields.count("removed")? > 0,
                },
                "setting" => OldBody::Setting(Setting::read(id, &fields)?),
                "seen" => OldBody::Seen,
                _ => return None,
            },
        })
    }
}

fn read_game(fields: &Fields) -> Option<OldBody> {
    let mut game = Game::read(fields)?;
    game.owner = fields.unescaped("owner").map(|owner| {
        let place = owner.rfind(':').filter(|_| !owner.starts_with('#'));
        let (page, element) = owner.split_at(place.unwrap_or(0));
        Owner {
            page: page.into(),
            element: element.into(),
        }
    });
    let parent = fields.optional("parent", |id| {
        let progress = Progress {
            undos: fields.count("parent_undos")?,
            foods: fields.count("parent_foods")?,
            steps: fields.count("parent_steps")?,
        };
        Some(Parent {
            id: id.into(),
            progress,
        })
    })?;
    Some(OldBody::Game(game, parent))
}
