//! `cargo xtask bench`: prints the figures in docs/performance.md.

use std::fs;

use anyhow::Result;

use crate::{
    dist::{self, Address},
    setup::{Npm, Rust, programs::CHROMIUM},
    shell::Run,
};

/// An example whose name ends in one of these is a benchmark.
const ENDINGS: [&str; 3] = ["_steps", "_strength", "_difficulty"];

pub fn run() -> Result<()> {
    let rust = Rust::for_wasm()?;
    dist::build(&rust, &Address::default())?;
    Npm::with_packages()?
        .node()
        .arg("tests/bench/main.js")
        .env(CHROMIUM.setting, CHROMIUM.find_or_install()?)
        .run()?;
    for name in benchmarks()? {
        println!("\n{name}");
        rust.cargo("run --release --example").arg(name).run()?;
    }
    dist::print_sizes()
}

fn benchmarks() -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir("examples")? {
        // An example is a file, or a folder with a main.rs.
        let name = entry?.file_name().display().to_string();
        names.push(name.trim_end_matches(".rs").to_owned());
    }
    names.retain(|name| ENDINGS.iter().any(|ending| name.ends_with(ending)));
    names.sort();
    Ok(names)
}
