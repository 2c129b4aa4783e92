//! Matches, their rivals, the steady pace, and the replays that hold them.
#![cfg(not(target_arch = "wasm32"))]

mod naive;
mod replays;
mod rounds;
mod starts;
mod steady;
mod steps;
mod support;
