//! The build script: turns the wording into Rust, and cuts the font down to the characters in it.

#[cfg(feature = "app")]
mod font;
#[cfg(feature = "app")]
mod texts;

#[cfg(not(feature = "app"))]
fn main() {}

#[cfg(feature = "app")]
fn main() {
    use std::{env, fs, path::Path};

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
