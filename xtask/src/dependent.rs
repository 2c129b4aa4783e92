//! Checks the crate as somebody else's program gets it: with no features, and as the manual uses it.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::{
    setup::Rust,
    shell::{Run, write},
};

const FOLDER: &str = "target/dependent";
const MANUAL: &str = "docs/scripting.md";

const MANIFEST: &str = r#"
[package]
name = "dependent"
edition = "2024"

[workspace]

[lib]
path = "lib.rs"

[[bin]]
name = "manual"
path = "manual.rs"

[dependencies]
snake = { path = "../.." }
"#;

/// `std` has a panic handler too, so this fails to build if any crate beneath it brings `std` in.
const SOURCE: &str = "
#![no_std]

pub use snake::Simulation;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
";

pub fn check(rust: &Rust) -> Result<()> {
    fs::create_dir_all(FOLDER)?;
    write(format!("{FOLDER}/Cargo.toml"), MANIFEST)?;
    write(format!("{FOLDER}/lib.rs"), SOURCE)?;
    write(format!("{FOLDER}/manual.rs"), manual_examples()?)?;
    fs::copy("Cargo.lock", format!("{FOLDER}/Cargo.lock"))?;
    let cargo = |command| rust.cargo(&format!("{command} --manifest-path {FOLDER}/Cargo.toml"));

    cargo("check --target-dir target")
        .args(["--target", Rust::WASM_TARGET])
        .run()
        .context("with no features, the crate must build without `std`, and the manual's examples must compile")?;

    let tree = String::from_utf8(cargo("tree --target all").read()?)?;
    ensure!(
        !tree.contains("wasm-bindgen"),
        "with no features, the crate must not depend on wasm-bindgen:\n{tree}"
    );
    Ok(())
}

/// A program that holds the Rust examples of the manual, whose names are what the crate promises.
fn manual_examples() -> Result<String> {
    let manual = fs::read_to_string(MANUAL)?;
    let blocks = manual.split("```rust\n").skip(1);
    let examples = Vec::from_iter(blocks.filter_map(|rest| rest.split("```").next()));
    ensure!(!examples.is_empty(), "{MANUAL} has no Rust example");
    Ok(format!(
        "fn main() -> Result<(), Box<dyn std::error::Error>> {{
            let link = String::new();
            {}
            Ok(())
        }}",
        examples.concat()
    ))
}
