//! A Rust toolchain that can compile to WebAssembly.

use std::{
    env::consts::EXE_SUFFIX,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail};

use super::{
    cache_folder, command_with_companions, install, install_from_conda_forge, installed_in,
    is_on_path,
};

/// The version to fetch when the user's own toolchain cannot be given the target.
const FALLBACK_VERSION: &str = "1.96.0";

pub struct Rust {
    /// The folder that holds `cargo` and `rustc`.
    pub programs: PathBuf,
}

impl Rust {
    pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

    /// The user's toolchain if it has the target or rustup can add it; else one from conda-forge.
    pub fn for_wasm() -> Result<Self> {
        let target = Self::WASM_TARGET;
        let own = Self {
            programs: which::which("rustc")?.with_file_name(""),
        };
        let fallback_folder = cache_folder(&format!("rust-{FALLBACK_VERSION}"))?;
        let fallback = || {
            let programs = installed_in(&fallback_folder, "rustc")?.with_file_name("");
            Some(Self { programs }).filter(Self::has_wasm_target)
        };

        if own.has_wasm_target() {
            return Ok(own);
        }
        if let Some(fallback) = fallback() {
            return Ok(fallback);
        }
        if is_on_path("rustup") {
            let mut rustup = Command::new("rustup");
            let added = install("the wasm target", rustup.args(["target", "add", target]));
            if added.is_ok() && own.has_wasm_target() {
                return Ok(own);
            }
            eprintln!("rustup could not add the target.");
        }
        if is_on_path("micromamba") {
            let compiler = format!("rust={FALLBACK_VERSION}");
            let library = format!("rust-std-{target}={FALLBACK_VERSION}");
            let what = "a Rust with the wasm target (2 GB)";
            install_from_conda_forge(what, &[&compiler, &library], &fallback_folder)?;
            return fallback().context("the Rust from conda-forge has no wasm target");
        }
        bail!(
            "this Rust cannot compile to WebAssembly. Install rustup and run \
             `rustup target add {target}`, or install micromamba; then try again"
        )
    }

    /// A Cargo command, from arguments separated by spaces.
    pub fn cargo(&self, arguments: &str) -> Command {
        let mut command = self.command("cargo");
        // CARGO names the Cargo that started us, which may belong to another toolchain.
        command.env_remove("CARGO").args(arguments.split(' '));
        command
    }

    /// Adds rustfmt and Clippy, which rustup's minimal profile leaves out.
    pub fn add_linters(&self) -> Result<()> {
        for (component, probe) in [("rustfmt", "fmt --version"), ("clippy", "clippy --version")] {
            if !self.cargo(probe).output()?.status.success() {
                let mut rustup = Command::new("rustup");
                install(component, rustup.args(["component", "add", component]))?;
            }
        }
        Ok(())
    }

    fn has_wasm_target(&self) -> bool {
        self.command("rustc")
            .args(["--print", "target-libdir", "--target", Self::WASM_TARGET])
            .output()
            .is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
    }

    fn command(&self, name: &str) -> Command {
        command_with_companions(&self.programs.join(format!("{name}{EXE_SUFFIX}")))
    }
}
