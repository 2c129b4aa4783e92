//! A game as its setup and inputs. `docs/formats.md` describes the code byte by byte.

mod error;
mod input;
mod playback;
mod recorder;
mod v1;
mod v2;

pub use error::ReplayError;
#[cfg(feature = "app")]
pub(crate) use playback::Playback;
pub use recorder::Recorder;

use crate::codec::{CodeError, REPLAY_MARK, envelope};
use crate::rules::{Date, Game, Pace, Pilot, Setup};
use alloc::string::String;
use alloc::vec::Vec;

const MAX_CODE_BYTES: usize = 2 << 20;
const MAX_STEPS: u32 = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Version {
    One,
    Two,
}

impl Version {
    /// The oldest that can express `setup`, so that older copies of the game open all that they can.
    pub(crate) fn of(setup: &Setup) -> Self {
        match setup.level.is_some() || setup.lineup.is_match() || setup.rules.pace == Pace::Steady {
            true => Self::Two,
            false => Self::One,
        }
    }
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
    setup: Setup,
    /// Of all the rounds.
    steps: u32,
    quit: bool,
    /// As [`Version::of`] the setup writes them.
    inputs: Vec<u8>,
}

impl Replay {
    /// Reads the code in `text`, which may be a whole link, broken over lines or part of a sentence.
    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        if text.len() > MAX_CODE_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let replay = envelope::open(REPLAY_MARK, text).and_then(|body| Self::from_body(&body));
        let replay = replay.map_err(ReplayError::of_code)?;
        match replay.steps > MAX_STEPS {
            true => Err(ReplayError::TooManySteps),
            false => Ok(replay),
        }
    }

    /// The replay as URL-safe text.
    pub fn code(&self) -> String {
        let body = match Version::of(&self.setup) {
            Version::One => v1::write(self),
            Version::Two => v2::write(self),
        };
        envelope::seal(REPLAY_MARK, &body)
    }

    /// Plays every input, and returns the game as it stands after the last.
    pub fn play(&self) -> Result<Game, ReplayError> {
        playback::Playback::to_end(self).map(|playback| playback.game)
    }

    /// What was played, and by whom.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Who steered, by the code's own account.
    pub fn pilot(&self) -> Pilot {
        self.setup.pilot
    }

    /// The date, if the game was that of the `daily` option.
    pub fn daily(&self) -> Option<Date> {
        self.setup.daily
    }

    /// The steps of the game, or of all the rounds of a match.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The recorded inputs. Those of a game begin with those that it had at any earlier step.
    #[cfg(feature = "app")]
    pub(crate) fn input_bytes(&self) -> &[u8] {
        &self.inputs
    }

    /// Adds later inputs, which bring the game to `steps`. A long game is saved in such pieces.
    #[cfg(feature = "app")]
    pub(crate) fn extend(&mut self, inputs: &[u8], steps: u32) {
        self.inputs.extend_from_slice(inputs);
        self.steps = steps.min(MAX_STEPS);
    }

    /// A body begins with the versions of its layout and of its rules.
    fn from_body(body: &[u8]) -> Result<Self, CodeError> {
        let (version, replay) = match body.split_first_chunk() {
            Some((&v1::VERSIONS, rest)) => {
                (Version::One, v1::read(rest).ok_or(CodeError::Damaged)?)
            }
            Some((&v2::VERSIONS, rest)) => (Version::Two, v2::read(rest)?),
            Some((&[layout, rules], _)) if layout > 1 || rules > 1 => {
                return Err(CodeError::TooNew);
            }
            _ => return Err(CodeError::Damaged),
        };
        match Version::of(&replay.setup) == version && replay.setup.check().is_ok() {
            true => Ok(replay),
            false => Err(CodeError::Damaged),
        }
    }
}
