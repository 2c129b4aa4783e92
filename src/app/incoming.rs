//! What comes in as text: a link, a paste or a file.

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
    /// Several replay links. Each is a game, or what is wrong with it.
    Chat(Vec<Result<Viewer, String>>),
    /// One level, or a pack.
    Levels(Pack),
    /// Options that have a plan and no error.
    Game(Box<Options>),
}

/// How the files that are being opened together have fared so far.
#[derive(Default)]
pub struct Batch {
    pub opened: usize,
    pub refusals: Vec<String>,
}

/// The limit for a text that begins with `start`. A longer one need not be read, as it is refused.
pub fn most_bytes(start: &str) -> usize {
    if is_backup(start) {
        MAX_BACKUP_BYTES
    } else {
        MAX_TEXT_BYTES
    }
}

/// `None` if the fragment of the page's address is none of the game's business.
/// A level opens in `edition`, unless the link names another.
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
    let links = replay_links(text);
    if links.len() > MOST_LINKS {
        let cause = say!(language, TooManyLinks, most = MOST_LINKS);
        return Err(say!(language, CannotOpen, cause = cause));
    }
    let mut replays = Vec::new();
    for link in links {
        // A chat may quote a link, or spell it out twice.
        let replay = Replay::parse(&format!("replay={link}"));
        if !replays.contains(&replay) || replay.is_err() {
            replays.push(replay);
        }
    }
    if replays.len() > 1 {
        let viewers = replays.into_iter().map(|it| check(it, language));
        return Ok(Incoming::Chat(viewers.collect()));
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

/// For each replay link, the text from its code to the next one's. It stops just past the limit.
fn replay_links(text: &str) -> Vec<&str> {
    let is_in_link = |&at: &usize| {
        ["replay=", "replay%3D"]
            .iter()
            .any(|key| text[..at].ends_with(key))
    };
    let starts = text
        .match_indices("SnkR")
        .map(|(at, _)| at)
        .filter(is_in_link);
    let bounds = Vec::from_iter(starts.take(MOST_LINKS + 1).chain([text.len()]));
    bounds.windows(2).map(|it| &text[it[0]..it[1]]).collect()
}

fn check(replay: Result<Replay, ReplayError>, language: Language) -> Result<Viewer, String> {
    let viewer = replay.and_then(Viewer::new);
    viewer.map_err(|error| wording::replay_error(language, error))
}

fn read_replay(
    replay: Result<Replay, ReplayError>,
    language: Language,
) -> Result<Incoming, String> {
    Ok(Incoming::Replay(check(replay, language)?.into()))
}

fn read_level(text: &str, language: Language) -> Result<Incoming, String> {
    // A link may say more than its code does.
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

/// The options of the link in `text` that tells what to play. A fragment comes first, since the
/// query may be that of a page around the game.
fn link_in(text: &str) -> Options {
    /// A message has few of these marks, and a large file of something else may have millions.
    const MOST_MARKS: usize = 16;
    const LONGEST_LINK: usize = 1 << 14;
    let after = |mark| text.split(mark).skip(1).take(MOST_MARKS);
    let mut links = after('#').chain(after('?')).map(|rest| {
        let rest = String::from_iter(rest.chars().take(LONGEST_LINK));
        options_in(&rest)
    });
    links.find(|it| it.plan.is_some()).unwrap_or_default()
}

/// Mail breaks a long link over lines, and may quote each. Where the next line makes no sense as
/// the link's rest, it is something else.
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
