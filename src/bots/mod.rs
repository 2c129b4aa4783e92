//! Players that are programs. Each sees only the field.

mod autopilot;

pub use autopilot::*;
