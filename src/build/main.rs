//! The build script: turns the wording into Rust, and cuts the font down to the characters in it.

mod font;
mod texts;

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=src/text");
    println!("cargo::rerun-if-changed=src/console/symbols.txt");
    let out = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    let write = |name: &str, source: String| {
        fs::write(Path::new(&out).join(name), source).expect("OUT_DIR can be written");
    };
    let wording = texts::Wording::read(["en", "zh-Hans", "zh-Hant"]);
    write("texts.rs", wording.to_rust());
    write("font.rs", font::to_rust(wording.console_characters()));
}
