//! The project's commands, run as `cargo xtask <command>`.

mod bench;
mod dependent;
mod dist;
mod left_out;
mod module;
mod notices;
mod play;
mod setup;
mod shell;
mod test;

use std::{env, path::Path, process::ExitCode};

use anyhow::{Result, bail};

const USAGE: &str = "\
Usage: cargo xtask <command>

  play [--port N] [--no-open]   Build the game, serve it and open a browser
  play --mini                   The same for the tutorial's small game
  test [STAGE [ARGUMENTS]]      Run every check, or one stage:
                                lint, native, wasm, mini, e2e, pages, browsers, package
  dist [--address URL]          Write the static site to dist/; link previews need its URL
  bench                         Print the size and speed figures";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    // Every path in this crate is relative to the repository's root.
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match arguments {
        ["play", options @ ..] => play::run(options),
        ["test", options @ ..] => test::run(options),
        ["dist", options @ ..] => dist::run(options),
        ["bench"] => bench::run(),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a command\n\n{USAGE}", arguments.join(" ")),
    }
}
