//! What the player should know about storage, and hears once in a visit.

use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Trouble {
    Blocked,
    Full,
    /// Storage is full, but every score is stored.
    ReplaysDropped,
    Unreadable,
    TooNew,
}

#[derive(Clone, Copy, Default)]
pub struct Troubles {
    /// A bit for each [`Trouble`].
    reported: u8,
    told: u8,
}

impl Troubles {
    pub fn report(&mut self, trouble: Trouble) {
        self.reported |= 1 << trouble as u8;
    }

    /// The first that has not been told, and that `is_true` now.
    pub fn take(&mut self, is_true: impl Fn(Trouble) -> bool) -> Option<Trouble> {
        let untold = self.reported & !self.told;
        let is_due = |&trouble: &Trouble| untold & 1 << trouble as u8 != 0 && is_true(trouble);
        let trouble = Trouble::VARIANTS.iter().copied().find(is_due)?;
        self.told |= 1 << trouble as u8;
        Some(trouble)
    }
}
