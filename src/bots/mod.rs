//! Players that are programs. Each sees only the field.

mod autopilot;
mod rival;

pub use autopilot::Autopilot;
pub use rival::Rival;

use crate::rules::{Direction, Field};

/// Anything that can steer a snake.
pub trait Bot {
    /// The next move of the snake in `seat`. It is asked once before every step.
    fn choose(&mut self, field: &Field, seat: usize) -> Direction;
}
