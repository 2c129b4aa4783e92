//! The build script: turns the wording into Rust, and cuts the font down to the characters in it.

#[cfg(feature = "app")]
mod font;
#[cfg(feature = "app")]
mod texts;

/// The public crate has no text.
#[cfg(not(feature = "app"))]
fn main() {}

#[cfg(feature = "app")]
fn main() {
    use std::{env, fs, path::Path};

    const CAMPAIGN: &str = "src/level/campaign";
    println!("cargo::rerun-if-changed=src/text");
    println!("cargo::rerun-if-changed={CAMPAIGN}");
    let out = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    let write = |name: &str, contents: Vec<u8>| {
        fs::write(Path::new(&out).join(name), contents).expect("OUT_DIR can be written");
    };

    let mut level_names = String::new();
    for file in fs::read_dir(CAMPAIGN)
        .expect("the campaign is there")
        .flatten()
    {
        let level = fs::read_to_string(file.path()).expect("a level is text");
        level_names.extend(level.lines().filter(|line| line.starts_with("name")));
    }
    let wording = texts::Wording::read();
    let characters = wording.console_characters().chain(level_names.chars());
    write("texts.rs", wording.to_rust().into());
    write("ascii.bin", font::narrow());
    // 墙 is a wall, in any language.
    write(
        "common.bin",
        font::wide(wording.english_characters().chain(['墙'])),
    );
    write("hanzi.bin", font::wide(characters));
}
