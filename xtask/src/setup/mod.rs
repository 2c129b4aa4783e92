//! Finds the tools that the commands need, and installs those that are missing.

mod npm;
pub mod programs;
mod rust;

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::shell::{Run, command_line};
pub use {npm::Npm, rust::Rust};

/// A folder in the user's cache, so that all clones share one copy of each tool.
fn cache_folder(name: &str) -> Result<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME")
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .context("there is no home folder to keep tools in; set XDG_CACHE_HOME")?;
    Ok(cache.join("snake-xtask").join(name))
}

/// Runs an installer. Nothing is installed without a line that says so.
fn install(what: &str, command: &mut Command) -> Result<()> {
    eprintln!("Installing {what}: {}", command_line(command));
    command.run()
}

fn install_from_conda_forge(what: &str, packages: &[&str], folder: &Path) -> Result<()> {
    install(
        what,
        Command::new("micromamba")
            .args(["create", "--yes", "--quiet", "--channel", "conda-forge"])
            .arg("--prefix")
            .arg(folder)
            .args(packages),
    )
}

/// A program that an installer has put in `folder`. On Windows, each picks a place of its own.
fn installed_in(folder: &Path, program: &str) -> Option<PathBuf> {
    let find = |place| which::which(folder.join(place).join(program)).ok();
    ["bin", "Library/bin", "Scripts", ""]
        .into_iter()
        .find_map(find)
}

fn is_on_path(program: &str) -> bool {
    which::which(program).is_ok()
}

/// A command for `program` that also finds its companions, as `cargo` must find `rustc`.
fn command_with_companions(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env("PATH", path_starting_at(program));
    command
}

/// The PATH variable, with the folder of `program` in front.
fn path_starting_at(program: &Path) -> OsString {
    let path = env::var_os("PATH").unwrap_or_default();
    let own_folder = program.parent().map(Path::to_path_buf);
    env::join_paths(own_folder.into_iter().chain(env::split_paths(&path))).unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use std::{env::consts::EXE_SUFFIX, fs};

    use super::*;
    use crate::shell::empty_folder;

    #[test]
    fn a_program_is_found_wherever_an_installer_puts_it() -> Result<()> {
        let any_program = env::current_exe()?;
        let folder = any_program.with_file_name("installed");
        for place in ["bin", "Library/bin", "Scripts", ""] {
            empty_folder(&folder)?;
            assert_eq!(installed_in(&folder, "tool"), None);
            fs::create_dir_all(folder.join(place))?;
            let tool = folder.join(place).join(format!("tool{EXE_SUFFIX}"));
            fs::hard_link(&any_program, &tool)?;
            assert_eq!(installed_in(&folder, "tool"), Some(tool));
        }
        Ok(())
    }
}
