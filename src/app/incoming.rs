//! What comes in as text: a link, a paste or a file.

use super::links_in_text::{self, LinkKind};
use super::page::Refusal;
use super::viewer::Viewer;
use super::wording;
use crate::level::Pack;
use crate::options::Options;
use crate::replay::{Replay, ReplayError};
use crate::rules::{Edition, Level};
use crate::store::{MAX_BACKUP_BYTES, is_backup};
use crate::text::{Language, say};

const MAX_TEXT_BYTES: usize = 16 << 20;
const MOST_LINKS: usize = 200;

/// What a text turned out to hold. A backup is not among them, since the store reads it.
pub enum Incoming {
    Replay(Box<Viewer>),
    /// Several links.
    Chat(Vec<Link>),
    /// One level, or a pack.
    Levels(Pack),
    /// Options that have a plan and no error.
    Game(Box<Options>),
}

/// One of the links of a chat.
pub struct Link {
    /// The line of the text on which it begins, from 1.
    pub line: usize,
    /// What it holds, or what is wrong with it.
    pub content: Result<Incoming, String>,
}

/// How the files that are being opened together have fared so far.
#[derive(Default)]
pub struct Batch {
    pub opened: usize,
    pub refusals: Vec<Refusal>,
}

impl Incoming {
    /// The level or the pack that it carries.
    pub fn pack(&self) -> Option<&Pack> {
        match self {
            Self::Levels(pack) => Some(pack),
            Self::Game(options) => options.pack.as_ref(),
            Self::Replay(_) | Self::Chat(_) => None,
        }
    }

    /// A text that is the same for two links to the same thing.
    fn identity(&self) -> String {
        match self {
            Self::Replay(viewer) => viewer.replay().code(),
            Self::Levels(pack) => pack.code(),
            Self::Game(options) => {
                let plan = options.plan.clone().unwrap_or_default();
                plan.begin(0)
                    .map_or(String::new(), |game| game.replay().code())
            }
            Self::Chat(_) => String::new(),
        }
    }
}

/// The size limit for a text that begins with `start`. A longer text is refused, so the page need
/// not read the rest of it.
pub fn most_bytes(start: &str) -> usize {
    if is_backup(start) {
        MAX_BACKUP_BYTES
    } else {
        MAX_TEXT_BYTES
    }
}

/// Reads the fragment of the page's address. `None` if it is not one of the game's links. A level
/// opens in `edition`, unless the link names another.
pub fn read_fragment(
    fragment: &str,
    edition: Edition,
    language: Language,
) -> Option<Result<Incoming, String>> {
    let fragment = fragment.trim_start_matches('#');
    let (name, _) = form_urlencoded::parse(fragment.as_bytes()).next()?;
    let name = name.split('=').next()?.trim().to_ascii_lowercase();
    Some(match name.as_str() {
        "replay" => read_replay(Replay::parse(fragment), language),
        "level" if Level::is_in(fragment) => read_level(fragment, language),
        "level" | "puzzle" | "challenge" => {
            let options = options_in(&format!("edition={}&{fragment}", edition.name()));
            read_options(options, language)
        }
        "daily" => read_options(options_in(fragment), language),
        _ => return None,
    })
}

pub fn read_text(text: &str, language: Language) -> Result<Incoming, String> {
    let found = links_in_text::find(text, MOST_LINKS + 1);
    if found.len() > MOST_LINKS {
        let cause = say!(language, TooManyLinks, most = MOST_LINKS);
        return Err(say!(language, CannotOpen, cause = cause));
    }
    let (mut links, mut seen) = (Vec::new(), Vec::new());
    for link in found.iter().filter(|_| found.len() > 1) {
        let content = match link.kind {
            LinkKind::Replay => {
                read_replay(Replay::parse(&format!("replay={}", link.text)), language)
            }
            LinkKind::Level => read_level(&format!("level={}", link.text), language),
            LinkKind::Game => read_options(options_in(link.text), language),
        };
        // A chat may quote a link, or spell it out twice.
        let code = content.as_ref().ok().map(Incoming::identity);
        if code.is_none() || !seen.contains(&code) {
            seen.push(code);
            links.push(Link {
                line: link.line,
                content,
            });
        }
    }
    if links.len() > 1 {
        return Ok(Incoming::Chat(links));
    }
    if Level::is_in(text) {
        return read_level(text, language);
    }
    let replay = Replay::parse(text);
    match replay {
        Err(ReplayError::NotAReplay) => read_options(link_in(text), language),
        _ => read_replay(replay, language),
    }
}

fn read_replay(
    replay: Result<Replay, ReplayError>,
    language: Language,
) -> Result<Incoming, String> {
    let viewer = replay
        .and_then(Viewer::new)
        .map_err(|error| wording::replay_error(language, error))?;
    Ok(Incoming::Replay(viewer.into()))
}

fn read_level(text: &str, language: Language) -> Result<Incoming, String> {
    // A link may have options after its code.
    let options = text.find("level=SnkL").map(|at| &text[at..]);
    match options.filter(|it| it.contains("stage=") || it.contains("pace=")) {
        Some(options) => read_options(options_in(options), language),
        None => Pack::read(text)
            .map(Incoming::Levels)
            .map_err(|error| wording::unreadable_level(language, &error)),
    }
}

fn read_options(options: Options, language: Language) -> Result<Incoming, String> {
    match (&options.error, &options.plan) {
        (Some(error), _) => Err(wording::option_error(language, error)),
        (_, Some(_)) => Ok(Incoming::Game(options.into())),
        _ => Err(wording::replay_error(language, ReplayError::NotAReplay)),
    }
}

/// The options of the first link in `text` that names a game. Fragments are tried first, since a
/// query may belong to a page that embeds the game.
fn link_in(text: &str) -> Options {
    /// A message has few `#` and `?` marks, but a large file of something else may have millions.
    const MOST_MARKS: usize = 16;
    const LONGEST_LINK: usize = 1 << 14;
    let after = |mark| text.split(mark).skip(1).take(MOST_MARKS);
    let mut links = after('#').chain(after('?')).map(|rest| {
        let rest = String::from_iter(rest.chars().take(LONGEST_LINK));
        options_in(&rest)
    });
    links.find(|it| it.plan.is_some()).unwrap_or_default()
}

/// Reads the options at the start of `text`. Mail breaks a long link over lines, and may quote each
/// line, so the lines are joined. If that gives an error, only the first line is read.
fn options_in(text: &str) -> Options {
    let read =
        |text: &str| Options::from_link(text.split([' ', '\r', '\n', '#']).next().unwrap_or(""));
    let lines = text.lines().map(|line| line.trim_start_matches(['>', ' ']));
    let unbroken = read(&String::from_iter(
        lines.take_while(|line| !line.is_empty()),
    ));
    match unbroken.error {
        None => unbroken,
        Some(_) => read(text),
    }
}
