//! Compiles a game to WebAssembly and writes its pkg/ folder.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use wasm_bindgen_cli_support::Bindgen;

use crate::{
    notices,
    setup::Rust,
    shell::{Run, read, write},
};

/// A crate that becomes a module, and the folder of the page that loads it.
pub struct Module {
    pub folder: &'static str,
    cargo_arguments: &'static str,
    has_unifont: bool,
}

pub const FULL: Module = Module {
    folder: "www",
    cargo_arguments: "--features standalone --profile wasm",
    has_unifont: true,
};

/// The tutorial's small game.
pub const MINI: Module = Module {
    folder: "examples/mini",
    cargo_arguments: "--manifest-path examples/mini/Cargo.toml --target-dir target/mini --release",
    has_unifont: false,
};

/// A crate that Cargo compiled for WebAssembly, rather than for a build script or a macro.
struct Artifact {
    package_folder: PathBuf,
    file: PathBuf,
}

/// Writes the module, its JavaScript glue, its types and the third-party notices.
pub fn build(rust: &Rust, module: &Module) -> Result<()> {
    let pkg = Path::new(module.folder).join("pkg");
    let messages = compile(rust, module)?;
    let mut dependencies = Vec::from_iter(messages.iter().filter_map(wasm_artifact));
    // Cargo finishes a crate after all that it depends on.
    let game = dependencies.pop().context("Cargo built no module")?;

    Bindgen::new()
        .input_path(&game.file)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate(&pkg)?;
    // Without this, Node would take the glue for CommonJS.
    write(pkg.join("package.json"), "{ \"type\": \"module\" }\n")?;

    let packages = dependencies.into_iter().map(|each| each.package_folder);
    let mut notices = String::from("Third-party notices for Snake\n");
    if module.has_unifont {
        notices += &notices::of_unifont()?;
        let out_dirs = messages.iter().filter_map(|it| it["out_dir"].as_str());
        let hanzi = out_dirs
            .map(|it| Path::new(it).join("hanzi.bin"))
            .find(|it| it.exists());
        write(
            pkg.join("hanzi.bin"),
            read(hanzi.context("the build wrote no font")?)?,
        )?;
    }
    notices += &notices::of_crates(rust, packages)?;
    write(pkg.join("notices.txt"), notices)
}

/// Returns Cargo's messages.
fn compile(rust: &Rust, module: &Module) -> Result<Vec<Value>> {
    let messages = rust
        .cargo("rustc --lib --crate-type cdylib")
        .args(module.cargo_arguments.split(' '))
        .args(["--target", Rust::WASM_TARGET])
        .args(["--config", &hide_home_folder()?])
        .arg("--message-format=json-render-diagnostics")
        .read()?;
    let messages = String::from_utf8(messages)?;
    Ok(messages.lines().flat_map(serde_json::from_str).collect())
}

/// A Cargo setting. Panic messages name source files, whose paths would publish the builder's name.
fn hide_home_folder() -> Result<String> {
    let home = env::home_dir().context("there is no home folder")?;
    let flags = json!([format!("--remap-path-prefix={}=~", home.display())]);
    Ok(format!("target.{}.rustflags={flags}", Rust::WASM_TARGET))
}

fn wasm_artifact(message: &Value) -> Option<Artifact> {
    let file = PathBuf::from(message["filenames"][0].as_str()?);
    let package_folder = Path::new(message["manifest_path"].as_str()?).parent()?;
    let is_for_wasm = file.iter().any(|folder| folder == Rust::WASM_TARGET);
    is_for_wasm.then(|| Artifact {
        package_folder: package_folder.to_path_buf(),
        file,
    })
}
