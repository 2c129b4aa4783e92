//! What has been released, seen from outside as a user's program sees it.
//!
//! A failure here means that a change breaks somebody's link or program. Add to these tests, and
//! never adapt them. `types.js` does the same for the module's TypeScript types.
#![cfg(not(target_arch = "wasm32"))]

mod api;
mod corpus;
mod games;
