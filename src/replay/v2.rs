//! The body of a version 2 code: a list of tagged parts, which can hold any game.

use super::Replay;
use crate::codec::CodeError::{self, Damaged};
use crate::codec::parts::{self, Parts};
use crate::rules::{Date, Level, Lineup, MatchVersion, Pilot, Rules, Setup};
use alloc::string::String;
use alloc::vec::Vec;

pub const VERSIONS: [u8; 2] = [2, 2];

mod tag {
    pub const RULES: u8 = 0;
    pub const SEED: u8 = 1;
    pub const STEPS: u8 = 2;
    pub const AUTOPILOT: u8 = 3;
    pub const QUIT: u8 = 4;
    pub const DATE: u8 = 5;
    pub const LINEUP: u8 = 6;
    pub const LEVEL: u8 = 7;
    pub const INPUTS: u8 = 8;
    pub const NAMES: u8 = 9;
    pub const MATCH_VERSION: u8 = 10;
    pub const PLAYER: u8 = 11;
    pub const HINT: u8 = 12;
    pub const LAST: u8 = HINT;
}

pub fn write(replay: &Replay) -> Vec<u8> {
    let setup = &replay.setup;
    let mut body = VERSIONS.to_vec();
    parts::write(&mut body, tag::RULES, &setup.rules.to_bytes());
    for (tag, number) in [
        (tag::SEED, Some(setup.seed)),
        (tag::STEPS, Some(replay.steps)),
        (tag::AUTOPILOT, (setup.pilot == Pilot::Auto).then_some(1)),
        (tag::QUIT, replay.quit.then_some(1)),
        (tag::DATE, setup.date.map(Date::number)),
        (tag::PLAYER, replay.player),
        (tag::HINT, setup.has_hint.then_some(1)),
    ] {
        parts::write_number(&mut body, tag, number);
    }
    if setup.lineup.is_match() {
        parts::write(&mut body, tag::LINEUP, &setup.lineup.to_bytes());
        let version = match setup.match_version {
            MatchVersion::One => None,
            MatchVersion::Two => Some(2),
            MatchVersion::Battlesnake => Some(3),
        };
        parts::write_number(&mut body, tag::MATCH_VERSION, version);
    }
    if let Some(level) = &setup.level {
        parts::write(&mut body, tag::LEVEL, &level.to_bytes());
    }
    if !setup.names.is_empty() {
        parts::write(&mut body, tag::NAMES, setup.names.join(",").as_bytes());
    }
    parts::write(&mut body, tag::INPUTS, &replay.inputs);
    body
}

/// Reads what follows the versions.
pub fn read(bytes: &[u8]) -> Result<Replay, CodeError> {
    let parts = Parts::read(bytes, tag::LAST)?;
    let rules = parts
        .bytes(tag::RULES)
        .and_then(|bytes| bytes.try_into().ok());
    let date = parts.number(tag::DATE)?;
    let setup = Setup {
        rules: rules.and_then(Rules::from_bytes).ok_or(Damaged)?,
        seed: parts.number(tag::SEED)?.ok_or(Damaged)?,
        level: parts.bytes(tag::LEVEL).map(Level::from_bytes).transpose()?,
        lineup: parts
            .bytes(tag::LINEUP)
            .map_or(Some(Lineup::default()), read_lineup)
            .ok_or(Damaged)?,
        pilot: match read_flag(&parts, tag::AUTOPILOT)? {
            true => Pilot::Auto,
            false => Pilot::Human,
        },
        names: parts
            .text(tag::NAMES)?
            .map_or(Vec::new(), |it| it.split(',').map(String::from).collect()),
        date: date
            .map(|it| Date::from_number(it).ok_or(Damaged))
            .transpose()?,
        match_version: read_match_version(&parts)?,
        has_hint: read_flag(&parts, tag::HINT)?,
    };
    Ok(Replay {
        setup,
        steps: parts.number(tag::STEPS)?.ok_or(Damaged)?,
        quit: read_flag(&parts, tag::QUIT)?,
        inputs: parts.bytes(tag::INPUTS).ok_or(Damaged)?.to_vec(),
        player: parts.number(tag::PLAYER)?,
    })
}

fn read_flag(parts: &Parts, tag: u8) -> Result<bool, CodeError> {
    match parts.number(tag)? {
        None => Ok(false),
        Some(1) => Ok(true),
        Some(_) => Err(Damaged),
    }
}

fn read_match_version(parts: &Parts) -> Result<MatchVersion, CodeError> {
    match (parts.bytes(tag::LINEUP), parts.number(tag::MATCH_VERSION)?) {
        (None, None) => Ok(MatchVersion::default()),
        (Some(_), None) => Ok(MatchVersion::One),
        (Some(_), Some(2)) => Ok(MatchVersion::Two),
        (Some(_), Some(3)) => Ok(MatchVersion::Battlesnake),
        (Some(_), Some(4..)) => Err(CodeError::TooNew),
        _ => Err(Damaged),
    }
}

fn read_lineup(bytes: &[u8]) -> Option<Lineup> {
    Lineup::from_bytes(bytes).filter(Lineup::is_match)
}
