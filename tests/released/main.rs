//! What has been released, seen from outside as a user's program sees it.
//!
//! A failure here means that a change breaks somebody's link or program.
#![cfg(not(target_arch = "wasm32"))]

mod corpus;
mod games;
