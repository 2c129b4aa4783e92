//! Reads the body of a version 1 code: one snake, at the manual or the arcade pace.

use super::Replay;
use crate::rules::{Date, Pace, Pilot, Rules, Setup};

pub const VERSIONS: [u8; 2] = [1, 1];

/// Reads what follows the versions.
pub fn read(bytes: &[u8]) -> Option<Replay> {
    let (&rules, rest) = bytes.split_first_chunk()?;
    let (&[pilot, quit], rest) = rest.split_first_chunk()?;
    let (&seed, rest) = rest.split_first_chunk()?;
    let (&daily, rest) = rest.split_first_chunk()?;
    let (&steps, inputs) = rest.split_first_chunk()?;
    let rules = Rules::from_bytes(rules)?;
    if !matches!(rules.pace, Pace::Manual | Pace::Arcade) {
        return None;
    }
    let mut setup = Setup::new(rules, u32::from_be_bytes(seed));
    setup.pilot = if flag(pilot)? {
        Pilot::Auto
    } else {
        Pilot::Human
    };
    setup.date = match u32::from_be_bytes(daily) {
        0 => None,
        number => Some(Date::from_number(number)?),
    };
    Some(Replay {
        setup,
        steps: u32::from_be_bytes(steps),
        quit: flag(quit)?,
        inputs: inputs.to_vec(),
        player: None,
    })
}

fn flag(byte: u8) -> Option<bool> {
    (byte <= 1).then_some(byte == 1)
}
