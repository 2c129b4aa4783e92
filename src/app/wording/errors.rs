//! What went wrong, with its cause.

use crate::app::notices::StorageTrouble;
use crate::level::{LevelError, LevelFault};
use crate::options::OptionError;
use crate::replay::ReplayError;
use crate::rules::{Level, Setup};
use crate::store::{BackupError, Imported};
use crate::text::{Language, Text, say};

pub fn option_error(language: Language, error: &OptionError) -> String {
    match error {
        OptionError::BadValue { name, value } => {
            say!(language, BadOption, name = name, value = value)
        }
        OptionError::Conflict(one, other) => say!(language, Conflict, one = one, other = other),
        OptionError::MazeTooLarge { maze, least_side } => {
            say!(language, FieldTooSmall, maze = maze, side = least_side)
        }
        OptionError::SnakeCount(snakes) => say!(language, SnakeCount, snakes = snakes),
        OptionError::TooCrowded(snakes) => say!(language, TooCrowded, snakes = snakes),
        OptionError::BadNames => say!(language, BadNames, most = Setup::LONGEST_NAME),
        OptionError::BadLevel(error) => unreadable_level(language, error),
    }
}

fn cannot_open(language: Language, cause: Text) -> String {
    say!(language, CannotOpen, cause = language.text(cause))
}

pub fn replay_error(language: Language, error: ReplayError) -> String {
    let cause = match error {
        ReplayError::NotAReplay => Text::NotOurs,
        ReplayError::CutShort => Text::CutShort,
        ReplayError::Damaged => Text::Damaged,
        ReplayError::TooNew => Text::TooNew,
        ReplayError::TooLarge => Text::ReplayTooLarge,
        ReplayError::TooManySteps => Text::TooManySteps,
    };
    cannot_open(language, cause)
}

pub fn import(language: Language, outcome: Result<Imported, BackupError>) -> String {
    match outcome {
        Ok(imported) => {
            let mut sentences = vec![language.text(Text::Imported).into()];
            if let count @ 1.. = imported.removed {
                sentences.push(say!(language, ImportedRemoved, count = count));
            }
            if imported.has_erased {
                sentences.push(language.text(Text::ImportedErased).into());
            }
            if let count @ 1.. = imported.conflicts {
                sentences.push(say!(language, ImportedConflicts, count = count));
            }
            if let count @ 1.. = imported.unreadable {
                sentences.push(say!(language, ImportedUnreadable, count = count));
            }
            sentences.join(" ")
        }
        Err(BackupError::NoHeader) => cannot_open(language, Text::NoHeader),
        Err(BackupError::CutShort) => cannot_open(language, Text::CutShort),
        Err(BackupError::TooNew) => cannot_open(language, Text::TooNew),
        Err(BackupError::Damaged { line }) => {
            say!(
                language,
                CannotOpen,
                cause = say!(language, DamagedLine, line = line)
            )
        }
    }
}

pub fn storage_trouble(trouble: StorageTrouble) -> Text {
    match trouble {
        StorageTrouble::Busy => Text::StorageBusy,
        StorageTrouble::Blocked => Text::StorageBlocked,
        StorageTrouble::Full => Text::StorageFull,
        StorageTrouble::Failed => Text::StorageFailed,
    }
}

pub fn file_too_large(language: Language, most_bytes: usize) -> String {
    let cause = say!(language, FileTooLarge, size = most_bytes >> 20);
    say!(language, CannotOpen, cause = cause)
}

pub fn unreadable_level(language: Language, error: &LevelError) -> String {
    let cause = level_fault(language, error.cause);
    let cause = match error.line {
        Some(line) => say!(language, OnLine, line = line, cause = cause),
        None => cause,
    };
    say!(language, CannotOpen, cause = cause)
}

pub fn level_fault(language: Language, fault: LevelFault) -> String {
    let plain = |text| String::from(language.text(text));
    match fault {
        LevelFault::NotALevel => plain(Text::NotOurs),
        LevelFault::CutShort => plain(Text::CutShort),
        LevelFault::Damaged => plain(Text::Damaged),
        LevelFault::TooNew => plain(Text::TooNew),
        LevelFault::TooLarge => plain(Text::LevelTooLarge),
        LevelFault::TooManyLevels => plain(Text::TooManyLevels),
        LevelFault::MissingLevels(count) => say!(language, MissingLevels, count = count),
        LevelFault::MissingLine(word) => say!(language, MissingLine, word = word),
        LevelFault::SecondLevel => plain(Text::SecondLevel),
        LevelFault::NotASetting => plain(Text::NotASetting),
        LevelFault::OutOfRange { key, least, most } => {
            say!(language, OutOfRange, key = key, least = least, most = most)
        }
        LevelFault::UnknownWalls => plain(Text::UnknownWalls),
        LevelFault::UnknownPace => plain(Text::UnknownPace),
        LevelFault::BadSolution => say!(language, BadSolution, most = Level::LONGEST_SOLUTION),
        LevelFault::BadText(key) => {
            say!(language, NotOneLine, key = key, most = Level::LONGEST_NAME)
        }
        LevelFault::BrokenRing => plain(Text::BrokenRing),
        LevelFault::WrongSize => plain(Text::WrongSize),
        LevelFault::UnknownTile(sign) if sign.is_control() => {
            say!(language, UnknownTile, sign = "Tab")
        }
        LevelFault::UnknownTile(sign) => say!(language, UnknownTile, sign = sign),
        LevelFault::NoStart => plain(Text::NoStart),
        LevelFault::SecondStart => plain(Text::SecondStart),
        LevelFault::StartShutIn => plain(Text::StartShutIn),
        LevelFault::UnpairedPortal(digit) => say!(language, UnpairedPortal, digit = digit),
        LevelFault::GateWithoutKey(letter) => say!(language, GateWithoutKey, letter = letter),
        LevelFault::KeyOutOfReach(letter) => say!(language, KeyOutOfReach, letter = letter),
        LevelFault::FoodOutOfReach => plain(Text::FoodOutOfReach),
        LevelFault::ImpossibleMedal { key, least } => {
            say!(language, ImpossibleMedal, key = key, least = least)
        }
        LevelFault::NoRoomForGoal { most } => say!(language, NoRoomForGoal, most = most),
    }
}
