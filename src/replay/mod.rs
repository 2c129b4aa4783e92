//! A game as its setup and inputs. `docs/formats.md` describes the code byte by byte.

mod error;
mod input;
mod playback;
mod recorder;
mod v1;
mod v2;

pub use error::ReplayError;
pub(crate) use input::Input;
#[cfg(feature = "app")]
pub(crate) use playback::Playback;
pub(crate) use recorder::Recorder;

use crate::codec::{CodeError, envelope};
use crate::rules::{Setup, World};
use alloc::string::String;
use alloc::vec::Vec;

const MAX_STEPS: u32 = 10_000_000;

/// A recorded game, finished or not. It holds no score: [`Replay::play`] works that out.
///
/// ```
/// use snake::{Direction, Replay, Rules, Setup, Simulation};
///
/// let mut simulation = Simulation::new(Setup::new(Rules::default(), 7))?;
/// simulation.step(&[Some(Direction::Down)]);
/// let link = format!("https://example.org/#replay={}", simulation.replay().code());
///
/// assert_eq!(&Replay::parse(&link)?.play()?, simulation.world());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    setup: Setup,
    /// Of all the rounds.
    steps: u32,
    quit: bool,
    /// The inputs, packed as they are in a code.
    inputs: Vec<u8>,
}

impl Replay {
    /// Reads the code in `text`, which may be a whole link, broken over lines or part of a sentence.
    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        let replay = envelope::REPLAY
            .open(text)
            .and_then(|body| Self::from_body(&body));
        let replay = replay.map_err(ReplayError::of_code)?;
        match replay.steps > MAX_STEPS {
            true => Err(ReplayError::TooManySteps),
            false => Ok(replay),
        }
    }

    /// The replay as URL-safe text.
    pub fn code(&self) -> String {
        envelope::REPLAY.seal(&v2::write(self))
    }

    /// Plays every input, and returns the game as it stands after the last.
    pub fn play(&self) -> Result<World, ReplayError> {
        playback::Playback::to_end(self).map(|playback| playback.world)
    }

    /// What was played, and by whom.
    pub fn setup(&self) -> &Setup {
        &self.setup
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
        let replay = match body.split_first_chunk() {
            Some((&v1::VERSIONS, rest)) => v1::read(rest).ok_or(CodeError::Damaged)?,
            Some((&v2::VERSIONS, rest)) => v2::read(rest)?,
            Some((&[layout, rules], _)) if layout > 1 || rules > 1 => {
                return Err(CodeError::TooNew);
            }
            _ => return Err(CodeError::Damaged),
        };
        replay.setup.check().map_err(|_| CodeError::Damaged)?;
        Ok(replay)
    }
}
