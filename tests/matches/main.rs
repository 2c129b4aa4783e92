//! Matches, their rivals, the steady pace, and the replays that hold them.
#![cfg(not(target_arch = "wasm32"))]

mod frozen;
mod naive;
mod names;
#[path = "../../examples/rival_strength/opponents.rs"]
#[allow(dead_code, reason = "only the baseline plays here")]
mod opponents;
mod probe;
mod replays;
mod rivals;
#[path = "../../examples/rival_strength/round.rs"]
mod round;
mod rounds;
mod starts;
mod steady;
mod steps;
mod support;
