//! Fast-forward and slow motion.

use std::fmt;

/// Beyond this the timer goes no faster, and each tick takes several steps.
const SHORTEST_TICK_MS: u32 = 20;
const SLOWEST: i8 = -2;
const FASTEST: i8 = 8;

/// How many times its own speed a demo or a replay runs at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tempo {
    doublings: i8,
}

impl Tempo {
    /// Sixteen times.
    pub const BRISK: Self = Self { doublings: 4 };
    pub const FASTEST: Self = Self { doublings: FASTEST };

    pub fn faster(self) -> Self {
        Self {
            doublings: FASTEST.min(self.doublings + 1),
        }
    }

    pub fn slower(self) -> Self {
        Self {
            doublings: SLOWEST.max(self.doublings - 1),
        }
    }

    /// Four times as fast. After the fastest comes the game's own speed again.
    pub fn next(self) -> Self {
        Self {
            doublings: (self.doublings + 2) % (FASTEST + 2),
        }
    }

    pub fn is_fast(self) -> bool {
        self.doublings > 0
    }

    /// The steps to take in one tick, in a game whose own steps take `step_ms`.
    pub fn steps_per_tick(self, step_ms: u32) -> u32 {
        (SHORTEST_TICK_MS << self.doublings.max(0)).div_ceil(self.slowed(step_ms))
    }

    pub fn tick_ms(self, step_ms: u32) -> u32 {
        (self.slowed(step_ms) * self.steps_per_tick(step_ms)) >> self.doublings.max(0)
    }

    fn slowed(self, step_ms: u32) -> u32 {
        step_ms << (-self.doublings).max(0)
    }
}

impl fmt::Display for Tempo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fraction = if self.doublings < 0 { "1/" } else { "" };
        write!(f, "x{fraction}{}", 1_u32 << self.doublings.unsigned_abs())
    }
}
