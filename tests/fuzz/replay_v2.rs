#![no_main]

#[path = "../matches/probe.rs"]
mod probe;

libfuzzer_sys::fuzz_target!(|body: &[u8]| probe::is_refused_or_reopens(body));
