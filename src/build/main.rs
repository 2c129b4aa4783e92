//! The build script: joins each campaign's files, turns the wording into Rust, and cuts the font
//! down to the characters that the original console paints.

#[cfg(feature = "app")]
mod font;
#[cfg(feature = "app")]
mod texts;

use std::path::Path;
use std::{env, fs};

fn main() {
    let mut level_names = String::new();
    for campaign in ["campaign", "puzzles"] {
        let pack = join_levels(&format!("src/level/{campaign}"));
        level_names.extend(pack.lines().filter(|line| line.starts_with("name")));
        write(&format!("{campaign}.txt"), pack.into());
    }
    // The public crate has no text.
    #[cfg(feature = "app")]
    write_wording(&level_names);
}

/// The level files of a folder, in the order of their names, without comments.
fn join_levels(folder: &str) -> String {
    println!("cargo::rerun-if-changed={folder}");
    let files = fs::read_dir(folder).expect("the folder is there").flatten();
    let mut paths = Vec::from_iter(files.map(|file| file.path()));
    paths.retain(|path| path.extension().is_some_and(|it| it == "txt"));
    paths.sort();
    let mut pack = String::new();
    for path in paths {
        let level = fs::read_to_string(path).expect("a level is text");
        for line in level.lines() {
            if !line.is_empty() && !line.starts_with(';') {
                pack.extend([line, "\n"]);
            }
        }
    }
    pack
}

fn write(name: &str, contents: Vec<u8>) {
    let out = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join(name), contents).expect("OUT_DIR can be written");
}

#[cfg(feature = "app")]
fn write_wording(level_names: &str) {
    println!("cargo::rerun-if-changed=src/text");
    let wording = texts::Wording::read();
    let characters = wording.console_characters().chain(level_names.chars());
    write("texts.rs", wording.to_rust().into());
    write("ascii.bin", font::narrow());
    // The console can draw a wall as 墙 in any language, so every visitor needs that character.
    write(
        "common.bin",
        font::wide(wording.common_characters().chain(['墙'])),
    );
    write("hanzi.bin", font::wide(characters));
}
