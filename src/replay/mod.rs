//! A game as its rules, seed and inputs. `docs/formats.md` describes the code byte by byte.

mod envelope;
mod input;
mod playback;
mod recorder;

pub(crate) use playback::Playback;
pub use recorder::Recorder;

use crate::ascii::unescape_url;
use crate::rules::{Date, Game, Rules};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// The versions of the layout below, and of the rules that the inputs were played by.
const VERSIONS: [u8; 2] = [1, 1];
const MAX_CODE_BYTES: usize = 2 << 20;
pub(crate) const MAX_STEPS: u32 = 10_000_000;

/// Who steered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pilot {
    /// A player, or a player's script.
    #[default]
    Human,
    /// The game's own autopilot.
    Auto,
}

/// Why a replay cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// The text holds no replay code.
    NotAReplay,
    /// The code ends early.
    CutShort,
    /// The checksum is wrong, or the inputs do not make a game.
    Damaged,
    /// A later version of the game wrote it.
    TooNew,
    /// The text is over 2 MiB.
    TooLarge,
    /// The game is over 10 million steps.
    TooManySteps,
}

/// A recorded game, finished or not. It holds no score: [`Replay::play`] works that out.
///
/// ```
/// use snake::{Direction, Recorder, Replay, Rules};
///
/// let mut recorder = Recorder::new(Rules::default(), 7)?;
/// recorder.step(Direction::Down);
/// let link = format!("https://example.org/#replay={}", recorder.replay().code());
///
/// let game = Replay::parse(&link)?.play()?;
/// assert_eq!(&game, recorder.game());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    rules: Rules,
    seed: u32,
    daily: Option<Date>,
    pilot: Pilot,
    steps: u32,
    quit: bool,
    inputs: Vec<u8>,
}

impl Replay {
    /// Reads the code in `text`, which may be a whole link, broken over lines or part of a sentence.
    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        if text.len() > MAX_CODE_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let body = envelope::open(&unescape_url(text))?;
        let replay = match body.split_first_chunk() {
            Some((&VERSIONS, rest)) => Self::from_bytes(rest).ok_or(ReplayError::Damaged)?,
            Some((&[format, rules], _)) if format > VERSIONS[0] || rules > VERSIONS[1] => {
                return Err(ReplayError::TooNew);
            }
            _ => return Err(ReplayError::Damaged),
        };
        match replay.steps > MAX_STEPS {
            true => Err(ReplayError::TooManySteps),
            false => Ok(replay),
        }
    }

    /// The replay as URL-safe text.
    pub fn code(&self) -> String {
        let mut body = Vec::new();
        body.extend_from_slice(&VERSIONS);
        body.extend_from_slice(&self.rules.to_bytes());
        body.extend_from_slice(&[self.pilot as u8, self.quit.into()]);
        for number in [self.seed, self.daily.map_or(0, Date::number), self.steps] {
            body.extend_from_slice(&number.to_be_bytes());
        }
        body.extend_from_slice(&self.inputs);
        envelope::seal(&body)
    }

    /// Plays every input, and returns the game as it stands after the last.
    pub fn play(&self) -> Result<Game, ReplayError> {
        Playback::to_end(self).map(|playback| playback.game)
    }

    /// Who steered, by the code's own account.
    pub fn pilot(&self) -> Pilot {
        self.pilot
    }

    /// The date, if the game was a daily challenge.
    pub fn daily(&self) -> Option<Date> {
        self.daily
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn seed(&self) -> u32 {
        self.seed
    }

    pub(crate) fn steps(&self) -> u32 {
        self.steps
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&rules, rest) = bytes.split_first_chunk()?;
        let (&[pilot, quit], rest) = rest.split_first_chunk()?;
        let (&seed, rest) = rest.split_first_chunk()?;
        let (&daily, rest) = rest.split_first_chunk()?;
        let (&steps, inputs) = rest.split_first_chunk()?;
        let (rules, seed) = (Rules::from_bytes(rules)?, u32::from_be_bytes(seed));
        rules.check().ok()?;
        let daily = match u32::from_be_bytes(daily) {
            0 => None,
            day => Some(Date::from_number(day).filter(|it| it.challenge() == (rules, seed))?),
        };
        Some(Self {
            rules,
            seed,
            daily,
            pilot: *[Pilot::Human, Pilot::Auto].get(usize::from(pilot))?,
            steps: u32::from_be_bytes(steps),
            quit: *[false, true].get(usize::from(quit))?,
            inputs: inputs.to_vec(),
        })
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NotAReplay => "the text holds no replay code",
            Self::CutShort => "the replay code is cut short",
            Self::Damaged => "the replay code is damaged",
            Self::TooNew => "the replay code is from a later version",
            Self::TooLarge => "the replay code is over 2 MiB",
            Self::TooManySteps => "the replay is over 10 million steps",
        })
    }
}

impl core::error::Error for ReplayError {}
