//! What a key or a gamepad's button says, whatever the screen.

use crate::rules::Direction;
use crate::store::Control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Steer {
        seat: usize,
        direction: Direction,
    },
    /// Space, or a gamepad's Start.
    Pause,
    Faster,
    Slower,
    /// Enter, or A.
    Confirm,
    /// Esc, or Select.
    Escape,
    /// Backspace, or B. It backs out like Esc, but never ends a game.
    Cancel,
    End,
    /// In lower case.
    Letter(char),
}

impl Signal {
    pub const fn arrow(direction: Direction) -> Self {
        Self::Steer { seat: 0, direction }
    }

    pub(super) fn of_own_key(control: Control) -> Self {
        match control {
            Control::Up => Self::arrow(Direction::Up),
            Control::Right => Self::arrow(Direction::Right),
            Control::Down => Self::arrow(Direction::Down),
            Control::Left => Self::arrow(Direction::Left),
            Control::Pause => Self::Pause,
            Control::Faster => Self::Faster,
            Control::Slower => Self::Slower,
        }
    }

    /// Whether the browser's own action for the key is prevented even on a screen that has no use
    /// for it.
    pub(super) fn is_always_ours(self) -> bool {
        !matches!(
            self,
            Self::Letter(_) | Self::End | Self::Cancel | Self::Escape
        )
    }
}
