//! What the app is told of the world around it.

use crate::rules::Date;
use crate::store::Owner;

/// The clock and the source of random numbers.
pub trait Host {
    fn now_ms(&self) -> u64;
    /// The player's local date.
    fn today(&self) -> Date;
    fn random(&mut self) -> u32;
}

/// What the web page tells of itself and of the browser.
#[derive(Clone, Debug, Default)]
pub struct Site {
    /// The address that links begin with.
    pub address: String,
    /// Tells an element from the others that share its storage.
    pub owner: Owner,
    pub can_share: bool,
    pub can_vibrate: bool,
    pub can_fill_screen: bool,
    pub reduced_motion: bool,
    /// Whether the game is to be shown with no menu.
    pub is_bare: bool,
}
