//! Random numbers that a seed fixes, the same on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// What the numbers are for. No purpose shares a sequence with another.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Food = 0,
    Treat = 1,
    Daily = 2,
    Round = 3,
    Places = 4,
    Challenge = 5,
    Rival = 6,
    Puzzle = 7,
}

/// The numbers for one decision. Every decision has a generator of its own, so that the n-th
/// food does not depend on how many draws the earlier ones took.
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u32, purpose: Purpose, nth: u16) -> Self {
        let key = u64::from(seed) << 32 | (purpose as u64) << 16 | u64::from(nth);
        Self(Xoshiro256PlusPlus::seed_from_u64(key))
    }

    pub fn next_u32(&mut self) -> u32 {
        (self.0.next_u64() >> 32) as u32
    }

    /// A number below `bound`, each equally likely. The range sampling of `rand` is not used,
    /// since it may change between releases, and that would change every recorded game.
    pub fn below(&mut self, bound: u8) -> u8 {
        loop {
            if let Some(number) = reduce(self.next_u32(), bound) {
                return number;
            }
        }
    }
}

/// Rejection sampling: the highest few words are refused, since they would favour the low numbers.
fn reduce(word: u32, bound: u8) -> Option<u8> {
    let bound = u32::from(bound);
    (word < u32::MAX - u32::MAX % bound).then_some((word % bound) as u8)
}

#[cfg(test)]
mod tests {
    use super::reduce;

    #[test]
    fn the_words_that_would_favour_low_numbers_are_refused() {
        // 4,294,967,274 is the greatest multiple of 27 in a word.
        assert_eq!(reduce(4_294_967_273, 27), Some(26));
        assert_eq!(reduce(4_294_967_274, 27), None);
        assert_eq!(reduce(u32::MAX, 27), None);
    }
}
