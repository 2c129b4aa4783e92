//! A game as its setup and inputs. `docs/formats.md` describes the code byte by byte.

mod code;
mod error;
mod input;
mod playback;
mod recorder;
#[cfg(feature = "app")]
mod signature;
mod v1;
mod v2;

pub use error::ReplayError;
pub(crate) use input::Input;
#[cfg(feature = "app")]
pub(crate) use playback::Playback;
pub(crate) use recorder::Recorder;

use crate::rules::Setup;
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
    /// The steps of all the rounds.
    steps: u32,
    /// Whether the player quit after the last step.
    quit: bool,
    /// The inputs, packed as they are in a code.
    inputs: Vec<u8>,
    /// In a game that was shared, a random number that tells its player from others of that name.
    player: Option<u32>,
}

impl Replay {
    /// What was played, and by whom.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The steps of the game, or of all the rounds of a match.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Adds later inputs, which bring the game to `steps`. Older stores hold a long game in such
    /// pieces, and `store::migrate` joins them with this.
    #[cfg(feature = "app")]
    pub(crate) fn extend(&mut self, inputs: &[u8], steps: u32) {
        self.inputs.extend_from_slice(inputs);
        self.steps = steps.min(MAX_STEPS);
    }
}
