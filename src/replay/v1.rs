//! The body of a version 1 code: one snake, at the manual or the arcade pace. It never changes.

use super::Replay;
use crate::rules::{Date, Pilot, Rules, Setup};
use alloc::vec::Vec;

pub const VERSIONS: [u8; 2] = [1, 1];

pub fn write(replay: &Replay) -> Vec<u8> {
    let setup = &replay.setup;
    let mut body = VERSIONS.to_vec();
    body.extend_from_slice(&setup.rules.to_bytes());
    body.extend_from_slice(&[(setup.pilot == Pilot::Auto).into(), replay.quit.into()]);
    for number in [
        setup.seed,
        setup.daily.map_or(0, Date::number),
        replay.steps,
    ] {
        body.extend_from_slice(&number.to_be_bytes());
    }
    body.extend_from_slice(&replay.inputs);
    body
}

/// Reads what follows the versions.
pub fn read(bytes: &[u8]) -> Option<Replay> {
    let (&rules, rest) = bytes.split_first_chunk()?;
    let (&[pilot, quit], rest) = rest.split_first_chunk()?;
    let (&seed, rest) = rest.split_first_chunk()?;
    let (&daily, rest) = rest.split_first_chunk()?;
    let (&steps, inputs) = rest.split_first_chunk()?;
    let mut setup = Setup::new(Rules::from_bytes(rules)?, u32::from_be_bytes(seed));
    setup.pilot = if flag(pilot)? {
        Pilot::Auto
    } else {
        Pilot::Human
    };
    setup.daily = match u32::from_be_bytes(daily) {
        0 => None,
        number => Some(Date::from_number(number)?),
    };
    Some(Replay {
        setup,
        steps: u32::from_be_bytes(steps),
        quit: flag(quit)?,
        inputs: inputs.to_vec(),
    })
}

fn flag(byte: u8) -> Option<bool> {
    (byte <= 1).then_some(byte == 1)
}
