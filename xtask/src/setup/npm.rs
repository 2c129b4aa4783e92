//! Node and the npm packages in tests/package.json: bundler, optimizer, linters and Playwright.

use std::{
    path::{self, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use super::{command_with_companions, install, path_starting_at, programs::NODE};
use crate::shell::{read, write};

const LOCK: &str = "tests/package-lock.json";
/// A copy of the lock file, made once an install from it has succeeded.
const INSTALLED_LOCK: &str = "tests/node_modules/.installed-lock.json";

pub struct Npm {
    node: PathBuf,
}

impl Npm {
    /// Installs the locked packages, unless exactly those are there already.
    pub fn with_packages() -> Result<Self> {
        let node = NODE.find_or_install()?;
        let lock = read(LOCK)?;
        if !read(INSTALLED_LOCK).is_ok_and(|installed| installed == lock) {
            let npm = which::which(node.with_file_name("npm"))
                .or_else(|_| which::which("npm"))
                .context("Node is installed without npm; install npm and try again")?;
            install(
                "the npm packages, in tests/node_modules",
                command_with_companions(&npm)
                    .args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"])
                    .current_dir("tests"),
            )?;
            write(INSTALLED_LOCK, lock)?;
        }
        Ok(Self { node })
    }

    pub fn node(&self) -> Command {
        command_with_companions(&self.node)
    }

    /// A command for a program that one of the packages provides.
    pub fn tool(&self, name: &str) -> Result<Command> {
        // `which` adds the `.cmd` that Windows needs.
        let tool = which::which(path::absolute("tests/node_modules/.bin")?.join(name))
            .with_context(|| format!("{name} is missing; delete tests/node_modules"))?;
        let mut command = Command::new(tool);
        command.env("PATH", path_starting_at(&self.node));
        Ok(command)
    }
}
