//! Node and the npm packages in tests/package.json: bundler, optimizer, linters and Playwright.

use std::{
    path::{self, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

use super::{command_with_companions, install, path_starting_at, programs::NODE};
use crate::shell::{Run, read, write};

const OLDEST_NODE: [u32; 2] = [20, 19];

pub struct Npm {
    node: PathBuf,
}

impl Npm {
    pub fn with_packages() -> Result<Self> {
        let node = NODE.find_or_install()?;
        let version = Command::new(&node).arg("--version").read()?;
        check_version(String::from_utf8(version)?.trim())?;
        let npm = Self { node };
        npm.install_in("tests")?;
        Ok(npm)
    }

    /// Installs what the lock file in `folder` names, unless exactly that is there already.
    pub fn install_in(&self, folder: &str) -> Result<()> {
        let lock = read(format!("{folder}/package-lock.json"))?;
        // A copy of the lock file, made once an install from it has succeeded.
        let installed_lock = format!("{folder}/node_modules/.installed-lock.json");
        if read(&installed_lock).is_ok_and(|installed| installed == lock) {
            return Ok(());
        }
        let npm = which::which(self.node.with_file_name("npm"))
            .or_else(|_| which::which("npm"))
            .context("Node is installed without npm; install npm and try again")?;
        install(
            &format!("the npm packages, in {folder}/node_modules"),
            command_with_companions(&npm)
                .args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"])
                // Under `npm pack` or `npm install`, that command's settings reach this one.
                .args(["--include=dev", "--no-global", "--no-dry-run"])
                // ESLint lists only the Node versions with long-term support, and npm would
                // warn of every other.
                .arg("--loglevel=error")
                .current_dir(folder),
        )?;
        write(installed_lock, lock)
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

/// `version` is what `node --version` prints, such as `v22.12.0`.
fn check_version(version: &str) -> Result<()> {
    let numbers = version.trim_start_matches('v').split('.');
    let [major, minor] = OLDEST_NODE;
    ensure!(
        numbers
            .map_while(|number| number.parse::<u32>().ok())
            .ge(OLDEST_NODE),
        "Node {version} is too old. Install {major}.{minor} or later, or set NODE to its path"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_node_from_the_oldest_on_is_taken() {
        for version in ["v20.19.0", "v21.0.0", "v22.12.0", "v23.11.1", "v100.0.0"] {
            assert!(check_version(version).is_ok(), "{version}");
        }
        for version in ["v20.18.3", "v20.9.0", "v18.20.5", "v8.17.0"] {
            assert!(check_version(version).is_err(), "{version}");
        }
    }
}
