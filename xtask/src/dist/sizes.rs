//! Reports what a first visit downloads. tests/e2e/hosting.spec.js holds it to its budget.

use std::{fs, process::Command};

use anyhow::Result;

use super::file::HASHED_PREFIX;
use crate::shell::{Run, read};

pub fn print_sizes() -> Result<()> {
    println!("The site is in dist/, and the game as one file is dist/snake.html.");
    println!("The tutorial's small game is dist/mini.html.");
    // Libraries compress a little differently from gzip itself, by which the budget is set.
    if which::which("gzip").is_err() {
        println!("Install gzip to see the sizes.");
        return Ok(());
    }

    let files = first_visit()?;
    println!("{:<24}{:>10}{:>10}", "until playable", "bytes", "gzip -9");
    let (mut all_plain, mut all_gzipped) = (0, 0);
    for name in &files {
        let path = format!("dist/{name}");
        let plain = read(&path)?.len();
        let gzipped = Command::new("gzip").args(["-9nc", &path]).read()?.len();
        println!("{name:<24}{plain:>10}{gzipped:>10}");
        all_plain += plain;
        all_gzipped += gzipped;
    }
    let requests = format!("{} requests", files.len());
    println!("{requests:<24}{all_plain:>10}{all_gzipped:>10}");
    Ok(())
}

fn first_visit() -> Result<Vec<String>> {
    let mut files = vec!["index.html".to_owned(), "icon.svg".to_owned()];
    for entry in fs::read_dir("dist")? {
        let name = entry?.file_name().display().to_string();
        if name.starts_with(HASHED_PREFIX) {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}
