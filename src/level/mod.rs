//! Where levels come from: text files, codes, the campaign, the date and the editor.

mod bytes;
mod campaign;
mod challenge;
mod check;
mod code;
pub(crate) mod daily_puzzle;
#[cfg(feature = "app")]
#[allow(missing_docs, reason = "it is public only for the tests")]
mod day;
#[cfg(feature = "app")]
#[allow(missing_docs, reason = "it is public only for the tests")]
mod draft;
mod error;
mod file;
mod pack;
mod proof;

pub use campaign::Campaign;
#[cfg(feature = "app")]
pub use day::DailyKind;
#[cfg(feature = "app")]
#[doc(hidden)]
pub use draft::{Draft, Mirror, Tool};
pub use error::{LevelError, LevelFault};
pub use pack::{Pack, Stamp};

use crate::rules::{Level, name};
use alloc::vec::Vec;

impl Level {
    /// Whether `text` is meant as the file or the code of a level or a pack, even a faulty one.
    pub fn is_in(text: &str) -> bool {
        file::is_in(text) || code::is_in(text)
    }

    /// Reads a level file or a level code, whichever `text` is.
    pub fn read(text: &str) -> Result<Self, LevelError> {
        match file::is_in(text) {
            true => Self::parse(text),
            false => Self::from_code(text),
        }
    }
}

impl Pack {
    /// Refuses a pack whose file or code could not be opened again.
    pub fn new(name: &str, levels: Vec<Level>) -> Result<Self, LevelError> {
        let name = name::clean(name);
        let pack = Self {
            name,
            levels,
            stamp: None,
        };
        let fault = match pack.levels.len() {
            0 => LevelFault::NotALevel,
            count if count > Self::MOST_LEVELS => LevelFault::TooManyLevels,
            _ if !check::is_good_name(&pack.name) => LevelFault::BadText("pack"),
            _ if pack.text().len().max(pack.body().len()) > Self::MOST_BYTES => {
                LevelFault::TooLarge
            }
            _ => return Ok(pack),
        };
        Err(fault.into())
    }

    /// Reads the file or the code of a pack or of one level, whichever `text` is.
    pub fn read(text: &str) -> Result<Self, LevelError> {
        match file::is_in(text) {
            true => Self::parse(text),
            false => code::read(text),
        }
    }
}
