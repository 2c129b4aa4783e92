//! Commands and files, with errors that say which one failed.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

/// Ways to run a command that treat an unsuccessful exit as an error.
pub trait Run {
    /// Lets the command print to the terminal.
    fn run(&mut self) -> Result<()>;

    /// Returns the command's standard output.
    fn read(&mut self) -> Result<Vec<u8>>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        self.stdout(Stdio::inherit()).read().map(drop)
    }

    fn read(&mut self) -> Result<Vec<u8>> {
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot start `{}`", command_line(self)))?;
        ensure!(output.status.success(), "`{}` failed", command_line(self));
        Ok(output.stdout)
    }
}

/// The command as a person would type it.
pub fn command_line(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name();
    let words = program.into_iter().chain(command.get_args());
    let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
    words.join(" ")
}

pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?)
}

pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<()> {
    let path = path.as_ref();
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

/// Leaves an empty folder at `path`, whatever was there.
pub fn empty_folder(path: impl AsRef<Path>) -> Result<()> {
    let path = path.as_ref();
    let cannot = || format!("cannot empty {}", path.display());
    if path.exists() {
        fs::remove_dir_all(path).with_context(cannot)?;
    }
    fs::create_dir_all(path).with_context(cannot)
}

/// Copies a folder and all that is in it.
pub fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    empty_folder(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy)?;
        } else {
            write(copy, read(entry.path())?)?;
        }
    }
    Ok(())
}
