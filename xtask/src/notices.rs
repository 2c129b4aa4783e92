//! The notices owed to the font and the crates that are inside the module.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::shell::read_text;

/// The `unifont` crate carries the font's bitmaps without its notice.
const UNIFONT: &str = "\
The letters and hanzi are a subset of GNU Unifont, https://unifoundry.com/unifont/
Copyright (c) Roman Czyborra, Paul Hardy, Qianqian Fang, Andrew Miller, Johnnie Weaver,
David Corbett, Nils Moskopp, Rebecca Bettencourt, et al.

Unifont is offered under the SIL Open Font License 1.1, and under the GNU GPL 2 or later
with the GNU font embedding exception. It is used here under the former.";

const RUST_LIBRARY: &str = "\
Copyright (c) The Rust Project Contributors

Offered under the MIT licence and under the Apache License 2.0. Both are printed below.";

/// The text of notices.txt, given the folder of each package that is linked into the module.
pub fn gather(packages: impl Iterator<Item = PathBuf>) -> Result<String> {
    let font_licence = spdx::license_id("OFL-1.1").context("SPDX has no OFL-1.1")?;
    let mut notices = String::from("Third-party notices for Snake\n");
    notices += &section("GNU Unifont", UNIFONT);
    notices += &section("GNU Unifont's licence", font_licence.text());
    notices += &section("Rust's core and alloc libraries", RUST_LIBRARY);
    for (licence, users) in users_by_licence(packages)? {
        notices += &section(&Vec::from_iter(users).join("\n"), &licence);
    }
    Ok(notices)
}

/// Many packages share a licence word for word, and one copy is enough.
fn users_by_licence(
    packages: impl Iterator<Item = PathBuf>,
) -> Result<BTreeMap<String, BTreeSet<String>>> {
    let mut users = BTreeMap::<_, BTreeSet<_>>::new();
    for package in packages {
        for licence in licences(&package)? {
            users.entry(licence).or_default().insert(name(&package));
        }
    }
    Ok(users)
}

fn licences(package: &Path) -> Result<Vec<String>> {
    let mut licences = Vec::new();
    for entry in fs::read_dir(package)? {
        let path = entry?.path();
        let file_name = name(&path).to_uppercase();
        let starts = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];
        if path.is_file() && starts.iter().any(|start| file_name.starts_with(start)) {
            licences.push(read_text(path)?);
        }
    }
    ensure!(
        !licences.is_empty(),
        "{} has no licence file",
        name(package)
    );
    Ok(licences)
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn section(title: &str, text: &str) -> String {
    let rule = "=".repeat(80);
    format!("\n{rule}\n{title}\n{rule}\n\n{}\n", text.trim_end())
}
