//! `cargo xtask bench`: prints the figures in docs/performance.md.

use anyhow::Result;

use crate::{
    dist,
    setup::{Npm, Rust, programs::CHROMIUM},
    shell::Run,
};

pub fn run() -> Result<()> {
    let rust = Rust::for_wasm()?;
    dist::build(&rust)?;
    Npm::with_packages()?
        .node()
        .arg("tests/bench/main.js")
        .env(CHROMIUM.setting, CHROMIUM.find_or_install()?)
        .run()?;
    rust.cargo("run --release --example autopilot_steps")
        .run()?;
    dist::print_sizes()
}
