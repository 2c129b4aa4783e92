//! Which ends are celebrated, and for how long. The frame is worked out from the clock, so that the
//! game's timer stays off and no script has to wait for a celebration.

use super::Play;
use super::outcome::Triumph;
use crate::app::context::Context;
use crate::rules::Outcome;

const FRAME_MS: u64 = 80;
const FRAMES: u64 = 24;
const PACK_FRAMES: u64 = 60;
/// With reduced motion this one frame stands until a key is pressed.
const STILL_FRAME: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Celebration {
    pub triumph: Triumph,
    pub frame: usize,
    /// How many frames it has; `None` if it stands still.
    pub frames: Option<usize>,
}

impl Play {
    pub fn celebration(&self, context: &Context) -> Option<Celebration> {
        let ending = self.ending?;
        let triumph = ending.triumph?;
        let frames = match triumph {
            Triumph::Pack => PACK_FRAMES,
            _ => FRAMES,
        };
        let frame = context.host.now_ms().wrapping_sub(ending.at_ms) / FRAME_MS;
        let (frame, frames) = match context.site.reduced_motion {
            true => (STILL_FRAME, None),
            false if frame < frames => (frame as usize, Some(frames as usize)),
            false => return None,
        };
        Some(Celebration {
            triumph,
            frame,
            frames,
        })
    }

    /// Whether the game has ended in a triumph whose celebration has not been skipped.
    pub fn has_triumph(&self) -> bool {
        self.ending.is_some_and(|ending| ending.triumph.is_some())
    }

    pub(super) fn skip_celebration(&mut self) {
        if let Some(ending) = &mut self.ending {
            ending.triumph = None;
        }
    }

    /// `has_won` tells whether the game or the round went the player's way.
    pub(super) fn triumph(&self, has_won: bool, context: &Context) -> Option<Triumph> {
        let (world, setup) = (self.world(), self.replay().setup());
        let stage = setup.level.as_ref().and_then(|it| context.stage_of(it));
        let is_last_level = stage.is_some_and(|stage| stage.next().is_none());
        match (world.standings(), setup.medal(world)) {
            _ if !self.is_recorded() => None,
            (Some(standings), _) => {
                let winner = standings.champion().filter(|_| has_won)?;
                Some(Triumph::Match { winner })
            }
            _ if is_last_level && world.outcome() == Some(Outcome::Won) => Some(Triumph::Pack),
            (_, Some(medal)) => Some(Triumph::Medal(medal)),
            _ => has_won.then_some(Triumph::Score),
        }
    }
}
