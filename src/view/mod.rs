//! From a session to pixels, and from a pointer's pixels back to commands.

mod compact;
mod controls;
mod display;
mod field;
mod frame;
mod menu;
mod panel;
mod pointer;
mod speech;
mod theme;
mod wide;

pub use display::Display;
pub use frame::{Frame, Viewport};
pub use pointer::PointerEvent;
pub use theme::Ink;
#[cfg(feature = "internals")]
pub use theme::Palette;

use crate::session::Session;

/// The whole screen: the original console where it fits, and a layout for small windows where not.
pub fn draw(session: &Session, viewport: &Viewport) -> Frame {
    match (session.play(), session.menu()) {
        (Some(play), _) => wide::draw(session, play, viewport).unwrap_or_else(|| {
            viewport.shrink_to_fit(&|cell| compact::draw(session, play, viewport, cell))
        }),
        (None, Some(menu)) => menu::draw(session, &menu, viewport),
        (None, None) => Frame::default(),
    }
}
