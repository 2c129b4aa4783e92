//! The notices owed to the font and the crates that are inside the module.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde_json::Value;
use spdx::{Expression, ParseMode};

use crate::{
    setup::Rust,
    shell::{Run, read_text},
};

/// The `unifont` crate carries the font's bitmaps without its notice. The copyright line is
/// the one in the font's own Makefile, as of Unifont 17.0.04.
const UNIFONT: &str = "\
The letters and hanzi are a subset of GNU Unifont, https://unifoundry.com/unifont/
Copyright (C) 1998-2026 Roman Czyborra, Paul Hardy, Qianqian Fang, Andrew Miller,
Johnnie Weaver, David Corbett, Ælla Chiana Moskopp, Rebecca Bettencourt, Minseo Lee,
Ho-Seok Ee, et al.

Unifont is offered under the SIL Open Font License 1.1, and under the GNU GPL 2 or later
with the GNU font embedding exception. It is used here under the former.";

const RUST_LIBRARY: &str = "\
Copyright (c) The Rust Project Contributors

Offered under the MIT licence and under the Apache License 2.0.
It is used here under the former, which is printed below.";

pub fn of_unifont() -> Result<String> {
    let licence = spdx::license_id("OFL-1.1").context("SPDX has no OFL-1.1")?;
    Ok(section("GNU Unifont", UNIFONT) + &section("GNU Unifont's licence", licence.text()))
}

/// `packages` gives the folder of each package that is linked into the module.
pub fn of_crates(rust: &Rust, packages: impl Iterator<Item = PathBuf>) -> Result<String> {
    let mut notices = section("Rust's standard library", RUST_LIBRARY);
    for (licence, users) in users_by_licence(rust, packages)? {
        notices += &section(&Vec::from_iter(users).join("\n"), &licence);
    }
    Ok(notices)
}

/// Many packages share a licence word for word, and one copy is enough.
fn users_by_licence(
    rust: &Rust,
    packages: impl Iterator<Item = PathBuf>,
) -> Result<BTreeMap<String, BTreeSet<String>>> {
    let mut users = BTreeMap::<_, BTreeSet<_>>::new();
    for package in packages {
        let mut licences = licence_files(&package)?;
        if licences.is_empty() {
            let declared = declared_licence(&manifest(rust, &package)?);
            licences.push(declared.with_context(|| format!("in {}", name(&package)))?);
        }
        for licence in licences {
            users.entry(licence).or_default().insert(name(&package));
        }
    }
    Ok(users)
}

fn licence_files(package: &Path) -> Result<Vec<String>> {
    // Where a package offers this choice we take MIT, whose text is a tenth as long.
    let manifest = read_text(package.join("Cargo.toml"))?;
    let takes_mit = package.join("LICENSE-MIT").is_file()
        && (manifest.contains("MIT OR Apache-2.0") || manifest.contains("Apache-2.0 OR MIT"));

    let mut licences = Vec::new();
    for entry in fs::read_dir(package)? {
        let path = entry?.path();
        let file_name = name(&path).to_uppercase();
        let starts = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];
        let is_licence = path.is_file() && starts.iter().any(|start| file_name.starts_with(start));
        if is_licence && !(takes_mit && file_name == "LICENSE-APACHE") {
            licences.push(read_text(path)?);
        }
    }
    Ok(licences)
}

fn manifest(rust: &Rust, package: &Path) -> Result<Value> {
    let mut cargo = rust.cargo("metadata --no-deps --format-version 1 --manifest-path");
    let metadata: Value = serde_json::from_slice(&cargo.arg(package.join("Cargo.toml")).read()?)?;
    Ok(metadata["packages"][0].clone())
}

/// For a package with no licence file: its authors, and the standard text of each licence it names.
fn declared_licence(manifest: &Value) -> Result<String> {
    let declared = manifest["license"].as_str();
    let declared = declared.context("there is no licence file, and no licence is named")?;
    let mut notice = format!("Offered under {declared}.\n");
    let authors = manifest["authors"].as_array().into_iter().flatten();
    for author in authors.filter_map(Value::as_str) {
        notice += &format!("Copyright (c) {author}\n");
    }
    for part in Expression::parse_mode(declared, ParseMode::LAX)?.requirements() {
        let licence = part.req.license.id();
        let licence = licence.with_context(|| format!("SPDX has no text for {}", part.req))?;
        notice += &format!("\n{}", licence.text());
    }
    Ok(notice)
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn section(title: &str, text: &str) -> String {
    let rule = "=".repeat(80);
    format!("\n{rule}\n{title}\n{rule}\n\n{}\n", text.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn a_declared_licence_is_printed_in_full_with_the_authors() {
        let manifest = json!({ "license": "MIT OR Apache-2.0", "authors": ["The authors"] });
        let notice = declared_licence(&manifest).unwrap();
        for part in ["(c) The authors", "free of charge", "Grant of Patent"] {
            assert!(notice.contains(part), "{part}");
        }
    }

    #[test]
    fn a_licence_with_no_known_text_stops_the_build() {
        for licence in [Value::Null, json!("LicenseRef-Own"), json!("ask first")] {
            assert!(declared_licence(&json!({ "license": licence })).is_err());
        }
    }
}
