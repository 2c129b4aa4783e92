//! The rules of the five editions, as rows of data. Their looks are in the `style` module.
//!
//! We chose these values, because the originals do not give them. In `classic` they are the wall □
//! and the first length, and in `record` the body and the food. In `plain` they are the console's
//! size, all three signs, the first length, and every speed but 100 ms.
//!
//! We did not copy these faults of the originals:
//!
//! - Placing food on a full field never ends, and quick turns are lost.
//! - Esc moves the snake once more in `classic`, and does nothing in `star`.
//! - In `record`, the snake slips through the right wall, the field is a row short, and the best
//!   score is never stored.
//! - `block` skips a speed, and going faster and then slower does not bring back the same one.

use super::Cell;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// One of the five C programs that the game revives.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Edition {
    /// The coloured one, with ▲ for food.
    #[default]
    Classic,
    /// The same game in grey, with ★ for food.
    Star,
    /// It has an eleventh speed, and any key ends a pause.
    Record,
    /// Solid blocks on a larger console.
    Block,
    /// One point a food at any speed.
    Plain,
}

/// One of an edition's speeds.
#[derive(Clone, Copy)]
pub(crate) struct Rung {
    pub interval_ms: u16,
    pub points: u16,
}

pub(crate) struct EditionRules {
    pub width: u8,
    pub height: u8,
    /// Where the snake's head is at the start.
    pub head: Cell,
    pub length: u8,
    /// The speeds, slowest first.
    pub ladder: &'static [Rung],
    pub first_rung: u8,
}

macro_rules! ladder {
    ($($interval_ms:literal / $points:literal),*) => {
        &[$(Rung { interval_ms: $interval_ms, points: $points }),*]
    };
}

#[rustfmt::skip]
const LONG_LADDER: &[Rung] =
    ladder![320/2, 290/4, 260/6, 230/8, 200/10, 170/12, 140/14, 110/16, 80/18, 50/20, 20/22];

const CLASSIC: EditionRules = EditionRules {
    width: 27,
    height: 25,
    head: Cell::new(15, 4),
    length: 5,
    ladder: LONG_LADDER.split_at(10).0,
    first_rung: 4,
};

/// In the order of [`Edition`].
#[rustfmt::skip]
static TABLE: [EditionRules; 5] = [
    CLASSIC,
    CLASSIC,
    EditionRules { ladder: LONG_LADDER, ..CLASSIC },
    EditionRules {
        width: 28,
        height: 27,
        head: Cell::new(7, 5),
        length: 3,
        ladder: ladder![300/10, 250/15, 200/20, 150/30, 100/40],
        first_rung: 0,
    },
    EditionRules {
        width: 28,
        ladder: ladder![500/1, 400/1, 300/1, 200/1, 150/1, 100/1, 70/1, 50/1],
        first_rung: 5,
        ..CLASSIC
    },
];

impl Edition {
    /// Every edition. Replay codes and stored records name one by its place here.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// The value of the `edition` option that selects it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn rules(self) -> &'static EditionRules {
        &TABLE[self as usize]
    }
}
